//! What a game's steps remember from one to the next, and the work that they have done.

use crate::event::Events;
use crate::grid::Dir;
use crate::realtime;
use crate::turns::{self, Narration, PathSearch, Refusal};

/// What any step costs, beside its ghosts.
const STEP_WORK: u32 = 8;

/// For one setup. It saves time, and never changes an answer.
#[derive(Default)]
pub(crate) struct Cache {
    maze_number: usize,
    pub realtime: realtime::Cache,
    pub(super) search: PathSearch,
    /// A turn-based move that has been worked out ahead, or is being.
    pub(super) prepared: Option<Narration>,
    other_work: u32,
}

/// How much may be done before control goes back to the caller. A unit is about one cell of a
/// search, or one ghost's move in one frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    start: u32,
    limit: Option<u32>,
}

impl Budget {
    pub(super) fn is_spent(self, cache: &Cache) -> bool {
        self.limit.is_some_and(|limit| cache.work().wrapping_sub(self.start) >= limit)
    }
}

impl Cache {
    /// Forgets all that belongs to another maze.
    #[inline(always)]
    pub(super) fn follow(&mut self, maze_number: usize) {
        if maze_number != self.maze_number {
            self.begin_maze(maze_number);
        }
    }

    fn begin_maze(&mut self, maze_number: usize) {
        *self = Cache { maze_number, other_work: self.work(), ..Cache::default() };
    }

    /// A reading that wraps round.
    pub(super) fn work(&self) -> u32 {
        let searches =
            self.realtime.distances.meter.reading().wrapping_add(self.search.total_effort());
        searches.wrapping_add(self.other_work)
    }

    /// From now on. With no limit it is never spent.
    pub(super) fn budget(&self, limit: Option<u32>) -> Budget {
        Budget { start: self.work(), limit }
    }

    pub(super) fn count_frame(&mut self, world: &realtime::World) {
        self.other_work = self.other_work.wrapping_add(STEP_WORK + world.cast.len() as u32);
    }

    /// Goes on with a narration, and tells whether it is done.
    pub(super) fn narrate(
        &mut self,
        world: &turns::World,
        narration: &mut Narration,
        budget: Budget,
    ) -> bool {
        while !narration.is_done() && !budget.is_spent(self) {
            self.other_work = self.other_work.wrapping_add(STEP_WORK);
            narration.advance(world, &mut self.search);
        }
        narration.is_done()
    }

    /// Works a move out ahead, and tells whether playing it will now be quick.
    pub(super) fn prepare_move(
        &mut self,
        world: &turns::World,
        state: &turns::State,
        dir: Dir,
        budget: Budget,
    ) -> bool {
        let begun = self.prepared.take().filter(|narration| narration.is_of(state, dir));
        let Some(mut narration) = begun.or_else(|| Narration::of_move(world, state, dir)) else {
            return true;
        };
        let is_done = self.narrate(world, &mut narration, budget);
        self.prepared = Some(narration);
        is_done
    }

    /// Leaves the move's narration in `prepared` if there is one, and otherwise nothing.
    pub(super) fn play_move(
        &mut self,
        world: &turns::World,
        state: &mut turns::State,
        dir: Dir,
    ) -> Result<Events, Refusal> {
        self.other_work = self.other_work.wrapping_add(STEP_WORK + state.dots.words().len() as u32);
        self.prepared.take_if(|narration| !narration.is_done() || !narration.is_of(state, dir));
        let Some(narration) = &self.prepared else {
            return world.step(state, dir, &mut self.search);
        };
        let points = state.points;
        state.clone_from(narration.state());
        Ok(state.events_since(points))
    }
}
