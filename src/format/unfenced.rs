//! Berkeley layouts and plain grids: a block of rows with nothing to mark where it starts.

use std::ops::Range;

use super::Format;
use super::rows::{FENCED_LEGEND, LAY_LEGEND, Row, Rows, resembles};
use super::text::{Text, trim_end};
use crate::diagnostic::{Place, Report};

pub(super) fn rows(text: &Text, report: &mut Report) -> Option<Rows> {
    let walls = |lines: &Option<Range<usize>>, wall| {
        let lines = &text.lines[lines.clone().unwrap_or_default()];
        lines.iter().flatten().filter(|&&symbol| symbol == wall).count()
    };
    let (lay, plain) = (block(text, 0, LAY_LEGEND), block(text, 0, FENCED_LEGEND));
    let is_lay = walls(&lay, '%') > walls(&plain, '#');
    let lines = if is_lay { lay } else { plain }.filter(|lines| lines.len() > 1)?;
    let length = |index: usize| trim_end(&text.lines[index]).len();
    let width = if is_lay { length(lines.start) } else { lines.clone().map(length).max()? };

    let is_double_spaced =
        lines.clone().skip(1).step_by(2).all(|index| text.lines[index].is_empty());
    let mut rows = Vec::new();
    for index in lines.clone() {
        let line = &text.lines[index];
        if length(index) > 0 || line.len() >= width {
            rows.push(Row::new(index, 0, trim_end(line)));
        } else if !is_double_spaced {
            let hint = "If it is a row of floor, fill it with spaces.";
            report.warn(
                Place::at(index, 0),
                "an empty line inside the grid was skipped".into(),
                hint,
            );
        }
    }
    if is_lay {
        rows.iter().for_each(|row| check_layout_width(row, width, report));
    }
    let format = if is_lay { Format::Lay } else { Format::Plain };
    Some(Rows { format, width, rows, filler: ' ', end: lines.end })
}

fn check_layout_width(row: &Row, width: usize, report: &mut Report) {
    let length = row.symbols.len();
    if length == width {
        return;
    }
    let message = format!("this row is {length} wide, but the first row is {width}");
    if length < width {
        report.warn(
            row.place(width),
            message,
            "It was filled with floor. Make the rows equally wide.",
        );
    } else if row.symbols[width..].iter().all(|(symbol, _)| *symbol == '%') {
        report.warn(
            row.place(width),
            message,
            "The extra wall was dropped. Make the rows equally wide.",
        );
    } else {
        report.error(row.place(width), message, "Make the rows equally wide.");
    }
}

/// The first block of rows from line `from` on, without the title above or the notes below.
pub(super) fn block(text: &Text, from: usize, legend: &str) -> Option<Range<usize>> {
    let is_row = |index: &usize| is_row(&text.lines[*index], legend);
    let is_blank = |index: usize| trim_end(&text.lines[index]).is_empty();
    let start = (from..text.lines.len()).find(is_row)?;
    let mut end = start + 1;
    for index in start + 1..text.lines.len() {
        if is_row(&index) {
            end = index + 1;
        } else if !is_blank(index) && index > end {
            // One odd line between rows is a mistyped row; after a gap, the notes have begun.
            break;
        }
    }
    Some(start..end)
}

fn is_row(line: &[char], legend: &str) -> bool {
    let has = |symbols: &str| line.iter().any(|&symbol| symbols.contains(symbol));
    let is_number = |symbol: &char| symbol.is_ascii_digit() || " .%".contains(*symbol);
    let is_value = line.iter().all(is_number)
        && line.iter().find(|&&symbol| symbol != ' ').is_some_and(char::is_ascii_digit);
    let is_pure = line.iter().all(|&symbol| legend.contains(symbol));
    resembles(line, legend) && (has("#%.@") || is_pure) && !is_value
}
