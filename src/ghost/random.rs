//! Wanders.

use super::{Aim, Strategy, View};
use crate::rng::Rng;

pub(super) struct Random;

impl Strategy for Random {
    fn name(&self) -> &'static str {
        "random"
    }

    fn aim(&self, _: &View, _: &mut Rng) -> Aim {
        Aim::Random
    }
}
