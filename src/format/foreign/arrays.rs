//! A grid that is an array of rows, in JSON or in a program's source. A row is an array or a string.
//!
//! No one parser reads all those languages, but their arrays agree on brackets, commas and quotes.

use super::grid::{Cells, Grid};
use super::scan::{LEAST_SIDE, LONGEST_CELL};
use crate::format::text::Text;

/// An array that has been opened. The file as a whole is one too.
#[derive(Default)]
struct Array {
    /// Its items so far that are no arrays.
    items: Vec<Item>,
    /// The arrays in it since the last thing that could not be a row.
    rows: Vec<Cells>,
    /// The next character starts an item.
    is_after_comma: bool,
}

struct Item {
    text: String,
    line: usize,
    column: usize,
    is_string: bool,
}

#[derive(Default)]
struct ArrayReader {
    /// The innermost last.
    open: Vec<Array>,
    largest: Vec<Cells>,
    /// How many of its cells are not blank.
    marks: usize,
}

pub(super) fn find(text: &Text) -> Option<Grid> {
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
    (!reader.largest.is_empty()).then(|| Grid::new(&reader.largest, true))
}

impl ArrayReader {
    /// Reads what starts at `column`, and gives the column after it.
    fn read(&mut self, line: &[char], index: usize, column: usize) -> usize {
        let is_inside = self.open.len() > 1;
        let Some(array) = self.open.last_mut() else { return line.len() };
        match line[column..] {
            ['/', '/', ..] | ['#', ' ', ..] | ['-', '-', ' ', ..] => return line.len(),
            ['[' | '{' | '(', ..] => self.open.push(Array::default()),
            [']' | '}' | ')', ..] if is_inside => self.close(),
            [',', ..] => array.is_after_comma = true,
            [' ' | '\t', ..] => {}
            _ if !is_inside => {}
            ['"' | '\'', ..] => {
                let end = end_of_string(line, column);
                array.items.push(Item::string(&line[column..end], index, column));
                array.is_after_comma = false;
                return end;
            }
            [symbol, ..] => array.push(symbol, index, column),
            [] => {}
        }
        column + 1
    }

    fn close(&mut self) {
        let Some(Array { items, rows, .. }) = self.open.pop() else { return };
        let is_row = rows.is_empty() && items.len() >= LEAST_SIDE;
        self.offer(rows);
        if is_row
            && items.iter().all(|item| item.is_string && item.text.chars().count() >= LEAST_SIDE)
        {
            self.offer(items.iter().map(Item::characters).collect());
        }
        let Some(outer) = self.open.last_mut() else { return };
        if is_row && items.iter().all(|item| item.text.len() <= LONGEST_CELL) {
            let line = items[0].line;
            let cell = |item: Item| {
                (if item.text.is_empty() { " ".into() } else { item.text }, item.column)
            };
            outer.rows.push(Cells { line, cells: items.into_iter().map(cell).collect() });
        } else if let ([index], Some(name)) = (&items[..], outer.items.last_mut()) {
            // As in `GHOSTS[2]`.
            name.text += &index.text;
        } else {
            let ended = std::mem::take(&mut outer.rows);
            self.offer(ended);
        }
    }

    fn offer(&mut self, rows: Vec<Cells>) {
        let marks = |rows: &[Cells]| {
            rows.iter().flat_map(|row| &row.cells).filter(|(text, _)| text != " ").count()
        };
        if rows.len() >= LEAST_SIDE && marks(&rows) > self.marks {
            (self.marks, self.largest) = (marks(&rows), rows);
        }
    }
}

impl Array {
    fn push(&mut self, symbol: char, line: usize, column: usize) {
        match self.items.last_mut() {
            Some(item) if !self.is_after_comma => item.text.push(symbol),
            _ => self.items.push(Item { text: symbol.into(), line, column, is_string: false }),
        }
        self.is_after_comma = false;
    }
}

impl Item {
    fn string(quoted: &[char], line: usize, column: usize) -> Item {
        let unescaped = serde_json::from_str(&String::from_iter(quoted));
        let inside = || quoted.get(1..quoted.len() - 1).unwrap_or_default().iter().collect();
        Item { text: unescaped.unwrap_or_else(|_| inside()), line, column, is_string: true }
    }

    fn characters(&self) -> Cells {
        Cells {
            line: self.line,
            cells: self.text.chars().map(String::from).zip(self.column + 1..).collect(),
        }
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
