//! The built-in pilot that has the player, where no program has.

use std::sync::Arc;

use crate::ai::autopilot::{Blind, Planner};
use crate::basics::input::Input;
use crate::config::{Config, Strategy};
use crate::game::{Cache, Game};
use crate::rules::realtime::World;

pub(crate) enum Opponent {
    Blind(Blind),
    /// The planner cannot foresee a program's ghosts. Against those it plans in a world whose ghosts take
    /// shortest paths, and afresh on each tile.
    Planner {
        planner: Box<Planner>,
        guess: Option<Arc<World>>,
    },
}

/// A planner's clone plans anew.
impl Clone for Opponent {
    fn clone(&self) -> Opponent {
        match self {
            Opponent::Blind(blind) => Opponent::Blind(blind.clone()),
            Opponent::Planner { guess, .. } => Opponent::planning_in(guess.clone()),
        }
    }
}

impl Opponent {
    pub(crate) fn blind() -> Opponent {
        Opponent::Blind(Blind::new(0))
    }

    pub(crate) fn planner() -> Opponent {
        Opponent::planning_in(None)
    }

    fn planning_in(guess: Option<Arc<World>>) -> Opponent {
        let planner = if guess.is_some() { Planner::without_foresight() } else { Planner::new() };
        Opponent::Planner { planner: Box::new(planner), guess }
    }

    /// A fresh one of its kind.
    pub(super) fn for_maze_of(self, game: &Game, seed: u32) -> Opponent {
        if matches!(self, Opponent::Blind(_)) {
            return Opponent::Blind(Blind::new(seed));
        }
        let guess = || {
            let config = Config { ghosts: Some(vec![Strategy::Shortest]), ..game.config() };
            Arc::new(World::new(&game.map().maze, &config, seed))
        };
        Opponent::planning_in((!game.setup().seats.ghosts.is_empty()).then(guess))
    }

    pub(super) fn steer(&mut self, game: &Game, cache: &Cache) -> Input {
        let Some((world, state)) = game.realtime() else {
            unreachable!("pilots play in real time")
        };
        match self {
            Opponent::Blind(blind) => blind.steer(world, state, &cache.games.realtime),
            Opponent::Planner { planner, guess } => {
                planner.steer(guess.as_deref().unwrap_or(world), state)
            }
        }
    }
}
