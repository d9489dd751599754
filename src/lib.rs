#![allow(dead_code, unused_imports)]
mod bits;
mod config;
mod diagnostic;
mod event;
mod format;
mod ghost;
mod grid;
mod input;
mod maze;
mod realtime;
mod rng;
mod simulation;

pub use config::Config;
pub use diagnostic::Diagnostic;
pub use format::Map;
pub use grid::Dir;
pub use simulation::Simulation;
