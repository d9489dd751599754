//! Reading a map file a maze at a time, so that a page can answer in between.
//!
//! Each map of a pack is read as if it were a file, and its problems are moved to their lines here.

use super::pack::{MAX_MAZES, is_pack, starts};
use super::text::Text;
use super::{Cover, Format, Map, MapFile};
use crate::config::{Config, GameKind};
use crate::diagnostic::{Diagnostic, Place, Report, Severity};

pub(crate) enum Reading {
    Pack(PackReading),
    Done(Result<MapFile, Vec<Diagnostic>>),
}

impl Reading {
    /// Reads a lone maze, or a pack's cover.
    pub(crate) fn new(source: &[u8], config: &Config) -> Reading {
        let begun = Text::decode(source).and_then(|text| {
            if is_pack(&text) {
                PackReading::new(text, config).map(Reading::Pack)
            } else {
                Ok(Reading::Done(Map::of_text(&text, config).map(MapFile::from)))
            }
        });
        begun.unwrap_or_else(|refusal| Reading::Done(Err(refusal)))
    }

    /// Reads one more maze, and tells whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        match self {
            Reading::Pack(pack) => pack.advance(),
            Reading::Done(_) => false,
        }
    }

    pub(crate) fn finish(self) -> Result<MapFile, Vec<Diagnostic>> {
        match self {
            Reading::Pack(pack) => pack.finish(),
            Reading::Done(outcome) => outcome,
        }
    }
}

pub(crate) struct PackReading {
    text: Text,
    /// The first line of each map.
    starts: Vec<usize>,
    cover: Cover,
    wants_ghosts: bool,
    /// How many maps have been read, with or without errors.
    done: usize,
    mazes: Vec<Map>,
    problems: Vec<Diagnostic>,
}

impl PackReading {
    fn new(text: Text, config: &Config) -> Result<PackReading, Vec<Diagnostic>> {
        let (starts, mut report) = (starts(&text), Report::default());
        let end = starts.first().copied().unwrap_or(text.lines.len());
        let cover = Cover::read(&text, end, &mut report);
        if starts.is_empty() {
            let hint = "Put fenced maps under its settings. `wakka convert --to fenced` makes one of any map.";
            report.error(Place::START, "the pack has no maze".into(), hint);
        } else if let Some(&extra) = starts.get(MAX_MAZES) {
            let message = format!("the pack has {} mazes; the limit is {MAX_MAZES}", starts.len());
            report.error(Place::at(extra, 0), message, "Split it into several packs.");
            return Err(text.illustrate(report));
        }
        let wants_ghosts =
            !config.has_no_ghosts() && !cover.rules.laid_over(Config::default()).has_no_ghosts();
        let problems = text.illustrate(report);
        Ok(PackReading { text, starts, cover, wants_ghosts, done: 0, mazes: Vec::new(), problems })
    }

    fn advance(&mut self) -> bool {
        let Some(&start) = self.starts.get(self.done) else { return false };
        self.done += 1;
        let end = self.starts.get(self.done).copied().unwrap_or(self.text.lines.len());
        let maze = Some(self.done as u32);
        let relocate =
            |problem: Diagnostic| Diagnostic { maze, line: problem.line + start as u32, ..problem };
        let found = match read_maze(&self.text.part(start..end), self.wants_ghosts) {
            Ok(mut map) => {
                map.walled_in = map.walled_in.map(relocate);
                let warnings = std::mem::take(&mut map.warnings);
                self.mazes.push(map);
                warnings
            }
            Err(found) => found,
        };
        // Past the limit of a report, each maze still shows its first error.
        let has_room = self.problems.len() < Report::LISTED;
        let listed = found.into_iter().filter(|problem| has_room || problem.is_error());
        self.problems.extend(listed.take(if has_room { usize::MAX } else { 1 }).map(relocate));
        true
    }

    fn finish(mut self) -> Result<MapFile, Vec<Diagnostic>> {
        while self.advance() {}
        if self.problems.iter().any(Diagnostic::is_error) {
            return Err(self.problems);
        }
        let mut file =
            MapFile { cover: Some(self.cover), mazes: self.mazes, warnings: self.problems };
        warn_of_misfit_puzzles(&mut file, &self.starts);
        Ok(file)
    }
}

/// A pack is one game under one cover, which may not be what a maze was made for.
fn warn_of_misfit_puzzles(file: &mut MapFile, starts: &[usize]) {
    let (game, of_pack) = (file.usual_game(), file.settings(Config::default()));
    for (index, (map, &start)) in file.mazes.iter().zip(starts).enumerate() {
        let search_under = |config: &Config| map.rules.laid_over(config.clone()).search;
        let (message, hint) = if map.usual_game() == GameKind::Turns && game != GameKind::Turns {
            (
                "this maze is for turns, but the pack is in real time",
                "Put `game = turns` at the pack's top.",
            )
        } else if map.maze.extras.par.is_some()
            && search_under(&of_pack) != search_under(&Config::default())
        {
            (
                "its par is not shown, as the pack has another search",
                "Solve it again, or give it `search = bfs`.",
            )
        } else {
            continue;
        };
        file.warnings.push(Diagnostic {
            severity: Severity::Warning,
            maze: Some(index as u32 + 1),
            is_general: true,
            ..Diagnostic::error(Place::at(start, 0), message.into(), hint)
        });
    }
}

fn read_maze(text: &Text, wants_ghosts: bool) -> Result<Map, Vec<Diagnostic>> {
    let (map, end) = super::read_first(text, wants_ghosts)?;
    let unfenced = (map.format != Format::Fenced).then_some(Place::START);
    let Some(place) = unfenced.or_else(|| super::next_map(text, end)) else { return Ok(map) };
    let mut report = Report::default();
    let hint = "Give it fences and bars, as `wakka convert --to fenced` does.";
    report.error(place, "this map is not fenced, as each in a pack must be".into(), hint);
    Err(text.illustrate(report))
}
