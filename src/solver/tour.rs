//! Reads a line with the most dots off the chart: it goes again and again to the nearest dot from
//! which the rest can still be eaten.

use super::Shared;
use super::chart::Chart;
use super::mover::{count, player};
use super::table::NONE;
use super::trail::{Line, Link};
use crate::bits::Bits;
use crate::turns::ORDER;

pub(super) struct Tour {
    chart: Chart,
    /// The dots that the line has yet to eat.
    wanted: Bits,
    line: Line,
    /// The points at the end of the line.
    most_points: u32,
    /// The breadth-first search for the next dot, from the end of the line.
    queue: Vec<u32>,
    head: usize,
    /// How that search reached each stance.
    links: Vec<Option<Link>>,
}

impl Tour {
    pub(super) fn new(mut chart: Chart, shared: &mut Shared) -> Tour {
        chart.shrink();
        let mut wanted = shared.mover.wanted_dots();
        let least = chart.leftovers(0).min_by_key(|left| count(left)).unwrap_or_default();
        wanted.0.iter_mut().zip(least).for_each(|(word, left)| *word &= !left);
        let points = shared.mover.root.points;
        let stances = chart.moves.len();
        shared.meter.charge(stances / 2);
        let mut tour = Tour {
            chart,
            most_points: points + count(wanted.words()),
            wanted,
            line: Line { points, moves: Vec::new() },
            queue: Vec::with_capacity(stances),
            head: 0,
            links: vec![None; stances],
        };
        tour.start_from(0);
        tour
    }

    /// Looks at one stance. False when the line is complete.
    pub(super) fn work(&mut self, shared: &mut Shared) -> bool {
        let Some(&stance) = self.queue.get(self.head).filter(|_| !self.is_complete()) else {
            return false;
        };
        self.head += 1;
        shared.meter.charge(4);
        if self.wanted.has(self.dot(stance, shared))
            && self.chart.can_eat(stance, self.wanted.words(), &mut shared.meter)
        {
            self.walk_to(stance, shared);
            return true;
        }
        for dir in ORDER {
            let next = self.chart.moves[stance as usize][dir as usize];
            if next != NONE && self.links[next as usize].is_none() {
                self.links[next as usize] = Some(Link::new(stance, dir));
                self.queue.push(next);
            }
        }
        true
    }

    pub(super) fn finish(self, shared: &mut Shared) {
        shared.most_is_proved = self.is_complete();
        shared.best.keep_better(self.line);
        shared.mover.chart = Some(self.chart);
    }

    fn is_complete(&self) -> bool {
        self.line.points == self.most_points
    }

    fn dot(&self, stance: u32, shared: &Shared) -> u32 {
        shared.mover.world.graph[player(self.chart.stances.key(stance))].dot
    }

    fn walk_to(&mut self, goal: u32, shared: &Shared) {
        let (start, mut stance) = (self.line.moves.len(), goal);
        while let Some(link) = self.links[stance as usize].filter(|&link| link != Link::ROOT) {
            self.line.points += u32::from(self.wanted.take(self.dot(stance, shared)));
            self.line.moves.push(link.dir());
            stance = link.source();
        }
        self.line.moves[start..].reverse();
        self.start_from(goal);
    }

    fn start_from(&mut self, stance: u32) {
        self.queue.drain(..).for_each(|seen| self.links[seen as usize] = None);
        self.links[stance as usize] = Some(Link::ROOT);
        self.queue.push(stance);
        self.head = 0;
    }
}
