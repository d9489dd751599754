//! Playing a recording again, a slice at a time, and holding it to its checksums.

use super::{Fault, Replay};
use crate::game::{CHECK_PERIOD, History};

pub(crate) struct Rerun {
    pub replay: Replay,
    pub history: History,
    steps: u32,
}

impl Rerun {
    pub(crate) fn open(bytes: &[u8]) -> Result<Rerun, Fault> {
        Rerun::of(Replay::decode(bytes)?)
    }

    pub(crate) fn of(replay: Replay) -> Result<Rerun, Fault> {
        let history = replay.history()?;
        Ok(Rerun { steps: history.len(), history, replay })
    }

    /// How many steps the recording has.
    pub(crate) fn steps(&self) -> u32 {
        self.steps
    }

    /// Plays up to `steps` more, and tells how many are left.
    pub(crate) fn advance(&mut self, steps: u32) -> Result<u32, Fault> {
        let Some(recording) = &self.replay.recording else { return Ok(0) };
        let history = &mut self.history;
        for step in (history.position() + 1..=self.steps).take(steps as usize) {
            let is_played = history.advance().is_some();
            let is_due = step.is_multiple_of(CHECK_PERIOD);
            let expected = || recording.checks.get((step / CHECK_PERIOD) as usize - 1);
            if !is_played || is_due && history.checks().last() != expected() {
                return Err(Fault::Diverges { step });
            }
        }
        match self.steps - history.position() {
            0 if history.game().checksum() != recording.last_check => {
                Err(Fault::Diverges { step: self.steps })
            }
            left => Ok(left),
        }
    }

    /// Plays all of it, and tells now and then how many steps are done.
    pub(crate) fn finish(&mut self, mut on_progress: impl FnMut(u32, u32)) -> Result<(), Fault> {
        // A frame takes under a microsecond, but one turn-based move can take a second.
        let slice = if self.history.game().runs_by_the_clock() { 256 } else { 1 };
        while self.advance(slice)? > 0 {
            on_progress(self.history.position(), self.steps);
        }
        Ok(())
    }
}
