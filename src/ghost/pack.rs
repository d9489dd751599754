//! Searches deeply with its mates for the moves that close the player's exits.

use super::{Aim, Strategy, View, team};
use crate::rng::Rng;

pub(super) const LIMITS: team::Limits = team::Limits { depth: 16, nodes: 700, mates: 3 };

pub(super) struct Pack;

impl Strategy for Pack {
    fn name(&self) -> &'static str {
        "pack"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        team::search(view, LIMITS).0
    }
}
