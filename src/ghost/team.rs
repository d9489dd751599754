//! The joint search behind the pincer and the pack: iterative-deepening alpha-beta over the
//! nearest ghosts' turns against the player's replies, one tile a move.

use super::atlas::{Chart, Distances, FAR, Spot};
use super::{Aim, View};
use crate::grid::{Dir, DirSet};
use crate::maze::Cell;

const TEAM: usize = 4;
const CAUGHT: i32 = -10_000;
/// How many cells of room a tile of a ghost's distance is worth.
const DISTANCE_WEIGHT: i32 = 2;
/// An energizer that he reaches first is as good as this much room.
const ESCAPE: i32 = 40;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub depth: u32,
    pub nodes: u32,
}

pub(crate) struct Outcome {
    pub aim: Aim,
    #[cfg_attr(not(test), expect(dead_code, reason = "tests hold the cap by it"))]
    pub nodes: u32,
}

#[derive(Clone, Copy)]
struct Piece {
    spot: Spot,
    heading: Dir,
}

#[derive(Clone, Copy)]
struct Position {
    player: Spot,
    ghosts: [Piece; TEAM],
}

struct Search<'a> {
    chart: &'a Chart,
    size: usize,
    /// Turns that are already settled, for each ghost's first move.
    bound: [Option<Dir>; TEAM],
    energizers: Vec<Spot>,
    nodes_left: u32,
}

pub(crate) fn search(view: &View, limits: Limits) -> Outcome {
    let chart = view.atlas.chart(view.graph, view.player);
    let Some((mut search, start)) = Search::new(view, &chart, limits.nodes) else {
        return Outcome { aim: Aim::Path, nodes: 0 };
    };
    let own = start.ghosts[0];
    let options = chart.places[usize::from(own.spot)].turns[own.heading as usize];
    let mut aim = Aim::Path;
    'deepening: for depth in 1..=limits.depth {
        let mut best = (i32::MAX, Aim::Path);
        for dir in options {
            search.bound[0] = Some(dir);
            // The player moves once more before this ghost gets to its junction.
            let Some(value) = search.reply(start, start, 0, depth, i32::MIN, best.0) else {
                break 'deepening;
            };
            if value < best.0 {
                best = (value, Aim::Turn(dir));
            }
        }
        aim = best.1;
        if best.0 < CAUGHT / 2 {
            break;
        }
    }
    view.atlas.meter.add((limits.nodes - search.nodes_left) as usize);
    Outcome { aim, nodes: limits.nodes - search.nodes_left }
}

/// The cells that the player can reach before any hunting ghost.
pub(crate) fn territory(view: &View) -> Vec<Cell> {
    let chart = view.atlas.chart(view.graph, view.player);
    let Some(player) = chart.spot(view.graph, view.player).map(|spot| chart.for_player(spot))
    else {
        return Vec::new();
    };
    let hunters = (0..view.ghost_count).map(view.ghost).filter(|ghost| ghost.is_hunting);
    let tables: Vec<&Distances> = hunters
        .filter_map(|ghost| {
            Some(chart.for_ghost(chart.spot(view.graph, ghost.ahead_cell)?, ghost.dir))
        })
        .collect();
    let is_his = |spot: Spot| {
        player.at(spot) < FAR && tables.iter().all(|ghost| player.at(spot) <= ghost.at(spot))
    };
    (0..)
        .zip(&chart.places)
        .filter(|(spot, _)| is_his(*spot))
        .map(|(_, place)| place.cell)
        .collect()
}

impl<'a> Search<'a> {
    /// `None` when the deciding ghost is not among the nearest four.
    fn new(view: &View, chart: &'a Chart, nodes: u32) -> Option<(Search<'a>, Position)> {
        let player = chart.spot(view.graph, view.player)?;
        let from_player = chart.for_player(player);
        let own =
            Piece { spot: chart.spot(view.graph, view.own().ahead_cell)?, heading: view.own().dir };
        let own_distance = chart.for_ghost(own.spot, own.heading).at(player);
        let mut mates: Vec<(u8, Piece, Dir)> = Vec::with_capacity(TEAM + 1);
        for ghost in (0..view.ghost_count).filter(|&index| index != view.me).map(view.ghost) {
            if let Some(spot) =
                chart.spot(view.graph, ghost.ahead_cell).filter(|_| ghost.is_hunting)
            {
                let distance = from_player.at(spot);
                let at = mates.partition_point(|mate| mate.0 <= distance);
                mates.insert(at, (distance, Piece { spot, heading: ghost.dir }, ghost.plan));
                mates.truncate(TEAM);
            }
        }
        if own_distance == FAR
            || mates.get(TEAM - 1).is_some_and(|fourth| fourth.0 < from_player.at(own.spot))
        {
            return None;
        }
        mates.truncate(TEAM - 1);
        let is_uneaten =
            |spot: &Spot| view.dots.has(view.graph[chart.places[usize::from(*spot)].cell].dot);
        let mut energizers: Vec<Spot> =
            chart.energizers.iter().copied().filter(is_uneaten).collect();
        energizers.retain(|&spot| from_player.at(spot) < 40);
        energizers.truncate(16);
        let mut search = Search {
            chart,
            size: mates.len() + 1,
            bound: [None; TEAM],
            energizers,
            nodes_left: nodes,
        };
        let mut position = Position { player, ghosts: [own; TEAM] };
        for (index, &(_, piece, plan)) in (1..).zip(&mates) {
            (position.ghosts[index], search.bound[index]) = (piece, Some(plan));
        }
        Some((search, position))
    }

    fn spend(&mut self) -> Option<()> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        Some(())
    }

    /// The player's best reply to the ghosts' move from `before` to `now`. `None` is out of nodes.
    fn reply(
        &mut self,
        before: Position,
        now: Position,
        ply: u32,
        depth: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let caught = CAUGHT + 100 * ply as i32;
        let place = &self.chart.places[usize::from(now.player)];
        let mut best = caught;
        for dir in place.player_exits {
            let player = place.next[dir as usize];
            let meets = |(was, is): (&Piece, &Piece)| {
                is.spot == player || (was.spot == player && is.spot == now.player)
            };
            if before.ghosts.iter().zip(&now.ghosts).take(self.size).any(meets) {
                continue;
            }
            self.spend()?;
            let next = Position { player, ..now };
            let value = if ply == depth || self.energizers.contains(&player) {
                self.evaluate(next, ply)
            } else {
                self.advance(next, next, 0, ply + 1, depth, alpha, beta)?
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
    #[expect(clippy::too_many_arguments, reason = "the usual arguments of alpha-beta")]
    fn advance(
        &mut self,
        before: Position,
        mut now: Position,
        index: usize,
        ply: u32,
        depth: u32,
        alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        if index == self.size {
            self.spend()?;
            return self.reply(before, now, ply, depth, alpha, beta);
        }
        let piece = before.ghosts[index];
        let place = &self.chart.places[usize::from(piece.spot)];
        let mut options = place.turns[piece.heading as usize];
        if let Some(dir) = self.bound[index].filter(|&dir| ply == 1 && options.has(dir)) {
            options = DirSet::default().with(dir);
        }
        if options.is_empty() {
            return self.advance(before, now, index + 1, ply, depth, alpha, beta);
        }
        let mut best = i32::MAX;
        for heading in options {
            now.ghosts[index] = Piece { spot: place.next[heading as usize], heading };
            best = best.min(self.advance(before, now, index + 1, ply, depth, alpha, beta)?);
            beta = beta.min(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The player's room: the cells that he reaches first, the ghosts' distance, any energizer.
    fn evaluate(&self, position: Position, ply: u32) -> i32 {
        const LOW: u64 = 0x0101_0101_0101_0101;
        const HIGH: u64 = LOW << 7;
        let player = self.chart.for_player(position.player);
        let table = |index: usize| {
            let piece = position.ghosts[index.min(self.size - 1)];
            self.chart.for_ghost(piece.spot, piece.heading)
        };
        let ghosts = [table(0), table(1), table(2), table(3)];
        let mut room = 0;
        for (index, &his) in player.0.iter().enumerate() {
            // A byte keeps its high bit where the ghost needs more moves than he does.
            let later = ghosts
                .iter()
                .fold(HIGH, |later, ghost| later & (ghost.0[index] | HIGH).wrapping_sub(his + LOW));
            room += later.count_ones() as i32;
        }
        let distance: i32 =
            ghosts[..self.size].iter().map(|ghost| i32::from(ghost.at(position.player))).sum();
        let reaches_first =
            |&spot: &Spot| ghosts.iter().all(|ghost| player.at(spot) < ghost.at(spot));
        let escape = if self.energizers.iter().any(reaches_first) { ESCAPE } else { 0 };
        room + DISTANCE_WEIGHT * distance + escape + 0 * ply as i32
    }
}
