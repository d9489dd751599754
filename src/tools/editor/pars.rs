//! Which puzzle each par of a draft was given for, so that none outlives its puzzle.
//!
//! Comparing a text with the one before is not enough: a par can be away, on the clipboard, while the
//! puzzle changes.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::scan;
use crate::basics::rng::Checksum;
use crate::format::section;
use crate::format::text::{Assignment, uncommented};

/// The lines of the section that bear on a shortest win.
const DECIDING: [&str; 4] = ["edges", "ghosts", "letters", "search"];

/// For each par, the checksums of the puzzles that it has stood under.
#[derive(Default)]
pub(super) struct KnownPars(BTreeMap<String, BTreeSet<u32>>);

impl KnownPars {
    pub(super) fn learn(&mut self, text: &str) {
        if let Some((Some(par), puzzle)) = par_and_puzzle(text) {
            self.0.entry(par).or_default().insert(puzzle);
        }
    }

    /// Whether the text has a par that is known only for other puzzles. `before_key` is the text one
    /// keystroke earlier: a par that is being typed is the maker's word.
    pub(super) fn is_stale(&self, text: &str, before_key: Option<&str>) -> bool {
        let Some((Some(par), puzzle)) = par_and_puzzle(text) else { return false };
        let is_typed = before_key.and_then(par_and_puzzle).is_some_and(|(_, was)| was == puzzle);
        !is_typed && self.0.get(&par).is_some_and(|puzzles| !puzzles.contains(&puzzle))
    }
}

fn par_and_puzzle(source: &str) -> Option<(Option<String>, u32)> {
    let (text, rows) = scan(source)?;
    let (mut par, mut puzzle) = (None, String::new());
    for row in &rows.rows {
        puzzle.extend(row.symbols.iter().map(|(symbol, _)| *symbol).chain(['\n']));
    }
    for Assignment { name, value, .. } in section::entries(&text, &rows) {
        if name == "par" {
            par = Some(uncommented(&value).to_owned());
        } else if DECIDING.contains(&name.as_str()) {
            puzzle += &format!("{name} = {}\n", uncommented(&value));
        }
    }
    Some((par, Checksum::new().bytes(puzzle.as_bytes()).0))
}
