//! The command or, without the `cli` feature, the page's wasm. That is a binary and no `cdylib`
//! because Cargo skips link-time optimisation for a library that is an `rlib` too.

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    wakka::run_command()
}

#[cfg(not(feature = "cli"))]
fn main() {
    // Links the library, whose exports are all that the page needs.
    use wakka as _;
}
