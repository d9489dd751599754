//! Signs of another game's file that every build knows, with the importer or without it.

use super::text::{Text, indent};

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
