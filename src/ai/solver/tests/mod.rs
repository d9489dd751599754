mod exhaustive;
mod limits;
mod puzzles;

use super::answer::Verdict;
use super::{Answer, SLICE, Solver, SolverLimits};
use crate::rules::turns::tests::TestGame;
use crate::rules::turns::tests::{dirs, fenced, hw6, played};
use crate::rules::turns::{Ending, State};

fn start(game: &TestGame, limits: SolverLimits) -> Solver {
    Solver::new(game.world().clone(), game.state(), limits)
}

fn finish(mut solver: Solver) -> Answer {
    std::iter::repeat_with(|| solver.advance(SLICE)).flatten().next().unwrap()
}

fn solve(game: &TestGame) -> Answer {
    finish(start(game, SolverLimits::default()))
}

/// Plays an answer's line in the real game, which must bear it out.
fn follow(game: &TestGame, answer: &Answer) -> State {
    let mut game = game.clone();
    for dir in dirs(answer.most_dots.as_ref().map_or(&answer.moves, |most| &most.moves)) {
        game.play(dir).unwrap();
    }
    let state = game.state().clone();
    assert_eq!(state.ending == Some(Ending::Won), answer.verdict == Verdict::Winnable);
    assert!(answer.most_dots.as_ref().is_none_or(|most| most.dots == state.points));
    state
}

#[test]
fn it_solves_from_any_position() {
    let map = hw6(&["g P..", " ###.", "  ..."]);
    let summary = |letters| solve(&played(&map, letters)).summary;
    assert_eq!(solve(&played(&map, "rr")).moves, "ddll");
    assert_eq!(summary("rrddl"), "Winnable in 1 move, which is proved to be the shortest.");
    assert_eq!(summary("rrddll"), "The game is already won.");
    assert_eq!(summary("rl"), "Proved unwinnable: at most 1 of 6 dots can be eaten.");
}

#[test]
fn a_board_with_no_dot_in_reach_cannot_be_won() {
    let answer = solve(&played(&hw6(&["P #."]), ""));
    assert_eq!(answer.verdict, Verdict::Unwinnable);
    assert_eq!(answer.summary, "Proved unwinnable: no dot can be reached.");
}

/// He can run for ever among countless sets of dots, but can enter only one of the two dead ends.
#[test]
fn the_survey_settles_what_no_search_of_positions_could() {
    let rows = [
        "#############",
        "#GP.........#",
        "#.###.#####.#",
        "#.#.#.###...#",
        "#.#.#.#####.#",
        "#...........#",
        "#.###.#.###.#",
        "#...........#",
        "#############",
    ];
    let game = played(&fenced(&rows), "");
    let answer = solve(&game);
    assert_eq!(answer.verdict, Verdict::Unwinnable);
    assert_eq!(follow(&game, &answer).points, game.world().graph.dots - 2);
}
