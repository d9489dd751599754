//! Text to and from mazes and configs. The format is told from the content.

mod config;
mod fenced;
mod hw6;
pub(crate) mod rows;
pub(crate) mod section;
pub(crate) mod text;
mod unfenced;
pub(crate) mod write;

pub(crate) use text::MAX_BYTES;

use crate::diagnostic::{Diagnostic, Place, Report};
use crate::grid::Pos;
use crate::maze::{Graph, Maze, lint::lints};
use rows::Rows;
use text::Text;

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
    let Some((rows, mut maze)) = read_maze(&text, &mut report) else {
        return Err(text.illustrate(report));
    };
    if rows.format == Format::Fenced {
        section::read(&text, &rows, &mut maze, &mut report);
    }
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

fn read_maze(text: &Text, report: &mut Report) -> Option<(Rows, Maze)> {
    let Some(rows) = find_rows(text, report) else {
        let (message, hint) = if text.is_blank() {
            ("the file is empty", "Choose a file that holds a map.")
        } else if config::is_config(text) {
            ("this is a config file, not a map", "Load it as the config.")
        } else {
            (
                "no map was found in this file",
                "Put each row between two |, with a line of - above and below.",
            )
        };
        report.error(Place::START, message.into(), hint);
        return None;
    };
    let ghostless = rows.format != Format::Fenced || section::allows_no_ghost(text, &rows);
    let maze = rows.to_maze(ghostless, report)?;
    Some((rows, maze))
}

pub(crate) fn find_rows(text: &Text, report: &mut Report) -> Option<Rows> {
    fenced::rows(text, report)
        .or_else(|| hw6::rows(text, report))
        .or_else(|| unfenced::rows(text, report))
}

/// A map that may still have errors, as the workshop holds it.
pub(crate) struct Sketch {
    pub width: i32,
    /// In the fenced legend, row after row.
    pub symbols: Vec<u8>,
    /// The extra section as it was typed.
    pub section: String,
}

/// The tiles of a fenced map, whatever else is wrong with it. Unknown ones become floor.
pub(crate) fn sketch(source: &str) -> Option<Sketch> {
    let text = Text::decode(source.as_bytes()).ok()?;
    let rows = fenced::rows(&text, &mut Report::default()).filter(Rows::is_within_limits)?;
    let (width, height) = (rows.width as i32, rows.rows.len() as i32);
    let symbol = |index| {
        let symbol = rows.symbol(Pos::new(index % width, index / width)).to_ascii_uppercase();
        if rows::FENCED_LEGEND.contains(symbol) { symbol as u8 } else { b' ' }
    };
    let lines = section::lines(&text, &rows).map(|index| text::trimmed(&text.lines[index]) + "\n");
    let section = lines.collect::<String>().trim_ascii().to_owned();
    Some(Sketch { width, symbols: (0..width * height).map(symbol).collect(), section })
}
