//! Three stars for a real-time level: it is cleared, no life is lost on it, and it is under par time.

use super::Game;
use crate::basics::time::FRAME_MICROSECONDS;
use crate::rules::realtime::Phase;

impl Game {
    /// The par time in seconds. A maze that names none gets ten, and one for every three dots.
    pub(crate) fn par_time(&self) -> Option<u32> {
        let (world, _) = self.realtime()?;
        Some(self.map().about.par_time.unwrap_or(10 + world.graph.reachable_dots / 3))
    }

    /// A level has no star until it is cleared.
    pub(crate) fn stars_of_level(&self) -> [bool; 3] {
        let Some((world, state)) = self.realtime() else { return [false; 3] };
        let is_cleared = world.play.has_levels
            && matches!(state.phase, Phase::Cleared | Phase::Intermission | Phase::Won);
        let counts = self.counts_of_level();
        let seconds = u64::from(counts.steps) * u64::from(FRAME_MICROSECONDS) / 1_000_000;
        let is_under_par = self.par_time().is_some_and(|par| seconds < par.into());
        [true, counts.deaths == 0, is_under_par].map(|is_earned| is_cleared && is_earned)
    }
}
