//! The real-time game, on the arcade's model of pixels and half-frames.

mod bonus;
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

pub(crate) use ghosts::{Activity, Ghost};
pub(crate) use levels::bonus_kind;
pub(crate) use state::{Phase, State};
pub(crate) use world::World;

use crate::event::{Event, Events};
use crate::input::Input;
use levels::Level;
use state::{Freeze, Fright};

/// The arcade's screen refreshes 60.606 times a second.
pub(crate) const FRAME_MICROSECONDS: u32 = 16_500;

const FLASH_PERIOD: u8 = 14;
/// Blue ghosts flash when fewer half-frames of fright than this are left.
pub(crate) const FLASH_BELOW: u32 = 256;
const SCENT_PERIOD: u32 = 256;

impl Phase {
    /// How many frames it lasts, if it ends by the clock.
    pub(crate) fn length(self) -> Option<u32> {
        match self {
            Phase::Banner => Some(138),
            Phase::Ready => Some(120),
            Phase::Dying => Some(220),
            Phase::Cleared => Some(234),
            Phase::Intermission => Some(330),
            Phase::Playing | Phase::GameOver => None,
        }
    }
}

/// One frame in the making.
struct Frame<'a> {
    world: &'a World,
    level: &'a Level,
    state: &'a mut State,
    events: Events,
    /// Some ghost has asked for a plan.
    has_requests: bool,
}

/// Plays one frame.
pub(crate) fn step(world: &World, state: &mut State, input: Input) -> Events {
    let level = world.level(state.level);
    let mut frame = Frame { world, level, state, events: Events::NONE, has_requests: false };
    frame.state.phase_age = frame.state.phase_age.wrapping_add(1);
    if world.remembers_turns && input.dir().is_some() {
        frame.state.player.wish = input.dir();
    }
    if frame.state.phase == Phase::Playing {
        frame.play(input);
    } else {
        frame.wait(input);
    }
    let events = frame.events;
    state.clock = if state.clock == 59 { 0 } else { state.clock + 1 };
    events
}

impl Frame<'_> {
    fn wait(&mut self, input: Input) {
        let (world, state) = (self.world, &mut *self.state);
        if state.phase == Phase::Dying && state.phase_age == 90 {
            self.events.add(Event::Shrink);
        }
        let is_skipped = state.phase == Phase::Intermission && input == Input::Skip;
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
    fn play(&mut self, input: Input) {
        if self.is_cleared() {
            return self.clear_level();
        }
        self.tick_clocks();
        for half in 0..2 {
            self.move_eyes(half);
            if self.state.freeze.is_some() {
                self.thaw();
                continue;
            }
            if let Some(index) = self.find_hit() {
                if self.state.ghosts[index].is_blue {
                    self.eat_ghost(index);
                    continue;
                }
                self.state.enter(Phase::Dying);
                self.state.bonus.remove();
                return self.events.add(Event::Death);
            }
            let left_cell = self.state.player.cell;
            self.move_player(input);
            self.move_ghosts(half, left_cell);
            self.run_down_fright();
            self.release_by_dots();
        }
        self.release_when_idle();
        if self.state.freeze.is_none() {
            self.move_in_pens();
            self.run_waves();
        }
        self.run_bonus();
        if self.state.phase_age.is_multiple_of(SCENT_PERIOD) {
            self.state.scent = self.state.player.cell;
        }
        if self.has_requests {
            plan::work_out_requests(self.world, self.state);
        }
    }

    fn tick_clocks(&mut self) {
        let state = &mut *self.state;
        if state.clock.is_multiple_of(6) {
            if let Some(Freeze { tenths: Some(tenths), .. }) = &mut state.freeze {
                *tenths = tenths.saturating_sub(1);
            }
            state.bonus.tick(state.clock == 0);
        }
        if state.fright.left > 0 && state.freeze.is_none() {
            let fright = &mut state.fright;
            fright.flash_clock = (fright.flash_clock + 1) % FLASH_PERIOD;
            fright.is_white ^= fright.flash_clock == 0 && fright.left < FLASH_BELOW;
        }
    }

    fn thaw(&mut self) {
        let Some(freeze) = &mut self.state.freeze else { return };
        if *freeze.tenths.get_or_insert(10) == 0 {
            self.state.ghosts[usize::from(freeze.ghost)].activity = Activity::Eyes;
            self.state.freeze = None;
        }
    }

    #[inline]
    fn find_hit(&self) -> Option<usize> {
        let State { player, ghosts, fright, .. } = &*self.state;
        let on_his_tile =
            ghosts.iter().rposition(|ghost| ghost.cell == player.cell && ghost.is_solid());
        if on_his_tile.is_some() || fright.left == 0 {
            return on_his_tile;
        }
        let is_close = |gap: i32| (0..4).contains(&gap);
        ghosts.iter().rposition(|ghost| {
            is_close(player.at.x - ghost.at.x)
                && is_close(ghost.at.y - player.at.y)
                && ghost.is_solid()
        })
    }

    fn eat_ghost(&mut self, index: usize) {
        let points = 200 << self.state.fright.eaten;
        self.state.fright.eaten = (self.state.fright.eaten + 1).min(3);
        self.state.freeze = Some(Freeze { ghost: index as u8, points, tenths: None });
        self.add_score(points.into());
        self.events.add(Event::GhostEaten);
    }

    fn add_score(&mut self, points: u32) {
        let state = &mut *self.state;
        state.score = state.score.saturating_add(points);
        if !state.has_had_extra_life && (1..=state.score).contains(&self.world.extra_life) {
            state.has_had_extra_life = true;
            state.lives += 1;
            self.events.add(Event::ExtraLife);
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
        if state.fright.left == 0 {
            return;
        }
        state.fright.left -= 1;
        if state.fright.left == 0 || !state.ghosts.iter().any(|ghost| ghost.is_blue) {
            state.fright = Fright::default();
            state.ghosts.iter_mut().for_each(|ghost| ghost.is_blue = false);
        }
    }

    fn run_waves(&mut self) {
        let state = &mut *self.state;
        let Some(length) = self.level.wave_length(state.wave).filter(|_| state.fright.left == 0)
        else {
            return;
        };
        state.wave_age += 1;
        if state.wave_age >= length {
            (state.wave, state.wave_age) = (state.wave.wrapping_add(1), 0);
            state.ghosts.iter_mut().for_each(|ghost| ghost.must_reverse = true);
        }
    }
}
