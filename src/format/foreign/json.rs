//! A grid that is a JSON array of rows, anywhere in a file. A row is an array or a string.

use serde_json::value::RawValue;

use super::grid::{Cells, Grid};
use super::scan::LEAST_SIDE;
use crate::format::text::Text;

/// Each try at a broken array may read to the end of the file.
const MOST_FAILURES: usize = 16;

pub(super) fn find(text: &Text) -> Option<Grid> {
    let source = Source::new(text);
    let mut best: Option<Vec<Cells>> = None;
    let area = |rows: &[Cells]| rows.iter().map(|row| row.cells.len()).sum::<usize>();
    let (mut from, mut failures) = (0, 0);
    while let Some(offset) = source.text[from..].find('[').filter(|_| failures < MOST_FAILURES) {
        let array = &source.text[from + offset..];
        from += offset + 1;
        if !array[1..].trim_start().starts_with(['[', '"']) {
            continue;
        }
        let mut values = serde_json::Deserializer::from_str(array).into_iter::<Vec<&RawValue>>();
        let rows = values.next().and_then(Result::ok);
        let Some(rows) = rows.and_then(|rows| rows.iter().map(|row| source.row(row)).collect())
        else {
            failures += 1;
            continue;
        };
        let rows: Vec<Cells> = rows;
        from += values.byte_offset() - 1;
        if rows.len() >= LEAST_SIDE && best.as_ref().is_none_or(|best| area(&rows) > area(best)) {
            best = Some(rows);
        }
    }
    Some(Grid::new(&best?, true))
}

/// The file as one string, and where each of its lines starts.
struct Source {
    text: String,
    starts: Vec<usize>,
}

impl Source {
    fn new(text: &Text) -> Source {
        let mut source = Source { text: String::new(), starts: Vec::new() };
        for line in &text.lines {
            source.starts.push(source.text.len());
            source.text.extend(line);
            source.text.push('\n');
        }
        source
    }

    /// The line of a value, and its column as far as the line is ASCII.
    fn place(&self, value: &RawValue) -> (usize, usize) {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.starts.partition_point(|&start| start <= offset) - 1;
        (line, offset - self.starts[line])
    }

    fn row(&self, row: &RawValue) -> Option<Cells> {
        let (line, column) = self.place(row);
        if let Ok(characters) = serde_json::from_str::<String>(row.get()) {
            let cells = characters.chars().map(String::from).zip(column + 1..).collect();
            return Some(Cells { line, cells });
        }
        let cell = |value: &RawValue| {
            let text = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned());
            let (own_line, own_column) = self.place(value);
            let is_scalar = !value.get().starts_with(['[', '{']);
            let text = if text.is_empty() { " ".into() } else { text };
            is_scalar.then_some((text, if own_line == line { own_column } else { column }))
        };
        let values: Vec<&RawValue> = serde_json::from_str(row.get()).ok()?;
        Some(Cells { line, cells: values.into_iter().map(cell).collect::<Option<_>>()? })
    }
}
