//! The bonus: fixed on its spot as in the arcade, or wandering through the maze.

use super::gait::Gait;
use super::levels::scaled;
use super::{Frame, World};
use crate::event::Event;
use crate::grid::{Dir, Pixel, TILE};
use crate::maze::Cell;
use crate::rng::{Rng, Stream};

const NEVER: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub at: Pixel,
    cell: Cell,
    dir: Dir,
    /// Second ticks for a fixed bonus, frames for a moving one.
    time_left: u32,
    is_fixed: bool,
    is_leaving: bool,
    cursor: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bonus {
    pub item: Option<Item>,
    /// How many have appeared in this level.
    pub appeared: u32,
    /// Where one was eaten, and for how many tenth ticks more its points show.
    pub eaten: Option<(Pixel, u8)>,
    /// Frames until the next, once `bonus_delay` has been drawn.
    countdown: Option<u32>,
    rng: Rng,
}

impl Bonus {
    pub(super) fn new(world: &World) -> Bonus {
        Bonus {
            item: None,
            appeared: 0,
            eaten: None,
            countdown: None,
            rng: Rng::new(world.seed, Stream::Bonus),
        }
    }

    pub(super) fn remove(&mut self) {
        (self.item, self.eaten, self.countdown) = (None, None, None);
    }

    /// Called on every tenth of a second.
    pub(super) fn tick(&mut self, is_second: bool) {
        self.eaten =
            self.eaten.map(|(at, tenths)| (at, tenths - 1)).filter(|(_, tenths)| *tenths > 0);
        if let Some(item) = self.item.as_mut().filter(|item| item.is_fixed && is_second) {
            item.time_left -= 1;
            self.item = self.item.filter(|item| item.time_left > 0);
        }
    }

    fn is_due(&mut self, world: &World, dots_eaten: u32) -> bool {
        let Some(delay) = world.bonus_delay else {
            let counts = if world.fixed_bonus { [70, 170] } else { [64, 176] };
            let next = counts.get(self.appeared as usize);
            return next.is_some_and(|&count| {
                dots_eaten >= scaled(count, world.graph.reachable_dots).max(1)
            });
        };
        // Its points are shown before another comes, or one under the player would score for ever.
        if delay == NEVER || self.eaten.is_some() {
            return false;
        }
        let frames = *self.countdown.get_or_insert_with(|| self.rng.below(delay * 60 + 1));
        self.countdown = frames.checked_sub(1);
        frames == 0
    }

    fn appear(&mut self, world: &World) {
        self.appeared = self.appeared.saturating_add(1);
        let at = world.bonus_spot;
        let mut item = Item {
            at,
            cell: world.cell_at(at),
            dir: Dir::Left,
            time_left: 10,
            is_fixed: world.fixed_bonus,
            is_leaving: false,
            cursor: 0,
        };
        if !item.is_fixed {
            item.time_left = 21 * 60 + self.rng.below(4 * 60);
            let tunnel = world.tunnels.get(self.rng.below(world.tunnels.len() as u32) as usize);
            (item.cell, item.dir) = *tunnel.unwrap_or(&(item.cell, item.dir));
            item.at = world.graph[item.cell].pos.centre();
        }
        self.item = Some(item);
    }
}

impl Item {
    /// Chooses its way at a tile's centre. False when it has left by a tunnel.
    fn steer(&mut self, world: &World, gait: Gait, rng: &mut Rng) -> bool {
        /// In tiles: more than it covers in its life, and enough for one more step the wrong way.
        const FAR: u32 = 1000;
        const SPARE: u32 = 3;
        let node = &world.graph[self.cell];
        let to_tunnel = |cell: Cell| world.tunnel_distances[cell as usize];
        let needed = gait.frames_for((to_tunnel(self.cell).min(FAR) + SPARE) * TILE as u32);
        self.is_leaving |= !world.tunnels.is_empty() && self.time_left <= needed;
        if self.is_leaving && to_tunnel(self.cell) == 0 {
            return false;
        }
        let dir = if self.is_leaving {
            node.ghost_exits.min_by_key(|&dir| to_tunnel(node.next[dir as usize]))
        } else {
            rng.pick(node.ghost_exits.avoiding(self.dir.opposite()))
        };
        self.dir = dir.unwrap_or(self.dir);
        true
    }
}

impl Frame<'_> {
    #[inline]
    pub(super) fn run_bonus(&mut self) {
        let (world, bonus) = (self.world, &mut self.state.bonus);
        let Some(item) = &mut bonus.item else {
            if bonus.is_due(world, self.state.dots_eaten) {
                bonus.appear(world);
                self.events.add(Event::BonusAppeared);
            }
            return;
        };
        if item.is_fixed || self.state.freeze.is_some() {
            return;
        }
        item.time_left -= 1;
        let gait = self.level.bonus;
        let mut is_gone = item.time_left == 0;
        for _ in 0..gait.steps(&mut item.cursor) + gait.steps(&mut item.cursor) {
            is_gone |= item.at.is_centre() && !item.steer(world, gait, &mut bonus.rng);
            if !item.at.is_centre() || world.graph[item.cell].ghost_exits.has(item.dir) {
                (item.at, item.cell) = world.arrive(item.at.step(item.dir));
            }
        }
        if is_gone {
            bonus.item = None;
        }
        self.catch_bonus();
    }

    #[inline]
    pub(super) fn catch_bonus(&mut self) {
        let (player, bonus) = (&self.state.player, &mut self.state.bonus);
        // One that lies between two tiles needs the exact pixel; cornering could miss a centre.
        let is_caught = |item: &mut Item| {
            if item.is_fixed && !item.at.is_centre() {
                item.at == player.at
            } else {
                item.cell == player.cell
            }
        };
        if let Some(item) = bonus.item.take_if(is_caught) {
            bonus.eaten = Some((item.at, 20));
            self.add_score(self.level.bonus_points);
            self.events.add(Event::BonusEaten);
        }
    }
}
