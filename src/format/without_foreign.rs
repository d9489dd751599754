//! Stands in for `foreign` in `wakka.js`, which would be a third larger with it. It tells another
//! game's maze from a config, and guesses no legend.

use crate::basics::diagnostic::{Diagnostic, Place};
use crate::format::Map;
use crate::format::signs::notation;
use crate::format::text::{Text, indent, trimmed};

pub(super) fn add_guesses(
    _: &Text,
    outcome: Result<Map, Vec<Diagnostic>>,
) -> Result<Map, Vec<Diagnostic>> {
    outcome
}

/// Where the importer may find a maze: in JSON, in XML, or in three rows of figures.
pub(super) fn grid_start(text: &Text) -> Option<Place> {
    if notation(text).is_some() {
        return Some(Place::START);
    }
    let is_row = |line: &[char]| {
        let line = trimmed(line);
        let figures = line.split(|symbol: char| !symbol.is_ascii_digit());
        line.chars().all(|symbol| "0123456789,;.-\"'[]{} \t".contains(symbol))
            && (figures.filter(|figure| !figure.is_empty()).count() > 2
                || line.len() > 4 && line.chars().all(|symbol| symbol.is_ascii_digit()))
    };
    let filled = text.lines.iter().enumerate().filter(|(_, line)| indent(line) < line.len());
    let rows: Vec<_> = filled.map(|(index, line)| is_row(line).then_some(index)).collect();
    let first = rows.windows(3).find(|three| three.iter().all(Option::is_some))?[0];
    first.map(|line| Place::at(line, 0))
}
