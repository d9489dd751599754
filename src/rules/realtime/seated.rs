//! Steering a ghost from a seat. Like the player it remembers a turn, and takes it at the junction.

use super::{Activity, Ghost, World};
use crate::basics::grid::{Dir, DirSet};
use crate::maze::Node;

/// A turn that comes this many pixels late still counts, as it does for the player, who cuts corners.
const GRACE: i32 = 2;

/// The ways on from a tile. A map's `no_up` is left to the computer's ghosts: it would feel like a fault.
pub(crate) fn seated_turns(node: &Node, heading: Dir) -> DirSet {
    let turns = node.turns[heading as usize];
    if node.ghost_exits.has(Dir::Up) && heading != Dir::Down { turns.with(Dir::Up) } else { turns }
}

impl Ghost {
    /// Whether a push would be for the centre just behind it, and not for the one ahead.
    pub(crate) fn can_turn_late(&self) -> bool {
        let ((x, y), (dx, dy)) = (self.at.offset(), self.dir.delta());
        self.has_gone_straight
            && self.activity == Activity::Out
            && (1..=GRACE).contains(&(x * dx + y * dy))
    }

    pub(super) fn take_push(&mut self, world: &World, push: Dir) {
        let node = &world.graph[self.cell];
        let is_sideways = push.is_horizontal() != self.dir.is_horizontal();
        if is_sideways && self.can_turn_late() && seated_turns(node, self.dir).has(push) {
            self.at = node.pos.centre();
        }
        self.wish = Some(push);
    }

    /// At a centre: its wish, or else straight on.
    pub(super) fn steered_turn(&mut self, node: &Node) -> Option<Dir> {
        let turns = seated_turns(node, self.dir);
        let wish = self.wish.take_if(|wish| turns.has(*wish));
        self.has_gone_straight = wish.unwrap_or(self.dir) == self.dir && turns.has(self.dir);
        wish.or(self.has_gone_straight.then_some(self.dir))
    }
}
