//! A grid that is an array of rows in a program's source. A row is an array or a string.
//!
//! No one parser reads all those languages, but their arrays agree on brackets, commas and quotes.

use super::cut::LONGEST_CELL;
use super::grid::{Cell, Cells, LEAST_SIDE};
use super::scan::Candidate;
use super::table;
use crate::basics::diagnostic::Place;
use crate::format::text::Text;

/// An array that has been opened. The file as a whole is one too.
#[derive(Default)]
struct Array {
    /// The open array's items so far that are not arrays themselves.
    items: Vec<Item>,
    /// The arrays in it since the last thing that could not be a row.
    rows: Vec<Cells>,
    /// The next character starts an item.
    is_after_comma: bool,
}

struct Item {
    text: String,
    place: Place,
    is_string: bool,
}

#[derive(Default)]
struct ArrayReader {
    /// The innermost last.
    open: Vec<Array>,
    /// The largest grid so far: its rows, or one row of the strings that are its rows.
    largest: Vec<Cells>,
    /// How many of its cells are not blank.
    marks: usize,
}

pub(super) fn find(text: &Text) -> Option<Candidate> {
    let mut reader = ArrayReader { open: vec![Array::default()], ..ArrayReader::default() };
    for (index, line) in text.lines.iter().enumerate() {
        let mut column = 0;
        while column < line.len() {
            column = reader.read(line, index, column);
        }
    }
    while let Some(array) = reader.open.pop() {
        reader.offer(array.rows);
    }
    let rows = reader.largest;
    let line = |cell: &Cell| cell.place.line as usize;
    let (first, last) = (line(rows.first()?.first()?), line(rows.last()?.last()?));
    // Where rows run over several lines, their brackets have lines of their own.
    let is_spread =
        rows.len() > 1 && rows.iter().any(|row| line(&row[0]) != line(&row[row.len() - 1]));
    let brackets = if is_spread { 2 } else { 0 };
    let grid = match &rows[..] {
        [strings] => table::of_strings(strings),
        _ => table::of_cells(rows),
    };
    Some(Candidate { grid: grid?, lines: (first - 1).saturating_sub(brackets)..last + brackets })
}

impl ArrayReader {
    /// Reads what starts at `column`, and gives the column after it.
    fn read(&mut self, line: &[char], index: usize, column: usize) -> usize {
        let is_inside = self.open.len() > 1;
        let Some(array) = self.open.last_mut() else { return line.len() };
        match line[column..] {
            ['/', '/', ..] | ['#', ' ', ..] | ['-', '-', ' ', ..] => return line.len(),
            ['[' | '{' | '(', ..] => self.open.push(Array::default()),
            [']' | '}' | ')', ..] if is_inside => self.close(Place::at(index, column)),
            [',', ..] => array.is_after_comma = true,
            [' ' | '\t', ..] => {}
            _ if !is_inside => {}
            ['"' | '\'', ..] => {
                let end = end_of_string(line, column);
                array.items.push(Item::string(&line[column..end], Place::at(index, column)));
                array.is_after_comma = false;
                return end;
            }
            [symbol, ..] => array.push(symbol, Place::at(index, column)),
            [] => {}
        }
        column + 1
    }

    fn close(&mut self, place: Place) {
        let Some(Array { items, rows, .. }) = self.open.pop() else { return };
        let is_row = rows.is_empty() && items.len() >= LEAST_SIDE;
        let is_empty = rows.is_empty() && items.is_empty() && self.open.len() > 1;
        self.offer(rows);
        if is_row
            && items.iter().all(|item| item.is_string && item.text.chars().count() >= LEAST_SIDE)
        {
            let marks = items.iter().flat_map(|item| item.text.chars()).filter(|&mark| mark != ' ');
            self.keep_if_larger(marks.count(), vec![items.iter().map(Item::as_cell).collect()]);
        }
        let Some(outer) = self.open.last_mut() else { return };
        if is_row && items.iter().all(|item| item.text.len() <= LONGEST_CELL) {
            outer.rows.push(items.iter().map(Item::as_cell).collect());
        } else if is_empty && !outer.rows.is_empty() {
            outer.rows.push(vec![Cell::new(String::new(), place)]);
        } else if let ([index], Some(name)) = (&items[..], outer.items.last_mut()) {
            // As in `GHOSTS[2]`.
            name.text += &index.text;
        } else {
            let ended = std::mem::take(&mut outer.rows);
            self.offer(ended);
        }
    }

    fn offer(&mut self, rows: Vec<Cells>) {
        if rows.len() >= LEAST_SIDE {
            self.keep_if_larger(
                rows.iter().flatten().filter(|cell| !cell.is_blank()).count(),
                rows,
            );
        }
    }

    fn keep_if_larger(&mut self, marks: usize, rows: Vec<Cells>) {
        if marks > self.marks {
            (self.marks, self.largest) = (marks, rows);
        }
    }
}

impl Array {
    fn push(&mut self, symbol: char, place: Place) {
        match self.items.last_mut() {
            Some(item) if !self.is_after_comma => item.text.push(symbol),
            _ => self.items.push(Item { text: symbol.into(), place, is_string: false }),
        }
        self.is_after_comma = false;
    }
}

impl Item {
    fn string(quoted: &[char], place: Place) -> Item {
        let unescaped = serde_json::from_str(&String::from_iter(quoted));
        let inside = || quoted.get(1..quoted.len() - 1).unwrap_or_default().iter().collect();
        Item { text: unescaped.unwrap_or_else(|_| inside()), place, is_string: true }
    }

    fn as_cell(&self) -> Cell {
        Cell::new(self.text.clone(), self.place)
    }
}

/// The column after its closing quote. With none, it ends with the line.
fn end_of_string(line: &[char], open: usize) -> usize {
    let mut column = open + 1;
    while column < line.len() && line[column] != line[open] {
        column += if line[column] == '\\' { 2 } else { 1 };
    }
    line.len().min(column + 1)
}
