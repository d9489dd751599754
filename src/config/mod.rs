//! Validated settings, with whatever is not set taken from the preset.

mod settings;

pub(crate) use settings::{Key, Kind, POSITIONAL, SETTINGS, Setting};

use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Value {
    #[default]
    FromPreset,
    Auto,
    Is(u32),
}

/// The settings of a game. The default is the `classic` preset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    values: [Value; SETTINGS.len()],
    /// Names of strategies. `None` leaves them to the difficulty, and an empty list is no ghosts.
    pub(crate) ghosts: Option<Vec<&'static str>>,
    pub(crate) warnings: Vec<Diagnostic>,
}

const HARD_MODE: u32 = 1;
const RANDOM_MODE: u32 = 2;
const CLASSIC_RUNG: u32 = 3;
const HARD_RUNG: u32 = 4;
const RUNG_STRATEGIES: [&[&str]; 5] =
    [&["random"], &["sleepy"], &["red", "pink", "cyan", "orange"], &["pincer"], &["pack"]];

impl Config {
    /// What was odd about the file, though it loaded.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn set(&mut self, key: Key, value: Value) {
        self.values[key as usize] = value;
    }

    pub(crate) fn with(mut self, key: Key, value: u32) -> Config {
        self.set(key, Value::Is(value));
        self
    }

    /// Picks a rung, in place of any list of strategies.
    pub(crate) fn with_difficulty(mut self, rung: u32) -> Config {
        self.ghosts = None;
        self.with(Key::Difficulty, rung)
    }

    /// The value in force, or `None` for `auto`.
    pub(crate) fn get(&self, key: Key) -> Option<u32> {
        match (self.values[key as usize], key) {
            (Value::Is(value), _) => Some(value),
            (Value::Auto, _) => None,
            (Value::FromPreset, Key::Preset) => Some(0),
            (Value::FromPreset, Key::Difficulty) if self.is_hard() => Some(HARD_RUNG),
            (Value::FromPreset, Key::Difficulty) if self.number(Key::Mode) == RANDOM_MODE => {
                Some(CLASSIC_RUNG)
            }
            (Value::FromPreset, _) => {
                SETTINGS[key as usize].defaults[self.number(Key::Preset) as usize]
            }
        }
    }

    /// For settings that cannot be `auto`.
    pub(crate) fn number(&self, key: Key) -> u32 {
        self.get(key).unwrap_or(0)
    }

    fn second_choice(&self, key: Key) -> bool {
        self.get(key) == Some(1)
    }

    pub(crate) fn is_hard(&self) -> bool {
        self.number(Key::Mode) == HARD_MODE
    }

    pub(crate) fn fixed_bonus(&self) -> bool {
        self.second_choice(Key::Bonus)
    }

    pub(crate) fn held_turning(&self) -> bool {
        self.second_choice(Key::Turning)
    }

    pub(crate) fn pass_through(&self) -> bool {
        self.second_choice(Key::PassThrough)
    }

    pub(crate) fn dijkstra(&self) -> bool {
        self.second_choice(Key::Search)
    }

    pub(crate) fn banner(&self) -> bool {
        self.second_choice(Key::Banner)
    }

    pub(crate) fn seed(&self) -> Option<u32> {
        self.get(Key::Seed)
    }

    /// `None` leaves it to the map.
    pub(crate) fn turn_based(&self) -> Option<bool> {
        self.get(Key::Game).map(|game| game == 1)
    }

    /// `ghosts = none` takes the ghosts off any map, in both games.
    pub(crate) fn has_no_ghosts(&self) -> bool {
        self.ghosts.as_ref().is_some_and(Vec::is_empty)
    }

    /// The strategies to deal in reading order, or `None` when each ghost draws a personality.
    pub(crate) fn strategies(&self) -> Option<&[&'static str]> {
        let rung = self.number(Key::Difficulty);
        if let Some(names) = &self.ghosts {
            Some(names)
        } else if self.number(Key::Mode) == RANDOM_MODE && rung == CLASSIC_RUNG {
            None
        } else {
            Some(RUNG_STRATEGIES[rung as usize - 1])
        }
    }

    /// A setting's value in force, as a config file spells it.
    pub(crate) fn spell(&self, setting: &Setting) -> String {
        match (&setting.kind, self.get(setting.key)) {
            (Kind::Strategies, _) if self.has_no_ghosts() => "none".into(),
            (Kind::Strategies, _) => {
                self.strategies().map_or("auto".into(), |names| names.join(", "))
            }
            (_, None) => "auto".into(),
            (Kind::Number { .. }, Some(value)) => value.to_string(),
            (Kind::Word(words), Some(index)) => words[index as usize].into(),
            (Kind::Switch, Some(value)) => if value == 1 { "true" } else { "false" }.into(),
        }
    }

    /// A config file that spells out every setting, so that it leans on no preset or rung.
    pub(crate) fn spell_out(&self) -> String {
        let mut text = String::new();
        for setting in &SETTINGS {
            text += &format!("{} = {}\n", setting.name, self.spell(setting));
        }
        text
    }
}
