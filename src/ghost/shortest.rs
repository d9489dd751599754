//! Follows a shortest path. Several of these fall into a queue, so it is milder than it sounds.

use super::{Aim, Strategy, View};
use crate::rng::Rng;

pub(super) struct Shortest;

impl Strategy for Shortest {
    fn name(&self) -> &'static str {
        "shortest"
    }

    fn aim(&self, _: &View, _: &mut Rng) -> Aim {
        Aim::Path
    }
}
