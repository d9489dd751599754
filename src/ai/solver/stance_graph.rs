//! All that can happen against ghosts that ignore the dots.
//!
//! Such ghosts move the same whatever is eaten, so the game is a walk on the graph of stances,
//! which is far smaller than that of positions. For each stance the stance graph has its *leftovers*: the
//! minimal sets of dots that a walk from there can leave uneaten.

use std::ops::Range;

use super::spending::Spending;
use super::table::{NONE, Table};
use crate::basics::grid::Dir;

pub(super) struct StanceGraph {
    /// The first is that of the position being solved.
    pub stances: Table,
    /// For each stance, the one after each move, or `NONE`.
    pub moves: Vec<[u32; 4]>,
    /// For each stance. Those of one component share their leftovers.
    pub components: Vec<u32>,
    /// For each component, and one more: where its leftovers start in `sets`.
    pub first_sets: Vec<u32>,
    pub sets: Vec<u32>,
    pub set_width: usize,
}

pub(super) fn is_subset(one: &[u32], other: &[u32]) -> bool {
    one.iter().zip(other).all(|(one, other)| one & !other == 0)
}

impl StanceGraph {
    pub(super) fn new(
        width: usize,
        capacity: u32,
        set_width: usize,
        set_words: usize,
    ) -> StanceGraph {
        let mut first_sets = Vec::with_capacity(capacity as usize + 1);
        first_sets.push(0);
        StanceGraph {
            stances: Table::new(width, capacity),
            moves: Vec::with_capacity(capacity as usize),
            components: Vec::with_capacity(capacity as usize),
            first_sets,
            sets: Vec::with_capacity(set_words),
            set_width,
        }
    }

    /// Gives back the room that was not needed.
    pub(super) fn shrink(&mut self) {
        self.stances.shrink();
        self.moves.shrink_to_fit();
        self.components.shrink_to_fit();
        self.first_sets.shrink_to_fit();
        self.sets.shrink_to_fit();
    }

    pub(super) fn bytes(&self) -> u32 {
        let words = 5 * self.moves.len() + self.first_sets.len() + self.sets.len();
        self.stances.bytes() + 4 * words as u32
    }

    pub(super) fn set_range(&self, component: u32) -> Range<usize> {
        let first = |component: u32| self.first_sets[component as usize] as usize;
        first(component)..first(component + 1)
    }

    pub(super) fn leftovers(&self, stance: u32) -> std::slice::Chunks<'_, u32> {
        self.sets[self.set_range(self.components[stance as usize])].chunks(self.set_width)
    }

    /// Whether one walk from `stance` can eat all of `dots`.
    pub(super) fn can_eat(&self, stance: u32, dots: &[u32], spending: &mut Spending) -> bool {
        spending.charge(2 + self.leftovers(stance).len() * self.set_width / 8);
        self.leftovers(stance).any(|left| left.iter().zip(dots).all(|(left, dot)| left & dot == 0))
    }

    /// The stance after a move, if `dots` can still be eaten from there.
    pub(super) fn follow(
        &self,
        stance: &[u32],
        dir: Dir,
        dots: &[u32],
        spending: &mut Spending,
    ) -> Option<&[u32]> {
        let next = self.moves[self.stances.find(stance)? as usize][dir as usize];
        (next != NONE && self.can_eat(next, dots, spending)).then(|| self.stances.key(next))
    }
}
