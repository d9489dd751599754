//! The move that pilots think in: one way, as far as the next tile.

use crate::grid::Dir;
use crate::input::Input;
use crate::maze::Cell;
use crate::realtime::{Phase, State, World};

/// A reversal is back on the last tile at once. This carries it on to the middle.
const FEWEST_FRAMES: u8 = 4;
/// He must be standing at a wall by now.
const MOST_FRAMES: u8 = 24;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub dir: Dir,
    from: Cell,
    frames: u8,
}

impl Leg {
    pub(super) fn new(state: &State, dir: Dir) -> Leg {
        Leg { dir, from: state.player.cell, frames: 0 }
    }

    pub(super) fn is_over(&self, state: &State) -> bool {
        let has_arrived = state.player.cell != self.from && self.frames >= FEWEST_FRAMES;
        has_arrived || self.frames == MOST_FRAMES || state.phase != Phase::Playing
    }

    /// The input for the next frame. Replays store its changes, so there are few.
    pub(super) fn input(&mut self, world: &World, state: &State) -> Input {
        self.frames += u8::from(state.freeze.is_none());
        let is_on_course = state.player.wish.unwrap_or(state.player.dir) == self.dir;
        if world.remembers_turns && is_on_course { Input::Centred } else { Input::Push(self.dir) }
    }
}
