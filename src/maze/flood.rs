//! Breadth-first distances over a whole graph.

use super::{Graph, Node};
use crate::basics::grid::Cell;
use crate::basics::grid::Dir;

pub(crate) const UNREACHED: u32 = u32::MAX;

/// For each cell, the fewest moves to any of `goals`, on cells that are `passable`.
pub(crate) fn distances_to(graph: &Graph, goals: &[Cell], passable: fn(&Node) -> bool) -> Vec<u32> {
    let mut distances = vec![UNREACHED; graph.nodes.len()];
    let mut queue = goals.to_vec();
    for &goal in goals.iter() {
        distances[goal] = 0;
    }
    let mut head = 0;
    while let Some(&cell) = queue.get(head) {
        head += 1;
        for &dir in &Dir::ALL {
            let from = graph.origin(cell, dir);
            if from != Cell::NOWHERE && distances[from] == UNREACHED && passable(&graph[from]) {
                distances[from] = distances[cell] + 1;
                queue.push(from);
            }
        }
    }
    distances
}

/// For each cell, the first move of a shortest path to any of `goals`, through gates and pens.
pub(crate) fn signposts(graph: &Graph, goals: &[Cell]) -> Vec<Option<Dir>> {
    let distances = distances_to(graph, goals, |_| true);
    let downhill = |(node, &here): (&Node, &u32)| {
        Dir::ALL.into_iter().find(|&dir| {
            let next = node.next[dir as usize];
            next != Cell::NOWHERE && distances[next] < here
        })
    };
    graph.nodes.iter().zip(&distances).map(downhill).collect()
}
