//! Teleports can lead a ghost that never reverses into a loop with no way out, as in `1.1`.

use super::Graph;
use crate::basics::grid::Cell;
use crate::basics::grid::{Dir, DirSet};

/// If a ghost could not get from everywhere to everywhere, lets it turn round at teleports.
pub(super) fn open(graph: &mut Graph) {
    let is_teleport = |&cell: &Cell| graph[cell].twin != cell && graph[cell].reachable;
    let teleports: Vec<Cell> = graph.cells().filter(is_teleport).collect();
    let Some(&first) = teleports.first() else { return };
    let Some(dir) = graph[first].ghost_exits.first() else { return };
    let start = (graph[first].next[dir as usize], dir);
    let (onward, backward) = (headings(graph, start, false), headings(graph, start, true));
    let is_connected = |cell: Cell| {
        graph[cell].ghost_exits.into_iter().all(|dir| {
            let next = graph[cell].next[dir as usize].index();
            onward[next].has(dir) && backward[next].has(dir)
        })
    };
    if graph.cells().filter(|&cell| graph[cell].reachable).all(is_connected) {
        return;
    }
    for teleport in teleports {
        for cell in graph[teleport].beside.into_iter().chain([teleport]) {
            if cell != Cell::NOWHERE {
                let node = &mut graph.nodes[cell];
                node.turns = [node.ghost_exits; 4];
            }
        }
    }
}

/// For each cell, the headings of arrival that `start` leads to or, `backward`, that lead to it.
fn headings(graph: &Graph, start: (Cell, Dir), backward: bool) -> Vec<DirSet> {
    let mut found = vec![DirSet::default(); graph.nodes.len()];
    let mut pending = vec![start];
    while let Some((cell, heading)) = pending.pop() {
        if found[cell].has(heading) {
            continue;
        }
        found[cell] = found[cell].with(heading);
        let from = graph.origin(cell, heading);
        for dir in Dir::ALL {
            if !backward && graph[cell].turns[heading as usize].has(dir) {
                pending.push((graph[cell].next[dir as usize], dir));
            } else if backward
                && from != Cell::NOWHERE
                && graph[from].turns[dir as usize].has(heading)
            {
                pending.push((from, dir));
            }
        }
    }
    found
}
