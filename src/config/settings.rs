//! The table of settings. The parser, `wakka check`, replays and the page's form all read it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Mode,
    GhostSpeed,
    ScatterSeconds,
    FrightenedSeconds,
    ChaseSeconds,
    BonusDelay,
    Preset,
    Game,
    Difficulty,
    Ghosts,
    Bonus,
    Turning,
    PassThrough,
    Lives,
    ExtraLife,
    StartLevel,
    GameSpeed,
    Search,
    Seed,
    Banner,
}

pub(crate) enum Kind {
    /// A whole number from `min` to `max`. `words` are other names for `min` and those after it.
    Number {
        min: u32,
        max: u32,
        words: &'static [&'static str],
    },
    /// Stored as the word's index.
    Word(&'static [&'static str]),
    Switch,
    Strategies,
}

pub(crate) struct Setting {
    pub key: Key,
    pub name: &'static str,
    pub kind: Kind,
    /// The value under each preset. `None` is `auto`: the level table, map or rung decides.
    pub defaults: [Option<u32>; 3],
}

/// How many settings a config may give by position alone.
pub(crate) const POSITIONAL: usize = 6;

const fn number(min: u32, max: u32) -> Kind {
    Kind::Number { min, max, words: &[] }
}

const fn setting(key: Key, name: &'static str, kind: Kind, defaults: [Option<u32>; 3]) -> Setting {
    Setting { key, name, kind, defaults }
}

const fn always(value: u32) -> [Option<u32>; 3] {
    [Some(value); 3]
}

const AUTO: [Option<u32>; 3] = [None; 3];
const ARCADE_ONLY: [Option<u32>; 3] = [Some(0), Some(1), Some(0)];
const MODES: Kind = Kind::Number { min: 0, max: 2, words: &["normal", "hard", "random"] };
const RUNGS: Kind =
    Kind::Number { min: 1, max: 5, words: &["wandering", "sleepy", "classic", "pincer", "pack"] };

/// In the order of `Key`.
pub(crate) static SETTINGS: [Setting; 20] = [
    setting(Key::Mode, "mode", MODES, always(0)),
    setting(Key::GhostSpeed, "ghost_speed", number(50, 200), [None, None, Some(60)]),
    setting(Key::ScatterSeconds, "scatter_seconds", number(1, 60), [None, None, Some(12)]),
    setting(Key::FrightenedSeconds, "frightened_seconds", number(1, 60), [None, None, Some(12)]),
    setting(Key::ChaseSeconds, "chase_seconds", number(1, 60), [None, None, Some(8)]),
    setting(Key::BonusDelay, "bonus_delay", number(0, 100), [None, None, Some(15)]),
    setting(Key::Preset, "preset", Kind::Word(&["classic", "arcade", "kids"]), always(0)),
    setting(Key::Game, "game", Kind::Word(&["realtime", "turns"]), AUTO),
    setting(Key::Difficulty, "difficulty", RUNGS, [Some(3), Some(3), Some(2)]),
    setting(Key::Ghosts, "ghosts", Kind::Strategies, AUTO),
    setting(Key::Bonus, "bonus", Kind::Word(&["moving", "fixed"]), ARCADE_ONLY),
    setting(Key::Turning, "turning", Kind::Word(&["remembered", "held"]), ARCADE_ONLY),
    setting(Key::PassThrough, "pass_through", Kind::Switch, ARCADE_ONLY),
    setting(Key::Lives, "lives", number(1, 99), [Some(3), Some(3), Some(5)]),
    setting(
        Key::ExtraLife,
        "extra_life",
        number(0, 1_000_000),
        [Some(10_000), Some(10_000), Some(5000)],
    ),
    setting(Key::StartLevel, "start_level", number(1, 999), always(1)),
    setting(Key::GameSpeed, "game_speed", number(10, 200), [Some(100), Some(100), Some(85)]),
    setting(Key::Search, "search", Kind::Word(&["bfs", "dijkstra"]), always(0)),
    setting(Key::Seed, "seed", number(0, u32::MAX), AUTO),
    setting(Key::Banner, "banner", Kind::Switch, ARCADE_ONLY),
];

impl Setting {
    pub(crate) fn named(name: &str) -> Option<&'static Setting> {
        SETTINGS.iter().find(|setting| setting.name == name)
    }

    /// What it may be, in words.
    pub(crate) fn range(&self) -> String {
        match self.kind {
            Kind::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
            Kind::Word(words) => words.join(" or "),
            Kind::Switch => "true or false".into(),
            Kind::Strategies => "a list of strategies".into(),
        }
    }

    pub(crate) fn allows_auto(&self) -> bool {
        self.defaults[0].is_none()
    }
}
