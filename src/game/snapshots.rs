//! Copies of a game along its history, near enough that any step is quickly reached from one.

use super::Game;

/// When the copies outgrow this, every second one goes, and new ones come half as often.
const MOST_BYTES: usize = 12 << 20;

pub(super) struct Snapshots {
    /// Each with its step. The first is the start.
    kept: Vec<(u32, Game)>,
    /// One is taken after this many steps, or sooner after this much work.
    most_steps: u32,
    most_work: u32,
    /// The cache's reading at the latest one.
    work_at_last: u32,
}

impl Snapshots {
    pub(super) fn new(start: &Game) -> Snapshots {
        Snapshots {
            kept: vec![(0, start.clone())],
            most_steps: 64,
            most_work: 200_000,
            work_at_last: 0,
        }
    }

    /// The latest at or before `step`.
    pub(super) fn before(&self, step: u32) -> &(u32, Game) {
        &self.kept[self.kept.partition_point(|(at, _)| *at <= step) - 1]
    }

    /// Called after every step. It keeps a snapshot of only some.
    #[inline(always)]
    pub(super) fn offer(&mut self, step: u32, game: &Game, work: u32) {
        let Some((last_step, last)) = self.kept.last() else { return };
        // Entering a maze builds its world, which is the dearest step of all.
        let is_due = step - last_step >= self.most_steps
            || work.wrapping_sub(self.work_at_last) >= self.most_work
            || game.maze_number() != last.maze_number();
        if is_due {
            self.keep(step, game, work);
        }
    }

    fn keep(&mut self, step: u32, game: &Game, work: u32) {
        self.kept.push((step, game.clone()));
        self.work_at_last = work;
        if self.kept.len() * game.bytes() > MOST_BYTES {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.most_steps = self.most_steps.saturating_mul(2);
            self.most_work = self.most_work.saturating_mul(2);
        }
    }

    pub(super) fn forget_after(&mut self, step: u32) {
        self.kept.truncate(self.kept.partition_point(|(at, _)| *at <= step));
    }

    #[cfg(test)]
    pub(super) fn count(&self) -> usize {
        self.kept.len()
    }
}
