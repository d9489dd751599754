//! All that must be settled before a game can start.

use crate::config::{GameKind, RulesVersion, SETTINGS, SearchMethod};
use crate::diagnostic::Place;
use crate::rng::Checksum;
use crate::seat::Seats;
use crate::{Config, Diagnostic, Map, realtime, turns};

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    /// Played in order. There is at least one.
    pub mazes: Vec<Map>,
    /// Its `game` is never `auto`, and its `version` is new enough for all the rest.
    pub config: Config,
    pub seats: Seats,
    pub seed: u32,
}

impl Setup {
    /// # Errors
    /// Why the game that the config or the first maze asks for cannot be played so.
    pub(crate) fn new(
        mazes: Vec<Map>,
        mut config: Config,
        seats: Seats,
        seed: u32,
    ) -> Result<Setup, Box<Diagnostic>> {
        let kind = *config.game.get_or_insert(mazes[0].usual_game());
        let is_solo = seats == Seats::SOLO;
        let refuse =
            |message: &str, hint| Err(Diagnostic::error(Place::START, message.into(), hint).into());
        if kind == GameKind::Turns {
            if let Some(refusal) = mazes.iter().find_map(|map| map.walled_in.clone()) {
                return Err(refusal.into());
            }
            if !is_solo {
                return refuse("the turn-based game has only one seat", "Play in real time.");
            }
        }
        let ghosts =
            mazes.iter().map(|map| if config.has_no_ghosts() { 0 } else { map.maze.ghosts.len() });
        let fewest = ghosts.min().unwrap_or(0);
        if seats.ghosts.iter().any(|ghost| ghost.index() >= fewest) {
            return refuse("a maze lacks a ghost that has a seat", "Seat fewer ghosts.");
        }
        let of_shape =
            if is_solo && mazes.len() == 1 { RulesVersion::V1 } else { RulesVersion::V2 };
        config.version = config.version.max(of_shape).max(config.least_version(SETTINGS));
        Ok(Setup { mazes, config, seats, seed })
    }

    /// One player on one maze.
    pub(crate) fn solo(map: Map, config: Config) -> Result<Setup, Box<Diagnostic>> {
        let seed = config.seed.unwrap_or(0);
        Setup::new(vec![map], config, Seats::SOLO, seed)
    }

    pub(crate) fn kind(&self) -> GameKind {
        self.config.game.unwrap_or(GameKind::Realtime)
    }

    pub(crate) fn title(&self) -> &str {
        &self.mazes[0].maze.extras.title
    }

    /// Names the score table. Stored scores are filed under it, so it must never change.
    pub(crate) fn table(&self) -> u32 {
        let mut key: String = self.mazes.iter().map(Map::canonical_text).collect();
        key += &self.config.score_key(SETTINGS);
        if self.config.version > RulesVersion::V1 {
            key += &format!("rules {}, seats {}\n", self.config.version as u8, self.seats);
        }
        Checksum::new().bytes(key.as_bytes()).0
    }

    pub(super) fn realtime_world(&self, maze_number: usize) -> realtime::World {
        let maze = &self.mazes[maze_number].maze;
        realtime::World::with_seats(maze, &self.config, self.seats.clone(), self.seed)
    }

    pub(crate) fn turn_based_world(&self, maze_number: usize) -> turns::World {
        let mut maze = self.mazes[maze_number].maze.clone();
        if self.config.has_no_ghosts() {
            maze.ghosts.clear();
        }
        turns::World::new(&maze, self.config.search == SearchMethod::Dijkstra)
    }
}
