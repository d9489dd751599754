//! Signs that a grid with no fence loads, but as another maze than its author drew.

use super::Format;
use super::rows::Rows;
use super::text::{Text, indent, outside_string_marks, trim_end};
use crate::basics::diagnostic::{Place, Report, plural};
use crate::basics::grid::Pos;
use crate::maze::lint::name_tiles;
use crate::maze::{Graph, Tile};

/// Lines next to the grid and just as wide are more likely to be wall than a title.
pub(super) fn warn_of_skipped_rows(text: &Text, rows: &Rows, report: &mut Report) {
    let (Some(first), Some(last)) = (rows.rows.first(), rows.rows.last()) else { return };
    if !matches!(rows.format, Format::Plain | Format::Lay) {
        return;
    }
    let is_row = |index: &usize| {
        let line = trim_end(&text.lines[*index]);
        let line = &line[outside_string_marks(line)];
        [line.len(), line.len() - indent(line)].contains(&rows.width) && !is_words(line)
    };
    let mut skipped: Vec<usize> = (0..first.line).rev().take_while(is_row).collect();
    skipped.extend((last.line + 1..text.lines.len()).take_while(is_row));
    let Some(&topmost) = skipped.iter().min() else { return };
    let verb = if skipped.len() == 1 { "was" } else { "were" };
    let message = format!(
        "{} as wide as the map {verb} skipped, which leaves {} × {} tiles",
        plural(skipped.len(), "row"),
        rows.width,
        rows.rows.len()
    );
    let hint = "Write wall as #. Set a title or a rule off from the map with an empty line.";
    report.warn(Place::at(topmost, 0), message, hint).doubts_symbols = true;
}

pub(super) fn is_words(line: &[char]) -> bool {
    let letters =
        ('a'..='z').filter(|letter| line.iter().any(|symbol| symbol.eq_ignore_ascii_case(letter)));
    letters.count() > 2 && line.iter().any(char::is_ascii_lowercase)
}

/// In other games X is an energizer or a wall. A fenced map is ours, so its X is meant as a gate.
pub(super) fn warn_of_idle_gates(rows: &Rows, graph: &Graph, report: &mut Report) {
    let idle = graph.nodes.iter().filter(|node| node.tile == Tile::Gate && !node.pen);
    let tiles: Vec<Pos> = idle.map(|node| node.pos).collect();
    if rows.format != Format::Plain || tiles.is_empty() {
        return;
    }
    let verb = if tiles.len() == 1 { "shuts" } else { "shut" };
    let message =
        format!("{} {verb} in no ghost: {}", plural(tiles.len(), "gate"), name_tiles(&tiles));
    let hint = "X is a gate, which only ghosts pass. For an energizer write @, and for wall #.";
    let warning = report.warn(rows.place(tiles[0]), message, hint);
    (warning.tiles, warning.doubts_symbols) = (tiles, true);
}
