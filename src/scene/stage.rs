//! What stays the same from frame to frame: the maze and the settings in force.

use serde::Serialize;

use super::Bytes;
use super::sprites::place;
use crate::config::{Kind, SETTINGS};
use crate::realtime::bonus_kind;
use crate::replay::Played;
use crate::session::Session;

#[derive(Serialize)]
pub(crate) struct Stage {
    pub width: i32,
    pub height: i32,
    /// In the fenced legend, row after row.
    pub tiles: Bytes,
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
    pub bonuses: Bytes,
    pub settings: Vec<InForce>,
    pub table: u32,
}

#[derive(Serialize)]
pub(crate) struct InForce {
    name: &'static str,
    value: String,
    /// The least and the most, for a number.
    range: Option<(u32, u32)>,
    /// The words that it takes, or that stand for its numbers.
    words: Vec<&'static str>,
    auto: bool,
}

impl Stage {
    pub(crate) fn new(session: &Session) -> Stage {
        let (maze, config) = (&session.map.maze, session.settings());
        let (ghosts, banner) = match &session.played {
            Played::Realtime(timeline) => {
                let world = &timeline.world;
                let names = world.cast.iter().map(|role| role.strategy.name().into());
                (names.collect(), place(world.bonus_spot, world.graph.margin))
            }
            Played::Turns(game) => (game.world().names.clone(), (0.0, 0.0)),
        };
        let settings = SETTINGS.iter().map(|setting| {
            let (range, words) = match setting.kind {
                Kind::Number { min, max, words } => (Some((min, max)), words.to_vec()),
                Kind::Word(words) => (None, words.to_vec()),
                Kind::Switch => (None, vec!["false", "true"]),
                Kind::Strategies => (None, crate::ghost::names()),
            };
            let value = config.spell(setting);
            InForce { name: setting.name, value, range, words, auto: setting.allows_auto() }
        });
        Stage {
            width: maze.width,
            height: maze.height,
            tiles: Bytes(maze.tiles.iter().map(|tile| tile.symbol()).collect()),
            wraps: !maze.extras.solid_edges && maze.extras.hidden == 0,
            solid_edges: maze.extras.solid_edges,
            title: maze.extras.title.clone(),
            turns: session.is_turns(),
            par: maze.extras.par.filter(|_| !config.dijkstra() && !config.has_no_ghosts()),
            ghosts,
            banner,
            bonuses: Bytes((1..=13).map(bonus_kind).collect()),
            settings: settings.collect(),
            table: session.table(),
        }
    }
}
