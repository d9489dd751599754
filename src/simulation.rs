//! The real-time game for other programs: one frame at a time, with no screen.

use crate::grid::{Dir, Pixel, TILE};
use crate::realtime::{self, Cache, Phase, State, World};
use crate::{Config, Map};

/// A real-time game. Positions are in pixels, eight to a tile, from the map's top left corner.
pub struct Simulation {
    world: World,
    state: State,
    cache: Cache,
}

impl Simulation {
    /// A new game. The config's `seed`, if it has one, takes the place of `seed`. It has one player,
    /// so a config for a Hunt is played as levels.
    pub fn new(map: &Map, config: &Config, seed: u32) -> Simulation {
        let world = World::new(&map.maze, config, config.seed.unwrap_or(seed));
        Simulation { state: State::new(&world), world, cache: Cache::default() }
    }

    /// Plays one frame with the stick pushed this way, or centred.
    pub fn step(&mut self, stick: Option<Dir>) {
        realtime::step(&self.world, &mut self.state, &[stick.into()], &self.cache);
    }

    /// Whether actors are in play, and not in a pause such as READY or a death.
    pub fn is_playing(&self) -> bool {
        self.state.phase == Phase::Playing
    }

    /// Whether the last life has been lost.
    pub fn is_over(&self) -> bool {
        self.state.phase == Phase::GameOver
    }

    /// Sets the frame counter, 0 to 59, that times freezes and the fixed bonus.
    pub fn set_clock(&mut self, clock: u8) {
        self.state.clock = clock % 60;
    }

    /// Gives blue ghosts these first tries, in order, before any from the seeded generator.
    pub fn supply_draws(&mut self, draws: &[Dir]) {
        self.state.supplied_draws = draws.iter().rev().copied().collect();
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.state.score
    }

    /// The level, counted from 1.
    pub fn level(&self) -> u32 {
        self.state.level
    }

    /// The dots and energizers eaten in this level.
    pub fn dots_eaten(&self) -> u32 {
        self.state.dots_eaten
    }

    /// The player's x and y.
    pub fn player(&self) -> (i32, i32) {
        self.on_map(self.state.players[0].at)
    }

    /// Each ghost's x and y, in the order in which they were dealt.
    pub fn ghosts(&self) -> Vec<(i32, i32)> {
        self.state.ghosts.iter().map(|ghost| self.on_map(ghost.at)).collect()
    }

    fn on_map(&self, at: Pixel) -> (i32, i32) {
        (at.x - self.world.graph.margin * TILE, at.y)
    }
}
