//! Pilots: programs that play the real-time game with the same input as a person.
//!
//! Call `steer` once before every frame and pass its answer to the step.

mod blind;
mod leg;
mod planner;
mod stand_in;
#[cfg(test)]
mod tests;

pub(crate) use blind::Blind;
pub(crate) use leg::{Leg, ways};
pub(crate) use planner::Planner;
pub(crate) use stand_in::StandIn;

use crate::rules::realtime::World;

/// What a frame costs besides its searches, as a `WorkMeter` counts work.
pub(crate) fn frame_work(world: &World) -> usize {
    world.cast.len() + 2
}
