//! Finding a grid among a file's lines.
//!
//! The lines are cut into cells in each of the usual ways. For each way the largest run of equally
//! long rows is taken, and grown over the rows around it that look alike. Empty lines do not end a
//! run: `gaps` judges them later. Prose has such runs too, so only what repeats itself as a maze
//! does is kept.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cut::{Cut, SEPARATORS};
use super::grid::{Cell, Cells, Grid, LEAST_SIDE, is_empty_row};
use super::{arrays, table};
use crate::format::text::Text;

/// A grid, and the lines that it accounts for: its labels, margins and brackets too.
pub(super) struct Candidate {
    pub grid: Grid,
    pub lines: Range<usize>,
}

/// A line that is not empty, with its number.
type Line<'a> = (usize, &'a [Cell]);

pub(super) fn find(text: &Text) -> Option<Grid> {
    let cuts = SEPARATORS.map(Cut::At).into_iter();
    let by_lines = cuts.chain([Cut::Blanks, Cut::Quoted, Cut::Characters]);
    let found = arrays::find(text).into_iter().chain(by_lines.filter_map(|cut| find_by(text, cut)));
    let mazes = found.filter(|candidate| is_like_a_maze(&candidate.grid));
    let best = mazes.reduce(|best, other| if other.beats(&best) { other } else { best });
    best.map(|best| best.grid)
}

impl Candidate {
    /// Any grid is also one of characters, with its separators for tiles, so that comes last and
    /// must do better. Other lines of the same length are no reason to prefer it.
    fn beats(&self, Candidate { grid: best, lines }: &Candidate) -> bool {
        let rows = self.grid.rows.rows.iter();
        let shared = rows.filter(|row| lines.contains(&row.line)).count();
        let height = self.grid.height() - shared.saturating_sub(best.height());
        let is_walled_in = height == best.height() + 2 && !best.has_a_row_of_one_symbol();
        let is_more_even = height >= best.height()
            && self.grid.is_separated
            && self.grid.ragged.len() < best.ragged.len();
        is_walled_in || is_more_even || height > best.height() + 2
    }
}

fn find_by(text: &Text, cut: Cut) -> Option<Candidate> {
    let mut all = cut.lines(&text.lines);
    let is_empty = |cells: &Cells| !cells.is_empty() && is_empty_row(cells);
    let lines: Vec<Line> = (0..)
        .zip(&all)
        .filter(|(_, cells)| !is_empty(cells))
        .map(|(at, row)| (at, &row[..]))
        .collect();
    let seed = without_captions(&lines, longest_run(&lines)?);
    let step = if is_double_spaced(text) { 2 } else { 1 };
    let found = grow(&lines, seed, cut, step);
    let rows = lines[found.start].0..lines[found.end - 1].0 + 1;
    let widened = |belongs: &dyn Fn(usize) -> bool| {
        let above = (0..rows.start).rev().take_while(|&index| belongs(index)).count();
        rows.start - above..rows.end + (rows.end..all.len()).take_while(|&at| belongs(at)).count()
    };
    let with_margins = widened(&|index| is_empty(&all[index]));
    // A spreadsheet pads its titles and notes to the width of the rows.
    let lines = widened(&|index| {
        is_empty(&all[index]) || matches!(cut, Cut::At(end) if text.lines[index].ends_with(&[end]))
    });
    let rows = all.drain(with_margins).collect();
    let grid = match cut {
        Cut::Characters => table::of_characters(rows, table::Indent::IsMargin),
        Cut::Quoted => table::of_characters(rows, table::Indent::IsFloor),
        Cut::Blanks | Cut::At(_) => table::of_cells(rows),
    };
    Some(Candidate { grid: grid?, lines })
}

/// Whether an empty line follows every line, as after line ends were converted twice.
fn is_double_spaced(text: &Text) -> bool {
    text.lines.windows(2).all(|pair| pair.iter().any(Vec::is_empty))
}

/// The run of equally long lines with the most cells.
fn longest_run(lines: &[Line]) -> Option<Range<usize>> {
    let mut best: Option<(Range<usize>, usize)> = None;
    let mut start = 0;
    for run in lines.chunk_by(|one, other| one.1.len() == other.1.len()) {
        let width = run[0].1.len();
        let is_candidate = width >= LEAST_SIDE && run.len() > 1;
        if is_candidate && best.as_ref().is_none_or(|(_, area)| width * run.len() > *area) {
            best = Some((start..start + run.len(), width * run.len()));
        }
        start += run.len();
    }
    best.map(|(run, _)| run)
}

fn symbols_of<'a>(lines: &[Line<'a>]) -> BTreeSet<&'a str> {
    let mut symbols = BTreeSet::new();
    symbols.extend(lines.iter().flat_map(|(_, cells)| *cells).map(|cell| &*cell.text));
    symbols
}

/// A title or a heading may happen to be as long as the rows. It has symbols of its own.
fn without_captions(lines: &[Line], run: Range<usize>) -> Range<usize> {
    let known = symbols_of(&lines[run.start + 1..run.end - 1]);
    let is_caption = |index: usize| {
        let own = symbols_of(&lines[index..=index]);
        let new = own.difference(&known).filter(|cell| cell.chars().all(char::is_alphanumeric));
        let is_mostly_distinct = own.len() * 2 > lines[index].1.len();
        is_mostly_distinct && new.count() * 2 > own.len()
    };
    if run.len() <= LEAST_SIDE {
        return run;
    }
    run.start + usize::from(is_caption(run.start))..run.end - usize::from(is_caption(run.end - 1))
}

/// A row that is cut short or mistyped must not split the maze in two. Rows are `step` lines apart.
fn grow(lines: &[Line], seed: Range<usize>, cut: Cut, step: usize) -> Range<usize> {
    let width = lines[seed.start].1.len();
    let known = symbols_of(&lines[seed.clone()]);
    let is_alike = |index: usize| {
        let Some((_, cells)) = lines.get(index) else { return false };
        let marks = cells.iter().filter(|cell| !cell.is_blank()).count();
        let has_spaces = known.contains(" ") || cells.first().is_some_and(Cell::is_blank);
        let is_known = |cell: &Cell| {
            known.contains(&*cell.text) || cell.is_empty() || has_spaces && cell.is_blank()
        };
        let strange = cells.iter().filter(|cell| !is_known(cell)).count();
        // A wall along the top or the bottom may have a symbol of its own.
        let lacks_last_separator = known.contains("") && cells.len() + 1 == width;
        let is_wall = (cells.len() == width || lacks_last_separator)
            && symbols_of(&lines[index..=index]).len() <= 3;
        let has_lost_spaces = has_spaces && strange == 0 && marks > 1;
        let is_long_enough = has_lost_spaces
            || cells.len() * 2 > width && (marks > 0 || cut != Cut::Characters)
            || known.contains("") && strange == 0 && marks >= LEAST_SIDE;
        let used = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        is_long_enough && used < 2 * width && (strange * 4 <= marks || is_wall && marks > 0)
    };
    let belongs = |index: usize, beyond: usize| {
        let is_between_rows = is_alike(beyond)
            && [width, lines[index].1.len()].contains(&lines[beyond].1.len())
            && !lines[index].1.is_empty()
            && lines[index + 1].0 - lines[index - 1].0 == 2 * step;
        is_alike(index) || is_between_rows
    };
    let above = (0..seed.start).rev().take_while(|&index| belongs(index, index.wrapping_sub(1)));
    let below = (seed.end..lines.len()).take_while(|&index| belongs(index, index + 1));
    seed.start - above.count()..seed.end + below.count()
}

/// A maze has few symbols, or long runs of the same one. Prose and tables of figures have neither.
pub(super) fn is_like_a_maze(grid: &Grid) -> bool {
    const FEW: usize = 8;
    const MOST: usize = 256;
    if grid.width().min(grid.height()) < LEAST_SIDE {
        return false;
    }
    let (mut marks, mut repeats) = (0, 0);
    for row in &grid.rows.rows {
        for pair in row.symbols.windows(2).filter(|pair| pair[0].0 != ' ') {
            marks += 1;
            repeats += usize::from(pair[0].0 == pair[1].0);
        }
    }
    let has_runs = repeats * 5 > marks;
    if !grid.rows.is_within_limits() {
        return has_runs;
    }
    let worded = grid.symbols.iter().filter(|symbol| symbol.text.contains(char::is_alphanumeric));
    let is_repetitive = grid.symbols.len() * 2 <= grid.width() * grid.height();
    (2..=MOST).contains(&grid.symbols.len()) && is_repetitive && (has_runs || worded.count() <= FEW)
}
