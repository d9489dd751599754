//! The command or, for the web, the wasm of wakka.js. That is a binary and no `cdylib` because Cargo
//! skips link-time optimisation for a library that is an `rlib` too.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "cli")), no_main)]

// Links the library, whose exports are what JavaScript calls.
use wakka as _;

#[cfg(feature = "cli")]
fn main() -> std::process::ExitCode {
    wakka::run_command()
}

#[cfg(not(any(feature = "cli", target_arch = "wasm32")))]
fn main() {}
