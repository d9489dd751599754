//! Batch play: pilots play seeded games, and the results are summed up.

#![cfg(any(feature = "cli", feature = "lab", test))]

#[cfg(any(feature = "lab", test))]
mod rating;
#[cfg(feature = "cli")]
pub(crate) mod summary;
#[cfg(test)]
mod tests;

#[cfg(any(feature = "lab", test))]
pub(crate) use rating::{Rating, RatingReport};

use crate::autopilot::{Blind, Planner};
use crate::config::Config;
use crate::event::EventKind;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::realtime::{self, Cache, Phase, State, World};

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

enum Driver {
    Blind(Blind),
    Planner(Box<Planner>),
}

/// How a game has gone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameRecord {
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
pub(crate) struct PilotedGame {
    world: World,
    state: State,
    cache: Cache,
    driver: Driver,
    levels: u32,
    level_frames: u32,
    record: GameRecord,
}

impl PilotedGame {
    /// It ends with the last life, when `levels` are cleared, or when a level times out.
    pub(crate) fn new(
        maze: &Maze,
        config: &Config,
        pilot: Pilot,
        seed: u32,
        levels: u32,
    ) -> PilotedGame {
        let world = World::new(maze, config, seed);
        let driver = match pilot {
            Pilot::Blind => Driver::Blind(Blind::new(seed)),
            Pilot::Planner => Driver::Planner(Box::new(Planner::new())),
        };
        let record = GameRecord { lives: 1, ..GameRecord::default() };
        PilotedGame {
            state: State::new(&world),
            world,
            cache: Cache::default(),
            driver,
            levels,
            level_frames: 0,
            record,
        }
    }

    #[cfg(any(feature = "cli", test))]
    pub(crate) fn finish(mut self) -> GameRecord {
        while self.play_frame() {}
        self.record
    }

    /// A reading of all the searching that its ghosts and its pilot have done.
    #[cfg(any(feature = "lab", test))]
    fn work(&self) -> u32 {
        let of_planner = match &self.driver {
            Driver::Blind(_) => 0,
            Driver::Planner(planner) => planner.meter().reading(),
        };
        self.cache.distances.meter.reading().wrapping_add(of_planner)
    }

    /// Whether the game goes on.
    fn play_frame(&mut self) -> bool {
        let PilotedGame { world, state, cache, record, .. } = self;
        let input = match &mut self.driver {
            Driver::Blind(blind) => blind.steer(world, state, cache),
            Driver::Planner(planner) => planner.steer(world, state),
        };
        let (eaten, lives) = (state.dots_eaten, state.lives);
        let events = realtime::step(world, state, &[input], cache);
        record.dots += state.dots_eaten.saturating_sub(eaten);
        record.lives += u32::from((1..lives).contains(&state.lives));
        record.score = state.score;
        if events.has(EventKind::Death) {
            let (graph, Pos { x, y }) = (&world.graph, state.players[0].at.tile());
            let last_column = graph.width - 2 * graph.margin - 1;
            record.deaths.push(Pos::new((x - graph.margin).clamp(0, last_column), y));
        }
        self.level_frames += u32::from(state.phase == Phase::Playing);
        if events.has(EventKind::LevelClear) {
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
