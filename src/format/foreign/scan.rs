//! Finding a grid among a file's lines.
//!
//! The lines are cut into cells in each of the usual ways. For each way the largest run of equally
//! long rows is taken, and grown over the rows around it that look alike. Prose has such runs too,
//! so only what repeats itself as a maze does is kept.

use std::collections::BTreeSet;
use std::ops::Range;

use super::arrays;
use super::grid::{Cells, Grid};
use crate::format::text::{Text, indent, outside_string_marks, trim_end};

pub(super) const LEAST_SIDE: usize = 3;
/// A cell longer than this is a word of prose or code.
pub(super) const LONGEST_CELL: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// Each character is a cell.
    Characters,
    /// The same, between quotes, as in a program's source.
    Quoted,
    /// Runs of spaces and tabs separate the cells.
    Blanks,
    /// This separates them, and they may be empty, as in a spreadsheet's export.
    At(char),
}

/// A line's cells, each with its column.
type SourceLine<'a> = Vec<(&'a [char], usize)>;

pub(super) fn find(text: &Text) -> Option<Grid> {
    let cuts =
        [Cut::At(','), Cut::At(';'), Cut::At('\t'), Cut::Blanks, Cut::Quoted, Cut::Characters];
    let by_lines = cuts.into_iter().filter_map(|cut| find_by(text, cut));
    let grids = arrays::find(text).into_iter().chain(by_lines).filter(is_like_a_maze);
    // Any grid is also one of characters, with its separators for tiles, so that comes last and
    // must do better. Other lines of the same length are no reason to prefer it.
    grids.reduce(|best, other| {
        let is_walled_in = other.height() == best.height() + 2 && !best.has_a_row_of_one_symbol();
        let is_more_even = other.height() >= best.height()
            && other.is_separated
            && other.ragged.len() < best.ragged.len();
        if is_walled_in || is_more_even || other.height() > best.height() + 2 {
            other
        } else {
            best
        }
    })
}

fn find_by(text: &Text, cut: Cut) -> Option<Grid> {
    let step = if is_double_spaced(text) { 2 } else { 1 };
    let mut lines: Vec<(usize, SourceLine)> = Vec::new();
    let mut blanks = 0;
    for (index, line) in text.lines.iter().enumerate() {
        blanks = if line.is_empty() { blanks + 1 } else { 0 };
        if blanks == 0 || blanks == step {
            lines.push((index, cut.cells(line)));
        }
    }
    let seed = longest_run(&lines)?;
    let found = &lines[grow(&lines, without_captions(&lines, seed), cut)];
    let is_by_character = matches!(cut, Cut::Characters | Cut::Quoted);
    let margin = if cut == Cut::Characters { shared_indent(found) } else { 0 };
    let is_spaced_out = is_by_character && is_spaced_out(found, margin);
    let owned = |(line, cells): &(usize, SourceLine)| {
        let cells = cells.iter().skip(margin).step_by(if is_spaced_out { 2 } else { 1 });
        let text = |cell: &[char]| if cell.is_empty() { " ".into() } else { cell.iter().collect() };
        Cells { line: *line, cells: cells.map(|&(cell, column)| (text(cell), column)).collect() }
    };
    let rows: Vec<Cells> = found.iter().map(owned).collect();
    Some(Grid::new(&rows, cut != Cut::Characters || is_spaced_out))
}

/// Whether an empty line follows every line, as after line ends were converted twice.
fn is_double_spaced(text: &Text) -> bool {
    text.lines.windows(2).all(|pair| pair.iter().any(Vec::is_empty))
}

impl Cut {
    /// None, if the line cannot be a row that is cut this way.
    fn cells(self, line: &[char]) -> SourceLine<'_> {
        let characters = |range: Range<usize>| range.map(|at| (&line[at..=at], at)).collect();
        match self {
            Cut::Characters if is_blank(line) => characters(0..line.len()),
            Cut::Characters => characters(outside_string_marks(trim_end(line))),
            Cut::Quoted => quoted(line).map_or_else(Vec::new, characters),
            Cut::Blanks | Cut::At(_) => self.separated(line).unwrap_or_default(),
        }
    }

    fn separated(self, line: &[char]) -> Option<SourceLine<'_>> {
        let is_separator = |symbol: &char| match self {
            Cut::At(separator) => *symbol == separator,
            _ => symbol.is_ascii_whitespace(),
        };
        let mut cells = Vec::new();
        let mut column = 0;
        for piece in line.split(is_separator) {
            let cell = unquoted(trim_end(&piece[indent(piece)..]));
            if cell.len() > LONGEST_CELL
                || cell.len() > 1 && cell.iter().any(|c| ",' ".contains(*c))
            {
                return None;
            }
            if !cell.is_empty() || self != Cut::Blanks {
                cells.push((cell, column + indent(piece)));
            }
            column += piece.len() + 1;
        }
        // A separator may end each row, or each but the last.
        cells.pop_if(|(cell, _)| cell.is_empty());
        Some(cells)
    }
}

fn is_blank(line: &[char]) -> bool {
    trim_end(line).is_empty()
}

fn is_quote(symbol: &char) -> bool {
    matches!(symbol, '"' | '\'')
}

fn unquoted(cell: &[char]) -> &[char] {
    match cell {
        [open, inside @ .., close] if is_quote(open) && open == close => inside,
        _ => cell,
    }
}

/// What stands between a line's first quote and the next of that kind.
fn quoted(line: &[char]) -> Option<Range<usize>> {
    let open = line.iter().position(is_quote)?;
    let length = line[open + 1..].iter().position(|&symbol| symbol == line[open])?;
    Some(open + 1..open + 1 + length)
}

/// The run of equally long lines with the most cells.
fn longest_run(lines: &[(usize, SourceLine)]) -> Option<Range<usize>> {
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

fn symbols_of<'a>(lines: &[(usize, SourceLine<'a>)]) -> BTreeSet<&'a [char]> {
    lines.iter().flat_map(|(_, cells)| cells).map(|(cell, _)| *cell).collect()
}

/// A title or a heading may happen to be as long as the rows. It has symbols of its own.
fn without_captions(lines: &[(usize, SourceLine)], run: Range<usize>) -> Range<usize> {
    let known = symbols_of(&lines[run.start + 1..run.end - 1]);
    let is_caption = |index: usize| {
        let own = symbols_of(&lines[index..=index]);
        let new = own.difference(&known).filter(|cell| cell.iter().all(|c| c.is_alphanumeric()));
        let is_mostly_distinct = own.len() * 2 > lines[index].1.len();
        is_mostly_distinct && new.count() * 2 > own.len()
    };
    if run.len() <= LEAST_SIDE {
        return run;
    }
    run.start + usize::from(is_caption(run.start))..run.end - usize::from(is_caption(run.end - 1))
}

/// A row that is cut short or mistyped must not split the maze in two.
fn grow(lines: &[(usize, SourceLine)], seed: Range<usize>, cut: Cut) -> Range<usize> {
    let width = lines[seed.start].1.len();
    let known = symbols_of(&lines[seed.clone()]);
    let is_alike = |index: usize| {
        let Some((_, cells)) = lines.get(index) else { return false };
        let marks = cells.iter().filter(|(cell, _)| !is_blank(cell)).count();
        let has_spaces =
            known.contains(&[' '][..]) || cells.first().is_some_and(|(cell, _)| is_blank(cell));
        let is_known = |cell: &[char]| known.contains(cell) || has_spaces && is_blank(cell);
        let strange = cells.iter().filter(|(cell, _)| !is_known(cell)).count();
        // A wall along the top or the bottom may have a symbol of its own.
        let is_wall = cells.len() == width && symbols_of(&lines[index..=index]).len() <= 3;
        let has_lost_spaces = has_spaces && strange == 0 && marks > 1;
        let is_long_enough =
            has_lost_spaces || cells.len() * 2 > width && (marks > 0 || cut != Cut::Characters);
        is_long_enough && cells.len() < 2 * width && (strange * 4 <= marks || is_wall && marks > 0)
    };
    let belongs = |index: usize, beyond: usize| {
        let is_between_rows = lines.get(index).is_some_and(|(_, cells)| !cells.is_empty())
            && is_alike(beyond)
            && lines[beyond].1.len() == width;
        is_alike(index) || is_between_rows
    };
    let above = (0..seed.start).rev().take_while(|&index| belongs(index, index.wrapping_sub(1)));
    let below = (seed.end..lines.len()).take_while(|&index| belongs(index, index + 1));
    seed.start - above.count()..seed.end + below.count()
}

fn shared_indent(lines: &[(usize, SourceLine)]) -> usize {
    let indent =
        |(_, cells): &(usize, SourceLine)| cells.iter().position(|(cell, _)| !is_blank(cell));
    lines.iter().filter_map(indent).min().unwrap_or(0)
}

/// Whether a space follows every character, in a maze whose floor is a space too.
fn is_spaced_out(lines: &[(usize, SourceLine)], margin: usize) -> bool {
    let mut gaps = lines.iter().flat_map(|(_, cells)| cells.iter().skip(margin + 1).step_by(2));
    gaps.all(|(cell, _)| is_blank(cell))
}

/// A maze has few symbols, or long runs of the same one. Prose and tables of figures have neither.
fn is_like_a_maze(grid: &Grid) -> bool {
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
