//! Bytes to lines, however the file was saved.

use std::borrow::Cow;
use std::ops::Range;

use crate::basics::diagnostic::{Diagnostic, Place, Report};

pub(crate) const MAX_BYTES: usize = 1 << 20;

pub(crate) struct Text {
    pub lines: Vec<Vec<char>>,
}

impl Text {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Text, Vec<Diagnostic>> {
        if bytes.len() > MAX_BYTES {
            let message = "the file is larger than the limit of 1 MiB".into();
            let hint = "Check that it is the right file: maps and configs are short text files.";
            return Err(vec![Diagnostic::error(Place::START, message, hint)]);
        }
        let mut lines = vec![Vec::new()];
        let mut returns = 0;
        for symbol in from_bytes(bytes).chars() {
            if symbol == '\r' {
                returns += 1;
                continue;
            }
            // CR CR LF is one line end that was converted twice.
            let ends = if symbol == '\n' { 1 } else { returns };
            lines.resize(lines.len() + ends, Vec::new());
            returns = 0;
            let last = lines.len() - 1;
            match symbol {
                '\n' | '\u{feff}' | '\u{200b}' | '\u{1a}' => {}
                '\u{a0}' | '\u{202f}' | '\u{2007}' => lines[last].push(' '),
                _ => lines[last].push(symbol),
            }
        }
        lines.resize(lines.len() + returns, Vec::new());
        Ok(Text { lines })
    }

    pub(super) fn part(&self, lines: Range<usize>) -> Text {
        Text { lines: self.lines[lines].to_vec() }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| trim_end(line).is_empty())
    }

    /// The report's problems, each with the part of its line around the column.
    pub(super) fn illustrate(&self, report: Report) -> Vec<Diagnostic> {
        const AROUND: usize = 40;
        let mut found = report.finish();
        for problem in found.iter_mut().filter(|problem| !problem.is_general) {
            let Some(line) = self.lines.get(problem.line as usize - 1) else { continue };
            let column = (problem.column as usize - 1).min(line.len());
            let start = if line.len() > 2 * AROUND { column.saturating_sub(AROUND) } else { 0 };
            let shown = trim_end(&line[start..line.len().min(start + 2 * AROUND)]);
            problem.excerpt = shown.iter().map(|&symbol| printable(symbol)).collect();
            problem.caret = (column - start) as u32;
        }
        found
    }
}

/// UTF-8, unless a byte-order mark says UTF-16.
pub(crate) fn from_bytes(bytes: &[u8]) -> Cow<'_, str> {
    // The library's tables would add 110 kB to the page, where the browser has decoded the file already.
    if cfg!(target_arch = "wasm32") {
        String::from_utf8_lossy(bytes)
    } else {
        encoding_rs::UTF_8.decode(bytes).0
    }
}

/// Keeps a file's control characters out of terminals.
pub(crate) fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        '\0'..' ' | '\u{7f}'..'\u{a0}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            '\u{fffd}'
        }
        _ => symbol,
    }
}

/// A title or the like, of at most so many characters.
pub(crate) fn label(words: &str, longest: usize) -> String {
    words.chars().take(longest).map(printable).collect::<String>().trim_ascii().into()
}

/// A user's words, fit to stand in a message.
pub(super) fn quote(words: &str) -> String {
    format!("`{}`", words.chars().take(40).map(printable).collect::<String>())
}

pub(super) fn indent(line: &[char]) -> usize {
    line.iter().take_while(|symbol| symbol.is_ascii_whitespace()).count()
}

pub(super) fn trim_end(line: &[char]) -> &[char] {
    let spaces = line.iter().rev().take_while(|symbol| symbol.is_ascii_whitespace()).count();
    &line[..line.len() - spaces]
}

/// A row of a maze in a program's source may share its line with the quotes of a long string.
pub(super) fn outside_string_marks(line: &[char]) -> Range<usize> {
    let is_mark = |three: &[char]| three == ['"'; 3] || three == ['\''; 3];
    match line.windows(3).position(is_mark) {
        Some(at) if at + 3 < line.len() && line[..at].contains(&'=') => at + 3..line.len(),
        Some(at) => 0..at,
        None => 0..line.len(),
    }
}

pub(super) fn trimmed(line: &[char]) -> String {
    trim_end(&line[indent(line)..]).iter().collect()
}

/// A line of the form `name = value`.
pub(crate) struct Assignment {
    /// In lower case, with underscores for spaces and hyphens, and `colour` for `color`.
    pub name: String,
    pub name_place: Place,
    pub value: String,
    pub value_place: Place,
}

impl Assignment {
    pub(crate) fn read(index: usize, line: &[char], sign: char) -> Option<Assignment> {
        let start = indent(line);
        let at = line.iter().position(|&symbol| symbol == sign)?;
        let name = trim_end(&line[start..at]);
        let fits = |symbol: &char| symbol.is_ascii_alphanumeric() || " _-.".contains(*symbol);
        if !name.first()?.is_ascii_alphabetic() || !name.iter().all(fits) {
            return None;
        }
        let spell = |symbol: &char| {
            if " -".contains(*symbol) { '_' } else { symbol.to_ascii_lowercase() }
        };
        let value = &line[at + 1..];
        let name: String = name.iter().map(spell).collect();
        Some(Assignment {
            name: name.strip_suffix("_color").map(|stem| format!("{stem}_colour")).unwrap_or(name),
            name_place: Place::at(index, start),
            value: trimmed(value),
            value_place: Place::at(index, at + 1 + indent(value)),
        })
    }
}

/// The part of `value` before a `//`, `/*` or `#` comment.
pub(crate) fn uncommented(value: &str) -> &str {
    let bytes = value.as_bytes();
    let end =
        (0..bytes.len()).find(|&at| matches!(bytes[at..], [b'#', ..] | [b'/', b'/' | b'*', ..]));
    end.and_then(|end| value.get(..end)).unwrap_or(value).trim_ascii()
}
