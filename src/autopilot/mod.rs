//! Pilots: programs that play the real-time game with the same input as a person.
//!
//! Call `steer` once before every frame and pass its answer to the step. They take the first seat.

#[cfg(any(feature = "cli", feature = "lab", test))]
mod blind;
mod leg;
mod planner;
#[cfg(test)]
mod tests;

#[cfg(any(feature = "cli", feature = "lab", test))]
pub(crate) use blind::Blind;
pub(crate) use planner::Planner;

use crate::realtime::World;

/// What a frame costs besides its searches, as a `WorkMeter` counts work.
pub(crate) fn frame_work(world: &World) -> usize {
    world.cast.len() + 2
}
