//! Numbers or letters that count a grid's rows and columns, and are no tiles.

use super::grid::{Cell, Cells, LEAST_SIDE, is_empty_row};
use crate::basics::diagnostic::Diagnostic;

/// A spreadsheet's own letters may stand above its user's numbers.
const MOST_LAYERS: usize = 2;

pub(super) fn remove_from_cells(rows: &mut Vec<Cells>, problems: &mut Vec<Diagnostic>) {
    let has_ruler = remove_rulers(rows);
    for _ in 0..MOST_LAYERS {
        let marked = rows.iter().filter_map(|row| row.iter().position(|cell| !cell.is_empty()));
        let first = marked.min().unwrap_or(0);
        remove_leading(rows, first + 1, has_ruler, problems);
    }
    let ends = rows.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_empty()));
    let last = ends.max().unwrap_or(0);
    let labels: Vec<&str> =
        filled(rows).map(|row| row.get(last).map_or("", |cell| &cell.text)).collect();
    if labels.len() > LEAST_SIDE && counts(&labels) {
        rows.iter_mut().for_each(|row| row.truncate(last.max(1)));
    }
}

/// Tells whether the rows had labels.
pub(super) fn remove_from_characters(
    rows: &mut Vec<Cells>,
    problems: &mut Vec<Diagnostic>,
) -> bool {
    let has_ruler = remove_rulers(rows);
    let set_off: Option<Vec<(String, usize)>> =
        filled(rows).map(|row| number_set_off(row)).collect();
    if let Some(labels) = set_off
        && counts(&labels.iter().map(|(label, _)| &**label).collect::<Vec<_>>())
    {
        let labelled = rows.iter_mut().filter(|row| !is_empty_row(row));
        labelled.zip(labels).for_each(|(row, (_, length))| remove_start(row, length));
        return true;
    }
    let indents = rows.iter().filter_map(|row| row.iter().position(|cell| !cell.is_blank()));
    let indent = indents.min().unwrap_or(0);
    [2, 1].into_iter().any(|digits| remove_leading(rows, indent + digits, has_ruler, problems))
}

fn filled(rows: &[Cells]) -> impl Iterator<Item = &Cells> {
    rows.iter().filter(|row| !is_empty_row(row))
}

/// The labels of the columns, above the grid or below it. Tells whether there were any.
fn remove_rulers(rows: &mut Vec<Cells>) -> bool {
    let is_ruler = |row: &Cells| {
        let labels: Vec<&str> =
            row.iter().filter(|cell| !cell.is_blank()).map(|cell| &*cell.text).collect();
        let has_corner = labels.len() > LEAST_SIDE + 1;
        // A tile set's two corners and the piece between them may count too.
        let is_long = labels.len() > LEAST_SIDE || row[0].is_blank();
        is_long && counts(&labels) || has_corner && counts(&labels[1..])
    };
    let before = rows.len();
    for _ in 0..MOST_LAYERS {
        if let Some(first) = rows.iter().position(|row| !is_empty_row(row))
            && is_ruler(&rows[first])
        {
            rows.drain(..=first);
        }
        if let Some(last) = rows.iter().rposition(|row| !is_empty_row(row))
            && is_ruler(&rows[last])
        {
            rows.truncate(last);
        }
    }
    rows.len() < before
}

/// The first `length` cells of each row, if together they count the rows. Tells whether they do.
fn remove_leading(
    rows: &mut [Cells],
    length: usize,
    has_ruler: bool,
    problems: &mut Vec<Diagnostic>,
) -> bool {
    let start = |row: &Cells| row.iter().take(length).map(|cell| &*cell.text).collect::<String>();
    let starts: Vec<String> = filled(rows).map(start).collect();
    if !counts(&starts.iter().map(|start| start.trim_ascii()).collect::<Vec<_>>()) {
        return false;
    }
    // Three that count may be a tile set's two corners and the piece between them.
    let beside: Vec<_> = filled(rows).map(|row| row.get(length).map(|cell| &cell.text)).collect();
    let is_beside_a_wall = beside.windows(2).all(|pair| pair[0] == pair[1]);
    if starts.len() == LEAST_SIDE && !has_ruler && !is_beside_a_wall {
        let message = "this column may hold tiles, or the numbers of the rows".into();
        let hint = "If it numbers them, delete it. If it is wall, give all of it one symbol.";
        problems
            .extend(filled(rows).next().map(|row| Diagnostic::error(row[0].place, message, hint)));
    }
    rows.iter_mut().for_each(|row| remove_start(row, length));
    true
}

/// A row that had only its label is left as an empty one.
fn remove_start(row: &mut Cells, length: usize) {
    let empty = Cell::new(String::new(), row[0].place);
    row.drain(..length.min(row.len()));
    if row.is_empty() {
        row.push(empty);
    }
}

/// The digits that open a row and have a space or a colon after them, and how many cells that takes.
fn number_set_off(row: &[Cell]) -> Option<(String, usize)> {
    let indent = row.iter().position(|cell| !cell.is_blank())?;
    let is_digit = |cell: &&Cell| cell.text.bytes().all(|byte| byte.is_ascii_digit());
    let number: String =
        row[indent..].iter().take_while(is_digit).map(|cell| &*cell.text).collect();
    let end = indent + number.len();
    row.get(end).is_none_or(|cell| cell.is_blank() || cell.text == ":").then_some((number, end + 1))
}

/// Whether they count up or down. A number may be left out, and single digits start again after 9.
fn counts(labels: &[&str]) -> bool {
    let Some(numbers) = labels.iter().map(|label| number(label)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let step = |pair: &[i64]| match pair {
        [9, 0] => 1,
        [0, 9] => -1,
        _ => pair[1] - pair[0],
    };
    let steps: Vec<i64> = numbers.windows(2).map(step).collect();
    let goes = |way: i64| {
        steps.iter().all(|step| (1..=2).contains(&(step * way)))
            && steps.iter().filter(|&&step| step == way).count() * 3 >= steps.len() * 2
    };
    labels.len() >= LEAST_SIDE && (goes(1) || goes(-1))
}

/// What `7`, `col7`, `7:` or a spreadsheet's `G` counts.
fn number(label: &str) -> Option<i64> {
    let digits = label.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    if let Ok(number) = digits.parse::<u32>() {
        return Some(number.into());
    }
    let is_letters =
        (1..=2).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphabetic());
    let add = |sum, letter: u8| sum * 26 + i64::from(letter.to_ascii_lowercase() - b'a') + 1;
    is_letters.then(|| label.bytes().fold(0, add))
}
