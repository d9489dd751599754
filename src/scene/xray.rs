//! What the ghosts have in mind. It looks at copies, so it never changes play.

use serde::Serialize;

use crate::ghost::{Aim, Reason, team};
use crate::grid::Pos;
use crate::input::Input;
use crate::realtime::{self, Activity, Phase, State, World, plan};

/// How many frames ahead the routes of four ghosts are played. More ghosts share these out.
const HORIZON: usize = 130;
const SHORTEST_HORIZON: usize = 16;

#[derive(Serialize)]
pub(crate) struct Xray {
    pub minds: Vec<Mind>,
    /// "scatter", "chase" or "fright".
    pub mode: &'static str,
    /// `None` when it lasts for ever.
    pub frames_left: Option<u32>,
    /// The tiles that the player reaches first, when ghosts search for ways to take them from him.
    pub territory: Vec<Pos>,
}

#[derive(Default, Serialize)]
pub(crate) struct Mind {
    pub colour: u8,
    pub mode: &'static str,
    /// How it chooses: "player", "corner", "offset", "doubled", "circle", "path", "search",
    /// "random", "home", or nothing.
    pub method: &'static str,
    pub target: Option<Pos>,
    /// The tiles from which the target is derived.
    pub through: Vec<Pos>,
    pub radius: i32,
    /// Where it will go if the player keeps on as he is.
    pub route: Vec<Pos>,
}

impl Xray {
    pub(super) fn new(world: &World, state: &State) -> Xray {
        let mut minds: Vec<Mind> =
            (0..state.ghosts.len()).map(|index| mind(world, state, index)).collect();
        if matches!(state.phase, Phase::Ready | Phase::Playing) {
            predict(world, state, &mut minds);
        }
        let searcher = minds.iter().position(|mind| mind.method == "search");
        let cells = searcher.map(|index| plan::with_view(world, state, index, team::territory));
        let mut territory: Vec<Pos> =
            cells.iter().flatten().map(|&cell| world.graph[cell].pos).collect();
        let lists = minds
            .iter_mut()
            .flat_map(|mind| [&mut mind.through[..], &mut mind.route, mind.target.as_mut_slice()]);
        lists.flatten().chain(&mut territory).for_each(|pos| pos.x -= world.graph.margin);
        let wave_left = world.level(state.level).wave_length(state.wave);
        let (mode, frames_left) = match state.fright.left {
            0 => (
                if state.is_chasing() { "chase" } else { "scatter" },
                wave_left.map(|length| length.saturating_sub(state.wave_age)),
            ),
            halves => ("fright", Some(halves.div_ceil(2))),
        };
        Xray { minds, mode, frames_left, territory }
    }
}

fn mind(world: &World, state: &State, index: usize) -> Mind {
    let (ghost, role) = (&state.ghosts[index], &world.cast[index]);
    let player = world.graph[state.player.cell].pos;
    let mut mind = Mind { colour: role.colour as u8, ..Mind::default() };
    (mind.mode, mind.method, mind.target) = match ghost.activity {
        Activity::Eyes | Activity::Entering => ("eyes", "home", Some(world.graph[role.home].pos)),
        Activity::Waiting | Activity::Released => ("waiting", "", None),
        Activity::Resting => ("resting", "", None),
        Activity::Leaving => ("leaving", "", None),
        Activity::Out if world.graph[ghost.ahead_cell].pen => ("leaving", "", None),
        Activity::Out if ghost.is_blue => ("frightened", "random", None),
        Activity::Out => {
            let (method, target) = match plan::current_aim(world, state, index) {
                Aim::Toward(target, reason) => (explain(reason, player, &mut mind), Some(target)),
                Aim::Path => ("path", Some(player)),
                Aim::Turn(_) => ("search", None),
                Aim::Random => ("random", None),
            };
            let mode = match (
                plan::is_scattering(world, state, index),
                plan::is_elroy(world, state, index),
            ) {
                (true, _) => "scatter",
                (_, true) => "elroy",
                _ => "chase",
            };
            (mode, method, target)
        }
    };
    mind
}

fn explain(reason: Reason, player: Pos, mind: &mut Mind) -> &'static str {
    match reason {
        Reason::Player => "player",
        Reason::Corner => "corner",
        Reason::Offset => {
            mind.through = vec![player];
            "offset"
        }
        Reason::Doubled { from, through } => {
            mind.through = vec![from, through];
            "doubled"
        }
        Reason::Circle { radius } => {
            (mind.through, mind.radius) = (vec![player], radius);
            "circle"
        }
    }
}

fn predict(world: &World, state: &State, minds: &mut [Mind]) {
    let mut future = state.clone();
    future.phase = Phase::Playing;
    for _ in 0..(4 * HORIZON / minds.len().max(4)).max(SHORTEST_HORIZON) {
        for (mind, ghost) in minds.iter_mut().zip(&future.ghosts) {
            let tile = world.graph[ghost.ahead_cell].pos;
            if matches!(ghost.activity, Activity::Out | Activity::Eyes)
                && mind.route.last() != Some(&tile)
            {
                mind.route.push(tile);
            }
        }
        realtime::step(world, &mut future, Input::Centred);
        if future.phase != Phase::Playing {
            break;
        }
    }
}
