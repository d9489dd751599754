//! Moving through time: forwards by the clock, backwards by rewind, and by single steps.

use super::{Mode, Pause, Session};
use crate::config::Key;
use crate::event::{Event, Events};
use crate::grid::{Dir, Pixel};
use crate::input::Input;
use crate::realtime::{FRAME_MICROSECONDS, Phase};
use crate::replay::Played;

/// The pace at which turn-based moves are played back.
const MOVE_MICROSECONDS: u32 = 330_000;

impl Session {
    /// Runs the steps that are due, and returns all that has happened since the last call.
    pub(crate) fn tick(&mut self, elapsed_ms: f64) -> Events {
        let game_speed = f64::from(self.setting(Key::GameSpeed)) / 100.0;
        if self.is_turns() {
            self.since_move += (elapsed_ms.max(0.0) * game_speed) as f32;
        }
        if self.rewinding.is_some() {
            for _ in 0..self.clock.steps_due(elapsed_ms, game_speed, FRAME_MICROSECONDS) {
                self.rewind();
            }
        } else if self.is_running() {
            let speed = game_speed * f64::from(self.speed) / 100.0;
            let due = self.clock.steps_due(elapsed_ms, speed, self.period());
            self.aids.is_practice |= self.mode == Mode::Live && self.speed < 100 && due > 0;
            for left in (0..due).rev() {
                if left == 0 && !self.is_turns() {
                    self.before = self.places();
                }
                self.advance();
            }
        }
        std::mem::take(&mut self.events)
    }

    /// Whether the clock moves the game on.
    pub(crate) fn is_running(&self) -> bool {
        self.pause == Pause::No
            && match self.mode {
                Mode::Title => self.pilot.is_some(),
                Mode::Live if self.is_turns() => !self.script.is_empty(),
                Mode::Live => !self.played.is_over(),
                Mode::Watching => true,
            }
    }

    fn period(&self) -> u32 {
        if self.is_turns() { MOVE_MICROSECONDS } else { FRAME_MICROSECONDS }
    }

    /// How far the next frame is along, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        self.clock.fraction(self.period())
    }

    /// Where the player, each ghost and any bonus are.
    pub(crate) fn places(&self) -> Vec<Pixel> {
        match &self.played {
            Played::Realtime(timeline) => {
                let state = timeline.state();
                let mut places = vec![state.player.at];
                places.extend(state.ghosts.iter().map(|ghost| ghost.at));
                places.extend(state.bonus.item.map(|item| item.at));
                places
            }
            Played::Turns(game) => {
                let cells = [game.state().player].into_iter().chain(game.state().ghosts.clone());
                cells.map(|cell| game.world().graph[cell].pos.centre()).collect()
            }
        }
    }

    fn advance(&mut self) {
        let is_watching = self.mode == Mode::Watching;
        match &mut self.played {
            Played::Turns(_) if is_watching => self.glide_to(self.played.position() + 1),
            Played::Turns(_) => {
                if let Some(dir) = self.script.pop() {
                    self.aids.is_piloted = true;
                    self.make_move(dir);
                }
            }
            Played::Realtime(timeline) if is_watching => {
                self.events.merge(timeline.advance());
            }
            Played::Realtime(timeline) => {
                let (world, state) = (&timeline.world, timeline.state());
                let skips = std::mem::take(&mut self.wants_skip) || self.mode == Mode::Title;
                let input = match &mut self.pilot {
                    _ if skips && state.phase == Phase::Intermission => Input::Skip,
                    Some(pilot) => pilot.steer(world, state),
                    None => self.stick.read(world, state),
                };
                self.aids.is_piloted |= self.pilot.is_some();
                self.events.merge(timeline.record(input));
            }
        }
        if is_watching && self.played.position() == self.played.len() {
            self.pause = Pause::Yes;
        } else if self.mode == Mode::Title && self.played.is_over() {
            self.reset(false);
        }
    }

    pub(super) fn make_move(&mut self, dir: Dir) {
        let before = self.places();
        let Played::Turns(game) = &mut self.played else { return };
        match game.play(dir) {
            Ok(events) => self.moved(before, events),
            Err(refusal) => self.refuse(refusal.reason()),
        }
    }

    fn glide_to(&mut self, step: u32) {
        let before = self.places();
        self.go_to(step);
        self.moved(before, Events::NONE);
    }

    fn moved(&mut self, before: Vec<Pixel>, events: Events) {
        (self.before, self.since_move, self.notice) = (before, 0.0, "");
        self.revision += 1;
        self.events.merge(events);
    }

    pub(super) fn refuse(&mut self, reason: &'static str) {
        self.notice = reason;
        self.revision += 1;
        self.events.add(Event::InvalidMove);
    }

    pub(super) fn set_rewinding(&mut self, is_held: bool) {
        if !is_held || self.mode == Mode::Title {
            self.rewinding = None;
        } else if self.rewinding.is_none() {
            self.rewinding = Some(0);
            self.pause = if self.mode == Mode::Live { Pause::No } else { self.pause };
        }
    }

    /// Starts at double speed and gathers pace, so that the start of a long game is in reach.
    fn rewind(&mut self) {
        let held = self.rewinding.unwrap_or(0);
        self.rewinding = Some(held.saturating_add(1));
        let seconds = (held / 60).min(20);
        self.go_to(self.played.position().saturating_sub(2 + seconds * seconds / 2));
    }

    /// One frame or move forwards or back. A game that runs by the clock pauses.
    pub(crate) fn step(&mut self, by: i32) {
        let target = self.played.position().saturating_add_signed(by);
        if self.mode == Mode::Title {
            return;
        } else if self.is_turns() {
            self.glide_to(target);
        } else if by > 0 && self.mode == Mode::Live {
            self.aids.is_practice |= !self.played.is_over();
            self.advance();
            self.before.clear();
        } else {
            self.go_to(target);
        }
        if self.mode == Mode::Watching || !(self.is_turns() || self.played.is_over()) {
            self.pause = Pause::Yes;
        }
    }

    /// Moves about in the replay being watched.
    pub(crate) fn seek(&mut self, step: u32) {
        if self.mode == Mode::Watching {
            self.go_to(step);
        }
    }

    fn go_to(&mut self, step: u32) {
        self.aids.is_practice |= self.mode == Mode::Live && step < self.played.position();
        self.played.seek(step);
        self.jumped();
    }
}
