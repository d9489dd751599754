//! HW6 boards: with a `rows columns` header, with labels, or pasted from the game's output.

use super::Format;
use super::rows::{Row, Rows};
use super::text::{Text, indent, trim_end, trimmed};
use super::unfenced::block;
use crate::basics::diagnostic::{Place, Report, plural};
use crate::maze::Alphabet;

pub(super) fn rows(text: &Text, report: &mut Report) -> Option<Rows> {
    let lines = &text.lines;
    let grid = block(text, 0, &format!("{}0123456789", Alphabet::Hw6.symbols()))?;
    let ruler = (0..=grid.start).rev().find(|&index| is_ruler(&lines[index]));
    let above =
        (0..ruler.unwrap_or(grid.start)).rev().find(|&index| !trim_end(&lines[index]).is_empty());
    let header = above.and_then(|index| Some((index, read_header(&lines[index])?)));
    let rows = match ruler {
        Some(ruler) => labelled(text, ruler),
        None => header.and_then(|(index, (height, _))| bare(text, index + 1, height))?,
    };
    if rows.is_empty() {
        return None;
    }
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
            let hint = format!(
                "Change the header to `{} {width}`, or mend the grid. The file was taken for an HW6 \
                 board because of this first line: if it is none, remove the line.",
                rows.len()
            );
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

pub(super) fn has_header(text: &Text, rows: &Rows) -> bool {
    let above = rows.rows.first().map_or(0, |row| row.line);
    text.lines[..above].iter().any(|line| read_header(line).is_some())
}

fn read_header(line: &[char]) -> Option<(usize, usize)> {
    let line = trimmed(line);
    let mut numbers =
        line.split([' ', '\t', ',', 'x']).filter(|word| !word.is_empty()).map(str::parse::<u32>);
    match (numbers.next()?, numbers.next()?, numbers.next()) {
        (Ok(rows), Ok(columns), None) => Some((rows as usize, columns as usize)),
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
fn bare(text: &Text, first: usize, height: usize) -> Option<Vec<Row>> {
    let lines = &text.lines;
    let grid = block(text, first, Alphabet::Hw6.symbols())?;
    let row = |index: usize| Row::new(index, 0, trim_end(&lines[index]));
    let is_blank = |index: &usize| trim_end(&lines[*index]).is_empty();
    let filled = grid.clone().filter(|index| !is_blank(index));
    if filled.clone().count() >= height {
        return Some(filled.map(row).collect());
    }
    // Beyond a wall, an empty line is a row only if it is spelled out in spaces.
    let is_floor = |index: &usize, edge: usize| {
        let edge = trim_end(&lines[edge]);
        let is_walled = edge.starts_with(&['#']) && edge.ends_with(&['#']);
        is_blank(index) && (!is_walled || lines[*index].len() >= edge.len())
    };
    let missing = height.saturating_sub(grid.len());
    let above = (first..grid.start).rev().take_while(|index| is_floor(index, grid.start));
    let above = above.take(missing).count();
    // What follows the last line end is no line.
    let count = lines.len() - usize::from(lines.last().is_some_and(Vec::is_empty));
    let below = (grid.end..count).take_while(|index| is_floor(index, grid.end - 1));
    let below = below.take(missing - above).count();
    Some((grid.start - above..grid.end + below).map(row).collect())
}
