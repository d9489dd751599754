//! Heads for the player, but loses its nerve when it gets near.

use super::{Aim, Reason, Strategy, View};
use crate::rng::Rng;

const RADIUS: i32 = 8;

pub(super) struct Orange;

impl Strategy for Orange {
    fn name(&self) -> &'static str {
        "orange"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        let player = view.player_pos();
        let is_near = view.own().ahead.distance_squared(player) < RADIUS * RADIUS;
        Aim::Toward(if is_near { view.corner } else { player }, Reason::Circle { radius: RADIUS })
    }
}
