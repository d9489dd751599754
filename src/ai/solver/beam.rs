//! A beam search, for when A* runs out of room: move by move, it keeps only the most promising
//! positions. It proves nothing, but finds good wins.

use super::Workspace;
use super::mover::{Attempt, player};
use super::table::{Table, hash};
use super::trail::{Link, Trail};
use crate::rules::turns::{Ending, ORDER};

/// Each run is this many times wider than the one before.
const GROWTH: u32 = 4;
/// Caps on a layer, which is sorted and copied in one go.
const WIDEST: u32 = 16_384;
const MOST_LAYER_WORDS: u32 = 100_000;
/// Eating a dot can raise the bound, so a beam led by that alone would put it off.
const DOT_WEIGHT: u32 = 1;
/// At most this part of a layer has the player on one cell, so that one trap cannot end it all.
const CROWD_DIVISOR: u32 = 16;

pub(super) struct Beam {
    width: u32,
    /// Hashes of all the positions kept so far, numbered as in `trail`.
    seen: Table,
    trail: Trail,
    /// The keys of the latest positions in `seen`.
    layer: Vec<u32>,
    depth: u32,
    /// The position in `seen` that is being expanded.
    current: u32,
    moves_tried: usize,
    candidates: Table,
    candidate_links: Vec<Link>,
    /// Each candidate's score, above its number.
    ranking: Vec<u64>,
    /// For each cell, how many positions of the new layer have the player there.
    crowds: Vec<u32>,
}

fn fingerprint(key: &[u32]) -> [u32; 2] {
    let hash = hash(key);
    [hash as u32, (hash >> 32) as u32]
}

impl Beam {
    pub(super) fn new(workspace: &mut Workspace, width: u32) -> Beam {
        let capacity = Table::fitting(workspace.spare_bytes() / 4 * 3, 2, 4);
        let mover = &mut workspace.mover;
        mover.load_root();
        let mut seen = Table::new(2, capacity);
        seen.add(&fingerprint(&mover.key));
        Beam {
            width,
            seen,
            trail: Trail::new(capacity),
            layer: mover.key.clone(),
            depth: 0,
            current: 0,
            moves_tried: 0,
            candidates: Table::new(mover.key.len(), 4 * width),
            candidate_links: Vec::new(),
            ranking: Vec::new(),
            crowds: vec![0; mover.world.graph.nodes.len()],
        }
    }

    /// Tries one move, or picks the next layer. False when this run is over.
    pub(super) fn work(&mut self, workspace: &mut Workspace) -> bool {
        let words = workspace.mover.key.len();
        if self.current == self.seen.len() {
            workspace.spending.charge(self.ranking.len() * (8 + words / 4));
            return self.pick_layer(words);
        }
        let from_end = (self.seen.len() - self.current) as usize * words;
        let key = &self.layer[self.layer.len() - from_end..][..words];
        let link = Link::new(self.current, ORDER[self.moves_tried]);
        let step = workspace.mover.step(key, link.dir(), &mut workspace.spending);
        self.moves_tried += usize::from(step != Attempt::Paused);
        if self.moves_tried == ORDER.len() {
            (self.current, self.moves_tried) = (self.current + 1, 0);
        }
        if step != Attempt::Made {
            return true;
        }
        self.trail.note(workspace.mover.state.points, link);
        if workspace.mover.state.ending.is_none() {
            self.propose(link, workspace);
        }
        workspace.mover.state.ending != Some(Ending::Won)
    }

    /// The width of the next run, if one is worth making.
    pub(super) fn finish(self, workspace: &mut Workspace) -> Option<u32> {
        workspace.best.keep_better(self.trail.richest_line());
        let (wider, words) = (self.width * GROWTH, workspace.mover.key.len() as u32);
        // Four candidates for each position, and the layer, in the quarter that `seen` leaves.
        let fits = wider <= Table::fitting(workspace.spare_bytes() / 4 / 5, words as usize, 24);
        (fits && wider <= WIDEST.min(MOST_LAYER_WORDS / words)).then_some(wider)
    }

    fn propose(&mut self, link: Link, workspace: &mut Workspace) {
        let longest =
            if workspace.has_win() { workspace.best.moves.len() as u32 } else { u32::MAX };
        let Workspace { mover, bound, spending, .. } = workspace;
        spending.charge(4 + mover.key.len() / 2);
        if self.candidates.find(&mover.key).is_some()
            || self.seen.find(&fingerprint(&mover.key)).is_some()
        {
            return;
        }
        let estimate = bound.estimate(&mover.world, &mover.state, spending);
        if self.depth + 1 + estimate < longest {
            let dots_left = mover.world.graph.reachable_dots - mover.state.points;
            let score = u64::from(estimate + DOT_WEIGHT * dots_left);
            self.ranking.push(score << 32 | u64::from(self.candidates.add(&mover.key)));
            self.candidate_links.push(link);
        }
    }

    fn pick_layer(&mut self, words: usize) -> bool {
        self.ranking.sort_unstable();
        self.layer.clear();
        for &ranked in &self.ranking {
            if self.seen.len() - self.current == self.width || self.seen.is_full() {
                break;
            }
            let key = self.candidates.key(ranked as u32);
            let crowd = &mut self.crowds[player(key)];
            if *crowd <= self.width / CROWD_DIVISOR {
                *crowd += 1;
                self.layer.extend_from_slice(key);
                self.seen.add(&fingerprint(key));
                self.trail.links.push(self.candidate_links[ranked as u32 as usize]);
            }
        }
        for key in self.layer.chunks(words) {
            self.crowds[player(key)] = 0;
        }
        self.ranking.clear();
        self.candidates.clear();
        self.candidate_links.clear();
        self.depth += 1;
        !self.layer.is_empty()
    }
}
