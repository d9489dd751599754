//! Signs of another game's file that every build knows, with the importer or without it.

use super::text::{Text, indent};
#[cfg(any(not(feature = "legends"), test))]
use crate::diagnostic::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    Json,
    Xml,
}

/// A comment, or the fence that code brings along from a chat or a README.
pub(super) fn is_wrapping(line: &[char]) -> bool {
    matches!(line[indent(line)..], ['`', '`', '`', ..] | ['/', '/', ' ', ..])
}

/// What the file opens like. No config opens so, though a `[heading]` may be its first line.
pub(super) fn notation(text: &Text) -> Option<Notation> {
    let content = text.lines.iter().filter(|line| !is_wrapping(line));
    let marks = content.flatten().filter(|symbol| !symbol.is_ascii_whitespace());
    let opening: String = marks.take(16).collect();
    let opens_with = |openings: &[&str]| openings.iter().any(|known| opening.starts_with(known));
    let is_list_of_numbers = opening.strip_prefix('[').is_some_and(|list| {
        list.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).starts_with(',')
    });
    if opens_with(&["{\"", "[[", "[{", "[\""]) || is_list_of_numbers {
        Some(Notation::Json)
    } else {
        opens_with(&["<?xml", "<!", "<map", "<tileset"]).then_some(Notation::Xml)
    }
}

/// Where the importer may find a maze: in JSON, in XML, or in three rows of figures.
#[cfg(any(not(feature = "legends"), test))]
pub(super) fn likely_grid(text: &Text) -> Option<Place> {
    if notation(text).is_some() {
        return Some(Place::START);
    }
    let is_row = |line: &[char]| {
        let line = super::text::trimmed(line);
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
