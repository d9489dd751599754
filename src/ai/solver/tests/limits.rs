use super::{SLICE, SolverLimits, Verdict, finish, follow, start};
use crate::rules::turns::tests::TestGame;
use crate::rules::turns::tests::{fenced, played};

/// A square room with the player in one corner and the ghosts along the far side.
fn room(side: usize, ghosts: usize, has_dot: fn(usize) -> bool) -> TestGame {
    let mut tiles: Vec<char> =
        (0..side * side).map(|cell| if has_dot(cell) { '.' } else { ' ' }).collect();
    tiles[0] = 'P';
    tiles[side * side - ghosts..].fill('G');
    let rows: Vec<String> = tiles.chunks(side).map(String::from_iter).collect();
    let mut map = fenced(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    map.maze.extras.solid_edges = true;
    played(&map, "")
}

fn scattered(cell: usize) -> bool {
    cell * cell % 17 < 4
}

#[test]
fn a_slice_stays_small_on_the_largest_boards() {
    let boards =
        [room(256, 255, |_| true), room(256, 255, |cell| cell % 701 == 5), room(256, 1, |_| true)];
    for game in boards {
        let limits = SolverLimits { work: 25_000_000, ..SolverLimits::default() };
        let mut solver = start(&game, limits);
        let mut spent = 0;
        let answer = loop {
            let answer = solver.advance(SLICE);
            let slice = solver.workspace.spending.work
                - std::mem::replace(&mut spent, solver.workspace.spending.work);
            assert!(slice <= 3 * u64::from(SLICE), "{slice}");
            if let Some(answer) = answer {
                break answer;
            }
        };
        assert!(spent <= u64::from(limits.work + 2 * SLICE));
        assert_eq!(answer.verdict, Verdict::Unknown);
        assert!(answer.summary.starts_with("Unknown: the search reached its limit"));
    }
}

#[test]
fn it_stops_at_the_limit_of_nodes_and_reports_progress_on_the_way() {
    let mut solver =
        start(&room(30, 3, scattered), SolverLimits { nodes: 2000, ..SolverLimits::default() });
    let mut seen = vec![solver.progress()];
    while solver.advance(SLICE).is_none() {
        seen.push(solver.progress());
    }
    assert!(
        seen.len() > 3 && seen.is_sorted_by_key(|progress| (progress.nodes, progress.fraction))
    );
    assert_eq!((seen[0].fraction, solver.progress().fraction), (0.0, 1.0));
    assert_eq!(solver.progress().nodes, 2000);
}

#[test]
fn out_of_memory_it_gives_a_win_that_it_does_not_call_shortest() {
    let game = room(14, 0, scattered);
    let answer = finish(start(&game, SolverLimits { bytes: 200_000, ..SolverLimits::default() }));
    follow(&game, &answer);
    assert_eq!((answer.verdict, answer.optimal), (Verdict::Winnable, false));
    assert!(answer.summary.contains("not proved to be the shortest"));
}

#[test]
fn it_clears_a_board_with_too_many_dots_for_spanning_trees() {
    let game = room(40, 0, |_| true);
    let answer = finish(start(&game, SolverLimits { work: 20_000_000, ..SolverLimits::default() }));
    assert_eq!(follow(&game, &answer).points, 40 * 40 - 1);
}

#[test]
fn the_answer_does_not_depend_on_the_slices() {
    let game = room(60, 6, scattered);
    let in_slices_of = |work| {
        let mut solver = start(&game, SolverLimits { work: 10_000_000, ..SolverLimits::default() });
        let answer = std::iter::repeat_with(|| solver.advance(work)).flatten().next();
        (answer, solver.progress())
    };
    assert_eq!(in_slices_of(0), in_slices_of(u32::MAX));
}
