//! Runs the `wakka` command, for the benchmarks that measure through it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub fn wakka(args: &[&str], input: &str) -> Vec<u8> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wakka"));
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap().stdout
}

pub fn json(args: &[&str], input: &str) -> Value {
    serde_json::from_slice(&wakka(&[args, &["--json"]].concat(), input)).unwrap()
}
