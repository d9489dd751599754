//! A file that is JSON: its values with their places, and the largest grid among them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::document::Document;
use super::grid::{Cell, Cells, Grid, LEAST_SIDE};
use super::{Refusal, refusal, scan, table};
use crate::basics::diagnostic::Place;

/// Each level is parsed anew, so the search goes no deeper.
const DEEPEST: usize = 16;
/// How many of the largest grid-shaped lists are tried as the maze.
const MOST_TRIED: usize = 8;
/// What the width of a flat list of cells may be called.
const WIDTHS: [&str; 4] = ["width", "columns", "cols", "w"];

/// A value that is parsed only when it is asked about, which keeps its place known.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    raw: &'a RawValue,
    document: &'a Document,
}

pub(super) type Fields<'a> = BTreeMap<String, Json<'a>>;

impl<'a> Json<'a> {
    pub(super) fn parse(document: &'a Document) -> serde_json::Result<Json<'a>> {
        Ok(Json { raw: serde_json::from_str(document.source())?, document })
    }

    pub(super) fn place(self) -> Place {
        self.document.place_of(self.raw.get())
    }

    pub(super) fn source(self) -> &'a str {
        self.raw.get()
    }

    pub(super) fn read<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_str(self.source()).ok()
    }

    pub(super) fn items(self) -> Option<Vec<Json<'a>>> {
        let items: Vec<&RawValue> = self.parsed_after('[')?;
        Some(items.into_iter().map(|raw| Json { raw, ..self }).collect())
    }

    pub(super) fn fields(self) -> Option<Fields<'a>> {
        let fields: BTreeMap<String, &RawValue> = self.parsed_after('{')?;
        Some(fields.into_iter().map(|(name, raw)| (name, Json { raw, ..self })).collect())
    }

    fn parsed_after<T: serde::Deserialize<'a>>(self, bracket: char) -> Option<T> {
        self.source().starts_with(bracket).then(|| serde_json::from_str(self.source()).ok())?
    }

    fn string(self) -> Option<String> {
        self.parsed_after('"')
    }

    fn is_plain(self) -> bool {
        !self.source().starts_with(['[', '{'])
    }

    fn as_cell(self) -> Cell {
        let spelled = || if self.source() == "null" { "" } else { self.source() }.into();
        let text = self.string().unwrap_or_else(spelled);
        Cell { is_odd: !self.is_plain(), ..Cell::new(text, self.place()) }
    }
}

pub(super) fn syntax_error(document: &Document, error: &serde_json::Error) -> Refusal {
    let line = document.line(error.line());
    let rest = line.get(error.column().saturating_sub(1)..).unwrap_or(line);
    let words = error.to_string();
    let cause = match error.is_eof() {
        true => "it ends before all its brackets are closed",
        false => words.split(" at line ").next().unwrap_or_default(),
    };
    let message = format!("this JSON cannot be read: {cause}");
    refusal(document.place_of(rest), message, "Mend it here, or save the file again.")
}

/// A value that has the shape of a grid.
enum Shape<'a> {
    /// Rows that are lists of cells.
    Lists(Vec<Json<'a>>),
    Strings(Vec<Json<'a>>),
    /// One string with a row on each line.
    Lines(Json<'a>),
    /// The cells, row after row, and the width.
    Flat(Vec<Json<'a>>, usize),
}

pub(super) fn find_grid(root: Json) -> Option<Grid> {
    let mut shapes = Vec::new();
    collect_shapes(root, None, 0, &mut shapes);
    shapes.sort_by_cached_key(|shape| Reverse(shape.size()));
    let grids = shapes.iter().take(MOST_TRIED).filter_map(Shape::grid).filter(scan::is_like_a_maze);
    grids.min_by_key(|grid| Reverse(grid.width() * grid.height()))
}

/// `width` is what stands beside the value.
fn collect_shapes<'a>(
    value: Json<'a>,
    width: Option<usize>,
    depth: usize,
    shapes: &mut Vec<Shape<'a>>,
) {
    if depth == DEEPEST {
        return;
    }
    if let Some(fields) = value.fields() {
        let width = WIDTHS.iter().find_map(|&name| fields.get(name)?.read());
        fields.values().for_each(|&field| collect_shapes(field, width, depth + 1, shapes));
    } else if let Some(items) = value.items() {
        let is_row = |item: &&Json| {
            item.items().is_some_and(|cells| {
                cells.len() >= LEAST_SIDE
                    && cells.iter().filter(|cell| cell.is_plain()).count() * 2 > cells.len()
            })
        };
        let is_string_row = |item: &&Json| item.string().is_some_and(|row| row.len() >= LEAST_SIDE);
        let is_mostly = |count: usize| count >= LEAST_SIDE && count * 2 > items.len();
        let is_flat = |width: &usize| {
            *width >= LEAST_SIDE
                && items.len() / width >= LEAST_SIDE
                && items.iter().all(|item| item.is_plain() && item.source().len() < width + 2)
        };
        items.iter().for_each(|&item| collect_shapes(item, None, depth + 1, shapes));
        if let Some(width) = width.filter(is_flat) {
            shapes.push(Shape::Flat(items, width));
        } else if items.iter().filter(is_row).count() >= LEAST_SIDE {
            shapes.push(Shape::Lists(items));
        } else if is_mostly(items.iter().filter(is_string_row).count()) {
            shapes.push(Shape::Strings(items));
        }
    } else if value.string().is_some_and(|text| text.lines().count() >= LEAST_SIDE) {
        shapes.push(Shape::Lines(value));
    }
}

impl Shape<'_> {
    /// Roughly its number of cells.
    fn size(&self) -> usize {
        match self {
            Shape::Lists(rows) => rows.iter().filter_map(|row| Some(row.items()?.len())).sum(),
            Shape::Strings(rows) => rows.iter().map(|row| row.source().len()).sum(),
            Shape::Lines(text) => text.source().len(),
            Shape::Flat(cells, _) => cells.len(),
        }
    }

    fn grid(&self) -> Option<Grid> {
        let cells = |items: &[Json]| items.iter().map(|item| item.as_cell()).collect::<Cells>();
        match self {
            Shape::Lists(rows) => {
                let row = |row: &Json| match row.items() {
                    Some(items) if items.is_empty() => vec![Cell::new(String::new(), row.place())],
                    Some(items) => cells(&items),
                    None => vec![row.as_cell()],
                };
                table::of_cells(rows.iter().map(row).collect())
            }
            Shape::Strings(rows) => table::of_strings(&cells(rows)),
            Shape::Lines(text) => {
                let Cell { text, place, .. } = text.as_cell();
                let rows = text.lines().map(|line| Cell::new(line.into(), place));
                table::of_strings(&rows.collect::<Cells>())
            }
            Shape::Flat(items, width) => table::of_cells(items.chunks(*width).map(cells).collect()),
        }
    }
}
