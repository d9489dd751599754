//! Validated settings, with whatever is not set taken from the preset.

mod choices;
mod field;
mod settings;
mod version;

pub(crate) use choices::*;
pub(crate) use field::Value;
pub use settings::Config;
pub(crate) use settings::{POSITIONAL, SETTINGS, Setting, Spelling};
pub(crate) use version::RulesVersion;

use crate::diagnostic::Diagnostic;

impl Config {
    /// What was odd about the file, though it loaded.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// What a file says, in its order, on top of its preset and what its mode implies.
    pub(crate) fn from_values(values: &[(&Setting, Value)]) -> Config {
        let laid_over = |mut config: Config| {
            for (setting, value) in values {
                (setting.set)(&mut config, value.clone());
            }
            config
        };
        let Config { preset, mode, .. } = laid_over(Config::default());
        let base = preset.config();
        let difficulty = match mode {
            GhostMode::Normal => base.difficulty,
            GhostMode::Hard => Difficulty::Pincer,
            GhostMode::Random => Difficulty::Classic,
        };
        laid_over(Config { difficulty, ..base })
    }

    /// Takes the place of any list of strategies.
    pub(crate) fn with_difficulty(self, difficulty: Difficulty) -> Config {
        Config { difficulty, ghosts: None, ..self }
    }

    /// `ghosts = none` takes the ghosts off any map, in both games.
    pub(crate) fn has_no_ghosts(&self) -> bool {
        self.ghosts.as_ref().is_some_and(Vec::is_empty)
    }

    /// The strategies to deal in reading order, or `None` when each ghost draws a personality.
    pub(crate) fn strategies(&self) -> Option<&[Strategy]> {
        match (&self.ghosts, self.mode, self.difficulty) {
            (Some(strategies), ..) => Some(strategies),
            (None, GhostMode::Random, Difficulty::Classic) => None,
            (None, _, difficulty) => Some(difficulty.strategies()),
        }
    }

    /// Whether the difficulty says how the ghosts hunt, and no other list has taken its place.
    pub(crate) fn follows_difficulty(&self) -> bool {
        self.strategies() == self.clone().with_difficulty(self.difficulty).strategies()
    }

    /// The strategies in force, as a config file spells them.
    pub(crate) fn spell_strategies(&self) -> String {
        match self.strategies() {
            None => "auto".into(),
            Some([]) => "none".into(),
            Some(list) => {
                list.iter().map(|strategy| strategy.name()).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// A setting's value in force, as a config file spells it.
    pub(crate) fn spell(&self, setting: &Setting) -> String {
        match (&setting.spelling, (setting.get)(self).number()) {
            (Spelling::Strategies, _) => self.spell_strategies(),
            (_, None) => "auto".into(),
            (Spelling::Number { .. }, Some(number)) => number.to_string(),
            (Spelling::Word(words), Some(index)) => words[index as usize].into(),
            (Spelling::Switch, Some(switch)) => (switch == 1).to_string(),
        }
    }

    /// A config file that leans on no preset or difficulty.
    pub(crate) fn spell_out(&self) -> String {
        let line = |setting: &Setting| format!("{} = {}\n", setting.name, self.spell(setting));
        self.stored_settings(SETTINGS).into_iter().map(line).collect()
    }

    /// The seconds of scatter and of chase. Setting either fixes both, in place of the level table.
    pub(crate) fn fixed_waves(&self) -> Option<(u32, u32)> {
        let (scatter, chase) = (self.scatter_seconds, self.chase_seconds);
        scatter.or(chase).map(|_| (scatter.unwrap_or(7), chase.unwrap_or(20)))
    }

    /// For people: the preset, and what differs from it, as in "kids, lives 2".
    pub(crate) fn summary(&self) -> String {
        let usual = Config { game: self.game, ..self.preset.config() };
        let is_turns = self.game == Some(GameKind::Turns);
        let mut parts = vec![if is_turns { "turn by turn" } else { self.preset.into() }.to_owned()];
        for setting in self.scored_settings(SETTINGS) {
            let is_implied =
                matches!(setting.spelling, Spelling::Strategies) && self.follows_difficulty();
            if self.spell(setting) != usual.spell(setting) && !is_implied {
                parts.push(format!("{} {}", setting.name.replace('_', " "), self.spell(setting)));
            }
        }
        parts.join(", ")
    }
}
