//! What is wrong with a file, where, and how to mend it.

use std::fmt;

use serde::Serialize;

use crate::basics::grid::Pos;

/// One problem in a map or a config. `Display` shows its line, a caret and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Diagnostic {
    pub(crate) severity: Severity,
    /// The maze's number in its pack, counted from 1.
    pub(crate) maze: Option<u32>,
    /// The problem concerns the whole map, such as a missing player, so its place is just the map's start.
    pub(crate) is_general: bool,
    pub(crate) line: u32,
    pub(crate) column: u32,
    pub(crate) message: String,
    pub(crate) hint: String,
    /// The offending line, cut down to the part around the column.
    pub(crate) excerpt: String,
    /// How many characters of the excerpt stand before the caret.
    pub(crate) caret: u32,
    pub(crate) tiles: Vec<Pos>,
    /// The symbols may be another game's, and mean something else there.
    pub(crate) doubts_symbols: bool,
    /// Our guess at what they do mean.
    pub(crate) legend: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Severity {
    Error,
    Warning,
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1 };

    /// From indices that count from 0.
    pub(crate) fn at(line: usize, column: usize) -> Place {
        Place { line: line as u32 + 1, column: column as u32 + 1 }
    }
}

impl Diagnostic {
    pub(crate) fn error(place: Place, message: String, hint: &str) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            maze: None,
            is_general: false,
            line: place.line,
            column: place.column,
            message,
            hint: hint.into(),
            excerpt: String::new(),
            caret: 0,
            tiles: Vec::new(),
            doubts_symbols: false,
            legend: None,
        }
    }

    /// Whether the file is refused. Otherwise this is a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> u32 {
        self.column
    }

    /// The cause, in plain words.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// How to mend it.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// The hint, and the flag that would apply the guessed legend.
    pub(crate) fn terminal_hint(&self) -> String {
        match &self.legend {
            Some(legend) => format!("{} Our guess at its legend: --legend '{legend}'", self.hint),
            None => self.hint.clone(),
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Diagnostic { severity, line, column, message, .. } = self;
        let maze = self.maze.map_or(String::new(), |number| format!("maze {number}, "));
        let column = if self.is_general { String::new() } else { format!(", column {column}") };
        writeln!(f, "{severity}: {maze}line {line}{column}: {message}")?;
        if !self.excerpt.is_empty() {
            writeln!(f, "    {}\n    {}^", self.excerpt, " ".repeat(self.caret as usize))?;
        }
        write!(f, "  hint: {}", self.terminal_hint())
    }
}

impl std::error::Error for Diagnostic {}

/// Collects the problems of one file, in the order of their places.
#[derive(Clone, Default)]
pub(crate) struct Report {
    found: Vec<Diagnostic>,
    /// A file of noise has a problem in every character. Past `LISTED` they are only counted.
    overflow: Option<(Diagnostic, u32)>,
    failed: bool,
}

impl Report {
    pub(crate) const LISTED: usize = 200;

    pub(crate) fn error(&mut self, place: Place, message: String, hint: &str) -> &mut Diagnostic {
        self.failed = true;
        self.add(Diagnostic::error(place, message, hint))
    }

    pub(crate) fn warn(&mut self, place: Place, message: String, hint: &str) -> &mut Diagnostic {
        self.add(Diagnostic {
            severity: Severity::Warning,
            ..Diagnostic::error(place, message, hint)
        })
    }

    fn add(&mut self, new: Diagnostic) -> &mut Diagnostic {
        if self.found.len() >= Report::LISTED {
            let (first, count) = self.overflow.get_or_insert((new, 0));
            *count += 1;
            return first;
        }
        let at = self.found.partition_point(|d| (d.line, d.column) <= (new.line, new.column));
        self.found.insert(at, new);
        &mut self.found[at]
    }

    pub(crate) fn merge(&mut self, other: Report) {
        self.failed |= other.failed;
        for problem in other.finish() {
            self.add(problem);
        }
    }

    pub(crate) fn has_only_general_errors(&self) -> bool {
        self.found.iter().all(|problem| problem.is_general || !problem.is_error())
    }

    pub(crate) fn failed(&self) -> bool {
        self.failed
    }

    pub(crate) fn finish(mut self) -> Vec<Diagnostic> {
        if let Some((mut first, count)) = self.overflow {
            first.severity = if self.failed { Severity::Error } else { Severity::Warning };
            first.message = format!("{count} more problems are not listed");
            first.hint = "Mend those above and load the file again.".into();
            self.found.push(first);
        }
        self.found
    }
}

/// "1 dot", "2 dots".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "once", "2 times".
pub(crate) fn times(count: usize) -> String {
    if count == 1 { "once".into() } else { format!("{count} times") }
}

/// The remedy for an unknown word: the nearest of `known`, or all of them when none is near.
pub(crate) fn suggest(word: &str, known: &[&str]) -> String {
    match nearest(word, known) {
        (near, true) => format!("Did you mean `{near}`?"),
        (near, false) => format!("The nearest is `{near}`. Choose from: {}.", known.join(", ")),
    }
}

/// The nearest of `known` by edit distance, and whether it is near enough to be a slip.
pub(crate) fn nearest<'a>(word: &str, known: &[&'a str]) -> (&'a str, bool) {
    let word: String = word.chars().take(40).collect();
    let distances =
        known.iter().map(|&candidate| (candidate, strsim::levenshtein(&word, candidate)));
    let (near, distance) =
        distances.min_by_key(|(_, distance)| *distance).unwrap_or(("", usize::MAX));
    (near, distance <= near.len().div_ceil(3))
}
