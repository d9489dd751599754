//! Ghost strategies. Each only says where a hunting ghost wants to go; the game moves it.

mod distances;
mod strategies;
pub(crate) mod team;
#[cfg(test)]
mod tests;

pub(crate) use distances::{DistanceCache, Distances, Region, WorkMeter};
pub(crate) use strategies::aim;

use crate::basics::bits::Bits;
use crate::basics::grid::{Cell, Dir, DirSet, Pos};
use crate::basics::rng::Rng;
use crate::config::Strategy;
use crate::maze::Graph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Red,
    Pink,
    Cyan,
    Orange,
}

impl Colour {
    pub(crate) const ALL: [Colour; 4] = [Colour::Red, Colour::Pink, Colour::Cyan, Colour::Orange];

    pub(crate) fn personality(self) -> Strategy {
        match self {
            Colour::Red => Strategy::Red,
            Colour::Pink => Strategy::Pink,
            Colour::Cyan => Strategy::Cyan,
            Colour::Orange => Strategy::Orange,
        }
    }

    /// A ghost with one of the four personalities wears its colour.
    pub(crate) fn of(strategy: Strategy) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.personality() == strategy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Take the turn that ends nearest to this tile, as the crow flies.
    Toward(Pos, Reason),
    /// Follow a shortest path to the player.
    Path,
    /// Take this turn, which the team's search chose.
    Turn(Dir),
    Random,
}

/// How a target was derived, for the x-ray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Player,
    Corner,
    Offset,
    Doubled { from: Pos, through: Pos },
    Circle { radius: i32 },
}

/// What any onlooker can see of a ghost, and the turn that it is bound to take next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hunter {
    /// The tile that it is moving to. Past a wrapping edge it lies outside the maze.
    pub ahead: Pos,
    pub ahead_cell: Cell,
    pub dir: Dir,
    pub plan: Dir,
    /// Out in the maze and deadly.
    pub is_hunting: bool,
}

/// All that a strategy may know. The keys are not in it.
pub(crate) struct View<'a> {
    pub graph: &'a Graph,
    pub distances: &'a DistanceCache,
    pub dots: &'a Bits,
    /// The player that it hunts.
    pub player: Cell,
    pub player_dir: Dir,
    /// Where the player was a few seconds ago. Far-off ghosts head there.
    pub last_seen: Cell,
    pub ghost_count: usize,
    pub ghost: &'a dyn Fn(usize) -> Hunter,
    pub me: usize,
    pub colour: Colour,
    pub corner: Pos,
    /// The red ghost of this one's four.
    pub partner: usize,
    pub cyan_overflow: bool,
    /// The turns open at the tile ahead. Never empty, and never a reversal at will.
    pub options: DirSet,
}

impl View<'_> {
    fn player_pos(&self) -> Pos {
        self.graph[self.player].pos
    }

    fn own(&self) -> Hunter {
        (self.ghost)(self.me)
    }

    /// The tile `tiles` ahead of the player. As in the arcade, up is also left.
    fn ahead_of_player(&self, tiles: i32) -> Pos {
        let (dx, dy) = if self.player_dir == Dir::Up { (-1, -1) } else { self.player_dir.delta() };
        let Pos { x, y } = self.player_pos();
        Pos::new(x + tiles * dx, y + tiles * dy)
    }

    /// The turn that `aim` comes to.
    pub(crate) fn turn_for(&self, aim: Aim, rng: &mut Rng) -> Option<Dir> {
        let from = self.own().ahead_cell;
        match aim {
            Aim::Toward(target, _) => nearest_turn(self.graph[from].pos, self.options, target),
            Aim::Path => self.distances.turn_towards(
                self.graph,
                from,
                self.options,
                self.player,
                self.last_seen,
            ),
            Aim::Turn(dir) => Some(dir).filter(|&dir| self.options.has(dir)),
            Aim::Random => rng.pick(self.options),
        }
    }
}

/// Ties go up, left, down, right.
#[inline]
pub(crate) fn nearest_turn(from: Pos, options: DirSet, target: Pos) -> Option<Dir> {
    options.min_by_key(|&dir| from.step(dir).distance_squared(target))
}
