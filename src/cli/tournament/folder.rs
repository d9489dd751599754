//! A tournament's folder: its journal, its reports, and the earlier results that they have replaced.

use std::fs;
use std::path::{Path, PathBuf};

use super::details;
use super::journal::{self, Journal, Played};
use crate::cli::out_folder::{OutFolder, content_of, not_ours};
use crate::cli::{Failure, files, tell};

pub(super) const PAGE: &str = "index.html";
pub(super) const CSV: &str = "standings.csv";
pub(super) const JSON: &str = "standings.json";
pub(super) const DETAILS: &str = "details.txt";
const JOURNAL: &str = "games.jsonl";
const EARLIER: &str = "earlier";
/// Each with a text by which it is known beside a journal, in a folder that has no ledger.
const REPORTS: [(&str, &str); 4] = [
    (PAGE, "<title>Wakka tournament</title>"),
    (CSV, "side,rank,name,games,score,"),
    (JSON, "\"ms_per_move\""),
    (DETAILS, details::HEADING),
];

pub(super) struct Folder {
    out: OutFolder,
    pub journal: Journal,
}

impl Folder {
    /// Unless it `resumes`, the games of outside bots leave the journal: nothing tells whether all
    /// that a bot depends on is as it was. They go now, so that a later resume cannot mix them in.
    pub(super) fn open(path: &Path, resumes: bool) -> Result<Folder, Failure> {
        let journal = path.join(JOURNAL);
        let mut games = match files::is_there(&journal) {
            true => content_of(&journal).and_then(|bytes| journal::games_in(&bytes)),
            false => Some(Vec::new()),
        }
        .ok_or_else(|| not_ours(&journal))?;
        files::check_folder(&path.join(EARLIER))?;
        let is_known = |name: &str, bytes: &[u8]| {
            let text = String::from_utf8_lossy(bytes);
            !games.is_empty()
                && REPORTS.iter().any(|&(own, sign)| own == name && text.contains(sign))
        };
        let out = OutFolder::claim(path, REPORTS.map(|(name, _)| name), is_known)?;
        if !resumes && games.iter().any(Played::has_outside_bot) {
            set_aside(&out)?;
            games.retain(|game| !game.has_outside_bot());
            journal::replace(&journal, &games)?;
        }
        Ok(Folder { journal: Journal::open(journal, games)?, out })
    }

    pub(super) fn write_reports(&self, reports: &[(&str, &[u8])]) -> Result<(), Failure> {
        let differs = |(name, new): &(&str, &[u8])| {
            content_of(&self.out.path.join(name)).is_some_and(|old| old != *new)
        };
        if reports.iter().any(differs) {
            set_aside(&self.out)?;
        }
        reports.iter().try_for_each(|(name, bytes)| self.out.write(name, bytes))
    }
}

/// Moves the reports to a new folder, with a copy of the journal.
fn set_aside(out: &OutFolder) -> Result<(), Failure> {
    let mut numbered = (1u32..).map(|number| out.path.join(EARLIER).join(number.to_string()));
    let aside: PathBuf = numbered.find(|path| !files::is_there(path)).expect("a number is free");
    files::make_folder(&aside)?;
    fs::copy(out.path.join(JOURNAL), aside.join(JOURNAL)).map_err(files::cannot_write(&aside))?;
    REPORTS.iter().try_for_each(|(name, _)| out.move_to(name, &aside))?;
    tell(&format!("The earlier results are kept in {}", aside.display()));
    Ok(())
}
