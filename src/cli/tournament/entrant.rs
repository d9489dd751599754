//! A bot as it is entered: `NAME=CMD`, or only the command.

use std::path::Path;
use std::str::FromStr;

use crate::basics::rng::Checksum;
use crate::cli::files;
use crate::cli::program::CommandLine;
use crate::cli::report::shown_name;
use crate::format::MAX_BYTES;

#[derive(Clone)]
pub(super) struct Entrant {
    /// The command's text, if it was given none.
    pub name: String,
    pub command: CommandLine,
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Entrant, String> {
        let named = text.split_once('=').filter(|&(before, after)| is_a_name(before.trim(), after));
        let (name, command) =
            named.map_or((text, text), |(name, command)| (unquoted(name), command));
        Ok(Entrant { name: shown_name(name), command: command.parse()? })
    }
}

fn unquoted(name: &str) -> &str {
    let within = |quote| name.trim().strip_prefix(quote)?.strip_suffix(quote);
    within('\'').or(within('"')).unwrap_or(name.trim())
}

/// Whether the first `=` ends a name. It is the command's own in `DEBUG=1 python3 ada.py`, and in
/// `python3 ada.py depth=3`.
fn is_a_name(before: &str, after: &str) -> bool {
    let is_program = |word: &str| which::which(word).is_ok();
    let words_after = shell_words::split(after).unwrap_or_default();
    let can_run = |words: &[String]| {
        shell_words::join(words).parse::<CommandLine>().is_ok_and(|line| line.check().is_ok())
    };
    // There are programs of these names, but none that plays.
    let is_a_switch =
        words_after.first().is_some_and(|word| ["true", "false", "yes"].contains(&&**word));
    let command_follows = can_run(&words_after) && !is_a_switch;
    match before.split_whitespace().collect::<Vec<_>>()[..] {
        _ if before.contains('/') => false,
        [] => false,
        [word] => {
            let is_in_capitals =
                word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'));
            command_follows || !is_in_capitals || !words_after.get(1..).is_some_and(can_run)
        }
        [first, ref rest @ ..] => {
            let is_argument =
                |word: &&str| word.starts_with('-') && *word != "-" || Path::new(word).is_file();
            let is_whole_command =
                command_follows && (words_after.len() > 1 || after.contains('/'));
            !rest.iter().any(is_argument) && (is_whole_command || !is_program(first))
        }
    }
}

impl Entrant {
    /// A hash that changes with the command, and with any file that the command names.
    pub(super) fn fingerprint(&self) -> u32 {
        let paths = self.command.words.iter().map(Path::new).filter(|path| path.is_file());
        let contents = paths.filter_map(|path| files::read(path, 64 * MAX_BYTES).ok());
        contents
            .fold(Checksum::new().bytes(self.command.text.as_bytes()), |sum, bytes| {
                sum.bytes(&bytes)
            })
            .0
    }

    /// For one that was given no name: the file that says most about it.
    pub(super) fn file_for_a_name(&self) -> Option<&Path> {
        let file = self.command.scripts().last().unwrap_or(&self.command.words[0]);
        (self.name == shown_name(&self.command.text)).then(|| Path::new(file))
    }
}
