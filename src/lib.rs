//! Wakka's engine: a maze chase on any map, in real time or turn by turn.
//!
//! ```
//! use wakka::{Config, Dir, Map, Simulation};
//!
//! let map = Map::parse("---------\n|#######|\n|#P..#G#|\n|#######|\n---------").unwrap();
//! let config = Config::parse("bonus_delay = 100").unwrap();
//! let mut game = Simulation::new(&map, &config, 1);
//! while game.dots_eaten() < 2 {
//!     game.step(Some(Dir::Right));
//! }
//! assert_eq!(game.score(), 20);
//! ```

#![deny(missing_docs)]
// The command, the page and its lab each use a part of the crate. Only a build with all three can
// tell what is dead, and `scripts/test` lints that one.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "cli", feature = "lab")),
    allow(dead_code, unused_imports)
)]

mod arena;
mod autopilot;
mod bits;
mod bundled;
#[cfg(feature = "cli")]
mod cli;
mod comparison;
mod config;
#[cfg(any(feature = "cli", feature = "lab", test))]
mod daily;
mod diagnostic;
mod edition;
mod editor;
pub mod env;
mod event;
mod format;
mod game;
mod generator;
mod ghost;
mod grid;
#[cfg(feature = "cli")]
mod homework;
mod input;
#[cfg(any(feature = "lab", test))]
mod jobs;
mod maze;
mod realtime;
mod replay;
mod rng;
mod scene;
mod search;
mod seat;
mod session;
mod simulation;
mod solver;
mod sound;
mod time;
mod turns;
#[cfg(test)]
mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command;
pub use config::Config;
pub use diagnostic::Diagnostic;
pub use format::Map;
pub use grid::Dir;
pub use simulation::Simulation;
#[cfg(target_arch = "wasm32")]
pub use wasm::game::Game;
