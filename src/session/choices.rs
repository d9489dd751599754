//! What the next game is made of.

use crate::config::{Difficulty, GameKind, Play, SearchMethod};
use crate::env::Side;
use crate::format::MapFile;
use crate::game::Setup;
use crate::seat::MAX_PLAYERS;
use crate::{Config, Diagnostic, Map, bundled};

/// What a person has picked on top of a config.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub game: Option<GameKind>,
    pub difficulty: Option<Difficulty>,
    pub search: Option<SearchMethod>,
    pub game_speed: Option<u32>,
    pub start_maze: Option<u32>,
    /// What is played, and by how many.
    pub company: Option<(Play, u32)>,
}

#[derive(Clone)]
pub(super) struct Choices {
    file: MapFile,
    config: Config,
    pub piloted: [bool; MAX_PLAYERS],
    pub bot: Option<Side>,
    /// The position of the switch between the games, where it overrules the files.
    switch: Option<GameKind>,
    pub next_seed: u32,
    /// That of a run being raced. Unlike a config's, it leaves the score table as it is.
    pub fixed_seed: Option<u32>,
    pub has_demo: bool,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            file: Map::parse(bundled::DEFAULT_MAP).expect("the default map loads").into(),
            config: Config::default(),
            piloted: [false; MAX_PLAYERS],
            bot: None,
            switch: None,
            next_seed: 0,
            fixed_seed: None,
            has_demo: false,
        }
    }
}

impl Choices {
    pub(super) fn config(&self) -> &Config {
        &self.config
    }

    pub(super) fn with_map(&self, file: MapFile) -> Choices {
        // Someone who chose turns keeps them; a board made for turns is not held to real time.
        let switch = self.switch.filter(|&kind| kind == GameKind::Turns);
        Choices { file, switch, ..self.clone() }
    }

    pub(super) fn with_config(&self, config: Config) -> Choices {
        Choices { switch: self.switch.filter(|_| config.game.is_none()), config, ..self.clone() }
    }

    pub(super) fn with_game(&self, kind: GameKind) -> Choices {
        Choices { switch: Some(kind), ..self.clone() }
    }

    pub(super) fn with_bot(&self, side: Side) -> Choices {
        Choices { bot: Some(side), ..self.with_game(GameKind::Realtime) }
    }

    pub(super) fn with_all(
        &self,
        file: MapFile,
        mut config: Config,
        overrides: Overrides,
    ) -> Choices {
        if let Some(difficulty) = overrides.difficulty {
            config = config.with_difficulty(difficulty);
        }
        if let Some(search) = overrides.search {
            config = config.with_search(search);
        }
        if let Some((play, players)) = overrides.company {
            config = config.with_company(play, players);
        }
        config.start_maze = overrides.start_maze.unwrap_or(config.start_maze);
        config.game_speed = overrides.game_speed.unwrap_or(config.game_speed);
        Choices { file, config, switch: overrides.game, ..*self }
    }

    /// New games on a replay's mazes and settings. Its rules version is for that game alone.
    pub(super) fn with_setup(&self, setup: &Setup) -> Choices {
        let config = Config::parse(setup.config_text()).expect("it was written from a config");
        Choices {
            file: setup.file.clone(),
            config: Config { start_maze: setup.config.start_maze, ..config },
            switch: Some(setup.kind()).filter(|&kind| kind != setup.file.usual_game()),
            ..*self
        }
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.config = self.config.clone().with_difficulty(difficulty);
    }

    pub(super) fn set_search(&mut self, search: SearchMethod) {
        self.config = self.config.clone().with_search(search);
    }

    pub(super) fn check(&self) -> Result<Setup, Vec<Diagnostic>> {
        let config = Config { game: self.switch.or(self.config.game), ..self.config.clone() };
        let seed = config.seed.or(self.fixed_seed).unwrap_or(self.next_seed);
        let setup = match self.bot {
            Some(side) => Setup::for_programs(self.file.clone(), config, side != Side::Player)
                .map(|setup| Setup { seed, ..setup }),
            None => Setup::new(self.file.clone(), config, Vec::new(), seed),
        };
        setup.map_err(|refusal| vec![*refusal])
    }

    pub(super) fn setup(&self) -> Setup {
        self.check().expect("a session adopts only choices that can be played")
    }
}
