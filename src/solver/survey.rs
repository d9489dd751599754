//! Makes the chart, by Tarjan's search for the strongly connected components of the stances.
//!
//! The player can go round a component for as long as he likes, so he can eat every dot in it.
//! Components are completed after all that they lead to, whose leftovers are then known.

use super::Shared;
use super::chart::{Chart, is_subset};
use super::mover::{Step, player};
use super::table::{NONE, Table};
use crate::bits::Bits;
use crate::grid::Dir;

/// The chart's moves, component and first set, and the lists below.
const BYTES_BESIDE_KEY: u32 = 16 + 4 + 4 + 12 + 4 + 4 + 4;

/// A stance on the path of the depth-first search.
struct Visit {
    stance: u32,
    /// The earliest open stance that it is known to lead to.
    low: u32,
    moves_tried: u32,
}

/// A component whose leftovers are being worked out.
struct Closing {
    /// Its earliest stance, until that has been taken from `open`.
    root: Option<u32>,
    /// The dots that do not lie in it.
    elsewhere: Bits,
    /// The sets of one exit that are yet to be merged.
    sets: std::ops::Range<usize>,
}

pub(super) struct Survey {
    chart: Chart,
    /// The dots that a win still needs.
    wanted: Bits,
    path: Vec<Visit>,
    /// Stances that have no component yet.
    open: Vec<u32>,
    closing: Option<Closing>,
    /// The components that the closing one leads to.
    exits: Vec<u32>,
    /// For each component, the latest one that listed it as an exit.
    listed_by: Vec<u32>,
    most_set_words: usize,
}

impl Survey {
    pub(super) fn new(shared: &mut Shared) -> Survey {
        let bytes = shared.spare_bytes();
        let mover = &mut shared.mover;
        mover.load_root();
        let (width, wanted) = (mover.stance_width(), mover.wanted_dots());
        shared.meter.charge(mover.world.graph.nodes.len() / 2);
        let capacity = Table::fitting(bytes / 3 * 2, width, BYTES_BESIDE_KEY);
        let most_set_words = (bytes / 3 / 4) as usize;
        let mut survey = Survey {
            chart: Chart::new(width, capacity, wanted.words().len(), most_set_words),
            wanted,
            path: Vec::with_capacity(capacity as usize),
            open: Vec::with_capacity(capacity as usize),
            closing: None,
            exits: Vec::with_capacity(capacity as usize),
            listed_by: Vec::with_capacity(capacity as usize),
            most_set_words,
        };
        survey.enter(&mover.key[..width]);
        survey
    }

    /// False when the chart is complete, or there is no room for it.
    pub(super) fn work(&mut self, shared: &mut Shared) -> bool {
        if let Some(closing) = self.closing.take() {
            return self.close(closing, shared);
        }
        let Some(visit) = self.path.last_mut() else { return false };
        if visit.moves_tried == 4 {
            self.leave();
            return true;
        }
        let dir = Dir::from_index(visit.moves_tried);
        let Shared { mover, meter, .. } = shared;
        let step = mover.step(self.chart.stances.key(visit.stance), dir, meter);
        visit.moves_tried += u32::from(step != Step::Paused);
        if step != Step::Made {
            return true;
        }
        let from = visit.stance;
        let next = match self.chart.stances.find(&mover.key) {
            Some(known) => {
                if self.chart.components[known as usize] == NONE {
                    visit.low = visit.low.min(known);
                }
                known
            }
            None if self.chart.stances.is_full() => return false,
            None => self.enter(&mover.key),
        };
        self.chart.moves[from as usize][dir as usize] = next;
        true
    }

    pub(super) fn finish(self) -> Option<Chart> {
        (self.chart.components[0] < self.listed_by.len() as u32).then_some(self.chart)
    }

    fn enter(&mut self, key: &[u32]) -> u32 {
        let stance = self.chart.stances.add(key);
        self.chart.moves.push([NONE; 4]);
        self.chart.components.push(NONE);
        self.path.push(Visit { stance, low: stance, moves_tried: 0 });
        self.open.push(stance);
        stance
    }

    fn leave(&mut self) {
        let Some(Visit { stance, low, .. }) = self.path.pop() else { return };
        if low == stance {
            let elsewhere = self.wanted.clone();
            self.closing = Some(Closing { root: Some(stance), elsewhere, sets: 0..0 });
        } else if let Some(parent) = self.path.last_mut() {
            parent.low = parent.low.min(low);
        }
    }

    /// Takes in one of the component's stances, or else one set of one of its exits.
    fn close(&mut self, mut closing: Closing, shared: &mut Shared) -> bool {
        let width = self.chart.set_width;
        let component = self.listed_by.len() as u32;
        shared.meter.charge(2 + width / 4);
        if self.chart.sets.len() + width > self.most_set_words {
            return false;
        }
        if let Some(root) = closing.root
            && let Some(stance) = self.open.pop()
        {
            let cell = player(self.chart.stances.key(stance));
            closing.elsewhere.take(shared.mover.world.graph[cell].dot);
            self.chart.components[stance as usize] = component;
            self.list_exits(stance, component);
            if stance == root {
                closing.root = None;
                self.chart.sets.extend_from_slice(closing.elsewhere.words());
            }
        } else if let Some(start) = closing.sets.next() {
            closing.sets.start = start + width;
            self.merge(closing.elsewhere.words(), start, shared);
        } else if let Some(exit) = self.exits.pop() {
            closing.sets = self.chart.set_range(exit);
        } else {
            self.chart.first_sets.push(self.chart.sets.len() as u32);
            self.listed_by.push(NONE);
            return true;
        }
        self.closing = Some(closing);
        true
    }

    fn list_exits(&mut self, stance: u32, component: u32) {
        for next in self.chart.moves[stance as usize].into_iter().filter(|&next| next != NONE) {
            let exit = self.chart.components[next as usize];
            if exit < component
                && std::mem::replace(&mut self.listed_by[exit as usize], component) != component
            {
                self.exits.push(exit);
            }
        }
    }

    /// Adds what is left after this component and an exit's set, keeping only the minimal sets.
    fn merge(&mut self, elsewhere: &[u32], exit_set: usize, shared: &mut Shared) {
        let (sets, width) = (&mut self.chart.sets, self.chart.set_width);
        let first = self.chart.first_sets[self.listed_by.len()] as usize;
        shared.meter.charge((sets.len() - first) / 2);
        let new = sets.len();
        sets.extend_from_within(exit_set..exit_set + width);
        sets[new..].iter_mut().zip(elsewhere).for_each(|(word, kept)| *word &= kept);
        if sets[first..new].chunks(width).any(|old| is_subset(old, &sets[new..])) {
            return sets.truncate(new);
        }
        let mut kept = first;
        for old in (first..new).step_by(width) {
            if !is_subset(&sets[new..], &sets[old..old + width]) {
                sets.copy_within(old..old + width, kept);
                kept += width;
            }
        }
        sets.drain(kept..new);
    }
}
