//! A file as the one string that a JSON or XML library reads, with the way back to its places.

use crate::basics::diagnostic::Place;
use crate::format::signs::is_wrapping;
use crate::format::text::Text;

pub(super) struct Document {
    source: String,
    /// The byte at which each character starts, and each line.
    characters: Vec<usize>,
    lines: Vec<usize>,
}

impl Document {
    pub(super) fn new(text: &Text) -> Document {
        let (mut source, mut lines) = (String::new(), Vec::new());
        for line in &text.lines {
            lines.push(source.len());
            source.extend(if is_wrapping(line) { &[][..] } else { line });
            source.push('\n');
        }
        source.truncate(source.trim_ascii_end().len());
        Document { characters: source.char_indices().map(|(at, _)| at).collect(), source, lines }
    }

    /// Without the blanks round it, as nothing may stand before XML's declaration.
    pub(super) fn source(&self) -> &str {
        self.source.trim_ascii_start()
    }

    /// The line and column of a byte of `source`.
    pub(super) fn place(&self, offset: usize) -> Place {
        let offset = offset + self.source.len() - self.source().len();
        let line = self.lines.partition_point(|&start| start <= offset) - 1;
        let characters_before = |end| self.characters.partition_point(|&start| start < end);
        Place::at(line, characters_before(offset) - characters_before(self.lines[line]))
    }

    /// The line and column at which a slice of `source` starts.
    pub(super) fn place_of(&self, part: &str) -> Place {
        self.place(part.as_ptr().addr() - self.source().as_ptr().addr())
    }

    /// A line of `source`, counted from 1 as the libraries do.
    pub(super) fn line(&self, number: usize) -> &str {
        self.source().split('\n').nth(number.saturating_sub(1)).unwrap_or(self.source())
    }
}
