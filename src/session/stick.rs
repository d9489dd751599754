//! Turns key presses, which come at any moment, into one input a frame.

use crate::grid::Dir;
use crate::input::Input;
use crate::realtime::{State, World};

/// Taps that wait for a frame. More than this is not a person.
const TAPS_KEPT: usize = 4;
/// When several of the arcade's contacts close, the first of these counts.
const PRIORITY: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];

#[derive(Default)]
pub(super) struct Stick {
    /// The keys that are down, in the order in which they were pressed.
    held: Vec<(u8, Dir)>,
    taps: Vec<Dir>,
}

impl Stick {
    pub(super) fn press(&mut self, key: u8, dir: Dir) {
        if self.held.contains(&(key, dir)) {
            return;
        }
        self.held.push((key, dir));
        if self.taps.len() == TAPS_KEPT {
            self.taps.remove(0);
        }
        self.taps.push(dir);
    }

    pub(super) fn release(&mut self, key: u8) {
        self.held.retain(|(held, _)| *held != key);
    }

    pub(super) fn forget_taps(&mut self) {
        self.taps.clear();
    }

    pub(super) fn read(&mut self, world: &World, state: &State) -> Input {
        let tap = (!self.taps.is_empty()).then(|| self.taps.remove(0));
        if !world.remembers_turns {
            let is_closed =
                |dir: &Dir| tap == Some(*dir) || self.held.iter().any(|(_, held)| held == dir);
            return PRIORITY.into_iter().find(is_closed).into();
        }
        // The game itself remembers a push, so one that would tell it nothing is left out of the
        // replay. A held key pushes again once the turn before it has been taken.
        let player = &state.player;
        let held = self.held.last().filter(|_| player.wish.is_none()).map(|(_, dir)| *dir);
        tap.or(held).filter(|&dir| dir != player.wish.unwrap_or(player.dir)).into()
    }
}
