//! What the solver may spend, and what it has spent.

use serde::Serialize;

#[derive(Clone, Copy, Debug)]
pub(crate) struct SolverLimits {
    /// Positions generated, in all.
    pub nodes: u32,
    /// A unit is about the cost of one cell in a ghost's search. This is the limit that binds on
    /// large boards, where one position can take millions.
    pub work: u32,
    /// Memory for the tables, beside the board itself.
    pub bytes: u32,
}

impl Default for SolverLimits {
    fn default() -> SolverLimits {
        SolverLimits { nodes: 30_000_000, work: 800_000_000, bytes: 88 << 20 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SolverProgress {
    pub nodes: u32,
    /// How much of the budget is spent, from 0 to 1. The answer may come at any point.
    pub fraction: f32,
}

pub(super) struct Spending {
    pub limits: SolverLimits,
    pub nodes: u32,
    pub work: u64,
}

impl Spending {
    pub(super) fn new(limits: SolverLimits) -> Spending {
        Spending { limits, nodes: 0, work: 0 }
    }

    #[inline]
    pub(super) fn charge(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Whether that many hundredths of either budget are gone.
    #[inline]
    pub(super) fn has_spent(&self, hundredths: u64) -> bool {
        self.work * 100 >= u64::from(self.limits.work) * hundredths
            || u64::from(self.nodes) * 100 >= u64::from(self.limits.nodes) * hundredths
    }

    pub(super) fn progress(&self) -> SolverProgress {
        let of_work = self.work as f32 / self.limits.work as f32;
        let of_nodes = self.nodes as f32 / self.limits.nodes as f32;
        SolverProgress { nodes: self.nodes, fraction: of_work.max(of_nodes).min(1.0) }
    }
}
