//! The usual ways in which a line is cut into cells.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::grid::{Cell, Cells};
use super::legend::plain_number;
use crate::basics::diagnostic::Place;
use crate::format::text::{indent, outside_string_marks, trim_end};

/// A cell longer than this is a word of prose or code.
pub(super) const LONGEST_CELL: usize = 12;
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// Each character is a cell.
    Characters,
    /// The same, between quotes, as in a program's source.
    Quoted,
    /// Runs of spaces and tabs separate the cells.
    Blanks,
    /// CSV with this separator. Its cells may be empty.
    At(char),
}

impl Cut {
    /// Each line's cells. An empty line has one that is empty, and a line that cannot be a row has none.
    pub(super) fn lines(self, lines: &[Vec<char>]) -> Vec<Cells> {
        let is_needed = |symbol: &char| match self {
            Cut::Characters => true,
            Cut::Quoted => matches!(symbol, '"' | '\''),
            Cut::Blanks => symbol.is_ascii_whitespace(),
            Cut::At(separator) => *symbol == separator,
        };
        if !lines.iter().flatten().any(is_needed) {
            return Vec::new();
        }
        let mut csv = match self {
            Cut::At(separator) => Some(Csv::new(separator)),
            _ => None,
        };
        let cut = |(index, line): (usize, &Vec<char>)| {
            let empty = || vec![Cell::new(String::new(), Place::at(index, 0))];
            let characters = |range: Range<usize>| -> Cells {
                range.map(|at| Cell::new(line[at].into(), Place::at(index, at))).collect()
            };
            // A row of floor is as wide as the rows beside it.
            let is_spelled_out = || {
                let beside = [index.wrapping_sub(1), index + 1].map(|other| lines.get(other));
                !line.is_empty()
                    && !line.contains(&'\t')
                    && beside.iter().flatten().any(|other| other.len() == line.len())
            };
            match (self, &mut csv) {
                (_, Some(csv)) if line.contains(&csv.separator) => as_row(csv.cells(index, line)),
                (Cut::Characters, _) if is_blank(line) && is_spelled_out() => {
                    characters(0..line.len())
                }
                _ if is_blank(line) => empty(),
                (Cut::Characters, _) => characters(outside_string_marks(trim_end(line))),
                (Cut::Quoted, _) => match quoted(line) {
                    Some(inside) if inside.is_empty() => empty(),
                    inside => inside.map_or_else(Vec::new, characters),
                },
                (Cut::Blanks, _) => as_row(words(index, line)),
                (Cut::At(_), _) => as_row(vec![separated_cell(&String::from_iter(line), index, 0)]),
            }
        };
        lines.iter().enumerate().map(cut).collect()
    }
}

/// Reads a line at a time, so that a stray quote in a title cannot swallow the rows.
struct Csv {
    separator: char,
    reader: Reader,
}

impl Csv {
    fn new(separator: char) -> Csv {
        Csv { separator, reader: ReaderBuilder::new().delimiter(separator as u8).build() }
    }

    fn cells(&mut self, index: usize, line: &[char]) -> Cells {
        let cells = self.record(&String::from_iter(uncommented(line)), index, 0);
        match &cells[..] {
            // A spreadsheet that took each row for one cell has saved it in quotes.
            [whole] if whole.text.contains(self.separator) => self.record(&whole.text, index, 1),
            _ => cells,
        }
    }

    fn record(&mut self, line: &str, index: usize, mut column: usize) -> Cells {
        self.reader.reset();
        let line = format!("{line}\n");
        let (mut rest, mut field, mut cells) = (&line[..], vec![0; line.len()], Vec::new());
        loop {
            let (result, read, written) = self.reader.read_field(rest.as_bytes(), &mut field);
            let ReadFieldResult::Field { record_end } = result else { return Vec::new() };
            cells.push(separated_cell(&String::from_utf8_lossy(&field[..written]), index, column));
            if record_end {
                return cells;
            }
            column += rest[..read].chars().count();
            rest = &rest[read..];
        }
    }
}

fn words(index: usize, line: &[char]) -> Cells {
    let (mut cells, mut column) = (Vec::new(), 0);
    for word in uncommented(line).split(char::is_ascii_whitespace) {
        if !word.is_empty() {
            cells.push(separated_cell(&String::from_iter(word), index, column));
        }
        column += word.len() + 1;
    }
    cells
}

fn separated_cell(field: &str, line: usize, column: usize) -> Cell {
    let margin = field.len() - field.trim_ascii_start().len();
    let text = field.trim_ascii();
    let inside = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = inside('"').or_else(|| inside('\'')).unwrap_or(text);
    let length = text.chars().count();
    let is_long = length > LONGEST_CELL && plain_number(text).is_none();
    let is_odd = is_long || length > 1 && text.contains([',', '\'', ' ']);
    Cell { is_odd, ..Cell::new(text.into(), Place::at(line, column + margin)) }
}

/// A row may have a slip or a note in it. With more, it is prose.
fn as_row(cells: Cells) -> Cells {
    let odd = cells.iter().filter(|cell| cell.is_odd).count();
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    if odd == 0 || odd * 4 < filled { cells } else { Vec::new() }
}

fn uncommented(line: &[char]) -> &[char] {
    let comment = line.windows(3).position(|three| three == [' ', '/', '/']);
    &line[..comment.filter(|&at| at > indent(line)).unwrap_or(line.len())]
}

fn is_blank(line: &[char]) -> bool {
    trim_end(line).is_empty()
}

/// What stands between a line's first quote and the next of that kind.
fn quoted(line: &[char]) -> Option<Range<usize>> {
    let open = line.iter().position(|symbol| matches!(symbol, '"' | '\''))?;
    let length = line[open + 1..].iter().position(|&symbol| symbol == line[open])?;
    Some(open + 1..open + 1 + length)
}
