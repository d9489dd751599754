//! A race: another run on the same mazes and seed, kept at the same step as the game in play.

use super::chosen::Chosen;
use super::{Mode, Problems, RivalRun, Session};
use crate::game::{Game, History, Setup};

pub(crate) struct Race {
    history: History,
    /// The setup of each game against it.
    pub(super) setup: Setup,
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
    /// Races this run, which is on the mazes that are chosen, until something else is chosen.
    pub(crate) fn race(&mut self, history: History, run: RivalRun) -> Result<(), Problems> {
        let recorded = history.game().setup();
        let theirs = Chosen::as_recorded(recorded, None);
        let setup =
            Setup::new(theirs.file.clone(), theirs.settings(None), Vec::new(), recorded.seed);
        self.race = Some(Race { setup: setup.map_err(|refusal| vec![*refusal])?, history });
        let mut chosen = self.chosen.clone();
        chosen.choices.rival = Some(run);
        self.put_in_force(chosen);
        Ok(())
    }

    pub(super) fn keep_rival_in_step(&mut self) {
        if let Some(Race { history, .. }) = &mut self.race {
            let step = if self.playback.mode == Mode::Title { 0 } else { self.history.position() };
            history.seek_within(step, history.budget(self.playback.slice));
        }
    }
}
