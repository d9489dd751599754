//! The joint search behind the pincer and the pack.
//!
//! # How it works
//!
//! The chase is cut down to a board game in which everybody moves one tile at a time. The ghost that
//! must choose a turn takes up to three of its mates nearest to the player, and plays that game in its
//! head: the player picks his best move (`reply`), then the ghosts their best moves together
//! (`advance`), and so on. That is minimax, with alpha-beta pruning. It looks two moves ahead, then
//! four, and deeper until its count of nodes runs out.
//!
//! Where it stops looking, `evaluate` scores the position mostly by the player's *room*: the cells that
//! he can reach before any ghost. Ghosts that shrink his room cut off his exits, where ghosts that only
//! shorten their own paths fall into a queue behind him.

use super::distances::{Distances, FAR, Region, Spot};
use super::{Aim, Reason, View};
use crate::basics::grid::Cell;
use crate::basics::grid::{Dir, DirSet};

const TEAM: usize = 4;
const ENERGIZER_RADIUS: u8 = 40;
const MOST_ENERGIZERS: usize = 16;
const CAUGHT: i32 = -100_000;

// What a position is worth to the player. Tuned against the blind pilot; replays depend on them.
/// For each cell that he reaches first, in fewer than `ROOM_RADIUS` moves.
const ROOM: i32 = 3;
const ROOM_RADIUS: u64 = 21;
/// For each move that each ghost needs to get to him.
const DISTANCE: i32 = 5;
/// More for the nearest. One ghost presses, which frees the rest to cut him off.
const NEAREST: i32 = 40;
/// For an energizer that he reaches first.
const ESCAPE: i32 = 150;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// In moves, and even: the search deepens two at a time.
    pub depth: u32,
    pub nodes: u32,
    /// How many of the ghosts nearest to the player it reckons with, besides the one that decides.
    pub mates: usize,
}

#[derive(Clone, Copy)]
struct Mover {
    spot: Spot,
    heading: Dir,
}

#[derive(Clone, Copy)]
struct Standoff {
    player: Mover,
    ghosts: [Mover; TEAM],
}

struct TeamSearch<'a> {
    region: &'a Region,
    size: usize,
    /// Turns that are already settled, for each ghost's first move.
    bound: [Option<Dir>; TEAM],
    energizers: Vec<Spot>,
    depth: u32,
    nodes_left: u32,
}

/// The turn that the deciding ghost should take, and the nodes spent on it.
pub(super) fn search(view: &View, limits: Limits) -> (Aim, u32) {
    // A lone ghost closes no exit, and in the open the plain chase presses harder.
    if view.ghost_count == 1 {
        return (Aim::Toward(view.player_pos(), Reason::Player), 0);
    }
    let region = view.distances.region(view.graph, view.player);
    let Some((mut search, start)) = TeamSearch::new(view, &region, limits) else {
        return (Aim::Path, 0);
    };
    let own = start.ghosts[0];
    let options = region.places[usize::from(own.spot)].turns[own.heading as usize];
    let mut choice = search.shortest_turn(own, options, start.player.spot);
    'deepening: for depth in (2..=limits.depth).step_by(2) {
        let mut best = i32::MAX;
        search.depth = depth;
        // With the last choice first, a round that is cut short can still improve on it.
        let others = choice.map_or(options, |dir| options.without(dir));
        for dir in choice.into_iter().chain(others) {
            search.bound[0] = Some(dir);
            // The player moves once more before this ghost gets to its junction.
            let Some(value) = search.reply(start, 0, i32::MIN, best) else { break 'deepening };
            if value < best {
                (best, choice) = (value, Some(dir));
            }
        }
        if best < CAUGHT / 2 {
            break;
        }
    }
    let nodes = limits.nodes - search.nodes_left;
    view.distances.meter.add(nodes as usize * (2 + region.places.len() / 256));
    (choice.map_or(Aim::Path, Aim::Turn), nodes)
}

/// The cells that the player can reach before any hunting ghost.
pub(crate) fn territory(view: &View) -> Vec<Cell> {
    let region = view.distances.region(view.graph, view.player);
    let Some(player) = region.spot(view.graph, view.player).map(|spot| region.for_player(spot))
    else {
        return Vec::new();
    };
    let hunters = (0..view.ghost_count).map(view.ghost).filter(|ghost| ghost.is_hunting);
    let tables: Vec<&Distances> = hunters
        .filter_map(|ghost| {
            Some(region.for_ghost(region.spot(view.graph, ghost.ahead_cell)?, ghost.dir))
        })
        .collect();
    let is_his = |spot: Spot| {
        player.at(spot) < FAR && tables.iter().all(|ghost| player.at(spot) <= ghost.at(spot))
    };
    (0..)
        .zip(&region.places)
        .filter(|(spot, _)| is_his(*spot))
        .map(|(_, place)| place.cell)
        .collect()
}

impl<'a> TeamSearch<'a> {
    /// `None` when the deciding ghost is not among the nearest four.
    fn new(view: &View, region: &'a Region, limits: Limits) -> Option<(TeamSearch<'a>, Standoff)> {
        let player = region.spot(view.graph, view.player)?;
        let from_player = region.for_player(player);
        let own = Mover {
            spot: region.spot(view.graph, view.own().ahead_cell)?,
            heading: view.own().dir,
        };
        let own_distance = region.for_ghost(own.spot, own.heading).at(player);
        view.distances.meter.add(view.ghost_count);
        let mut mates: Vec<(u8, Mover, Dir)> = Vec::with_capacity(TEAM + 1);
        for ghost in (0..view.ghost_count).filter(|&index| index != view.me).map(view.ghost) {
            if let Some(spot) =
                region.spot(view.graph, ghost.ahead_cell).filter(|_| ghost.is_hunting)
            {
                let distance = from_player.at(spot);
                let at = mates.partition_point(|mate| mate.0 <= distance);
                mates.insert(at, (distance, Mover { spot, heading: ghost.dir }, ghost.plan));
                mates.truncate(TEAM);
            }
        }
        if own_distance == FAR
            || mates.get(TEAM - 1).is_some_and(|fourth| fourth.0 < from_player.at(own.spot))
        {
            return None;
        }
        mates.truncate(limits.mates);
        let is_uneaten =
            |spot: &Spot| view.dots.has(view.graph[region.places[usize::from(*spot)].cell].dot);
        let mut energizers: Vec<Spot> =
            region.energizers.iter().copied().filter(is_uneaten).collect();
        energizers.retain(|&spot| from_player.at(spot) < ENERGIZER_RADIUS);
        energizers.truncate(MOST_ENERGIZERS);
        let mut search = TeamSearch {
            region,
            size: mates.len() + 1,
            bound: [None; TEAM],
            energizers,
            depth: 0,
            nodes_left: limits.nodes,
        };
        let mut position = Standoff {
            player: Mover { spot: player, heading: view.player_dir },
            ghosts: [own; TEAM],
        };
        for (index, &(_, piece, plan)) in (1..).zip(&mates) {
            (position.ghosts[index], search.bound[index]) = (piece, Some(plan));
        }
        Some((search, position))
    }

    fn spend(&mut self) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        Some(())
    }

    /// Tried first: it is most often the best, which prunes more, and it wins ties.
    fn shortest_turn(&self, ghost: Mover, options: DirSet, player: Spot) -> Option<Dir> {
        let next = self.region.places[usize::from(ghost.spot)].next;
        let distance = |&dir: &Dir| self.region.for_ghost(next[dir as usize], dir).at(player);
        if options.is_choice() { options.min_by_key(distance) } else { options.first() }
    }

    /// The player's best reply to the ghosts' move. `None` is out of nodes.
    fn reply(&mut self, now: Standoff, ply: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        let Mover { spot: here, heading } = now.player;
        let place = &self.region.places[usize::from(here)];
        let back = heading.opposite();
        let onward = place.player_exits.without(back);
        let mut best = CAUGHT + 100 * ply as i32;
        for dir in onward.chain(place.player_exits.has(back).then_some(back)) {
            // Past the first move he turns back only to save himself, which buys much depth.
            if dir == back && ply > 0 && best > CAUGHT / 2 {
                break;
            }
            let spot = place.next[dir as usize];
            let twin = self.region.places[usize::from(spot)].twin;
            // At the root the ghosts are still on their way, so he can outrun one behind him.
            let meets = |ghost: &Mover| {
                ghost.spot == twin
                    || ghost.spot == spot
                    || ghost.spot == here && (ply > 0 || ghost.heading == dir.opposite())
            };
            if now.ghosts[..self.size].iter().any(meets) {
                continue;
            }
            self.spend()?;
            let next = Standoff { player: Mover { spot, heading: dir }, ..now };
            let value = if ply == self.depth || self.energizers.contains(&spot) {
                self.evaluate(next)
            } else {
                self.advance(next, 0, ply + 1, alpha, beta)?
            };
            best = best.max(value);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The ghosts' best joint move, choosing for ghost `index` and those after it.
    fn advance(
        &mut self,
        mut now: Standoff,
        index: usize,
        ply: u32,
        alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        if index == self.size {
            self.spend()?;
            return self.reply(now, ply, alpha, beta);
        }
        let piece = now.ghosts[index];
        let place = &self.region.places[usize::from(piece.spot)];
        let mut options = place.turns[piece.heading as usize];
        if let Some(dir) = self.bound[index].filter(|&dir| ply == 1 && options.has(dir)) {
            options = DirSet::default().with(dir);
        }
        let first = self.shortest_turn(piece, options, now.player.spot);
        let Some(first) = first else { return self.advance(now, index + 1, ply, alpha, beta) };
        let mut best = i32::MAX;
        for heading in [first].into_iter().chain(options.without(first)) {
            now.ghosts[index] = Mover { spot: place.next[heading as usize], heading };
            best = best.min(self.advance(now, index + 1, ply, alpha, beta)?);
            beta = beta.min(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// How well the player stands: his room, the ghosts' distances, any energizer in reach.
    fn evaluate(&self, position: Standoff) -> i32 {
        const LOW: u64 = 0x0101_0101_0101_0101;
        const HIGH: u64 = LOW << 7;
        let player = self.region.for_player(position.player.spot);
        let table = |index: usize| {
            let piece = position.ghosts[index.min(self.size - 1)];
            self.region.for_ghost(piece.spot, piece.heading)
        };
        let ghosts = [table(0), table(1), table(2), table(3)];
        let [a, b, c, d] = ghosts.map(|ghost| &ghost.0[..player.0.len()]);
        // Eight counts side by side. No region is large enough to overflow one.
        let mut counts = 0;
        for (index, &his) in player.0.iter().enumerate() {
            // A byte keeps its high bit where the other number is greater than his.
            let later = |other: u64| (other | HIGH) - (his + LOW);
            let first = later(a[index]) & later(b[index]) & later(c[index]) & later(d[index]);
            counts += (first & later(ROOM_RADIUS * LOW)) >> 7 & LOW;
        }
        let room: i32 = counts.to_le_bytes().iter().map(|&count| i32::from(count)).sum();
        let distances = ghosts.map(|ghost| i32::from(ghost.at(position.player.spot)));
        let nearest = distances.iter().fold(i32::MAX, |least, &distance| least.min(distance));
        let reaches_first =
            |&spot: &Spot| ghosts.iter().all(|ghost| player.at(spot) < ghost.at(spot));
        ROOM * room
            + DISTANCE * distances[..self.size].iter().sum::<i32>()
            + NEAREST * nearest
            + ESCAPE * i32::from(self.energizers.iter().any(reaches_first))
    }
}
