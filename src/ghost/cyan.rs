//! Heads for the far side of the player from the red ghost.

use super::{Aim, Reason, Strategy, View};
use crate::grid::Pos;
use crate::rng::Rng;

pub(super) struct Cyan;

impl Strategy for Cyan {
    fn name(&self) -> &'static str {
        "cyan"
    }

    fn aim(&self, view: &View, _: &mut Rng) -> Aim {
        let from = (view.ghost)(view.partner).ahead;
        let through = view.ahead_of_player(2);
        let mut target = Pos::new(2 * through.x - from.x, 2 * through.y - from.y);
        if view.cyan_overflow && target.x - view.graph.margin > 59 {
            target.x -= 256;
        }
        Aim::Toward(target, Reason::Doubled { from, through })
    }
}
