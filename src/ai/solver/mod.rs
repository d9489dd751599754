//! Finds the shortest win of the turn-based game, or proves that there is none.
//!
//! # How it works
//!
//! The ghosts are deterministic, so the game is a graph of *positions*: the player's cell, the ghosts'
//! cells and the dots that are left. A win is a path in it. These methods are tried in turn, each
//! through the game's own step (`mover`), until the answer is proved or the budget is spent.
//!
//! 1. A short A* (`astar`), led by a lower bound on the moves still needed (`bound`). That settles easy
//!    boards.
//! 2. A survey (`survey`). Breadth-first ghosts ignore the dots, so it is enough to explore *stances*,
//!    which are positions without their dots and far fewer. That tells exactly which dots can still be
//!    eaten from where, and `tour` reads a best line off the result (`stance_graph`).
//! 3. A* again, for the shortest win. It now skips every move that throws the win away.
//! 4. Ever wider beam searches (`beam`), which prove nothing but find good lines.
//!
//! All of it works in small units that are charged to a budget (`spending`). So a caller can stop after
//! any slice of work, and the answer does not depend on how the work was sliced.

mod answer;
mod astar;
mod beam;
mod bound;
mod mover;
mod spending;
mod stance_graph;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod tour;
mod trail;

pub(crate) use answer::{Answer, Verdict};
pub(crate) use spending::{SolverLimits, SolverProgress};

use crate::rules::turns::{State, World};
use astar::AStar;
use beam::Beam;
use bound::Bound;
use mover::Mover;
use spending::Spending;
use stance_graph::StanceGraph;
use survey::Survey;
use tour::Tour;
use trail::Line;

/// The work of a few milliseconds.
pub(crate) const SLICE: u32 = 150_000;

/// What the methods share.
struct Workspace {
    mover: Mover,
    bound: Bound,
    spending: Spending,
    /// The line with the most dots so far, and of those the shortest.
    best: Line,
    /// No win is shorter than this.
    floor: u32,
    /// No line has more dots than `best`.
    most_is_proved: bool,
}

impl Workspace {
    fn has_win(&self) -> bool {
        self.best.points > 0 && self.best.points == self.mover.world.graph.reachable_dots
    }

    fn is_settled(&self) -> bool {
        if self.has_win() {
            self.best.moves.len() as u32 <= self.floor
        } else {
            self.most_is_proved
        }
    }

    /// The memory that is left for a search.
    fn spare_bytes(&self) -> u32 {
        self.spending.limits.bytes.saturating_sub(self.bound.bytes() + self.mover.bytes())
    }
}

/// In the order in which they run, until the answer is proved.
enum Method {
    /// Works out the distances that the bound needs.
    Measure,
    /// A short A*, which is enough for easy positions.
    QuickProof(AStar),
    Survey(Survey),
    Tour(Tour),
    Proof(AStar),
    Beam(Beam),
    Done,
}

/// A method that is yet to be set up.
enum NextMethod {
    QuickProof,
    Survey,
    Tour(StanceGraph),
    Proof,
    /// A beam search of this width.
    Beam(u32),
    Done,
}

pub(crate) struct Solver {
    workspace: Workspace,
    method: Method,
}

impl Solver {
    /// `state` is a position that a `Game` has reached.
    pub(crate) fn new(world: World, state: &State, limits: SolverLimits) -> Solver {
        let workspace = Workspace {
            bound: Bound::new(&world, state, limits),
            spending: Spending::new(limits),
            best: Line { points: state.points, moves: Vec::new() },
            floor: 0,
            most_is_proved: state.ending.is_some() || world.graph.reachable_dots == 0,
            mover: Mover::new(world, state),
        };
        Solver {
            method: if workspace.is_settled() { Method::Done } else { Method::Measure },
            workspace,
        }
    }

    /// Does about `work` units, and gives the answer once there is no more to do.
    pub(crate) fn advance(&mut self, work: u32) -> Option<Answer> {
        let until = self.workspace.spending.work + u64::from(work.max(1));
        while self.workspace.spending.work < until {
            let workspace = &mut self.workspace;
            workspace.spending.charge(1);
            // Each method may run until this many hundredths of all the work are done.
            let (goes_on, share) = match &mut self.method {
                Method::Measure => {
                    (workspace.bound.measure(&workspace.mover.world, &mut workspace.spending), 100)
                }
                Method::QuickProof(astar) => (astar.work(workspace), 2),
                Method::Survey(survey) => (survey.work(workspace), 35),
                Method::Tour(tour) => (tour.work(workspace), 100),
                Method::Proof(astar) => (astar.work(workspace), 70),
                Method::Beam(beam) => (beam.work(workspace), 100),
                Method::Done => return Some(Answer::new(workspace)),
            };
            if !goes_on || workspace.spending.has_spent(share) {
                self.next_method();
            }
        }
        None
    }

    pub(crate) fn progress(&self) -> SolverProgress {
        self.workspace.spending.progress()
    }

    fn next_method(&mut self) {
        let workspace = &mut self.workspace;
        workspace.mover.abandon_step();
        // Each method gives up its memory before the next takes any.
        let next = match std::mem::replace(&mut self.method, Method::Done) {
            Method::Measure => NextMethod::QuickProof,
            Method::QuickProof(astar) => {
                astar.finish(workspace);
                if workspace.mover.ghosts_heed_dots() {
                    NextMethod::Proof
                } else {
                    NextMethod::Survey
                }
            }
            Method::Survey(survey) => survey.finish().map_or(NextMethod::Proof, NextMethod::Tour),
            Method::Tour(tour) => {
                tour.finish(workspace);
                NextMethod::Proof
            }
            Method::Proof(astar) => {
                astar.finish(workspace);
                NextMethod::Beam(1)
            }
            Method::Beam(beam) => beam.finish(workspace).map_or(NextMethod::Done, NextMethod::Beam),
            Method::Done => NextMethod::Done,
        };
        self.method = match next {
            _ if workspace.is_settled() || workspace.spending.has_spent(100) => Method::Done,
            NextMethod::QuickProof => Method::QuickProof(AStar::new(workspace)),
            NextMethod::Survey => Method::Survey(Survey::new(workspace)),
            NextMethod::Tour(stance_graph) => Method::Tour(Tour::new(stance_graph, workspace)),
            NextMethod::Proof => Method::Proof(AStar::new(workspace)),
            NextMethod::Beam(width) => Method::Beam(Beam::new(workspace, width)),
            NextMethod::Done => Method::Done,
        };
    }
}
