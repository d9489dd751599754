//! The move that pilots think in: one way, as far as the next tile.

use crate::grid::Cell;
use crate::grid::{Dir, DirSet};
use crate::input::Input;
use crate::realtime::{Phase, State, World};

/// A reversal is back on the last tile at once. This carries it on to the middle.
const FEWEST_FRAMES: u8 = 4;
/// He must be standing at a wall by now.
const MOST_FRAMES: u8 = 24;

/// Whether he is on a teleport that has yet to take him. It leaves him at the centre of its twin.
pub(super) fn is_teleporting(world: &World, state: &State) -> bool {
    let player = &state.players[0];
    world.graph[player.cell].twin != player.cell && !player.at.is_centre()
}

/// The ways in which a leg can start. Never empty.
pub(super) fn ways(world: &World, state: &State) -> DirSet {
    let (player, node) = (&state.players[0], &world.graph[state.players[0].cell]);
    if is_teleporting(world, state) || node.player_exits.is_empty() {
        DirSet::default().with(player.dir)
    } else {
        node.player_exits
    }
}

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub dir: Dir,
    from: Cell,
    frames: u8,
}

impl Leg {
    pub(super) fn new(state: &State, dir: Dir) -> Leg {
        Leg { dir, from: state.players[0].cell, frames: 0 }
    }

    pub(super) fn is_over(&self, world: &World, state: &State) -> bool {
        let cell = state.players[0].cell;
        // On a teleport he can turn only at the very centre.
        let is_urgent = world.graph[cell].twin != cell;
        let has_arrived = cell != self.from && (self.frames >= FEWEST_FRAMES || is_urgent);
        has_arrived || self.frames == MOST_FRAMES || state.phase != Phase::Playing
    }

    /// The input for the next frame. Replays store its changes, so there are few.
    pub(super) fn input(&mut self, world: &World, state: &State) -> Input {
        self.frames += u8::from(state.freeze.is_none());
        let is_on_course = state.players[0].wish.unwrap_or(state.players[0].dir) == self.dir;
        if world.remembers_turns && is_on_course { Input::Centred } else { Input::Push(self.dir) }
    }
}
