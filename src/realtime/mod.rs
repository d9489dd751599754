//! The real-time game, on the arcade's model of pixels and half-frames.
//!
//! # How it works
//!
//! A `World` is all that is fixed and a `State` all that changes, and `step` plays one frame. Outside
//! play, a frame only counts down a pause such as READY. In play it has two halves. In each, eyes move,
//! collisions are settled, and then the players and the ghosts move by at most a pixel or two, as their
//! speeds' patterns say (`gait`). After both halves come the pen, the waves of scatter and chase, and
//! the bonus. Last, each ghost that has passed a tile's centre plans its next turn (`plan`).
//!
//! The order is the arcade's, and replays depend on every detail of it.

mod bonus;
mod cache;
mod gait;
mod ghosts;
mod levels;
mod pen;
pub(crate) mod plan;
mod player;
mod state;
#[cfg(test)]
mod tests;
mod world;

pub(crate) use cache::Cache;
pub(crate) use ghosts::{Activity, Ghost};
pub(crate) use levels::bonus_kind;
pub(crate) use player::Player;
pub(crate) use state::{Phase, State};
pub(crate) use world::World;

use crate::event::{Event, Events};
use crate::input::Input;
use crate::seat::{GhostId, PlayerId};
use crate::time::{Frames, HalfFrames, Tenths};
use levels::Level;
use state::{Freeze, Fright};

const FLASH_PERIOD: u8 = 14;
/// Blue ghosts flash when less fright than this is left.
pub(crate) const FLASH_BELOW: HalfFrames = HalfFrames(256);
/// Far-off ghosts learn this often where a player is.
const SIGHTING_PERIOD: Frames = Frames(256);
/// How long all stands still after a ghost is eaten.
const FREEZE: Tenths = Tenths(10);
/// How far into a death the player starts to shrink.
pub(crate) const SHRINK_AT: Frames = Frames(90);

impl Phase {
    /// How long it lasts, if it ends by the clock.
    pub(crate) fn length(self) -> Option<Frames> {
        match self {
            Phase::Banner => Some(Frames(138)),
            Phase::Ready => Some(Frames(120)),
            Phase::Dying => Some(Frames(220)),
            Phase::Cleared => Some(Frames(234)),
            Phase::Intermission => Some(Frames(330)),
            Phase::Playing | Phase::GameOver | Phase::Won => None,
        }
    }
}

/// One frame in the making.
struct FrameInPlay<'a> {
    world: &'a World,
    cache: &'a Cache,
    level: &'a Level,
    state: &'a mut State,
    events: Events,
    /// Some ghost has asked for a plan.
    has_requests: bool,
}

/// Plays one frame, with one input for each of the world's seats.
pub(crate) fn step(world: &World, state: &mut State, inputs: &[Input], cache: &Cache) -> Events {
    let level = world.level(state.level);
    let events = Events::default();
    let mut frame = FrameInPlay { world, cache, level, state, events, has_requests: false };
    frame.state.phase_age += Frames::ONE;
    frame.remember_turns(inputs);
    if frame.state.phase == Phase::Playing {
        frame.play(inputs);
    } else {
        frame.wait(inputs);
    }
    let events = frame.events;
    state.clock = if state.clock == 59 { 0 } else { state.clock + 1 };
    events
}

impl FrameInPlay<'_> {
    /// A seated ghost always remembers its turn, as it may take one only at a tile's centre.
    #[inline]
    fn remember_turns(&mut self, inputs: &[Input]) {
        if self.world.remembers_turns {
            for (player, input) in self.state.players.iter_mut().zip(inputs) {
                player.wish = input.dir().or(player.wish);
            }
        }
        for (place, seated) in self.world.seats.ghosts.iter().enumerate() {
            let input = inputs[self.state.players.len() + place];
            let ghost = &mut self.state.ghosts[seated.index()];
            ghost.wish = input.dir().or(ghost.wish);
        }
    }

    fn wait(&mut self, inputs: &[Input]) {
        let (world, state) = (self.world, &mut *self.state);
        if state.phase == Phase::Dying && state.phase_age == SHRINK_AT {
            self.events.add(Event::Shrink);
        }
        let is_skipped = state.phase == Phase::Intermission && inputs.contains(&Input::Skip);
        if !is_skipped && state.phase.length() != Some(state.phase_age) {
            return;
        }
        match state.phase {
            Phase::Banner => state.enter(Phase::Ready),
            Phase::Ready => state.enter(Phase::Playing),
            Phase::Dying => {
                state.lives -= 1;
                if state.lives == 0 {
                    state.enter(Phase::GameOver);
                    self.events.add(Event::GameOver);
                } else if self.is_cleared() {
                    self.clear_level();
                } else {
                    self.state.begin_next_life(world);
                }
            }
            Phase::Cleared if world.is_last => {
                state.enter(Phase::Won);
                self.events.add(Event::Won);
            }
            Phase::Cleared if matches!(state.level, 2 | 5 | 9 | 13 | 17) => {
                state.enter(Phase::Intermission);
                self.events.add(Event::Intermission);
            }
            _ => {
                state.level += 1;
                state.begin_level(world);
            }
        }
    }

    fn is_cleared(&self) -> bool {
        self.state.dots_eaten == self.world.graph.reachable_dots && self.state.dots_eaten > 0
    }

    fn clear_level(&mut self) {
        self.state.enter(Phase::Cleared);
        self.events.add(Event::LevelClear);
    }

    #[inline]
    fn play(&mut self, inputs: &[Input]) {
        if self.is_cleared() {
            return self.clear_level();
        }
        self.tick_clocks();
        // Eyes appear only as a freeze ends.
        let may_have_eyes =
            self.state.freeze.is_some() || self.state.ghosts.iter().any(Ghost::is_eyes);
        for half in 0..2 {
            if may_have_eyes {
                self.move_eyes(half);
            }
            if self.state.freeze.is_some() {
                self.thaw();
                continue;
            }
            if let Some((player, ghost)) = self.find_hit() {
                if self.state.ghosts[ghost.index()].is_blue {
                    self.eat_ghost(player, ghost);
                    continue;
                }
                self.state.enter(Phase::Dying);
                self.state.bonus.remove();
                return self.events.add(Event::Death(player, Some(ghost)));
            }
            for (id, &input) in inputs[..self.state.players.len()].iter().enumerate() {
                self.move_player(PlayerId(id as u8), input);
            }
            self.move_ghosts(half);
            self.run_down_fright();
            self.release_by_dots();
        }
        self.release_when_idle();
        if self.state.freeze.is_none() {
            self.move_in_pens();
            self.run_waves();
        }
        self.run_bonus();
        if self.state.phase_age.0.is_multiple_of(SIGHTING_PERIOD.0) {
            for player in &mut self.state.players {
                player.last_seen = player.cell;
            }
        }
        if self.has_requests {
            plan::work_out_requests(self.world, self.state, self.cache);
        }
    }

    fn tick_clocks(&mut self) {
        let state = &mut *self.state;
        if state.clock.is_multiple_of(6) {
            if let Some(Freeze { tenths: Some(tenths), .. }) = &mut state.freeze {
                tenths.count_down();
            }
            state.bonus.tick(state.clock == 0);
        }
        if state.fright.is_on() && state.freeze.is_none() {
            let fright = &mut state.fright;
            fright.flash_clock = (fright.flash_clock + 1) % FLASH_PERIOD;
            fright.is_white ^= fright.flash_clock == 0 && fright.left < FLASH_BELOW;
        }
    }

    fn thaw(&mut self) {
        let Some(freeze) = &mut self.state.freeze else { return };
        if *freeze.tenths.get_or_insert(FREEZE) == Tenths::ZERO {
            self.state.ghosts[freeze.ghost.index()].activity = Activity::Eyes;
            self.state.freeze = None;
        }
    }

    /// Of several at once, the first player's hit counts now, and the others' a half-frame later.
    #[inline]
    fn find_hit(&self) -> Option<(PlayerId, GhostId)> {
        for (id, player) in self.state.players.iter().enumerate() {
            if let Some(ghost) = self.ghost_that_hits(player) {
                return Some((PlayerId(id as u8), GhostId(ghost as u8)));
            }
        }
        None
    }

    /// As in the arcade, the last in the list counts, whether it is blue or not.
    #[inline]
    fn ghost_that_hits(&self, player: &Player) -> Option<usize> {
        let State { ghosts, fright, .. } = &*self.state;
        let on_his_tile =
            ghosts.iter().rposition(|ghost| ghost.cell == player.cell && ghost.is_solid());
        if on_his_tile.is_some() || !fright.is_on() {
            return on_his_tile;
        }
        let is_close = |gap: i32| (0..4).contains(&gap);
        ghosts.iter().rposition(|ghost| {
            is_close(player.at.x - ghost.at.x)
                && is_close(ghost.at.y - player.at.y)
                && ghost.is_solid()
        })
    }

    fn eat_ghost(&mut self, player: PlayerId, ghost: GhostId) {
        let points = 200 << self.state.fright.eaten;
        self.state.fright.eaten = (self.state.fright.eaten + 1).min(3);
        self.state.freeze = Some(Freeze { player, ghost, points, tenths: None });
        self.add_score(player, points.into());
        self.events.add(Event::GhostEaten(player, ghost));
        if points == 1600 {
            self.events.add(Event::FullChain(player));
        }
    }

    fn add_score(&mut self, player: PlayerId, points: u32) {
        let state = &mut *self.state;
        state.score = state.score.saturating_add(points);
        let own = &mut state.own_scores[player.index()];
        *own = own.saturating_add(points);
        if !state.has_had_extra_life && (1..=state.score).contains(&self.world.config.extra_life) {
            state.has_had_extra_life = true;
            state.lives += 1;
            self.events.add(Event::ExtraLife(player));
        }
    }

    fn frighten(&mut self) {
        self.state.fright = Fright { left: self.level.fright, ..Fright::default() };
        for ghost in &mut self.state.ghosts {
            (ghost.is_blue, ghost.must_reverse) = (true, true);
        }
    }

    #[inline]
    fn run_down_fright(&mut self) {
        let state = &mut *self.state;
        if !state.fright.is_on() {
            return;
        }
        state.fright.left.count_down();
        if !state.fright.is_on() || !state.ghosts.iter().any(|ghost| ghost.is_blue) {
            state.fright = Fright::default();
            for ghost in &mut state.ghosts {
                ghost.is_blue = false;
            }
        }
    }

    fn run_waves(&mut self) {
        let state = &mut *self.state;
        let Some(length) = self.level.wave_length(state.wave).filter(|_| !state.fright.is_on())
        else {
            return;
        };
        state.wave_age += Frames::ONE;
        if state.wave_age >= length {
            (state.wave, state.wave_age) = (state.wave.wrapping_add(1), Frames::ZERO);
            for ghost in &mut state.ghosts {
                ghost.must_reverse = true;
            }
        }
    }
}
