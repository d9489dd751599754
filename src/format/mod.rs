//! Text to and from mazes and configs. The format is told from the content.

mod config;
mod fenced;
mod hw6;
pub(crate) mod rows;
pub(crate) mod section;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod text;
mod unfenced;
pub(crate) mod write;

pub(crate) use text::{MAX_BYTES, printable};

use crate::diagnostic::{Diagnostic, Place, Report};
use crate::maze::{Graph, Maze, lint::lints};
use rows::Rows;
use text::Text;

pub(crate) const IS_A_CONFIG: &str = "this is a config file, not a map";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Fenced,
    Hw6,
    Lay,
    Plain,
}

impl Format {
    pub(crate) fn name(self) -> &'static str {
        ["fenced", "hw6", "lay", "plain"][self as usize]
    }
}

/// A maze that has passed its checks, read from a fenced map, an HW6 board, a Berkeley layout or
/// a plain grid.
#[derive(Clone, Debug)]
pub struct Map {
    pub(crate) maze: Maze,
    pub(crate) format: Format,
    warnings: Vec<Diagnostic>,
    /// Why the turn-based game cannot be played here, if it cannot.
    pub(crate) walled_in: Option<Diagnostic>,
}

impl Map {
    /// Reads a map file's content.
    ///
    /// # Errors
    /// Every problem found, warnings included, when at least one is an error.
    pub fn parse(source: impl AsRef<[u8]>) -> Result<Map, Vec<Diagnostic>> {
        read_map(source.as_ref())
    }

    /// What was odd about the file, though it loaded.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The map in a format that holds all of it, the same for every spelling of one file.
    pub(crate) fn canonical_text(&self) -> String {
        if self.format == Format::Hw6 { write::hw6(&self.maze) } else { write::fenced(&self.maze) }
    }
}

fn read_map(source: &[u8]) -> Result<Map, Vec<Diagnostic>> {
    let text = Text::decode(source)?;
    let mut report = Report::default();
    let Some(rows) = find_map(&text, &mut report) else { return Err(no_map(&text)) };
    let ghostless = rows.format != Format::Fenced || section::allows_no_ghost(&text, &rows);
    let Some(mut maze) = rows.to_maze(ghostless, &mut report) else {
        return Err(text.illustrate(report));
    };
    // Warnings about a grid that was misread would only mislead.
    let is_grid_sound = !report.failed();
    if rows.format == Format::Fenced {
        section::read(&text, &rows, &mut maze, &mut report);
    }
    if !is_grid_sound {
        return Err(text.illustrate(report));
    }
    maze.extras.solid_edges &= !maze.is_closed();
    let graph = Graph::new(&maze, 0);
    for lint in lints(&maze, &graph) {
        let place = rows.place(lint.tiles[0]);
        report.warn(place, lint.message, lint.hint).tiles = lint.tiles;
    }
    if report.failed() {
        return Err(text.illustrate(report));
    }
    let mut refusal = Report::default();
    if graph[graph.cell(maze.player)].player_exits.is_empty() {
        let message = "the player is walled in, so the turn-based game cannot start".into();
        refusal.error(rows.place(maze.player), message, "Put floor or a dot next to P.").tiles =
            vec![maze.player];
    }
    let (warnings, walled_in) = (text.illustrate(report), text.illustrate(refusal).pop());
    Ok(Map { maze, format: rows.format, warnings, walled_in })
}

fn no_map(text: &Text) -> Vec<Diagnostic> {
    let (message, hint) = if text.is_blank() {
        ("the file is empty", "Choose a file that holds a map.")
    } else if config::is_config(text) {
        (IS_A_CONFIG, "Load it as the config.")
    } else {
        (
            "no map was found in this file",
            "Put each row between two |, with a line of - above and below.",
        )
    };
    let mut report = Report::default();
    report.error(Place::START, message.into(), hint);
    text.illustrate(report)
}

/// Like `find_rows`, but a config's banner of comment signs is not taken for a broken map.
fn find_map(text: &Text, report: &mut Report) -> Option<Rows> {
    find_rows(text, report).filter(|rows| {
        let is_marked = matches!(rows.format, Format::Fenced | Format::Hw6);
        let is_sound = || {
            let mut errors = Report::default();
            rows.to_maze(true, &mut errors).is_some() && !errors.failed()
        };
        (is_marked && rows.has_player()) || !config::is_config(text) || is_sound()
    })
}

pub(crate) fn find_rows(text: &Text, report: &mut Report) -> Option<Rows> {
    fenced::rows(text, report)
        .or_else(|| hw6::rows(text, report))
        .or_else(|| unfenced::rows(text, report))
}
