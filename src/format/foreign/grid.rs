//! A rectangle of symbols that mean nothing yet, each with its place in the file.

use std::collections::BTreeMap;

use super::legend::spell_symbol;
use crate::basics::diagnostic::{Diagnostic, Place, Report};
use crate::basics::grid::{Dir, Pos};
use crate::format::Format;
use crate::format::rows::{Row, Rows};

pub(super) const LEAST_SIDE: usize = 3;

/// One of the different things that stand in a grid's cells.
pub(crate) struct Symbol {
    pub text: String,
    pub tiles: Vec<Pos>,
}

impl Symbol {
    /// The symbol as a legend spells it.
    pub(super) fn name(&self) -> String {
        spell_symbol(&self.text)
    }

    pub(super) fn count(&self) -> usize {
        self.tiles.len()
    }

    /// `None` for a symbol of several characters.
    pub(super) fn as_char(&self) -> Option<char> {
        self.text.parse().ok()
    }

    pub(super) fn is_any_of(&self, symbols: &str) -> bool {
        self.as_char().is_some_and(|symbol| symbols.contains(symbol))
    }

    pub(super) fn is_letter(&self) -> bool {
        self.as_char().is_some_and(char::is_alphabetic)
    }
}

/// A cell as it was found.
#[derive(Clone)]
pub(super) struct Cell {
    pub text: String,
    pub place: Place,
    /// The cell holds more than a symbol.
    pub is_odd: bool,
}

/// A row as it was found.
pub(super) type Cells = Vec<Cell>;

impl Cell {
    pub(super) fn new(text: String, place: Place) -> Cell {
        Cell { text, place, is_odd: false }
    }

    /// Nothing was written in it, not even a space.
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    pub(super) fn symbol(&self) -> &str {
        if self.is_empty() { " " } else { &self.text }
    }
}

pub(super) fn is_empty_row(row: &[Cell]) -> bool {
    row.iter().all(Cell::is_empty)
}

pub(crate) struct Grid {
    /// In reading order of where each first stands.
    pub symbols: Vec<Symbol>,
    /// For each tile, row after row, an index into `symbols`.
    cells: Vec<usize>,
    /// Where the tiles stand in the file. Of a symbol it holds only the first character.
    pub rows: Rows,
    /// Separators divide the cells, which are then not simply the characters of each line.
    pub is_separated: bool,
    /// Rows of an odd length, where stripped spaces do not explain that.
    pub ragged: Vec<usize>,
    /// What was doubtful in finding it. With an error among them, it must not be read.
    pub problems: Vec<Diagnostic>,
    /// The layer of a Tiled map that it is.
    pub layer: Option<String>,
}

impl Grid {
    /// Short rows are filled with spaces if the grid has any, or else like the other rows' ends.
    pub(super) fn new(found: &[&[Cell]]) -> Grid {
        let width = found.iter().map(|row| row.len()).max().unwrap_or(0);
        let has_spaces = found.iter().copied().flatten().any(|cell| cell.symbol() == " ");
        let ends = found.iter().filter_map(|row| row.last()).map(Cell::symbol);
        let filler = if has_spaces { " " } else { commonest(ends).unwrap_or(" ") };
        let row = |found: &&[Cell]| {
            let first = |cell: &Cell| (cell.symbol().chars().next().unwrap_or(' '), cell.place);
            Row::of_places(found.iter().map(first))
        };
        let end =
            found.last().and_then(|row| row.last()).map_or(0, |cell| cell.place.line as usize);
        let rows = found.iter().map(row).collect();
        let rows = Rows { format: Format::Grid, width, rows, filler: ' ', end };
        let mut grid = Grid::of_texts(rows, |Pos { x, y }| {
            found[y as usize].get(x as usize).map_or(filler, Cell::symbol).into()
        });
        if !has_spaces {
            let usual = commonest(found.iter().map(|row| row.len()));
            grid.ragged = (0..found.len()).filter(|&y| Some(found[y].len()) != usual).collect();
        }
        grid
    }

    pub(crate) fn from_rows(rows: &Rows) -> Grid {
        Grid::of_texts(rows.clone(), |pos| rows.symbol(pos).into())
    }

    /// A grid past the limits gets no tiles, as it can only be refused.
    fn of_texts(rows: Rows, text_at: impl Fn(Pos) -> String) -> Grid {
        let mut grid = Grid {
            symbols: Vec::new(),
            cells: Vec::new(),
            rows,
            is_separated: false,
            ragged: Vec::new(),
            problems: Vec::new(),
            layer: None,
        };
        let mut indices = BTreeMap::new();
        for pos in grid.positions() {
            let index = *indices.entry(text_at(pos)).or_insert_with_key(|text| {
                grid.symbols.push(Symbol { text: text.clone(), tiles: Vec::new() });
                grid.symbols.len() - 1
            });
            grid.symbols[index].tiles.push(pos);
            grid.cells.push(index);
        }
        grid
    }

    /// The format whose reader found it, or `Format::Grid`.
    pub(super) fn format(&self) -> Format {
        self.rows.format
    }

    pub(super) fn width(&self) -> usize {
        self.rows.width
    }

    pub(super) fn height(&self) -> usize {
        self.rows.rows.len()
    }

    pub(crate) fn start(&self) -> Place {
        self.rows.place(Pos::default())
    }

    pub(super) fn pass_on_warnings(&self, report: &mut Report) {
        for Diagnostic { line, column, message, hint, is_general, .. } in &self.problems {
            let place = Place { line: *line, column: *column };
            report.warn(place, message.clone(), hint).is_general = *is_general;
        }
    }

    /// Every position, in reading order.
    pub(super) fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width() as i32;
        let height = if self.rows.is_within_limits() { self.height() as i32 } else { 0 };
        (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    /// A tile's number in reading order. `None` outside the grid.
    pub(super) fn number(&self, Pos { x, y }: Pos) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width() && y < self.height()).then(|| y * self.width() + x)
    }

    /// The index of the symbol at `pos`. `None` outside the grid.
    pub(super) fn at(&self, pos: Pos) -> Option<usize> {
        self.cells.get(self.number(pos)?).copied()
    }

    pub(super) fn is_on_edge(&self, pos: Pos) -> bool {
        Dir::ALL.iter().any(|&dir| self.number(pos.step(dir)).is_none())
    }

    pub(super) fn symbol(&self, text: &str) -> Option<&Symbol> {
        self.symbols.iter().find(|symbol| symbol.text == text)
    }

    pub(super) fn count(&self, text: &str) -> usize {
        self.symbol(text).map_or(0, Symbol::count)
    }

    /// The tiles that can be reached from `start` through open ones, nearest first, up to `limit`.
    pub(super) fn region(
        &self,
        start: Pos,
        limit: usize,
        is_open: impl Fn(Pos) -> bool,
    ) -> Vec<Pos> {
        let mut found = vec![start];
        let mut seen = std::collections::BTreeSet::from([self.number(start)]);
        let mut next = 0;
        while next < found.len() && found.len() < limit {
            for pos in Dir::ALL.map(|dir| found[next].step(dir)) {
                let number = self.number(pos);
                if number.is_some() && is_open(pos) && seen.insert(number) {
                    found.push(pos);
                }
            }
            next += 1;
        }
        found
    }

    pub(super) fn has_a_row_of_one_symbol(&self) -> bool {
        self.cells.chunks(self.width()).any(|row| row.iter().all(|symbol| *symbol == row[0]))
    }

    /// Whether `|` or `-` stand inside it, where a fenced map has none.
    pub(super) fn has_lines_inside(&self) -> bool {
        let lines = self.symbols.iter().filter(|symbol| symbol.is_any_of("|-+"));
        let inside = lines.flat_map(|symbol| &symbol.tiles).filter(|&&pos| !self.is_on_edge(pos));
        inside.count() > 2
    }

    pub(super) fn lines(&self) -> std::ops::Range<usize> {
        self.start().line as usize - 1..self.rows.end
    }

    /// Whether `rows` hold all of its lines, cut up in the same way.
    pub(super) fn lies_within(&self, rows: &Rows) -> bool {
        let lines = self.lines();
        let is_within = rows.rows.first().is_some_and(|first| first.line <= lines.start)
            && lines.end <= rows.end;
        is_within && !self.is_separated
    }
}

/// The most common item. A tie goes to the least.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().rev().max_by_key(|(_, count)| *count).map(|(item, _)| item)
}
