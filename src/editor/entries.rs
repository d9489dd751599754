//! The lines of a draft's section that the workshop reads and writes by name.

use serde::Serialize;

use super::sheet::scan;
use crate::format::text::{Assignment, label, uncommented};
use crate::format::{About, Format, section};

/// What the section says of a draft. A line with an error counts as missing.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Details {
    pub title: String,
    pub about: About,
}

impl Details {
    pub(super) fn of(source: &str) -> Details {
        let mut details = Details::default();
        let Some((text, rows)) = scan(source) else { return details };
        for entry in section::entries(&text, &rows) {
            if entry.name == "title" {
                details.title = label(&entry.value, usize::MAX);
            } else if About::knows(&entry.name) {
                details.about.set(&entry).ok();
            }
        }
        details
    }
}

/// A fenced map with these lines set, and without those whose value is empty.
pub(super) fn with(source: &str, changes: &[(String, String)]) -> Option<String> {
    let (text, rows) = scan(source).filter(|(_, rows)| rows.format == Format::Fenced)?;
    let mut lines: Vec<String> = text.lines.iter().map(String::from_iter).collect();
    let mut section = section::lines(&text, &rows);
    if section.start == 0 {
        let end = rows.end.min(lines.len());
        let has_text_after = lines[end..].iter().any(|line| !line.trim_ascii().is_empty());
        let marks = ["[wakka]"].into_iter().chain(has_text_after.then_some("[end]"));
        lines.splice(end..end, marks.map(String::from));
        section = end + 1..end + 1;
    }
    let mut own: Vec<String> = lines[section.clone()].to_vec();
    for (name, value) in changes {
        let is_it = |line: &String| {
            let entry = Assignment::read(0, &line.chars().collect::<Vec<_>>(), '=');
            entry.is_some_and(|entry| entry.name == *name)
        };
        let after_the_last =
            own.iter().rposition(|line| !line.trim_ascii().is_empty()).map_or(0, |at| at + 1);
        let place = own.iter().position(is_it).unwrap_or(after_the_last);
        own.retain(|line| !is_it(line));
        let value = label(value, usize::MAX);
        if !value.is_empty() {
            own.insert(place, format!("{name} = {value}"));
        }
    }
    lines.splice(section, own);
    Some(format!("{}\n", lines.join("\n").trim_end_matches('\n')))
}

/// `new` without its par, if that is still `old`'s though what decides a shortest win is not.
pub(super) fn without_stale_par(old: &str, new: &str) -> Option<String> {
    let ((old_par, old_puzzle), (new_par, new_puzzle)) = (puzzle_in(old)?, puzzle_in(new)?);
    let is_stale = old_par == new_par && old_puzzle != new_puzzle;
    is_stale.then(|| with(new, &[("par".into(), String::new())]))?
}

/// A map's par, and all that it was worked out from.
fn puzzle_in(source: &str) -> Option<(String, Vec<String>)> {
    const DECIDING: [&str; 4] = ["edges", "ghosts", "letters", "search"];
    let (text, rows) = scan(source)?;
    let tiles = rows.rows.iter().map(|row| row.symbols.iter().map(|(symbol, _)| symbol).collect());
    let (mut par, mut puzzle): (_, Vec<String>) = (None, tiles.collect());
    for Assignment { name, value, .. } in section::entries(&text, &rows) {
        if name == "par" {
            par = Some(uncommented(&value).to_owned());
        } else if DECIDING.contains(&name.as_str()) {
            puzzle.push(format!("{name} = {}", uncommented(&value)));
        }
    }
    Some((par?, puzzle))
}
