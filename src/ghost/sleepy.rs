//! Has the personality of its colour, but dozes through half of the junctions.

use super::{Aim, STRATEGIES, Strategy, View};
use crate::rng::Rng;

pub(super) struct Sleepy;

impl Strategy for Sleepy {
    fn name(&self) -> &'static str {
        "sleepy"
    }

    fn aim(&self, view: &View, rng: &mut Rng) -> Aim {
        if rng.below(2) == 0 {
            Aim::Random
        } else {
            STRATEGIES[view.colour as usize].aim(view, rng)
        }
    }
}
