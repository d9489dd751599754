//! What a map's section says for the textbook searches: costs, a start and a goal. Play ignores it.

use super::places::{open_spot, spot};
use super::section::{BadValue, bad_value};
use super::text::{Assignment, quote, uncommented};
use crate::basics::grid::Pos;
use crate::maze::{Maze, Tile};

pub(crate) const KEYS: [&str; 3] = ["costs", "search_from", "search_to"];
/// The cost of a step onto a tile that has none of its own.
pub(crate) const USUAL_COST: u8 = 1;

const COSTS_HINT: &str = "Write a place, and then a digit from 1 to 9 for it and for each tile to its right: 3,1 55; 3,2 9";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchProblem {
    /// One for each tile, or none at all.
    costs: Vec<u8>,
    pub from: Option<Pos>,
    pub to: Option<Pos>,
}

/// An item of `costs`: a place, and the digits of the tiles from there to the right.
pub(crate) fn cost_run(item: &str) -> Result<(Pos, &str), BadValue> {
    let are_costs = |digits: &str| digits.bytes().all(|digit| matches!(digit, b'1'..=b'9'));
    match item.rsplit_once(' ').filter(|(_, digits)| are_costs(digits)) {
        Some((place, digits)) => Ok((spot(place)?.tile(), digits)),
        None => bad_value(format!("{} is not a place with costs", quote(item)), COSTS_HINT),
    }
}

impl SearchProblem {
    pub(crate) fn knows(name: &str) -> bool {
        KEYS.contains(&name)
    }

    /// The entry has one of the `KEYS`.
    pub(super) fn set(&mut self, entry: &Assignment, maze: &Maze) -> Result<(), BadValue> {
        let value = uncommented(&entry.value);
        match entry.name.as_str() {
            "search_from" => self.from = Some(open_spot(value, maze)?.tile()),
            "search_to" => self.to = Some(open_spot(value, maze)?.tile()),
            _ => {
                for item in value.split(';').map(str::trim_ascii).filter(|item| !item.is_empty()) {
                    let (first, digits) = cost_run(item)?;
                    for (x, digit) in (first.x..).zip(digits.bytes()) {
                        let pos = Pos::new(x, first.y);
                        if !maze.contains(pos) {
                            return bad_value(
                                format!("{} is off the map", quote(item)),
                                COSTS_HINT,
                            );
                        }
                        self.set_cost(pos, digit - b'0', maze);
                    }
                }
            }
        }
        Ok(())
    }

    /// The start and the goal: those that are given, or else the player's tile and the first dot.
    pub(crate) fn ends(&self, maze: &Maze) -> [Pos; 2] {
        let first = |tile| maze.positions().find(|&pos| maze.tile(pos) == tile);
        let goal = self.to.or_else(|| first(Tile::Dot)).or_else(|| first(Tile::Energizer));
        [self.from.unwrap_or(maze.player), goal.unwrap_or(maze.player)]
    }

    /// `index` counts the tiles in reading order.
    pub(crate) fn cost(&self, index: usize) -> u8 {
        self.costs.get(index).copied().unwrap_or(USUAL_COST)
    }

    pub(crate) fn set_cost(&mut self, pos: Pos, cost: u8, maze: &Maze) {
        self.costs.resize(maze.tiles.len(), USUAL_COST);
        self.costs[maze.index(pos)] = cost;
    }

    /// The value of each of `KEYS`, empty where there is none.
    pub(crate) fn values(&self, maze: &Maze) -> [String; 3] {
        let mut runs = Vec::new();
        for (y, row) in self.costs.chunks(maze.width as usize).enumerate() {
            let mut x = 0;
            for run in row.split(|&cost| cost == USUAL_COST) {
                if !run.is_empty() {
                    let digits: String = run.iter().map(|&cost| char::from(b'0' + cost)).collect();
                    runs.push(format!("{x},{y} {digits}"));
                }
                x += run.len() + 1;
            }
        }
        let place = |pos: Option<Pos>| pos.map_or(String::new(), |Pos { x, y }| format!("{x},{y}"));
        [runs.join("; "), place(self.from), place(self.to)]
    }

    /// Writes the problem as the lines of a section.
    pub(super) fn spell(&self, maze: &Maze) -> String {
        let given = KEYS.iter().zip(self.values(maze)).filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| format!("{name} = {value}\n")).collect()
    }
}
