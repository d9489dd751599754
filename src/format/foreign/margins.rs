//! What a spreadsheet saves round a maze: titles, notes, and rows and columns of empty cells.
//!
//! An empty cell is also how many people write floor. So in a maze that has empty cells, an empty
//! row or column is a margin only where it lies outside a filled edge.

use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::{Cell, Cells, LEAST_SIDE, is_empty_row};
use super::legend::own_meaning;
use crate::basics::diagnostic::{Diagnostic, Place};

/// The remedy wherever emptiness may be floor.
const IF_FLOOR: &str = "If it is floor, write a symbol for floor in it. If it is not, delete it.";

fn count_filled(row: &[Cell]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

fn symbols<'a>(cells: impl Iterator<Item = &'a Cell>) -> BTreeSet<&'a str> {
    let mut symbols = BTreeSet::new();
    symbols.extend(cells.filter(|cell| !cell.is_empty()).map(|cell| &*cell.text));
    symbols
}

fn is_word(text: &str) -> bool {
    text.chars().count() > 1 && text.contains(char::is_alphabetic) && own_meaning(text).is_none()
}

/// Whether any row has an empty cell between two that are filled.
fn has_holes(rows: &[Cells]) -> bool {
    rows.iter().any(|row| row.split(Cell::is_empty).filter(|run| !run.is_empty()).count() > 1)
}

/// Rows above or below the maze with a few cells, in symbols of their own.
pub(super) fn remove_captions(rows: &mut Vec<Cells>) {
    let most = rows.iter().map(|row| count_filled(row)).max().unwrap_or(0);
    let is_full = |row: &Cells| count_filled(row) * 2 > most;
    let (Some(first), Some(last)) = (rows.iter().position(is_full), rows.iter().rposition(is_full))
    else {
        return;
    };
    let known = symbols(rows[first..=last].iter().flatten());
    let has_holes = has_holes(&rows[first..=last]);
    let is_caption = |row: &Cells| {
        symbols(row.iter()).difference(&known).any(|text| is_word(text) || !has_holes)
    };
    let start = rows[..first].iter().rposition(is_caption).map_or(0, |caption| caption + 1);
    let end = rows[last..].iter().position(is_caption).map_or(rows.len(), |below| last + below);
    rows.truncate(end);
    rows.drain(..start);
}

/// For each column, how many of its cells are filled.
fn column_counts(rows: &[Cells]) -> Vec<usize> {
    let mut counts = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        counts
            .iter_mut()
            .zip(row)
            .for_each(|(count, cell)| *count += usize::from(!cell.is_empty()));
    }
    counts
}

/// The runs of columns that have empty ones between them.
fn blocks(counts: &[usize]) -> Vec<Range<usize>> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    for run in counts.split(|&count| count == 0) {
        blocks.extend((!run.is_empty()).then_some(start..start + run.len()));
        start += run.len() + 1;
    }
    blocks
}

fn within<'a>(rows: &'a [Cells], columns: &Range<usize>) -> impl Iterator<Item = &'a Cell> {
    rows.iter().flat_map(|row| row.iter().take(columns.end).skip(columns.start))
}

/// Words beside the maze, such as its legend, with an empty column between.
pub(super) fn remove_side_notes(rows: &mut [Cells]) {
    let counts = column_counts(rows);
    let size = |block: &Range<usize>| counts[block.clone()].iter().sum::<usize>();
    let Some(maze) = blocks(&counts).into_iter().max_by_key(size) else { return };
    let known = symbols(within(rows, &maze));
    let height = counts[maze.clone()].iter().copied().max().unwrap_or(0);
    let is_notes = |side: &Range<usize>, edge: usize| {
        let is_new_word = |text: &&str| !known.contains(text) && text.contains(char::is_alphabetic);
        let own = symbols(within(rows, side));
        counts[edge] * 2 > height && own.iter().filter(|text| text.len() > 1).any(is_new_word)
    };
    let sides = [(0..maze.start, maze.start), (maze.end..counts.len(), maze.end - 1)];
    for (side, _) in Vec::from_iter(sides.into_iter().filter(|(side, edge)| is_notes(side, *edge)))
    {
        for cell in rows.iter_mut().flat_map(|row| row.iter_mut().take(side.end).skip(side.start)) {
            *cell = Cell::new(String::new(), cell.place);
        }
    }
}

pub(super) fn remove_empty_columns(rows: &mut [Cells], problems: &mut Vec<Diagnostic>) {
    let counts = column_counts(rows);
    let blocks = blocks(&counts);
    let (Some(first), Some(last)) = (blocks.first(), blocks.last()) else { return };
    let height = rows.iter().filter(|row| !is_empty_row(row)).count();
    let place_of = |rows: &[Cells], column: usize| {
        let filled = rows.iter().filter(|row| !is_empty_row(row));
        filled.filter_map(|row| row.get(column)).next().map(|cell| cell.place)
    };
    let (left, right) = (place_of(rows, 0), place_of(rows, last.end));
    let open_edges = [
        left.filter(|_| first.start > 0 && counts[first.start] * 2 <= height),
        right.filter(|_| counts[last.end - 1] * 2 <= height),
    ];
    let inside = place_of(rows, first.end).filter(|_| blocks.len() > 1);
    let is_wall = |column: usize| symbols(within(rows, &(column..column + 1))).len() == 1;
    let mut wide = blocks.iter().filter(|block| block.len() >= LEAST_SIDE);
    let is_two_mazes = matches!(
        (wide.next(), wide.next()),
        (Some(one), Some(other)) if is_wall(one.end - 1) && is_wall(other.start)
    );
    // A separator may end each row, or each but the last. A short row keeps no cell for it.
    let ending =
        rows.iter().filter(|row| !is_empty_row(row) && row.last().is_some_and(Cell::is_empty));
    let has_closing_separators = ending.count() + 1 >= height;
    for row in rows.iter_mut().filter(|row| !is_empty_row(row)) {
        row.pop_if(|cell| has_closing_separators && cell.is_empty());
        let mut is_kept = counts.iter().map(|&count| count > 0);
        row.retain(|_| is_kept.next() == Some(true));
    }
    let has_floor = has_empty_cells(rows);
    if let Some(place) = inside.filter(|_| is_two_mazes) {
        let message = "this empty column may part two mazes, or stand inside one".into();
        let hint = "Delete it, or keep each maze in a file of its own.";
        problems.push(Diagnostic::error(place, message, hint));
    } else if let Some(place) = open_edges.into_iter().chain([inside]).flatten().next()
        && has_floor
    {
        problems.push(may_be_floor("column", place));
    }
}

fn has_empty_cells(rows: &[Cells]) -> bool {
    rows.iter().filter(|row| !is_empty_row(row)).flatten().any(Cell::is_empty)
}

/// `gaps` leaves out the empty rows above and below, so those that may be floor are refused here.
pub(super) fn check_empty_edge_rows(rows: &[Cells], problems: &mut Vec<Diagnostic>) {
    let is_filled = |row: &Cells| !is_empty_row(row);
    let (Some(first), Some(last)) =
        (rows.iter().position(is_filled), rows.iter().rposition(is_filled))
    else {
        return;
    };
    for (edge, beyond) in [(first, first.wrapping_sub(1)), (last, last + 1)] {
        let is_open = count_filled(&rows[edge]) * 2 <= rows[edge].len() && has_empty_cells(rows);
        let empty = rows.get(beyond).filter(|row| row.len() > 1 && is_open);
        problems.extend(empty.map(|row| may_be_floor("row", row[0].place)));
    }
}

pub(super) fn may_be_floor(what: &str, place: Place) -> Diagnostic {
    let message = format!("this empty {what} may be floor, or no part of the maze");
    Diagnostic::error(place, message, IF_FLOOR)
}
