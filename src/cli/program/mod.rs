//! Other people's programs, run with limits on their time and output, and always cleared away.

#[cfg(unix)]
mod pipes;
#[cfg(unix)]
mod reaper;

#[cfg(unix)]
pub(super) use pipes::Program;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

/// A command line, split as a shell would split it. No shell runs it.
#[derive(Clone, Debug)]
pub(super) struct CommandLine {
    pub text: String,
    /// At least one.
    pub words: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = String;

    fn from_str(text: &str) -> Result<CommandLine, String> {
        match shell_words::split(text) {
            Ok(words) if words.is_empty() => Err("it names no program".into()),
            Ok(words) => Ok(CommandLine { text: text.into(), words }),
            Err(cause) => Err(cause.to_string()),
        }
    }
}

impl CommandLine {
    /// Whether there is such a program, so that a slip of the hand is no forfeit.
    pub(super) fn check(&self) -> Result<(), Mishap> {
        which::which(&self.words[0]).map(drop).map_err(|_| {
            Mishap::NotStarted(std::io::Error::other(
                "there is no such program, or it may not be run",
            ))
        })
    }
}

/// Why a program did not give what was wanted.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "no program is ever started there"))]
pub(super) enum Mishap {
    NotStarted(std::io::Error),
    /// With its exit status, in words.
    Ended(String),
    TooSlow(Duration),
    Flooded,
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Mishap::NotStarted(cause) => write!(f, "it could not be started: {cause}"),
            Mishap::Ended(status) => write!(f, "it ended before it answered, with {status}"),
            Mishap::TooSlow(limit) => {
                write!(f, "it took longer than the time limit of {} ms", limit.as_millis())
            }
            Mishap::Flooded => f.write_str("it flooded its output with more than it was asked for"),
        }
    }
}

/// Only Unix has the process groups that clearing away relies on.
#[cfg(not(unix))]
pub(super) enum Program {}

#[cfg(not(unix))]
impl Program {
    pub(super) fn start(_: &[String], _: bool) -> Result<Program, Mishap> {
        Err(Mishap::NotStarted(std::io::Error::other("on Windows, run wakka in WSL")))
    }

    pub(super) fn ask(&mut self, _: &[u8], _: Duration) -> Result<String, Mishap> {
        match *self {}
    }

    pub(super) fn finish(&mut self, _: &[u8], _: Duration, _: usize) -> Result<(), Mishap> {
        match *self {}
    }

    pub(super) fn take_output(&mut self) -> Vec<u8> {
        match *self {}
    }

    pub(super) fn last_words(&mut self) -> String {
        match *self {}
    }
}
