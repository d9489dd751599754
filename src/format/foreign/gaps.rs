//! Empty rows among a grid's rows. One may be a slip, a row of floor, or the end of the maze.
//!
//! The walls decide. An empty row ends a maze whose wall has closed above it, and is a slip where the
//! wall closes only further down. In a maze with no wall round it nothing tells, and it is refused.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::{Cell, Cells, Grid, LEAST_SIDE, is_empty_row};
use super::{margins, walls};
use crate::basics::diagnostic::{Diagnostic, Severity, plural};
use crate::maze::MAX_SIDE;

struct Gap<'a> {
    /// The number of the row after it.
    before: usize,
    empty_rows: &'a [Cells],
}

/// The largest maze among the rows. `is_like_a_row` tells whether an empty one could be of floor.
pub(super) fn close(all: &[Cells], is_like_a_row: impl Fn(&[Cell]) -> bool) -> Option<Grid> {
    let (rows, gaps) = separate(all);
    if gaps.is_empty() {
        return (!rows.is_empty()).then(|| Grid::new(&rows));
    }
    let bounds: Vec<usize> =
        [0].into_iter().chain(gaps.iter().map(|gap| gap.before)).chain([rows.len()]).collect();
    let blocks: Vec<Range<usize>> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let outline = Outline::new(&rows, &blocks)?;
    let parts = outline.parts(blocks);
    let maze = largest(&parts)?;
    let mut grid = Grid::new(&rows[maze.clone()]);

    let mut inside = gaps.iter().filter(|gap| (maze.start + 1..maze.end).contains(&gap.before));
    let touching = gaps.iter().find(|gap| (maze.start..=maze.end).contains(&gap.before))?;
    let may_go_on = !outline.openings(maze.end - 1).is_empty()
        && parts.iter().any(|part| !outline.is_closed(part));
    let floor = inside.find_map(|gap| gap.empty_rows.iter().find(|row| is_like_a_row(row)));
    if let Some(row) = floor.filter(|_| grid.count(" ") > 0) {
        grid.problems.push(margins::may_be_floor("row", row[0].place));
    } else if !outline.is_closed(&maze) || may_go_on {
        let message = "this empty line may end the maze, or stand inside it".into();
        let hint = "If the maze goes on, delete the line. If it does not, delete the other rows.";
        grid.problems.push(Diagnostic::error(touching.empty_rows[0][0].place, message, hint));
    } else if let Some(other) = parts.iter().find(|part| **part != maze) {
        let message = format!(
            "only the largest grid is read, which leaves out {} beyond an empty line",
            plural(rows.len() - maze.len(), "row")
        );
        let hint = "Keep each maze in a file of its own. If it is all one, delete the empty line.";
        let problem = Diagnostic::error(rows[other.start][0].place, message, hint);
        grid.problems.push(Diagnostic { severity: Severity::Warning, ..problem });
    }
    Some(grid)
}

/// The rows that are not empty, and the gaps between them, but for the spacing that every row has.
fn separate(all: &[Cells]) -> (Vec<&[Cell]>, Vec<Gap<'_>>) {
    let (mut rows, mut gaps) = (Vec::new(), Vec::new());
    for run in all.chunk_by(|one, other| is_empty_row(one) == is_empty_row(other)) {
        if !is_empty_row(&run[0]) {
            rows.extend(run.iter().map(Vec::as_slice));
        } else if !rows.is_empty() {
            gaps.push(Gap { before: rows.len(), empty_rows: run });
        }
    }
    gaps.pop_if(|gap| gap.before == rows.len());
    if gaps.len() + 1 == rows.len() {
        let spacing = gaps.iter().map(|gap| gap.empty_rows.len()).min();
        gaps.retain(|gap| Some(gap.empty_rows.len()) != spacing);
    }
    (rows, gaps)
}

/// The largest part. A tie goes to the first.
fn largest(parts: &[Range<usize>]) -> Option<Range<usize>> {
    parts.iter().min_by_key(|part| Reverse(part.len())).cloned()
}

/// The rows, and which of their symbols seem to be wall.
struct Outline<'a> {
    rows: &'a [&'a [Cell]],
    walls: BTreeSet<String>,
}

impl<'a> Outline<'a> {
    fn new(rows: &'a [&'a [Cell]], blocks: &[Range<usize>]) -> Option<Outline<'a>> {
        let grid = Grid::new(if rows.len() <= MAX_SIDE { rows } else { &rows[largest(blocks)?] });
        let is_wall = walls::find(&grid);
        let walls = grid.symbols.into_iter().zip(is_wall).filter(|(_, is_wall)| *is_wall);
        Some(Outline { rows, walls: walls.map(|(symbol, _)| symbol.text).collect() })
    }

    /// The columns in which a row has no wall.
    fn openings(&self, row: usize) -> BTreeSet<usize> {
        let cells = self.rows[row].iter().enumerate();
        cells.filter(|(_, cell)| !self.walls.contains(cell.symbol())).map(|(x, _)| x).collect()
    }

    /// Whether it has wall along its top and its bottom, but for tunnels from one to the other.
    fn is_closed(&self, part: &Range<usize>) -> bool {
        if !(LEAST_SIDE..=MAX_SIDE).contains(&part.len()) {
            return false;
        }
        let top = self.openings(part.start);
        top.len() * 3 <= self.rows[part.start].len() && self.openings(part.end - 1).is_subset(&top)
    }

    /// The blocks, each joined to the one before unless a wall has closed between them.
    fn parts(&self, blocks: Vec<Range<usize>>) -> Vec<Range<usize>> {
        let mut parts: Vec<Range<usize>> = Vec::new();
        for block in blocks {
            let is_whole = || {
                self.is_closed(&block) && self.openings(block.start) == self.openings(block.end - 1)
            };
            match parts.last_mut() {
                Some(part) if !(self.is_closed(part) || part.len() < LEAST_SIDE && is_whole()) => {
                    part.end = block.end
                }
                _ => parts.push(block),
            }
        }
        parts
    }
}
