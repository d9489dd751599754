//! Plays recorded arcade games through the engine and prints what it computes.
//!
//! `cargo run --release --example arcade_trace -- FILE`; `docs/players/arcade.md` has the file's layout.

#[path = "../tests/native/trace.rs"]
mod trace;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

fn run(path: &str) -> Result<(), Box<dyn Error>> {
    let mut out = std::io::stdout().lock();
    for check in trace::play(&std::fs::read_to_string(path)?)? {
        writeln!(out, "{}", check.map(|number| number.to_string()).join(" "))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Some(path) = std::env::args().nth(1) else {
        eprintln!("usage: arcade_trace FILE");
        return ExitCode::from(2);
    };
    if let Err(error) = run(&path) {
        eprintln!("{path}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
