//! Heads for where the player is going.

use super::{Aim, Reason, Strategy, View};
use crate::rng::Rng;

pub(super) struct Pink;

impl Strategy for Pink {
    fn name(&self) -> &'static str {
        "pink"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        Aim::Toward(view.ahead_of_player(4), Reason::Offset)
    }
}
