//! Batch play: pilots play seeded games, and the results are summed up.

#![cfg(any(feature = "cli", feature = "lab", test))]

#[cfg(any(feature = "lab", test))]
mod rating;
#[cfg(feature = "cli")]
pub(crate) mod summary;
#[cfg(test)]
mod tests;

#[cfg(any(feature = "lab", test))]
pub(crate) use rating::Rating;

use crate::autopilot::{Blind, Planner};
use crate::config::Config;
use crate::event::Event;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::realtime::{self, Phase, State, World};

/// A level times out after this many frames, about five minutes, and some more for each dot.
const LEVEL_FRAMES: u32 = 18_000;
const FRAMES_A_DOT: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pilot {
    Blind,
    Planner,
}

impl Pilot {
    pub(crate) const ALL: [Pilot; 2] = [Pilot::Blind, Pilot::Planner];

    pub(crate) fn name(self) -> &'static str {
        ["blind", "planner"][self as usize]
    }
}

enum Seat {
    Blind(Blind),
    Planner(Box<Planner>),
}

/// How a game has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    /// Energizers included.
    pub dots: u32,
    /// Those begun, so one that was cut short counts.
    pub lives: u32,
    pub score: u32,
    pub levels_cleared: u32,
    pub timed_out: bool,
    /// As the map file counts tiles.
    pub deaths: Vec<Pos>,
}

/// One game with a pilot at the controls.
pub(crate) struct Bout {
    world: World,
    state: State,
    seat: Seat,
    levels: u32,
    level_frames: u32,
    record: Record,
}

impl Bout {
    /// It ends with the last life, when `levels` are cleared, or when a level times out.
    pub(crate) fn new(maze: &Maze, config: &Config, pilot: Pilot, seed: u32, levels: u32) -> Bout {
        let world = World::new(maze, config, seed);
        let seat = match pilot {
            Pilot::Blind => Seat::Blind(Blind::new(seed)),
            Pilot::Planner => Seat::Planner(Box::new(Planner::new())),
        };
        let record = Record { lives: 1, ..Record::default() };
        Bout { state: State::new(&world), world, seat, levels, level_frames: 0, record }
    }

    #[cfg(any(feature = "cli", test))]
    pub(crate) fn finish(mut self) -> Record {
        while self.play_frame() {}
        self.record
    }

    /// Whether the game goes on.
    fn play_frame(&mut self) -> bool {
        let Bout { world, state, record, .. } = self;
        let input = match &mut self.seat {
            Seat::Blind(blind) => blind.steer(world, state),
            Seat::Planner(planner) => planner.steer(world, state),
        };
        let (eaten, lives) = (state.dots_eaten, state.lives);
        let events = realtime::step(world, state, input);
        record.dots += state.dots_eaten.saturating_sub(eaten);
        record.lives += u32::from((1..lives).contains(&state.lives));
        record.score = state.score;
        if events.has(Event::Death) {
            let (graph, Pos { x, y }) = (&world.graph, state.player.at.tile());
            let last_column = graph.width - 2 * graph.margin - 1;
            record.deaths.push(Pos::new((x - graph.margin).clamp(0, last_column), y));
        }
        self.level_frames += u32::from(state.phase == Phase::Playing);
        if events.has(Event::LevelClear) {
            record.levels_cleared += 1;
            self.level_frames = 0;
        }
        record.timed_out = self.level_frames == frame_limit(world);
        !record.timed_out && record.levels_cleared < self.levels && state.phase != Phase::GameOver
    }
}

fn frame_limit(world: &World) -> u32 {
    LEVEL_FRAMES + FRAMES_A_DOT * world.graph.reachable_dots
}
