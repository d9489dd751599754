//! Hunt: one seat is the player, the others are ghosts, and whoever catches him takes his place.
//!
//! The world has one player, and a seated ghost for each other seat. The *runner* is the seat that
//! has the player, and the seats after it, round the table, have the ghosts in order. So no seat has a
//! better place than another, once the first runner is drawn by lot.

use super::{FrameInPlay, Phase, State, World};
use crate::config::Play;
use crate::event::Event;
use crate::seat::{Actor, GhostId, PlayerId};

const CATCH_POINTS: u32 = 500;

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
        if world.config.play == Play::Hunt { self.runner } else { player }
    }

    /// The seat that has this ghost in a Hunt.
    pub(crate) fn hunter_of(&self, world: &World, ghost: GhostId) -> Option<PlayerId> {
        let seat = (self.runner.index() + 1 + ghost.index()) % world.seats.count();
        let is_hunter = world.config.play == Play::Hunt && world.cast[ghost.index()].is_seated;
        is_hunter.then_some(PlayerId(seat as u8))
    }
}

impl FrameInPlay<'_> {
    /// Of hunters that get him at once, the one with the fewest points has caught him. If it was the
    /// computer, nobody scores, and the hunter with the fewest points runs next.
    pub(super) fn reward_the_catcher(&mut self, hit: GhostId) {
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
    pub(super) fn add_to_hunt(&mut self, seat: PlayerId, points: u32) {
        let own = &mut self.state.own_scores[seat.index()];
        *own = (*own + points).min(self.world.config.target);
        self.state.score = self.state.score.max(*own);
    }

    /// Ends the game if someone has reached the target, and tells whether it has.
    pub(super) fn end_hunt(&mut self) -> bool {
        let config = &self.world.config;
        let is_decided = config.play == Play::Hunt && self.state.score == config.target;
        if is_decided {
            self.state.enter(Phase::Won);
            self.events.add(Event::Won);
        }
        is_decided
    }
}
