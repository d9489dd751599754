//! The lines of a draft's section that the workshop reads and writes by name.

use serde::Serialize;

use super::sheet::scan;
use crate::format::text::{Assignment, label};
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

/// Refuses a value of a maze's looks that the loader would refuse.
pub(super) fn check(changes: &[(String, String)]) -> Result<(), String> {
    for (name, value) in
        changes.iter().filter(|(name, value)| About::knows(name) && !value.is_empty())
    {
        let line: Vec<char> = format!("{name} = {value}").chars().collect();
        if let Some(entry) = Assignment::read(0, &line, '=') {
            About::default().set(&entry).map_err(|(message, hint)| format!("{message}. {hint}"))?;
        }
    }
    Ok(())
}
