#![allow(dead_code, unused_imports)]
mod arena;
mod autopilot;
mod bits;
mod bundled;
#[cfg(feature = "cli")]
mod cli;
mod config;
mod diagnostic;
mod editor;
mod event;
mod format;
mod generator;
mod ghost;
mod grid;
mod input;
mod maze;
mod realtime;
mod replay;
mod rng;
mod scene;
mod session;
mod simulation;
mod solver;
mod sound;
mod turns;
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
