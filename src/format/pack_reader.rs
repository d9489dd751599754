//! Reads a pack. Each of its maps is read as if it were a file, and its problems are then moved to
//! their lines in the pack.

use super::pack::{MAX_MAZES, starts};
use super::text::Text;
use super::{Format, Map, MapFile, PackHeader};
use crate::basics::diagnostic::{Diagnostic, Place, Report, Severity};
use crate::config::{Config, GameKind};

pub(super) fn read(text: &Text, config: &Config) -> Result<MapFile, Vec<Diagnostic>> {
    let (starts, mut report) = (starts(text), Report::default());
    let header =
        PackHeader::read(text, starts.first().copied().unwrap_or(text.lines.len()), &mut report);
    if starts.is_empty() {
        let hint =
            "Put fenced maps under its settings. `wakka convert --to fenced` makes one of any map.";
        report.error(Place::START, "the pack has no maze".into(), hint);
    } else if let Some(&extra) = starts.get(MAX_MAZES) {
        let message = format!("the pack has {} mazes; the limit is {MAX_MAZES}", starts.len());
        report.error(Place::at(extra, 0), message, "Split it into several packs.");
        return Err(text.illustrate(report));
    }
    let wants_ghosts =
        !config.has_no_ghosts() && !header.rules.laid_over(Config::default()).has_no_ghosts();
    let (mut mazes, mut problems) = (Vec::new(), text.illustrate(report));
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(text.lines.len());
        let maze = Some(index as u32 + 1);
        let relocate =
            |problem: Diagnostic| Diagnostic { maze, line: problem.line + start as u32, ..problem };
        let found = match read_maze(&text.part(start..end), wants_ghosts) {
            Ok(mut map) => {
                map.walled_in = map.walled_in.map(relocate);
                let warnings = std::mem::take(&mut map.warnings);
                mazes.push(map);
                warnings
            }
            Err(found) => found,
        };
        // Past the limit of a report, each maze still shows its first error.
        let has_room = problems.len() < Report::LISTED;
        let listed = found.into_iter().filter(|problem| has_room || problem.is_error());
        problems.extend(listed.take(if has_room { usize::MAX } else { 1 }).map(relocate));
    }
    if problems.iter().any(Diagnostic::is_error) {
        return Err(problems);
    }
    let mut file = MapFile { header: Some(header), mazes, warnings: problems };
    warn_of_misfit_puzzles(&mut file, &starts);
    Ok(file)
}

/// A pack is one game under one header, which may not be what a maze was made for.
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
