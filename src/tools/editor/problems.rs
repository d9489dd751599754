//! The loader's problems, each tied to the tiles that it is about.

use super::pins::{Entry, Pin};
use super::sheet::scan;
use crate::Config;
use crate::basics::diagnostic::{Diagnostic, Place};
use crate::basics::grid::Pos;
use crate::format::rows::Rows;
use crate::format::{Map, section};

pub(super) fn find(source: &str, config: &Config) -> Vec<Diagnostic> {
    let mut found = Map::parse_under(source.as_bytes(), config)
        .map_or_else(|found| found, |map| map.warnings().to_vec());
    if found.iter().all(|problem| !problem.tiles.is_empty()) {
        return found;
    }
    let Some((text, rows)) = scan(source) else { return found };
    let section = section::lines(&text, &rows);
    let on_grid = |pos: &Pos| (pos.x as usize) < rows.width && (pos.y as usize) < rows.rows.len();
    for problem in
        found.iter_mut().filter(|problem| problem.tiles.is_empty() && !problem.is_general)
    {
        let index = problem.line as usize - 1;
        problem.tiles = if section.contains(&index) {
            pinned_tiles(&text.lines[index].iter().collect::<String>(), &problem.message)
        } else {
            tiles_at(Place { line: problem.line, column: problem.column }, &rows)
        };
        problem.tiles.retain(on_grid);
    }
    found
}

/// The places on a line of the section: those that the message quotes, or else all.
fn pinned_tiles(line: &str, message: &str) -> Vec<Pos> {
    let mut pins = Entry::read(line).and_then(|entry| entry.pins()).unwrap_or_default();
    let is_quoted = |pin: &Pin| message.contains(&format!("`{}`", pin.spell()));
    if pins.iter().any(is_quoted) {
        pins.retain(is_quoted);
    }
    pins.iter().map(|pin| pin.at.tile()).collect()
}

/// The tile at a place, or the whole row for a place at its end, such as a wrong width has.
fn tiles_at(place: Place, rows: &Rows) -> Vec<Pos> {
    let starts_before = |y: &i32| {
        let start = rows.place(Pos::new(0, *y));
        start.line == place.line && start.column <= place.column
    };
    let Some(y) = (0..rows.rows.len() as i32).rfind(starts_before) else { return Vec::new() };
    let row = (0..rows.width as i32).map(|x| Pos::new(x, y));
    let typed = rows.rows[y as usize].symbols.len();
    let tile = row.clone().take(typed).find(|&pos| rows.place(pos) == place);
    tile.map_or_else(|| row.collect(), |pos| vec![pos])
}
