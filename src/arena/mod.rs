//! Batch play: pilots play seeded games, and the results are summed up.

#[cfg(test)]
mod tests;
