//! The real-time game for other programs: one frame at a time, with no screen.

use crate::basics::grid::{Dir, Pixel, TILE};
use crate::rules::realtime::{self, Cache, Phase, State, World};
use crate::{Config, Map};

/// A real-time game. Positions are in pixels, eight to a tile, from the map's top left corner.
pub struct Simulation {
    world: World,
    state: State,
    cache: Cache,
    draws: std::vec::IntoIter<Dir>,
}

impl Simulation {
    /// A new game. The config's `seed`, if it has one, takes the place of `seed`. It has one player,
    /// so a config for a Hunt is played as levels. The map's own rules hold where the config
    /// sets no others.
    pub fn new(map: &Map, config: &Config, seed: u32) -> Simulation {
        let mut rules = map.rules.clone();
        rules.give_way_to(config);
        let config = rules.laid_over(config.clone());
        let world = World::new(&map.maze, &config, config.seed.unwrap_or(seed));
        Simulation {
            state: State::new(&world),
            world,
            cache: Cache::default(),
            draws: Default::default(),
        }
    }

    /// Plays one frame with the stick pushed this way, or centred.
    pub fn step(&mut self, stick: Option<Dir>) {
        let Simulation { world, state, cache, draws } = self;
        realtime::step_with_draws(world, state, &[stick.into()], cache, draws);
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
        self.draws = Vec::from(draws).into_iter();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::tests::{fenced, load, load_config};
    use crate::game::{self, Game, Setup};

    /// Where the ghosts are after ten seconds, which is where they are in any other game.
    fn ghosts_under(own_rules: &str, config: &str) -> Vec<(i32, i32)> {
        let rows = "###########/#P#.......#/#.#.#.#.#.#/###...G...#/###########";
        let (map, config) =
            (load(format!("{}[wakka]\n{own_rules}", fenced(rows))), load_config(config));
        let mut simulation = Simulation::new(&map, &config, 0);
        let (mut game, mut cache) =
            (Game::new(Setup::solo(map.into(), config).unwrap()), game::Cache::default());
        for _ in 0..600 {
            simulation.step(None);
            game.step(&[None.into()], &mut cache).unwrap();
        }
        assert!(game.places()[1..2].iter().map(|at| (at.x, at.y)).eq(simulation.ghosts()));
        simulation.ghosts()
    }

    #[test]
    fn a_map_plays_by_its_own_rules_unless_the_config_overrules_them() {
        let (usual, fast) = ("preset = classic", "ghost_speed = 170");
        assert_ne!(ghosts_under(fast, usual), ghosts_under("", usual));
        assert_eq!(ghosts_under(fast, usual), ghosts_under("", fast));
        assert_eq!(ghosts_under("ghost_speed = 50", fast), ghosts_under("", fast));
        assert_eq!(
            ghosts_under("ghosts = pink", "difficulty = 1"),
            ghosts_under("", "difficulty = 1")
        );
    }
}
