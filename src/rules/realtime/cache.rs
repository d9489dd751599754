//! What a step works out on demand and remembers. It saves time, and never changes an answer.

use std::cell::RefCell;

use super::World;
use crate::basics::grid::{Cell, Dir};
use crate::maze::flood::signposts;
use crate::rules::ghost::DistanceCache;

/// For one world. Whoever counts work, as the planner does, keeps a cache of its own.
#[derive(Default)]
pub(crate) struct Cache {
    pub distances: DistanceCache,
    /// For each home that eyes have made for: the first move towards it from every cell.
    ways_home: RefCell<Vec<(Cell, Vec<Option<Dir>>)>>,
}

impl Cache {
    /// `None` at home, and where there is no way.
    pub(super) fn way_home(&self, world: &World, from: Cell, home: Cell) -> Option<Dir> {
        let mut ways = self.ways_home.borrow_mut();
        let index = ways.iter().position(|(known, _)| *known == home).unwrap_or_else(|| {
            ways.push((home, signposts(&world.graph, &[home])));
            ways.len() - 1
        });
        ways[index].1[from]
    }
}
