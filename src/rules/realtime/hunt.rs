//! Hunt: one seat is the player, the others are ghosts, and whoever catches him takes his place.
//!
//! The world has one player, and a seated ghost for each other seat. The *runner* is the seat that
//! has the player, and the seats after it, round the table, have the ghosts in order. So no seat has a
//! better place than another, once the first runner is drawn by lot.

use super::gait::Gait;
use super::levels::Level;
use super::play::{FRAMES_FOR_A_DOT, FRAMES_FOR_A_LEVEL, LEVELS, PlayRules};
use super::{FrameInPlay, State, World};
use crate::basics::event::Event;
use crate::basics::seat::{Actor, GhostId, PlayerId};
use crate::basics::time::{Frames, HalfFrames};
use crate::config::Config;

const CATCH_POINTS: u32 = 500;
/// The ghosts speed up each time that a run has lasted this much longer.
const STEP_OF_A_RUN: Frames = Frames::from_seconds(3);

pub(super) const RULES: PlayRules = PlayRules {
    has_levels: false,
    passes_the_player: true,
    level: level_of_run,
    row_in_force: Some(|state| state.phase_age.0 / STEP_OF_A_RUN.0 + 1),
    // One energizer must not decide the match.
    ghost_points: |_| (200, 0),
    add_score: |frame, _, points| frame.add_to_hunt(frame.state.runner, points),
    on_catch: |frame, _, ghost| {
        frame.stop_for_a_death();
        frame.reward_the_catcher(ghost);
    },
    is_won: Some(|world, state| state.score == world.config.target),
    // A Hunt can go on well with its last dots left alone.
    frame_limit: |world| {
        world.config.players * FRAMES_FOR_A_LEVEL + FRAMES_FOR_A_DOT * world.graph.reachable_dots
    },
    ..LEVELS
};

/// A step of one run in a Hunt. The ghosts gain on the runner, so that everybody gets a turn.
fn level_of_run(row: u32, config: &Config, dots: u32) -> Level {
    let step = row - 1;
    const PLAYER: u32 = 80;
    let ghost = (config.ghost_speed.unwrap_or(95) + 4 * step).min(200) * PLAYER;
    Level {
        player: [Gait::new(PLAYER * 100); 2],
        ghost: [ghost, ghost, ghost, ghost * 2 / 3, ghost / 2].map(Gait::new),
        fright: HalfFrames::from_seconds(config.frightened_seconds.unwrap_or(4)),
        ..Level::new(3, config, dots)
    }
}

impl State {
    /// Whom a seat steers now.
    pub(crate) fn actor_of(&self, world: &World, seat: usize) -> Actor {
        let count = world.seats.count();
        let place = (seat + count - self.runner.index()) % count;
        match place.checked_sub(self.players.len()) {
            None => Actor::Player(PlayerId(place as u8)),
            Some(ghost) => Actor::Ghost(world.seats.ghosts[ghost]),
        }
    }

    /// The seat that has this player, and gets his points.
    #[inline]
    pub(crate) fn seat_of(&self, world: &World, player: PlayerId) -> PlayerId {
        if world.play.passes_the_player { self.runner } else { player }
    }

    /// The seat that has this ghost in a Hunt.
    pub(crate) fn hunter_of(&self, world: &World, ghost: GhostId) -> Option<PlayerId> {
        let seat = (self.runner.index() + 1 + ghost.index()) % world.seats.count();
        let is_hunter = world.play.passes_the_player && world.cast[ghost.index()].is_seated;
        is_hunter.then_some(PlayerId(seat as u8))
    }
}

impl FrameInPlay<'_> {
    /// When several hunters reach him at once, the one with the fewest points has caught him. If it was the
    /// computer, nobody scores, and the hunter with the fewest points runs next.
    fn reward_the_catcher(&mut self, hit: GhostId) {
        let (world, state) = (self.world, &*self.state);
        let has_him = |id: &GhostId| {
            let ghost = &state.ghosts[id.index()];
            *id == hit || ghost.cell == state.players[0].cell && ghost.is_solid() && !ghost.is_blue
        };
        let poorest = |ghosts: &mut dyn Iterator<Item = GhostId>| {
            let seats = ghosts.filter_map(|ghost| state.hunter_of(world, ghost));
            seats.min_by_key(|seat| state.own_scores[seat.index()])
        };
        let hunters = || world.seats.ghosts.iter().copied();
        let catcher = poorest(&mut hunters().filter(has_him));
        self.state.next_runner = catcher.or(poorest(&mut hunters())).unwrap_or(state.runner);
        if let Some(seat) = catcher {
            self.add_to_hunt(seat, CATCH_POINTS);
            self.events.add(Event::Catch(seat));
        }
    }

    /// The game's score is the leader's. It stops at the target, so wins rank by their time.
    fn add_to_hunt(&mut self, seat: PlayerId, points: u32) {
        let own = &mut self.state.own_scores[seat.index()];
        *own = (*own + points).min(self.world.config.target);
        self.state.score = self.state.score.max(*own);
    }
}
