//! What the next game is made of.

use crate::config::{Difficulty, GameKind, RulesVersion, SearchMethod};
use crate::game::Setup;
use crate::seat::Seats;
use crate::{Config, Diagnostic, Map, bundled};

/// What a person has picked on top of a config.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub game: Option<GameKind>,
    pub difficulty: Option<Difficulty>,
    pub search: Option<SearchMethod>,
    pub game_speed: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Choices {
    mazes: Vec<Map>,
    config: Config,
    seats: Seats,
    /// The position of the switch between the games, where it overrules the files.
    switch: Option<GameKind>,
    pub next_seed: u32,
    pub has_demo: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            mazes: vec![Map::parse(bundled::DEFAULT_MAP).expect("the default map loads")],
            config: Config::default(),
            seats: Seats::SOLO,
            switch: None,
            next_seed: 0,
            has_demo: false,
        }
    }
}

impl Choices {
    pub(super) fn config(&self) -> &Config {
        &self.config
    }

    pub(super) fn with_map(&self, map: Map) -> Choices {
        // Someone who chose turns keeps them; a board made for turns is not held to real time.
        let switch = self.switch.filter(|&kind| kind == GameKind::Turns);
        Choices { mazes: vec![map], seats: Seats::SOLO, switch, ..self.clone() }
    }

    pub(super) fn with_config(&self, config: Config) -> Choices {
        Choices { switch: self.switch.filter(|_| config.game.is_none()), config, ..self.clone() }
    }

    pub(super) fn with_game(&self, kind: GameKind) -> Choices {
        Choices { switch: Some(kind), ..self.clone() }
    }

    pub(super) fn with_all(&self, map: Map, mut config: Config, overrides: Overrides) -> Choices {
        if let Some(difficulty) = overrides.difficulty {
            config = config.with_difficulty(difficulty);
        }
        config.search = overrides.search.unwrap_or(config.search);
        config.game_speed = overrides.game_speed.unwrap_or(config.game_speed);
        Choices { mazes: vec![map], config, seats: Seats::SOLO, switch: overrides.game, ..*self }
    }

    /// New games on a replay's mazes and settings. Its rules version is for that game alone.
    pub(super) fn with_setup(&self, setup: &Setup) -> Choices {
        Choices {
            mazes: setup.mazes.clone(),
            config: Config { game: None, version: RulesVersion::V1, ..setup.config.clone() },
            seats: setup.seats.clone(),
            switch: Some(setup.kind()).filter(|&kind| kind != setup.mazes[0].usual_game()),
            ..*self
        }
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.config = self.config.clone().with_difficulty(difficulty);
    }

    pub(super) fn set_search(&mut self, search: SearchMethod) {
        self.config.search = search;
    }

    pub(super) fn check(&self) -> Result<Setup, Vec<Diagnostic>> {
        let config = Config { game: self.switch.or(self.config.game), ..self.config.clone() };
        let seed = config.seed.unwrap_or(self.next_seed);
        Setup::new(self.mazes.clone(), config, self.seats.clone(), seed)
            .map_err(|refusal| vec![*refusal])
    }

    pub(super) fn setup(&self) -> Setup {
        self.check().expect("a session adopts only choices that can be played")
    }
}
