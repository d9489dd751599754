//! Other games' mazes: any grid, read by a legend that says what its symbols stand for.
//!
//! # How it works
//!
//! A file that comes with a legend is read in two steps:
//!
//! 1. The grid is found: by `tiled` in a map from that editor, by `json` in any other JSON, and by
//!    `scan` among the lines of any other file. `table` takes off what people save round a maze. The
//!    result is a `Grid` of symbols that mean nothing yet.
//! 2. `translate` spells the grid in our own symbols, by the user's `Legend`. From there on it is
//!    read, checked and warned about like any other map, with its places in the original file.
//!
//! With no legend, `guess` works one out from the shape of the maze. That is only ever shown, by
//! `explain` in the terminal and by `import` on the page, and never applied unasked.

mod arrays;
mod cut;
mod document;
mod explain;
mod gaps;
mod grid;
mod guess;
pub(crate) mod import;
mod json;
mod labels;
mod legend;
mod margins;
mod scan;
mod table;
mod tiled;
mod translate;
mod walls;

use document::Document;
pub(super) use explain::add_guesses;
use grid::Grid;
use guess::guess;
use json::Json;
pub(crate) use legend::Legend;

use super::rows::{Row, Rows};
use super::signs::{Notation, notation};
use super::text::Text;
use super::{Format, Map, build, config, find_rows, misreads, no_map};
use crate::basics::diagnostic::{Diagnostic, Place, Report};

/// Why a file that holds a maze cannot be read.
type Refusal = Box<Diagnostic>;

fn refusal(place: Place, message: String, hint: &str) -> Refusal {
    Diagnostic::error(place, message, hint).into()
}

/// Where the file's maze starts, or what keeps it from being read.
pub(super) fn grid_start(text: &Text) -> Option<Place> {
    Some(match find_grid(text)? {
        Ok(grid) => grid.start(),
        Err(refusal) => Place { line: refusal.line, column: refusal.column },
    })
}

/// The file's maze, whatever its symbols, or the one error that says why there is none.
fn require_grid(text: &Text) -> Result<Grid, Vec<Diagnostic>> {
    find_grid(text).ok_or_else(|| no_map(text))?.map_err(|refusal| illustrated(text, &refusal))
}

fn illustrated(text: &Text, refusal: &Diagnostic) -> Vec<Diagnostic> {
    let (mut report, Diagnostic { line, column, message, hint, .. }) = (Report::default(), refusal);
    report.error(Place { line: *line, column: *column }, message.clone(), hint);
    text.illustrate(report)
}

/// `None` if the file has no maze.
fn find_grid(text: &Text) -> Option<Result<Grid, Refusal>> {
    let found = match notation(text) {
        Some(Notation::Json) => find_in_json(text),
        Some(Notation::Xml) => {
            tiled::tmx::read(&Document::new(text)).or_else(|| find_in_lines(text).map(Ok))
        }
        None => find_in_lines(text).map(Ok),
    };
    let first_error = |grid: &Grid| {
        let errors = grid.problems.iter().filter(|problem| problem.is_error());
        errors.min_by_key(|error| error.line).cloned()
    };
    Some(found?.and_then(|grid| first_error(&grid).map_or(Ok(grid), |error| Err(error.into()))))
}

fn find_in_json(text: &Text) -> Option<Result<Grid, Refusal>> {
    let document = Document::new(text);
    let error = match Json::parse(&document) {
        Ok(root) => return tiled::tmj::read(root).or_else(|| json::find_grid(root).map(Ok)),
        Err(error) => error,
    };
    // A program's source opens like JSON too, and so does a board with a JSON header.
    let is_json = error.is_eof() || document.source().contains("\"tilelayer\"");
    let grid = if is_json { None } else { find_in_lines(text) };
    Some(grid.ok_or_else(|| json::syntax_error(&document, &error)))
}

fn find_in_lines(text: &Text) -> Option<Grid> {
    let scanned = scan::find(text);
    let mut report = Report::default();
    let grid = match find_rows(text, &mut report) {
        Some(rows) if is_better(text, &rows, !report.failed(), scanned.as_ref()) => {
            Grid::from_rows(&rows)
        }
        _ => scanned?,
    };
    (!is_part_of_a_config(&grid, text)).then_some(grid)
}

/// Whether our own reader has found the maze. It copes with fences, labels and ragged edges.
fn is_better(text: &Text, rows: &Rows, is_intact: bool, scanned: Option<&Grid>) -> bool {
    if !rows.is_within_limits() {
        return rows.format == Format::Fenced && (rows.has_symbol('#') || is_intact);
    }
    if rows.format == Format::Fenced {
        // Mazes that are drawn with lines look fenced too.
        return rows.has_symbol('#')
            || scanned.is_none_or(|grid| is_intact && !grid.has_lines_inside());
    }
    let is_ours = rows.has_symbol('#') || rows.has_symbol('%');
    match scanned {
        Some(grid) if rows.format == Format::Hw6 && rows.has_player() => {
            is_ours && !grid.is_separated
        }
        Some(grid) => {
            // A comment that starts with # has the look of a row.
            let is_comment = |row: &Row| {
                let line = &text.lines[row.line];
                !grid.lines().contains(&row.line) && line.contains(&' ') && misreads::is_words(line)
            };
            is_ours && grid.lies_within(rows) && !rows.rows.iter().any(is_comment)
        }
        None => is_ours && rows.has_player(),
    }
}

/// A column of numbers, or a banner of comment signs, has the shape of a small maze.
fn is_part_of_a_config(grid: &Grid, text: &Text) -> bool {
    const LEAST_SIDE: usize = 5;
    const MOST_LETTERS: usize = 8;
    let letters = grid.symbols.iter().filter(|symbol| symbol.is_letter()).count();
    let is_banner = grid.height() < LEAST_SIDE || letters > MOST_LETTERS;
    config::is_config(text)
        && (grid.width() < LEAST_SIDE && !grid.is_separated
            || is_banner && config::is_faultless(text))
}

impl Map {
    pub(crate) fn parse_by(source: &[u8], legend: &Legend) -> Result<Map, Vec<Diagnostic>> {
        let text = Text::decode(source)?;
        read(&text, &require_grid(&text)?, legend)
    }
}

fn read(text: &Text, grid: &Grid, legend: &Legend) -> Result<Map, Vec<Diagnostic>> {
    let mut report = Report::default();
    let rows = translate::rows(grid, legend, &mut report);
    if report.failed() {
        return Err(text.illustrate(report));
    }
    Ok(Map { layer: grid.layer.clone(), ..build(text, &rows, false, report)? })
}
