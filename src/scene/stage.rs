//! What stays the same from frame to frame: the maze and the settings in force.

use serde::Serialize;

use super::sprites::place;
use crate::config::{Config, SETTINGS, SearchMethod, Setting, Spelling, Strategy};
use crate::game::{Board, Game};
use crate::realtime::bonus_kind;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Stage {
    pub width: i32,
    pub height: i32,
    /// In the symbols of a fenced map, row after row.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub tiles: Vec<u8>,
    /// Whoever leaves by one edge shows at once at the other.
    pub wraps: bool,
    pub solid_edges: bool,
    pub title: String,
    pub turns: bool,
    pub par: Option<u32>,
    /// The turn-based ghosts' letters, or the real-time ghosts' strategies.
    pub ghosts: Vec<String>,
    /// Where READY is written.
    pub banner: (f32, f32),
    /// The kind of bonus of each level from the first. The last goes on for ever.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub bonuses: Vec<u8>,
    pub settings: Vec<SettingInForce>,
    /// The settings in a few words.
    pub rules: String,
    /// The seconds of scatter and of chase, where the level does not decide them.
    pub waves: Option<(u32, u32)>,
    /// The number of the score table for this maze and these settings.
    pub table: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SettingInForce {
    name: &'static str,
    meaning: &'static str,
    value: String,
    /// The value follows from other settings, as the ghosts do from the difficulty.
    implied: bool,
    /// The least and the most, for a number.
    range: Option<(u32, u32)>,
    /// The words that it takes, or that stand for its numbers.
    words: Vec<&'static str>,
    /// It may be `auto`.
    auto: bool,
}

impl SettingInForce {
    pub(crate) fn all(config: &Config) -> Vec<SettingInForce> {
        let in_force = |setting: &Setting| {
            let (range, words) = match setting.spelling {
                Spelling::Number { min, max, words } => (Some((min, max)), words.to_vec()),
                Spelling::Word(words) => (None, words.to_vec()),
                Spelling::Switch => (None, vec!["false", "true"]),
                Spelling::Strategies => (None, Strategy::names()),
            };
            SettingInForce {
                name: setting.name,
                meaning: setting.meaning,
                value: config.spell(setting),
                implied: matches!(setting.spelling, Spelling::Strategies)
                    && config.follows_difficulty(),
                range,
                words,
                auto: setting.allows_auto,
            }
        };
        SETTINGS.iter().map(in_force).collect()
    }
}

impl Stage {
    pub(crate) fn new(game: &Game) -> Stage {
        let (maze, config) = (game.maze(), &game.setup().config);
        let (ghosts, banner) = match game.board() {
            Board::Realtime(world, _) => {
                let names = world.cast.iter().map(|role| role.strategy.name().into());
                (names.collect(), place(world.bonus_spot, world.graph.margin))
            }
            Board::Turns(world, _) => (world.names.clone(), (0.0, 0.0)),
        };
        let par_holds = config.search == SearchMethod::Bfs && !config.has_no_ghosts();
        Stage {
            width: maze.width,
            height: maze.height,
            tiles: maze.tiles.iter().map(|tile| tile.symbol()).collect(),
            wraps: !maze.extras.solid_edges && maze.extras.hidden == 0,
            solid_edges: maze.extras.solid_edges,
            title: maze.extras.title.clone(),
            turns: !game.runs_by_the_clock(),
            par: maze.extras.par.filter(|_| par_holds),
            ghosts,
            banner,
            bonuses: (1..=13).map(bonus_kind).collect(),
            settings: SettingInForce::all(config),
            rules: config.summary(),
            waves: config.fixed_waves(),
            table: game.setup().table(),
        }
    }
}
