//! Looks two moves ahead with one mate, which is enough to come from both sides.

use super::{Aim, Strategy, View, team};
use crate::rng::Rng;

pub(super) const LIMITS: team::Limits = team::Limits { depth: 2, nodes: 100, mates: 1 };

pub(super) struct Pincer;

impl Strategy for Pincer {
    fn name(&self) -> &'static str {
        "pincer"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        team::search(view, LIMITS).0
    }
}
