//! A maze as the search lab edits it: its walls, its costs, and where the search starts and ends.
//!
//! A stroke changes the maze at once, so that searches can follow the pointer. The text is written
//! only when it is asked for, and keeps all else that the file had.

use serde::Deserialize;

use super::entries;
use super::sheet::Sheet;
use super::stroke::tiles_between;
use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::format::course::{self, USUAL_COST};
use crate::format::{Course, Format, Map};
use crate::grid::Pos;
use crate::maze::{Maze, Tile};

const LOADS: &str = "the text is a fenced map that loads";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "SketchBrush"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Brush {
    Start,
    Goal,
    Wall,
    /// Takes away a wall or a cost.
    Floor,
    Cost(u8),
}

pub(crate) struct Sketch {
    pub map: Map,
    /// The file, without the lines of its course.
    bare: String,
    /// The same, once a wall has changed. Writing it drops what no longer holds, such as a par.
    sheet: Option<Sheet>,
    /// The start and the goal, and the dot that the map needs.
    ends: [Pos; 2],
    first_dot: Pos,
}

fn lines_of(course: &Course, maze: &Maze) -> Vec<(String, String)> {
    course::KEYS.map(String::from).into_iter().zip(course.values(maze)).collect()
}

impl Sketch {
    /// A map in any format. It needs no ghost.
    pub(crate) fn open(source: &str) -> Result<Sketch, Vec<Diagnostic>> {
        let parse = |text: &str| Map::parse_under(text.as_bytes(), &Config::without_ghosts());
        let mut map = parse(source)?;
        let mut fenced = source.to_owned();
        if map.format != Format::Fenced {
            fenced = map.fenced_text();
        }
        if map.maze.width.min(map.maze.height) < 3 {
            // It has gained wall on the way.
            map = parse(&fenced)?;
        }
        let bare = entries::with(&fenced, &lines_of(&Course::default(), &map.maze)).expect(LOADS);
        let (ends, [_, first_dot]) =
            (map.course.ends(&map.maze), Course::default().ends(&map.maze));
        Ok(Sketch { map, bare, sheet: None, ends, first_dot })
    }

    /// Along a line. Tells whether anything has changed.
    pub(crate) fn paint(&mut self, brush: Brush, from: Pos, to: Pos) -> bool {
        let from = if matches!(brush, Brush::Start | Brush::Goal) { to } else { from };
        let mut has_changed = false;
        for pos in tiles_between(from, to) {
            has_changed |= self.map.maze.contains(pos) && self.paint_tile(brush, pos);
        }
        has_changed
    }

    fn paint_tile(&mut self, brush: Brush, pos: Pos) -> bool {
        let Map { maze, course, .. } = &mut self.map;
        let (index, tile) = (maze.index(pos), maze.tile(pos));
        let is_open = !matches!(tile, Tile::Wall | Tile::Gate);
        let is_needed = || {
            [self.ends[0], self.ends[1], self.first_dot, maze.player].contains(&pos)
                || maze.ghosts.iter().any(|ghost| ghost.pos == pos)
                || matches!(tile, Tile::Teleport(_))
        };
        let (new_tile, cost) = match brush {
            Brush::Start | Brush::Goal if !is_open || self.ends.contains(&pos) => return false,
            Brush::Start | Brush::Goal => {
                let end = if brush == Brush::Start { &mut course.from } else { &mut course.to };
                *end = Some(pos);
                self.ends = course.ends(maze);
                return true;
            }
            Brush::Wall if is_needed() => return false,
            Brush::Wall => (Tile::Wall, USUAL_COST),
            Brush::Floor => (if is_open { tile } else { Tile::Floor }, USUAL_COST),
            Brush::Cost(_) if !is_open => return false,
            Brush::Cost(cost) => (tile, cost.clamp(USUAL_COST, 9)),
        };
        let has_changed = (new_tile, cost) != (tile, course.cost(index));
        course.set_cost(pos, cost, maze);
        if new_tile != tile {
            maze.tiles[index] = new_tile;
            let sheet = self.sheet.get_or_insert_with(|| Sheet::read(&self.bare).expect(LOADS));
            sheet.canvas.set(pos, new_tile.symbol());
        }
        has_changed
    }

    /// As a fenced map.
    pub(crate) fn text(&self) -> String {
        let lines = lines_of(&self.map.course, &self.map.maze);
        let written = self.sheet.as_ref().map(|sheet| sheet.write().text);
        entries::with(written.as_ref().unwrap_or(&self.bare), &lines).expect(LOADS)
    }
}
