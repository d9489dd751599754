//! Makes the stance graph, by Tarjan's search for the strongly connected components of the stances.
//!
//! The player can go round a component for as long as he likes, so he can eat every dot in it.
//! Components are completed after all that they lead to, whose leftovers are then known.

use super::Workspace;
use super::mover::{Attempt, player};
use super::stance_graph::{StanceGraph, is_subset};
use super::table::{NONE, Table};
use crate::basics::bits::Bits;
use crate::basics::grid::Dir;

/// The stance graph's moves, component and first set, and the lists below.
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
    /// The group's earliest stance, until that has been taken from `open`.
    root: Option<u32>,
    /// The dots that do not lie in it.
    elsewhere: Bits,
    /// The sets of one exit that are yet to be merged.
    sets: std::ops::Range<usize>,
}

pub(super) struct Survey {
    stance_graph: StanceGraph,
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
    pub(super) fn new(workspace: &mut Workspace) -> Survey {
        let bytes = workspace.spare_bytes();
        let mover = &mut workspace.mover;
        mover.load_root();
        let (width, wanted) = (mover.stance_width(), mover.wanted_dots());
        workspace.spending.charge(mover.world.graph.nodes.len() / 2);
        let capacity = Table::fitting(bytes / 3 * 2, width, BYTES_BESIDE_KEY);
        let most_set_words = (bytes / 3 / 4) as usize;
        let mut survey = Survey {
            stance_graph: StanceGraph::new(width, capacity, wanted.words().len(), most_set_words),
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

    /// False when the stance graph is complete, or there is no room for it.
    pub(super) fn work(&mut self, workspace: &mut Workspace) -> bool {
        if let Some(closing) = self.closing.take() {
            return self.close(closing, workspace);
        }
        let Some(visit) = self.path.last_mut() else { return false };
        if visit.moves_tried == 4 {
            self.leave();
            return true;
        }
        let dir = Dir::from_index(visit.moves_tried);
        let Workspace { mover, spending, .. } = workspace;
        let step = mover.step(self.stance_graph.stances.key(visit.stance), dir, spending);
        visit.moves_tried += u32::from(step != Attempt::Paused);
        if step != Attempt::Made {
            return true;
        }
        let from = visit.stance;
        let next = match self.stance_graph.stances.find(&mover.key) {
            Some(known) => {
                if self.stance_graph.components[known as usize] == NONE {
                    visit.low = visit.low.min(known);
                }
                known
            }
            None if self.stance_graph.stances.is_full() => return false,
            None => self.enter(&mover.key),
        };
        self.stance_graph.moves[from as usize][dir as usize] = next;
        true
    }

    pub(super) fn finish(self) -> Option<StanceGraph> {
        (self.stance_graph.components[0] < self.listed_by.len() as u32).then_some(self.stance_graph)
    }

    fn enter(&mut self, key: &[u32]) -> u32 {
        let stance = self.stance_graph.stances.add(key);
        self.stance_graph.moves.push([NONE; 4]);
        self.stance_graph.components.push(NONE);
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
    fn close(&mut self, mut closing: Closing, workspace: &mut Workspace) -> bool {
        let width = self.stance_graph.set_width;
        let component = self.listed_by.len() as u32;
        workspace.spending.charge(2 + width / 4);
        if self.stance_graph.sets.len() + width > self.most_set_words {
            return false;
        }
        if let Some(root) = closing.root
            && let Some(stance) = self.open.pop()
        {
            let cell = player(self.stance_graph.stances.key(stance));
            closing.elsewhere.take(workspace.mover.world.graph[cell].dot);
            self.stance_graph.components[stance as usize] = component;
            self.list_exits(stance, component);
            if stance == root {
                closing.root = None;
                self.stance_graph.sets.extend_from_slice(closing.elsewhere.words());
            }
        } else if let Some(start) = closing.sets.next() {
            closing.sets.start = start + width;
            self.merge(closing.elsewhere.words(), start, workspace);
        } else if let Some(exit) = self.exits.pop() {
            closing.sets = self.stance_graph.set_range(exit);
        } else {
            self.stance_graph.first_sets.push(self.stance_graph.sets.len() as u32);
            self.listed_by.push(NONE);
            return true;
        }
        self.closing = Some(closing);
        true
    }

    fn list_exits(&mut self, stance: u32, component: u32) {
        for next in
            self.stance_graph.moves[stance as usize].into_iter().filter(|&next| next != NONE)
        {
            let exit = self.stance_graph.components[next as usize];
            if exit < component
                && std::mem::replace(&mut self.listed_by[exit as usize], component) != component
            {
                self.exits.push(exit);
            }
        }
    }

    /// Adds what is left after this component and an exit's set, keeping only the minimal sets.
    fn merge(&mut self, elsewhere: &[u32], exit_set: usize, workspace: &mut Workspace) {
        let (sets, width) = (&mut self.stance_graph.sets, self.stance_graph.set_width);
        let first = self.stance_graph.first_sets[self.listed_by.len()] as usize;
        workspace.spending.charge((sets.len() - first) / 2);
        let new = sets.len();
        sets.extend_from_within(exit_set..exit_set + width);
        for (word, kept) in sets[new..].iter_mut().zip(elsewhere) {
            *word &= kept;
        }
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
