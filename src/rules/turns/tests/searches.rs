//! The ghosts' searches against a plain one, on seeded random games.

use super::random_map;
use crate::basics::grid::Cell;
use crate::basics::rng::{Rng, Stream};
use crate::rules::turns::tests::TestGame;
use crate::rules::turns::{Ending, ORDER, Trace};

/// Each queue entry's cell, parent and cost, the next to leave first.
type Queue = Vec<(Cell, Cell, u32)>;

/// The queue before each visit, and the path, by the textbook's method.
fn plain_search(game: &TestGame, trace: &Trace) -> (Vec<Queue>, Vec<Cell>) {
    let (world, Trace { start, goal, walls, .. }) = (game.world(), trace);
    let mut known = vec![None; world.graph.nodes.len()];
    known[*start] = Some((*start, 0));
    let (mut queue, mut queues) = (vec![(*start, *start, 0)], Vec::new());
    while !queue.is_empty() {
        queue.sort_by_key(|&(_, _, cost)| cost);
        queues.push(queue.clone());
        let (cell, _, cost) = queue.remove(0);
        if cell == *goal {
            let parent = |&cell: &Cell| known[cell].filter(|_| cell != *start);
            let back = std::iter::successors(Some(cell), |cell| Some(parent(cell)?.0));
            return (queues, back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        for beside in ORDER.map(|dir| world.graph[cell].beside[dir as usize]) {
            if beside == Cell::NOWHERE || walls.contains(&beside) {
                continue;
            }
            let next = if beside == *goal { beside } else { world.graph[beside].twin };
            let dots = [cell, next].into_iter().filter(|&end| world.has_dot(game.state(), end));
            let cost = cost + if world.dijkstra { [3, 2, 1][dots.count()] } else { 1 };
            if !walls.contains(&next) && known[next].is_none_or(|(_, old)| cost < old) {
                known[next] = Some((cell, cost));
                queue.retain(|entry| entry.0 != next);
                queue.push((next, cell, cost));
            }
        }
    }
    (queues, Vec::new())
}

fn queue_after(trace: &Trace, visits: u32) -> Queue {
    let held = (0..trace.cells.len())
        .filter(|&entry| trace.entered[entry] <= visits && visits < trace.left[entry]);
    let mut queue: Queue =
        held.map(|entry| (trace.cells[entry], trace.parents[entry], trace.costs[entry])).collect();
    queue.sort_by_key(|&(_, _, cost)| cost);
    queue
}

/// Tells how many entries were replaced by cheaper ones.
fn check_round(game: &TestGame) -> usize {
    let mut replaced = 0;
    for (ghost, path) in game.paths().into_iter().enumerate() {
        let trace = game.search(ghost);
        let (queues, plain_path) = plain_search(game, &trace);
        let path: Vec<Cell> = path.into_iter().map(|pos| game.world().graph.cell(pos)).collect();
        assert_eq!((&path, &trace.path), (&plain_path, &plain_path));
        assert_eq!(trace.visits, queues.iter().map(|queue| queue[0].0).collect::<Vec<_>>());
        for (visits, queue) in (0..).zip(&queues) {
            assert_eq!(&queue_after(&trace, visits), queue);
        }
        if !game.last_round_text().is_empty() {
            assert_eq!(game.state().ghosts[ghost], *path.get(1).unwrap_or(&trace.start));
        }
        let is_repeat = |&entry: &usize| trace.cells[..entry].contains(&trace.cells[entry]);
        replaced += (0..trace.cells.len()).filter(is_repeat).count();
    }
    replaced
}

#[test]
fn paths_and_traces_agree_with_a_plain_search() {
    let (mut rounds, mut replaced) = (0, 0);
    for seed in 0..1500 {
        let mut game = TestGame::new(&random_map(seed).maze, seed % 2 == 1);
        let mut rng = Rng::new(seed, Stream::Pilot);
        for _ in 0..12 {
            if game.state().ending == Some(Ending::Won) {
                break;
            }
            replaced += check_round(&game);
            rounds += usize::from(game.play(ORDER[rng.below(4) as usize]).is_ok());
        }
    }
    assert!(rounds > 3000 && replaced > 100, "{rounds} rounds, {replaced} replaced");
}
