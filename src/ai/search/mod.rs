//! The five textbook searches. Students check their programs against these, so every detail counts:
//! `docs/teachers/searches.md` has the rules.
//!
//! All five are one loop, and differ only in which entry leaves the frontier next. A `Search` notes
//! each line of the pseudocode as it runs it, so that any moment can be shown without running it again.

mod explain;
mod method;
pub(crate) mod moment;
mod pseudocode;
mod run;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use explain::{Explanation, explain};
pub(crate) use method::{Algorithm, Method, Order, Variant};
pub(crate) use run::Search;
pub(crate) use terrain::Terrain;
