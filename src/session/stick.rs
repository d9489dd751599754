//! Turns key presses, which come at any moment, into one input a frame.

use super::Control;
use crate::basics::grid::Dir;
use crate::basics::input::Input;
use crate::basics::seat::Actor;
use crate::rules::realtime::{State, World};

/// Taps that wait for a frame. More than this is not a person.
const TAPS_KEPT: usize = 4;
/// When several of the arcade's contacts close, the first of these counts.
const PRIORITY: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];

#[derive(Default)]
pub(super) struct Stick {
    /// The keys that are down, in the order in which they were pressed.
    held: Vec<(Control, Dir)>,
    taps: Vec<Dir>,
}

impl Stick {
    pub(super) fn press(&mut self, control: Control, dir: Dir) {
        if self.held.contains(&(control, dir)) {
            return;
        }
        self.held.push((control, dir));
        if self.taps.len() == TAPS_KEPT {
            self.taps.remove(0);
        }
        self.taps.push(dir);
    }

    pub(super) fn release(&mut self, control: Control, dir: Dir) {
        self.held.retain(|held| *held != (control, dir));
    }

    pub(super) fn forget_taps(&mut self) {
        self.taps.clear();
    }

    pub(super) fn read(&mut self, world: &World, state: &State, seat: usize) -> Input {
        let (remembers, wish, heading) = match state.actor_of(world, seat) {
            Actor::Player(id) => {
                let player = &state.players[id.index()];
                (world.remembers_turns, player.wish, player.dir)
            }
            Actor::Ghost(id) => (true, state.ghosts[id.index()].wish, state.ghosts[id.index()].dir),
        };
        let tap = (!self.taps.is_empty()).then(|| self.taps.remove(0));
        if !remembers {
            let is_closed =
                |dir: &Dir| tap == Some(*dir) || self.held.iter().any(|(_, held)| held == dir);
            return PRIORITY.into_iter().find(is_closed).into();
        }
        // The game itself remembers a push, so one that would tell it nothing is left out of the
        // replay. A held key pushes again once the turn before it has been taken.
        let held = self.held.last().filter(|_| wish.is_none()).map(|(_, dir)| *dir);
        tap.or(held).filter(|&dir| dir != wish.unwrap_or(heading)).into()
    }
}
