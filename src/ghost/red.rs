//! Heads straight for the player.

use super::{Aim, Reason, Strategy, View};
use crate::rng::Rng;

pub(super) struct Red;

impl Strategy for Red {
    fn name(&self) -> &'static str {
        "red"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        Aim::Toward(view.player_pos(), Reason::Player)
    }
}
