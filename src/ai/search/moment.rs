//! A search as it stood after one of its steps.

use serde::{Deserialize, Serialize};

use super::pseudocode::{self, Line};
use super::run::{Entry, Step};
use super::{Search, Terrain};
use crate::basics::grid::Cell;

const FRONTIER_LISTED: usize = 12;
/// A cell's mark is 0 if nothing has touched it. An expanded one's grows with its place in the order.
const IN_THE_FRONTIER: u8 = 1;
const FIRST_EXPANDED: u8 = 2;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "SearchMoment"))]
pub(crate) struct Moment {
    pub pseudocode: Vec<String>,
    /// The one that has just run.
    pub line: u32,
    /// What it did.
    pub story: String,
    /// The cell that it did that to.
    pub cell: Option<Cell>,
    pub expanded: u32,
    pub is_done: bool,
    pub frontier_length: u32,
    /// The first few, in the order in which they would leave.
    pub frontier: Vec<Waiting>,
    /// For each cell: 0 if untouched, 1 if only in the frontier, and from 2 to 255 if expanded, early or late.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, ts(type = "Uint8Array"))]
    pub marks: Vec<u8>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Waiting {
    pub cell: Cell,
    pub cost: u32,
    pub estimate: u32,
}

/// What can be written on the cells.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Numbers {
    Order,
    Cost,
    Estimate,
    Sum,
}

impl Search {
    pub(crate) fn moment(&self, terrain: &Terrain, step: u32) -> Moment {
        let Step { line, entry } = self.steps[step as usize];
        let mut marks = vec![0; terrain.costs.len()];
        let mut waiting: Vec<_> =
            self.frontier_at(step).map(|entry| (self.rank(terrain, entry), entry)).collect();
        for &(_, entry) in &waiting {
            marks[self.entries[entry as usize].cell] = IN_THE_FRONTIER;
        }
        let shades = usize::from(u8::MAX - FIRST_EXPANDED);
        for (place, entry) in self.expanded_by(step).enumerate() {
            marks[entry.cell] = FIRST_EXPANDED + (place * shades / self.expansions.len()) as u8;
        }
        let frontier_length = waiting.len() as u32;
        if waiting.len() > FRONTIER_LISTED {
            waiting.select_nth_unstable(FRONTIER_LISTED);
            waiting.truncate(FRONTIER_LISTED);
        }
        waiting.sort_unstable();
        let listed = |&(_, entry): &(_, u32)| {
            let Entry { cell, cost, .. } = self.entries[entry as usize];
            Waiting { cell, cost, estimate: terrain.estimates[cell] }
        };
        let (lines, pseudocode): (Vec<_>, _) = pseudocode::of(&self.method).into_iter().unzip();
        let is_done = matches!(line, Line::Arrive | Line::GiveUp);
        Moment {
            pseudocode,
            line: lines.iter().position(|&own| own == Some(line)).unwrap_or_default() as u32,
            story: self.story(terrain, step),
            cell: (line != Line::GiveUp).then(|| self.entries[entry as usize].cell),
            expanded: if is_done { self.expanded() } else { self.expanded_by(step).len() as u32 },
            is_done,
            frontier_length,
            frontier: waiting.iter().map(listed).collect(),
            marks,
        }
    }

    fn frontier_at(&self, step: u32) -> impl Iterator<Item = u32> {
        let pushed = self.entries.partition_point(|entry| entry.pushed <= step);
        (0..pushed as u32).filter(move |&entry| self.entries[entry as usize].taken > step)
    }

    fn expanded_by(&self, step: u32) -> impl ExactSizeIterator<Item = &Entry> {
        let steps = &self.expansions[..self.expansions.partition_point(|&own| own <= step)];
        steps.iter().map(|&step| &self.entries[self.steps[step as usize].entry as usize])
    }

    fn story(&self, terrain: &Terrain, step: u32) -> String {
        let Step { line, entry } = self.steps[step as usize];
        let Entry { cell, cost, .. } = self.entries[entry as usize];
        let [row, column] = terrain.place(cell);
        let place = format!("({row}, {column})");
        let figures = match self.method.algorithm.uses_estimate() {
            true => format!("cost {cost}, estimate {}", terrain.estimates[cell]),
            false => format!("cost {cost}"),
        };
        match line {
            Line::Start | Line::Push => format!("Pushed {place}: {figures}."),
            Line::Take => format!("Took {place}: {figures}."),
            Line::Drop => format!("Dropped {place}, which is expanded already."),
            Line::Expand => format!("Expanded {place}: {figures}."),
            Line::Arrive => format!("{place} is the goal. The path costs {cost}."),
            Line::GiveUp => "The frontier is empty, so there is no path.".into(),
        }
    }

    /// The way by which the step's cell was reached.
    pub(crate) fn path_at(&self, step: u32) -> Vec<Cell> {
        self.path_to(self.steps[step as usize].entry)
    }

    /// One for each cell, or -1. A cell that is in the frontier twice has that of its cheaper entry.
    pub(crate) fn numbers_at(&self, terrain: &Terrain, step: u32, kind: Numbers) -> Vec<i32> {
        let mut costs = vec![None; terrain.costs.len()];
        for Entry { cell, cost, .. } in
            self.frontier_at(step).map(|entry| self.entries[entry as usize])
        {
            costs[cell] = Some(costs[cell].map_or(cost, |other: u32| other.min(cost)));
        }
        let mut places = vec![None; costs.len()];
        for (place, entry) in (1..).zip(self.expanded_by(step)) {
            (costs[entry.cell], places[entry.cell]) = (Some(entry.cost), Some(place));
        }
        let number = |cell: Cell| match kind {
            Numbers::Order => places[cell],
            Numbers::Cost => costs[cell],
            Numbers::Estimate => costs[cell].and(Some(terrain.estimates[cell])),
            Numbers::Sum => costs[cell].map(|cost| cost + terrain.estimates[cell]),
        };
        terrain.graph.cells().map(|cell| number(cell).map_or(-1, |number| number as i32)).collect()
    }
}
