//! Who steers the first seat: a person's stick, the planner, or a line of the solver's.

use super::stick::Stick;
use crate::autopilot::Planner;
use crate::game::{Board, Game};
use crate::grid::Dir;
use crate::input::Input;
use crate::realtime::Phase;

#[derive(Default)]
pub(crate) struct Controls {
    pub(super) stick: Stick,
    pilot: Option<Planner>,
    /// Turn-based moves still to be played, last first.
    script: Vec<Dir>,
    pub(super) wants_skip: bool,
}

impl Controls {
    pub(super) fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    pub(super) fn set_pilot(&mut self, is_on: bool) {
        self.pilot = is_on.then(Planner::new);
    }

    /// Whether the next input is not a person's.
    pub(crate) fn is_automatic(&self) -> bool {
        self.has_pilot() || !self.script.is_empty()
    }

    /// Any but the letters `udlr` are passed over.
    pub(super) fn set_script(&mut self, moves: &str) {
        self.script = moves.chars().rev().filter_map(Dir::from_letter).collect();
    }

    /// Keys that are let go while the window is away send no event.
    pub(super) fn let_go(&mut self) {
        self.stick = Stick::default();
        self.script.clear();
    }

    /// After a jump in time, no plan holds.
    pub(super) fn forget_plans(&mut self) {
        self.script.clear();
        self.stick.forget_taps();
        self.set_pilot(self.has_pilot());
    }

    pub(super) fn next_input(&mut self, game: &Game) -> Input {
        let Board::Realtime(world, state) = game.board() else { return self.script.pop().into() };
        let skips = std::mem::take(&mut self.wants_skip);
        match &mut self.pilot {
            _ if skips && state.phase == Phase::Intermission => Input::Skip,
            // The planner foresees only games in which it is alone.
            Some(pilot) if world.seats.count() == 1 => pilot.steer(world, state),
            _ => self.stick.read(world, state),
        }
    }
}
