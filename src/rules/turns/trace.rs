//! A search, laid out so that a page can step through it.

use serde::Serialize;

use super::{PathSearch, State, World};
use crate::basics::grid::Cell;

/// Cells are `row * width + column`. Visits count from 1.
///
/// `cells`, `parents`, `costs`, `entered` and `left` describe the queue's entries, in the order in
/// which they entered it. After `n` visits it holds those with `entered <= n && n < left`, and
/// they leave it by cost, then in that order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Trace {
    pub start: Cell,
    pub goal: Cell,
    /// Where each ghost stood.
    pub ghosts: Vec<Cell>,
    /// The other ghosts' cells.
    pub walls: Vec<Cell>,
    /// In order. The last is the goal, if there is a path.
    pub visits: Vec<Cell>,
    /// From the start to the goal, or empty.
    pub path: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// The start is its own parent.
    pub parents: Vec<Cell>,
    /// Steps from the start, or their cost for Dijkstra.
    pub costs: Vec<u32>,
    /// The visit that pushed the entry: 0 for the start.
    pub entered: Vec<u32>,
    /// The visit that took the entry or replaced it with a cheaper one, or one past the last.
    pub left: Vec<u32>,
}

impl Trace {
    pub(super) fn new(world: &World, state: &State, ghost: usize) -> Trace {
        let mut search = PathSearch::default();
        search.run(world, state, ghost);
        let (start, goal) = (state.ghosts[ghost], state.player);
        let mut trace = Trace { start, goal, path: search.path(), ..Trace::default() };
        trace.ghosts.clone_from(&state.ghosts);
        trace.walls.extend(state.ghosts.iter().filter(|&&cell| cell != start && cell != goal));
        trace.left = vec![search.visits.len() as u32 + 1; search.entries.len()];
        for (number, &index) in (1..).zip(&search.visits) {
            trace.visits.push(search.entries[index as usize].cell);
            trace.left[index as usize] = number;
        }
        let mut latest_entries = vec![None; world.graph.nodes.len()];
        for (index, entry) in search.entries.iter().enumerate() {
            let entered = if index == 0 { 0 } else { trace.left[entry.parent as usize] };
            if let Some(replaced) = latest_entries[entry.cell].replace(index) {
                trace.left[replaced] = entered;
            }
            trace.cells.push(entry.cell);
            trace.parents.push(search.entries[entry.parent as usize].cell);
            trace.costs.push(entry.cost);
            trace.entered.push(entered);
        }
        trace
    }
}
