//! Other people's programs, run with limits on their time and output, and always cleared away.

mod command_line;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod reaper;
mod scratch;
#[cfg(target_os = "linux")]
mod strays;

pub(super) use command_line::CommandLine;
#[cfg(unix)]
pub(super) use pipes::Program;
pub(super) use scratch::Scratch;

use std::fmt;
use std::time::Duration;

/// Why a program did not give what was wanted.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "no program is ever started there"))]
pub(super) enum RunFailure {
    /// With its exit status, in words.
    Ended(String),
    TooSlow(Duration),
    Flooded,
}

impl fmt::Display for RunFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RunFailure::Ended(status) => write!(f, "it ended before it answered, with {status}"),
            RunFailure::TooSlow(limit) => {
                write!(f, "it took longer than the time limit of {} ms", limit.as_millis())
            }
            RunFailure::Flooded => {
                f.write_str("it flooded its output with more than it was asked for")
            }
        }
    }
}

/// Only Unix has the process groups that clearing away relies on.
#[cfg(not(unix))]
pub(super) enum Program {}

#[cfg(not(unix))]
impl Program {
    pub(super) fn start(
        _: &CommandLine,
        _: Option<&std::path::Path>,
        _: bool,
    ) -> Result<Program, String> {
        Err("on Windows, run wakka in WSL".into())
    }

    pub(super) fn why_not_run(&mut self, _: &CommandLine) -> Option<String> {
        match *self {}
    }

    pub(super) fn ask(&mut self, _: &[u8], _: Duration) -> Result<String, RunFailure> {
        match *self {}
    }

    pub(super) fn finish(&mut self, _: &[u8], _: Duration, _: usize) -> Result<(), RunFailure> {
        match *self {}
    }

    pub(super) fn take_output(&mut self) -> Vec<u8> {
        match *self {}
    }

    pub(super) fn last_words(&mut self) -> String {
        match *self {}
    }
}
