//! Reads a line with the most dots off the stance graph: it goes again and again to the nearest dot from
//! which the rest can still be eaten.

use super::Workspace;
use super::mover::{count, player};
use super::stance_graph::StanceGraph;
use super::table::NONE;
use super::trail::{Line, Link};
use crate::basics::bits::Bits;
use crate::rules::turns::ORDER;

pub(super) struct Tour {
    stance_graph: StanceGraph,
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
    pub(super) fn new(mut stance_graph: StanceGraph, workspace: &mut Workspace) -> Tour {
        stance_graph.shrink();
        let mut wanted = workspace.mover.wanted_dots();
        let least = stance_graph.leftovers(0).min_by_key(|left| count(left)).unwrap_or_default();
        for (word, left) in wanted.0.iter_mut().zip(least) {
            *word &= !left;
        }
        let points = workspace.mover.root.points;
        let stances = stance_graph.moves.len();
        workspace.spending.charge(stances / 2);
        let mut tour = Tour {
            stance_graph,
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
    pub(super) fn work(&mut self, workspace: &mut Workspace) -> bool {
        let Some(&stance) = self.queue.get(self.head).filter(|_| !self.is_complete()) else {
            return false;
        };
        self.head += 1;
        workspace.spending.charge(4);
        if self.wanted.has(self.dot(stance, workspace))
            && self.stance_graph.can_eat(stance, self.wanted.words(), &mut workspace.spending)
        {
            self.walk_to(stance, workspace);
            return true;
        }
        for dir in ORDER {
            let next = self.stance_graph.moves[stance as usize][dir as usize];
            if next != NONE && self.links[next as usize].is_none() {
                self.links[next as usize] = Some(Link::new(stance, dir));
                self.queue.push(next);
            }
        }
        true
    }

    pub(super) fn finish(self, workspace: &mut Workspace) {
        workspace.most_is_proved = self.is_complete();
        workspace.best.keep_better(self.line);
        workspace.mover.stance_graph = Some(self.stance_graph);
    }

    fn is_complete(&self) -> bool {
        self.line.points == self.most_points
    }

    fn dot(&self, stance: u32, workspace: &Workspace) -> u32 {
        workspace.mover.world.graph[player(self.stance_graph.stances.key(stance))].dot
    }

    fn walk_to(&mut self, goal: u32, workspace: &Workspace) {
        let (start, mut stance) = (self.line.moves.len(), goal);
        while let Some(link) = self.links[stance as usize].filter(|&link| link != Link::ROOT) {
            self.line.points += u32::from(self.wanted.take(self.dot(stance, workspace)));
            self.line.moves.push(link.dir());
            stance = link.source();
        }
        self.line.moves[start..].reverse();
        self.start_from(goal);
    }

    fn start_from(&mut self, stance: u32) {
        for seen in self.queue.drain(..) {
            self.links[seen as usize] = None;
        }
        self.links[stance as usize] = Some(Link::ROOT);
        self.queue.push(stance);
        self.head = 0;
    }
}
