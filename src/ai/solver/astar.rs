//! A* over whole positions. It either finds a shortest win, or runs out of positions and so proves
//! that there is none, or fills its table.

use super::Workspace;
use super::mover::Attempt;
use super::table::Table;
use super::trail::{Link, Trail};
use crate::rules::turns::{Ending, ORDER};

/// A link, a depth, a flag and room in `open`.
const BYTES_BESIDE_KEY: u32 = 4 + 4 + 1 + 8;

pub(super) struct AStar {
    positions: Table,
    trail: Trail,
    depths: Vec<u32>,
    expanded: Vec<bool>,
    /// Positions by depth plus bound, counted from `first_cost`. The newest of a cost goes first,
    /// as it is the nearest to a win.
    open: Vec<Vec<u32>>,
    first_cost: u32,
    /// The list of `open` that is being emptied.
    level: usize,
    current: u32,
    moves_tried: usize,
}

impl AStar {
    pub(super) fn new(workspace: &mut Workspace) -> AStar {
        let bytes = workspace.spare_bytes();
        let Workspace { mover, bound, spending, .. } = workspace;
        mover.load_root();
        let capacity = Table::fitting(bytes, mover.key.len(), BYTES_BESIDE_KEY);
        let mut astar = AStar {
            positions: Table::new(mover.key.len(), capacity),
            trail: Trail::new(capacity),
            depths: Vec::with_capacity(capacity as usize),
            expanded: Vec::with_capacity(capacity as usize),
            open: vec![Vec::new()],
            first_cost: bound.estimate(&mover.world, &mover.state, spending),
            level: 0,
            current: 0,
            moves_tried: 0,
        };
        astar.positions.add(&mover.key);
        astar.depths.push(0);
        astar.expanded.push(true);
        astar
    }

    /// Tries one move. False when the search is over.
    pub(super) fn work(&mut self, workspace: &mut Workspace) -> bool {
        let Some(&dir) = ORDER.get(self.moves_tried) else { return self.take_next(workspace) };
        let step =
            workspace.mover.step(self.positions.key(self.current), dir, &mut workspace.spending);
        self.moves_tried += usize::from(step != Attempt::Paused);
        if step != Attempt::Made {
            return true;
        }
        let link = Link::new(self.current, dir);
        self.trail.note(workspace.mover.state.points, link);
        match workspace.mover.state.ending {
            // The bound is exact one move from a win, so nothing in `open` can beat this.
            Some(Ending::Won) => false,
            Some(Ending::Lost) => true,
            None => self.reach(link, workspace),
        }
    }

    pub(super) fn finish(self, workspace: &mut Workspace) {
        workspace.floor = workspace.floor.max(self.cost());
        workspace.best.keep_better(self.trail.richest_line());
    }

    /// No win is shorter.
    fn cost(&self) -> u32 {
        self.first_cost + self.level as u32
    }

    fn take_next(&mut self, workspace: &mut Workspace) -> bool {
        let Some(list) = self.open.get_mut(self.level) else {
            workspace.most_is_proved = true;
            return false;
        };
        let Some(id) = list.pop() else {
            *list = Vec::new();
            self.level += 1;
            return !workspace.has_win() || self.cost() < workspace.best.moves.len() as u32;
        };
        if !std::mem::replace(&mut self.expanded[id as usize], true) {
            (self.current, self.moves_tried) = (id, 0);
        }
        true
    }

    /// Files the position that the mover holds. False if there is no room.
    fn reach(
        &mut self,
        link: Link,
        Workspace { mover, bound, spending, .. }: &mut Workspace,
    ) -> bool {
        let depth = self.depths[self.current as usize] + 1;
        let id = match self.positions.find(&mover.key) {
            Some(id) if self.depths[id as usize] <= depth => return true,
            Some(id) => {
                (self.depths[id as usize], self.trail.links[id as usize]) = (depth, link);
                id
            }
            None if self.positions.is_full() => return false,
            None => {
                self.depths.push(depth);
                self.expanded.push(false);
                self.trail.links.push(link);
                self.positions.add(&mover.key)
            }
        };
        let cost = depth + bound.estimate(&mover.world, &mover.state, spending);
        let level = (cost - self.first_cost) as usize;
        if level >= self.open.len() {
            self.open.resize(level + 1, Vec::new());
        }
        self.open[level].push(id);
        true
    }
}
