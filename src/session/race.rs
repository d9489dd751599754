//! A race: another run on the same mazes and seed, kept at the same step as the game in play.

use super::{Mode, Session};
use crate::game::{Game, History};

pub(crate) struct Race {
    history: History,
}

impl Race {
    /// At the step of the game in play, or at its own end.
    pub(crate) fn rival(&self) -> &Game {
        self.history.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.history.position() == self.history.len()
    }
}

impl Session {
    /// Races this run, which has the setup that is chosen, until something else is chosen.
    pub(crate) fn race(&mut self, history: History) {
        self.choices.fixed_seed = Some(history.game().setup().seed);
        self.race = Some(Race { history });
    }

    pub(super) fn end_race(&mut self) {
        (self.race, self.choices.fixed_seed) = (None, None);
    }

    pub(super) fn keep_rival_in_step(&mut self) {
        if let Some(Race { history }) = &mut self.race {
            let step = if self.playback.mode == Mode::Title { 0 } else { self.history.position() };
            history.seek_within(step, history.budget(self.playback.slice));
        }
    }
}
