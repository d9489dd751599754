//! What the ghosts have in mind. It looks at copies, so it never changes play.

use serde::Serialize;

use crate::basics::grid::Pos;
use crate::basics::input::Input;
use crate::rules::ghost::{Aim, Reason, team};
use crate::rules::realtime::{self, Activity, Cache, Phase, State, World, plan};

/// How many frames ahead the routes of four ghosts are played. More ghosts share these out.
const HORIZON: usize = 130;
const SHORTEST_HORIZON: usize = 16;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Xray {
    pub minds: Vec<Mind>,
    pub mode: Wave,
    /// `None` when it lasts for ever.
    pub frames_left: Option<u32>,
    /// The tiles that the player reaches first, when ghosts search for ways to take them from him.
    pub territory: Vec<Pos>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Mind {
    pub colour: u8,
    pub mode: Mood,
    pub method: Steering,
    pub target: Option<Pos>,
    /// The tiles from which the target is derived.
    pub through: Vec<Pos>,
    pub radius: i32,
    /// Where it will go if the player keeps on as he is.
    pub route: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wave {
    Scatter,
    Chase,
    Fright,
}

/// What a ghost is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mood {
    #[default]
    Waiting,
    Leaving,
    Scatter,
    Chase,
    /// Red, sped up by the last dots, chases even in a scatter.
    Elroy,
    Frightened,
    Eyes,
    Resting,
}

/// How a ghost chooses its turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Steering {
    #[default]
    #[serde(rename = "")]
    None,
    Player,
    Corner,
    Offset,
    Doubled,
    Circle,
    Path,
    Search,
    Random,
    Home,
}

impl Xray {
    pub(super) fn new(world: &World, state: &State, cache: &Cache) -> Xray {
        let mut minds: Vec<Mind> =
            (0..state.ghosts.len()).map(|index| mind(world, state, index, cache)).collect();
        if matches!(state.phase, Phase::Ready | Phase::Playing) {
            predict(world, state, &mut minds, cache);
        }
        let searcher = minds.iter().position(|mind| mind.method == Steering::Search);
        let cells =
            searcher.map(|index| plan::with_view(world, state, index, cache, team::territory));
        let mut territory: Vec<Pos> =
            cells.iter().flatten().map(|&cell| world.graph[cell].pos).collect();
        let lists = minds
            .iter_mut()
            .flat_map(|mind| [&mut mind.through[..], &mut mind.route, mind.target.as_mut_slice()]);
        for pos in lists.flatten().chain(&mut territory) {
            pos.x -= world.graph.margin;
        }
        let wave_left = world.level_of(state).wave_length(state.wave);
        let (mode, frames_left) = match state.fright.is_on() {
            false => (
                if state.is_chasing() { Wave::Chase } else { Wave::Scatter },
                wave_left.map(|length| length.0.saturating_sub(state.wave_age.0)),
            ),
            true => (Wave::Fright, Some(state.fright.left.rounded_up().0)),
        };
        Xray { minds, mode, frames_left, territory }
    }
}

fn mind(world: &World, state: &State, index: usize, cache: &Cache) -> Mind {
    let (ghost, role) = (&state.ghosts[index], &world.cast[index]);
    let player = world.graph[plan::quarry(world, state, index).cell].pos;
    let mut mind = Mind { colour: role.colour as u8, ..Mind::default() };
    (mind.mode, mind.method, mind.target) = match ghost.activity {
        Activity::Eyes | Activity::Entering => {
            (Mood::Eyes, Steering::Home, Some(world.graph[role.home].pos))
        }
        Activity::Waiting | Activity::Released => (Mood::Waiting, Steering::None, None),
        Activity::Resting => (Mood::Resting, Steering::None, None),
        Activity::Leaving => (Mood::Leaving, Steering::None, None),
        Activity::Out if world.graph[ghost.ahead_cell].pen => (Mood::Leaving, Steering::None, None),
        Activity::Out if ghost.is_blue => (Mood::Frightened, Steering::Random, None),
        Activity::Out => {
            let (method, target) = match plan::current_aim(world, state, index, cache) {
                Aim::Toward(target, reason) => (explain(reason, player, &mut mind), Some(target)),
                Aim::Path => (Steering::Path, Some(player)),
                Aim::Turn(_) => (Steering::Search, None),
                Aim::Random => (Steering::Random, None),
            };
            let mode = match (
                plan::is_scattering(world, state, index),
                plan::is_elroy(world, state, index),
            ) {
                (true, _) => Mood::Scatter,
                (_, true) => Mood::Elroy,
                _ => Mood::Chase,
            };
            (mode, method, target)
        }
    };
    mind
}

fn explain(reason: Reason, player: Pos, mind: &mut Mind) -> Steering {
    match reason {
        Reason::Player => Steering::Player,
        Reason::Corner => Steering::Corner,
        Reason::Offset => {
            mind.through = vec![player];
            Steering::Offset
        }
        Reason::Doubled { from, through } => {
            mind.through = vec![from, through];
            Steering::Doubled
        }
        Reason::Circle { radius } => {
            (mind.through, mind.radius) = (vec![player], radius);
            Steering::Circle
        }
    }
}

fn predict(world: &World, state: &State, minds: &mut [Mind], cache: &Cache) {
    let mut future = state.clone();
    future.phase = Phase::Playing;
    let hands_off = vec![Input::Centred; world.seats.count()];
    for _ in 0..(4 * HORIZON / minds.len().max(4)).max(SHORTEST_HORIZON) {
        for (mind, ghost) in minds.iter_mut().zip(&future.ghosts) {
            let tile = world.graph[ghost.ahead_cell].pos;
            if matches!(ghost.activity, Activity::Out | Activity::Eyes)
                && mind.route.last() != Some(&tile)
            {
                mind.route.push(tile);
            }
        }
        realtime::step(world, &mut future, &hands_off, cache);
        if future.phase != Phase::Playing {
            break;
        }
    }
}
