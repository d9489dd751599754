//! HW6 boards: with a `rows columns` header, with labels, or pasted from the game's output.

use super::Format;
use super::rows::{HW6_LEGEND, Row, Rows};
use super::text::{Text, indent, trim_end, trimmed};
use super::unfenced::block;
use crate::diagnostic::{Place, Report, plural};

const LABELLED_LEGEND: &str = " #.PghosGHOS0123456789";

pub(super) fn rows(text: &Text, report: &mut Report) -> Option<Rows> {
    let lines = &text.lines;
    let grid = block(text, 0, LABELLED_LEGEND)?;
    let ruler = (0..=grid.start).rev().take(3).find(|&index| is_ruler(&lines[index]));
    let above =
        (0..ruler.unwrap_or(grid.start)).rev().find(|&index| !trim_end(&lines[index]).is_empty());
    let header = above.and_then(|index| Some((index, read_header(&lines[index])?)));
    let has_own_letters = |line: &Vec<char>| line.iter().any(|&symbol| "hosHOS".contains(symbol));
    let has_others = |line: &Vec<char>| line.iter().any(|&symbol| "%@X".contains(symbol));
    let own = &lines[grid.clone()];
    let is_bare_board =
        own.len() > 1 && own.iter().any(has_own_letters) && !own.iter().any(has_others);
    if header.is_none() && ruler.is_none() && !is_bare_board {
        return None;
    }

    let rows = match ruler {
        Some(ruler) => labelled(text, ruler),
        None => {
            let first = header.map_or(grid.start, |(index, _)| index + 1);
            bare(text, first, header.map(|(_, (height, _))| height))?
        }
    };
    let widest = rows.iter().map(|row| row.symbols.len()).max().unwrap_or(0);
    let mut width = widest.max(ruler.map_or(0, |index| trimmed(&lines[index]).len()));
    if let Some((index, (said_height, said_width))) = header {
        // Editors strip trailing spaces, so only a wall shows where a row really ends.
        let ends_in_wall = |row: &Row| {
            row.symbols.len() == widest && row.symbols.last().is_some_and(|end| end.0 == '#')
        };
        let is_spelled_out = |row: &Row| lines[row.line].len() == said_width;
        if said_width > width
            && ruler.is_none()
            && (!rows.iter().all(ends_in_wall) || rows.iter().all(is_spelled_out))
        {
            width = said_width;
        }
        if (said_height, said_width) != (rows.len(), width) {
            let size = |height, width| {
                format!("{} and {}", plural(height, "row"), plural(width, "column"))
            };
            let (said, real) = (size(said_height, said_width), size(rows.len(), width));
            let hint = format!("Change the header to `{} {width}`, or mend the grid.", rows.len());
            report.error(
                Place::at(index, 0),
                format!("the header says {said}, but the grid has {real}"),
                &hint,
            );
        }
    }
    let end = rows.last().map_or(0, |row| row.line + 1);
    Some(Rows { format: Format::Hw6, width, rows, filler: ' ', end })
}

fn read_header(line: &[char]) -> Option<(usize, usize)> {
    let line = trimmed(line);
    let mut numbers =
        line.split([' ', '\t', ',', 'x']).filter(|word| !word.is_empty()).map(str::parse);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(columns), None) => Some((rows, columns)),
        _ => None,
    }
}

/// A line of column labels.
fn is_ruler(line: &[char]) -> bool {
    let digits = trim_end(&line[indent(line)..]);
    digits.len() > 1 && digits.iter().zip(('0'..='9').cycle()).all(|(&found, label)| found == label)
}

fn labelled(text: &Text, ruler: usize) -> Vec<Row> {
    let label = |line: &[char]| {
        let digits =
            line[indent(line)..].iter().take_while(|symbol| symbol.is_ascii_digit()).count();
        (digits > 0).then_some(indent(line) + digits)
    };
    let labels: Vec<usize> = text.lines[ruler + 1..].iter().map_while(|line| label(line)).collect();
    let has_gap =
        |(line, &label): (&Vec<char>, &usize)| line.get(label).is_none_or(|&symbol| symbol == ' ');
    let margin = indent(&text.lines[ruler]);
    let all_spaced = text.lines[ruler + 1..].iter().zip(&labels).all(has_gap);
    // Copying often loses the ruler's indent, and then only the rows show the gap.
    let gap = usize::from(all_spaced && labels.first() != Some(&margin));
    let row = |(index, label): (usize, usize)| {
        Row::new(
            index,
            label + gap,
            trim_end(text.lines[index].get(label + gap..).unwrap_or_default()),
        )
    };
    (ruler + 1..).zip(labels).map(row).collect()
}

/// Empty lines are rows of floor where the header needs them to be.
fn bare(text: &Text, first: usize, height: Option<usize>) -> Option<Vec<Row>> {
    let grid = block(text, first, HW6_LEGEND)?;
    let row = |index: usize| Row::new(index, 0, trim_end(&text.lines[index]));
    let mut rows: Vec<Row> = grid.clone().map(row).collect();
    let filled = rows.iter().filter(|row| !row.symbols.is_empty()).count();
    let height = height.unwrap_or(filled);
    if filled >= height {
        rows.retain(|row| !row.symbols.is_empty());
    }
    let is_open = |index: usize| trim_end(&text.lines[index]).iter().any(|&symbol| symbol != '#');
    let is_blank = |index: &usize| trim_end(&text.lines[*index]).is_empty();
    let is_floor = |index: &usize, edge: usize| {
        is_blank(index) && (is_open(edge) || !text.lines[*index].is_empty())
    };
    for index in (first..grid.start).rev().take_while(|index| is_floor(index, grid.start)) {
        if rows.len() < height {
            rows.insert(0, row(index));
        }
    }
    let below = (grid.end..text.lines.len()).take_while(|index| is_floor(index, grid.end - 1));
    rows.extend(below.take(height.saturating_sub(rows.len())).map(row));
    Some(rows)
}
