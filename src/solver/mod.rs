//! Finds the shortest win of the turn-based game, or proves that there is none.
//!
//! It works in small units, each charged to a meter, so a caller can stop after any slice of work,
//! and the answer does not depend on how the work was sliced.

mod answer;
mod astar;
mod beam;
mod bound;
mod chart;
mod meter;
mod mover;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod tour;
mod trail;

pub(crate) use answer::Answer;
pub(crate) use meter::{Limits, Progress};

use crate::turns::{State, World};
use astar::AStar;
use beam::Beam;
use bound::Bound;
use chart::Chart;
use meter::Meter;
use mover::Mover;
use survey::Survey;
use tour::Tour;
use trail::Line;

/// The work of a few milliseconds.
pub(crate) const SLICE: u32 = 150_000;

/// What the stages share.
struct Shared {
    mover: Mover,
    bound: Bound,
    meter: Meter,
    /// The line with the most dots so far, and of those the shortest.
    best: Line,
    /// No win is shorter than this.
    floor: u32,
    /// No line has more dots than `best`.
    most_is_proved: bool,
}

impl Shared {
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
        self.meter.limits.bytes.saturating_sub(self.bound.bytes() + self.mover.bytes())
    }
}

/// In the order in which they run, until the answer is proved.
enum Stage {
    /// Works out the distances that the bound needs.
    Measure,
    /// A short A*, which is enough for easy positions.
    Glance(AStar),
    Survey(Survey),
    Tour(Tour),
    Proof(AStar),
    Beam(Beam),
    Done,
}

/// A stage that is yet to be set up.
enum Next {
    Glance,
    Survey,
    Tour(Chart),
    Proof,
    /// Of this width.
    Beam(u32),
    Done,
}

pub(crate) struct Solver {
    shared: Shared,
    stage: Stage,
}

impl Solver {
    /// `state` is a position that a `Game` has reached.
    pub(crate) fn new(world: World, state: &State, limits: Limits) -> Solver {
        let shared = Shared {
            bound: Bound::new(&world, state, limits),
            meter: Meter::new(limits),
            best: Line { points: state.points, moves: Vec::new() },
            floor: 0,
            most_is_proved: state.ending.is_some() || world.graph.reachable_dots == 0,
            mover: Mover::new(world, state),
        };
        Solver { stage: if shared.is_settled() { Stage::Done } else { Stage::Measure }, shared }
    }

    /// Does about `work` units, and gives the answer once there is no more to do.
    pub(crate) fn advance(&mut self, work: u32) -> Option<Answer> {
        let until = self.shared.meter.work + u64::from(work.max(1));
        while self.shared.meter.work < until {
            let shared = &mut self.shared;
            shared.meter.charge(1);
            // Each stage may run until this many hundredths of all the work are done.
            let (goes_on, share) = match &mut self.stage {
                Stage::Measure => {
                    (shared.bound.measure(&shared.mover.world, &mut shared.meter), 100)
                }
                Stage::Glance(astar) => (astar.work(shared), 2),
                Stage::Survey(survey) => (survey.work(shared), 35),
                Stage::Tour(tour) => (tour.work(shared), 100),
                Stage::Proof(astar) => (astar.work(shared), 70),
                Stage::Beam(beam) => (beam.work(shared), 100),
                Stage::Done => return Some(Answer::new(shared)),
            };
            if !goes_on || shared.meter.has_spent(share) {
                self.next_stage();
            }
        }
        None
    }

    pub(crate) fn progress(&self) -> Progress {
        self.shared.meter.progress()
    }

    fn next_stage(&mut self) {
        let shared = &mut self.shared;
        shared.mover.abandon_step();
        // Each stage gives up its memory before the next takes any.
        let next = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Measure => Next::Glance,
            Stage::Glance(astar) => {
                astar.finish(shared);
                if shared.mover.ghosts_heed_dots() { Next::Proof } else { Next::Survey }
            }
            Stage::Survey(survey) => survey.finish().map_or(Next::Proof, Next::Tour),
            Stage::Tour(tour) => {
                tour.finish(shared);
                Next::Proof
            }
            Stage::Proof(astar) => {
                astar.finish(shared);
                Next::Beam(1)
            }
            Stage::Beam(beam) => beam.finish(shared).map_or(Next::Done, Next::Beam),
            Stage::Done => Next::Done,
        };
        self.stage = match next {
            _ if shared.is_settled() || shared.meter.has_spent(100) => Stage::Done,
            Next::Glance => Stage::Glance(AStar::new(shared)),
            Next::Survey => Stage::Survey(Survey::new(shared)),
            Next::Tour(chart) => Stage::Tour(Tour::new(chart, shared)),
            Next::Proof => Stage::Proof(AStar::new(shared)),
            Next::Beam(width) => Stage::Beam(Beam::new(shared, width)),
            Next::Done => Stage::Done,
        };
    }
}
