//! The ghosts' paths in a turn-based history. Among many ghosts on a large board one move takes
//! seconds, so they are worked out a search at a time, within a `Budget`.

use super::{Budget, Cache, History};
use crate::basics::input::Input;
use crate::rules::turns::{Narration, World};

/// Goes on with a narration, and tells whether it is done.
fn advance(narration: &mut Narration, world: &World, cache: &mut Cache, budget: Budget) -> bool {
    while !narration.is_done() && !budget.is_spent(cache) {
        cache.count_step(0);
        narration.advance(world, &mut cache.games.turns.search);
    }
    narration.is_done()
}

impl History {
    /// Works on the next step, if it is a turn-based move. True when playing it will be quick.
    pub(crate) fn prepare(&mut self, input: Input, budget: Budget) -> bool {
        let (Some((world, state)), Some(dir)) = (self.game.turns(), input.dir()) else {
            return true;
        };
        let begun = self.cache.games.turns.prepared.take().filter(|begun| begun.is_of(state, dir));
        let Some(mut narration) = begun.or_else(|| Narration::of_move(world, state, dir)) else {
            return true;
        };
        let is_done = advance(&mut narration, world, &mut self.cache, budget);
        self.cache.games.turns.prepared = Some(narration);
        is_done
    }

    /// Works out the ghosts' paths in the move that led here. True when they are known.
    pub(crate) fn narrate(&mut self, budget: Budget) -> bool {
        let Some((world, _)) = self.game.turns() else { return true };
        let begun = self.narration.take();
        let mut narration = begun.unwrap_or_else(|| self.begin_narration(world, self.position()));
        let is_done = advance(&mut narration, world, &mut self.cache, budget);
        self.narration = Some(narration);
        is_done
    }

    /// The narration of the move that led to `step`. The first position of a maze has an opening.
    pub(super) fn begin_narration(&self, world: &World, step: u32) -> Narration {
        let before = self.game_at(step.saturating_sub(1));
        let of_move = || {
            Narration::of_move(world, before.turns()?.1, self.inputs()[step as usize - 1].dir()?)
        };
        let is_same_maze = step > 0 && before.maze_number() == self.game.maze_number();
        is_same_maze.then(of_move).flatten().unwrap_or_else(|| Narration::opening(world))
    }

    /// `None` in any other game, and until `narrate` is done.
    pub(crate) fn narration(&self) -> Option<&Narration> {
        self.narration.as_ref().filter(|narration| narration.is_done())
    }

    /// Whether `narrate` has work to do.
    pub(crate) fn lacks_narration(&self) -> bool {
        self.game.turns().is_some() && self.narration().is_none()
    }

    /// How far the move that is being worked on is along, from 0 to 1.
    pub(crate) fn progress_of_move(&self) -> f32 {
        let unfinished = self.narration.as_ref().filter(|narration| !narration.is_done());
        self.cache.games.turns.prepared.as_ref().or(unfinished).map_or(0.0, Narration::progress)
    }
}
