//! One search, and the record of all that it did.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::pseudocode::Line;
use super::{Method, Terrain, Variant};
use crate::basics::grid::Cell;

const NEVER: u32 = u32::MAX;

/// A cell as it was pushed onto the frontier.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    /// The cost of the way from the start.
    pub cost: u32,
    /// The entry that pushed it. The start is its own parent.
    pub parent: u32,
    /// The steps at which it came and went.
    pub pushed: u32,
    pub taken: u32,
}

/// One line of the pseudocode, run on one entry.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub line: Line,
    pub entry: u32,
}

pub(crate) struct Search {
    pub method: Method,
    /// The `rank` of each entry in it.
    frontier: BinaryHeap<Reverse<(u32, u32)>>,
    is_marked: Vec<bool>,
    pub(super) entries: Vec<Entry>,
    pub(super) steps: Vec<Step>,
    /// The steps at which a cell was expanded.
    pub(super) expansions: Vec<u32>,
    /// The last step of each round. Round 0 pushes the start, and each later one expands a cell or
    /// ends the search.
    pub(super) round_ends: Vec<u32>,
}

impl Search {
    pub(crate) fn begin(terrain: &Terrain, method: Method) -> Search {
        let mut search = Search {
            method,
            frontier: BinaryHeap::new(),
            is_marked: vec![false; terrain.costs.len()],
            entries: Vec::new(),
            steps: Vec::new(),
            expansions: Vec::new(),
            round_ends: Vec::new(),
        };
        search.push(terrain, Line::Start, terrain.start, 0, 0);
        search.end_round();
        search
    }

    pub(crate) fn run(terrain: &Terrain, method: Method) -> Search {
        let mut search = Search::begin(terrain, method);
        while !search.is_done() {
            search.play_round(terrain);
        }
        search
    }

    pub(crate) fn play_round(&mut self, terrain: &Terrain) {
        if let Some(entry) = self.take_a_new_cell(terrain) {
            self.expand(terrain, entry);
        }
        self.end_round();
    }

    fn end_round(&mut self) {
        self.round_ends.push(self.steps.len() as u32 - 1);
    }

    /// `None` if that ends the search.
    fn take_a_new_cell(&mut self, terrain: &Terrain) -> Option<u32> {
        while let Some(Reverse((_, age))) = self.frontier.pop() {
            let entry = self.by_age(age);
            self.entries[entry as usize].taken = self.note(Line::Take, entry);
            let cell = self.entries[entry as usize].cell;
            if cell == terrain.goal {
                self.note(Line::Arrive, entry);
                return None;
            }
            let was_marked = std::mem::replace(&mut self.is_marked[cell], true);
            if !was_marked || self.method.has(Variant::MarkOnPush) {
                return Some(entry);
            }
            self.note(Line::Drop, entry);
        }
        self.note(Line::GiveUp, 0);
        None
    }

    fn expand(&mut self, terrain: &Terrain, parent: u32) {
        let step = self.note(Line::Expand, parent);
        self.expansions.push(step);
        let from = self.entries[parent as usize];
        for dir in self.method.order.0 {
            let Some(cell) = terrain.neighbour(from.cell, dir) else { continue };
            let is_known = self.is_marked[cell] && self.method.has(Variant::MarkOnPush);
            if !is_known && !self.is_done() {
                self.push(
                    terrain,
                    Line::Push,
                    cell,
                    from.cost + u32::from(terrain.costs[cell]),
                    parent,
                );
            }
        }
    }

    fn push(&mut self, terrain: &Terrain, line: Line, cell: Cell, cost: u32, parent: u32) {
        let entry = self.entries.len() as u32;
        let pushed = self.note(line, entry);
        self.entries.push(Entry { cell, cost, parent, pushed, taken: NEVER });
        self.frontier.push(Reverse(self.rank(terrain, entry)));
        self.is_marked[cell] |= self.method.has(Variant::MarkOnPush);
        if cell == terrain.goal && self.method.has(Variant::TestOnPush) {
            self.note(Line::Arrive, entry);
        }
    }

    /// Gives the step's number.
    fn note(&mut self, line: Line, entry: u32) -> u32 {
        self.steps.push(Step { line, entry });
        self.steps.len() as u32 - 1
    }

    /// The lowest leaves the frontier first.
    pub(super) fn rank(&self, terrain: &Terrain, entry: u32) -> (u32, u32) {
        let Entry { cell, cost, .. } = self.entries[entry as usize];
        (self.method.priority(cost, terrain.estimates[cell]), self.by_age(entry))
    }

    /// An entry's number as it sorts among equals, and back again.
    fn by_age(&self, number: u32) -> u32 {
        if self.method.takes_the_newest() { u32::MAX - number } else { number }
    }

    fn last_step(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    pub(crate) fn is_done(&self) -> bool {
        matches!(self.last_step().line, Line::Arrive | Line::GiveUp)
    }

    fn arrival(&self) -> Option<u32> {
        let Step { line, entry } = self.last_step();
        (line == Line::Arrive).then_some(entry)
    }

    /// The cost of the path, if one was found.
    pub(crate) fn cost(&self) -> Option<u32> {
        self.arrival().map(|entry| self.entries[entry as usize].cost)
    }

    pub(crate) fn expanded(&self) -> u32 {
        let counts_the_goal = self.arrival().is_some() && self.method.has(Variant::CountGoal);
        self.expansions.len() as u32 + u32::from(counts_the_goal)
    }

    /// From the start to the goal, or empty.
    pub(crate) fn path(&self) -> Vec<Cell> {
        self.arrival().map_or(Vec::new(), |entry| self.path_to(entry))
    }

    pub(super) fn path_to(&self, entry: u32) -> Vec<Cell> {
        let parent = |&child: &u32| (child > 0).then(|| self.entries[child as usize].parent);
        let backwards = std::iter::successors(Some(entry), parent);
        let mut cells: Vec<Cell> =
            backwards.map(|entry| self.entries[entry as usize].cell).collect();
        cells.reverse();
        cells
    }

    /// The number of its last round so far.
    pub(crate) fn rounds(&self) -> u32 {
        self.round_ends.len() as u32 - 1
    }

    /// The last step of a round, or of the search if that has fewer.
    pub(crate) fn end_of_round(&self, round: u32) -> u32 {
        self.round_ends[round.min(self.rounds()) as usize]
    }
}
