//! From the rows as they were found to a grid, without what people save round a maze.
//!
//! `labels` takes off the numbers of rows and columns, `margins` a spreadsheet's titles, notes and
//! empty edges, and `gaps` the empty rows inside. Where one of them cannot tell, the grid gets an
//! error that says so. Each function gives `None` if no row is left.

use super::cut::SEPARATORS;
use super::grid::{Cell, Cells, Grid, LEAST_SIDE, is_empty_row};
use super::legend::plain_number;
use super::{gaps, labels, margins};
use crate::basics::diagnostic::{Diagnostic, Place};
use crate::format::text::quote;

/// What spaces at the start of every row are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Indent {
    IsMargin,
    IsFloor,
}

/// For cells that had separators between them.
pub(super) fn of_cells(mut rows: Vec<Cells>) -> Option<Grid> {
    for cell in rows.iter_mut().flatten() {
        if let Some(number) = plain_number(&cell.text) {
            cell.text = number;
        }
    }
    let mut problems = Vec::new();
    margins::remove_captions(&mut rows);
    margins::remove_side_notes(&mut rows);
    labels::remove_from_cells(&mut rows, &mut problems);
    margins::remove_empty_columns(&mut rows, &mut problems);
    margins::check_empty_edge_rows(&rows, &mut problems);
    problems.extend(rows.iter().flatten().find(|cell| cell.is_odd).map(|cell| {
        let message = format!("{} stands where one cell should", quote(&cell.text));
        let hint = "A cell holds one symbol. Add the separator, or move the note off the grid.";
        Diagnostic::error(cell.place, message, hint)
    }));
    // A line with no separator is no row of empty cells.
    let mut grid = gaps::close(&rows, |empty| empty.len() > 1)?;
    grid.is_separated = true;
    grid.problems.extend(problems);
    Some(grid)
}

/// For rows with a cell for each character.
pub(super) fn of_characters(mut rows: Vec<Cells>, indent: Indent) -> Option<Grid> {
    let mut problems = Vec::new();
    let had_labels = labels::remove_from_characters(&mut rows, &mut problems);
    let margin = if indent == Indent::IsMargin || had_labels { shared_indent(&rows) } else { 0 };
    // A space follows every character, in a maze whose floor is a space too.
    let is_spaced_out =
        rows.iter().flat_map(|row| row.iter().skip(margin + 1).step_by(2)).all(Cell::is_blank);
    for row in rows.iter_mut().filter(|row| !is_empty_row(row)) {
        let cells = std::mem::take(row).into_iter().skip(margin);
        *row = cells.step_by(if is_spaced_out { 2 } else { 1 }).collect();
    }
    rows.retain(|row| !row.is_empty());
    let mut grid = gaps::close(&rows, |_| true)?;
    grid.is_separated = indent == Indent::IsFloor || is_spaced_out;
    grid.problems.extend(problems);
    Some(grid)
}

/// For rows that are each one quoted string, with separators in it or without.
pub(super) fn of_strings(strings: &[Cell]) -> Option<Grid> {
    let filled = || strings.iter().filter(|string| !string.is_empty());
    let first = filled().next()?;
    let separates = |separator: &char| {
        let count = |string: &Cell| string.text.matches(*separator).count();
        let has_floor =
            |string: &Cell| *separator == ' ' && string.text.split(' ').any(str::is_empty);
        let usual = count(first);
        usual + 1 >= LEAST_SIDE
            && filled().all(|string| count(string) == usual && !has_floor(string))
    };
    let separator = SEPARATORS.into_iter().chain([' ']).find(separates);
    let row = |string: &Cell| {
        let pieces: Vec<&str> = match separator {
            _ if string.is_empty() => vec![""],
            Some(separator) => string.text.split(separator).collect(),
            None => string.text.split_inclusive(|_| true).collect(),
        };
        let mut column = string.place.column + 1;
        let cell = |piece: &str| {
            let place = Place { column, ..string.place };
            column += piece.chars().count() as u32 + u32::from(separator.is_some());
            Cell::new(if separator.is_some() { piece.trim_ascii() } else { piece }.into(), place)
        };
        pieces.into_iter().map(cell).collect()
    };
    let rows = strings.iter().map(row).collect();
    if separator.is_some() { of_cells(rows) } else { of_characters(rows, Indent::IsFloor) }
}

fn shared_indent(rows: &[Cells]) -> usize {
    rows.iter().filter_map(|row| row.iter().position(|cell| !cell.is_blank())).min().unwrap_or(0)
}
