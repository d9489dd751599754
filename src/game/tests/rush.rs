//! Against the clock.

use super::*;
use crate::ai::autopilot::Planner;

const LEFT: [Option<Dir>; 1] = [Some(Dir::Left)];
const RIGHT: [Option<Dir>; 1] = [Some(Dir::Right)];
const HALVES: &str = "#############/#...P.@.#G###/#############";

fn prizes(history: &History) -> Vec<Pos> {
    let Some((world, state)) = history.game().realtime() else { panic!() };
    state.prizes(world).map(|(_, cell)| world.graph[cell].pos).collect()
}

#[test]
fn it_lasts_three_minutes_by_a_real_clock() {
    let mut history = history(&[HALVES], "preset = rush", "1");
    let events = until(&mut history, &[None], EventKind::GameOver);
    let microseconds = u64::from(history.game().counts().steps) * 16_500;
    assert!((179_980_000..=180_000_000).contains(&microseconds), "{microseconds}");
    assert_eq!(events.iter().filter(|&&event| event == Event::Countdown).count(), 10);
}

#[test]
fn a_cleared_half_puts_a_prize_in_the_other_which_fills_it_again() {
    let mut history = history(&[HALVES], "preset = rush", "1");
    until(&mut history, &LEFT, EventKind::BonusAppeared);
    assert_eq!((prizes(&history), history.game().dots().1), (vec![Pos::new(6, 1)], 3));
    until(&mut history, &RIGHT, EventKind::BonusEaten);
    let (dots, eaten) = history.game().dots();
    assert_eq!((dots.words(), eaten, prizes(&history)), (&[0b100111][..], 2, vec![]));
    assert_eq!(history.game().score(), 4 * 10 + 50 + 500);
    until(&mut history, &RIGHT, EventKind::BonusAppeared);
    assert_eq!(prizes(&history), [Pos::new(2, 1)]);
}

#[test]
fn speed_and_worth_climb_and_a_death_costs_them_and_eight_seconds() {
    let wall = "#".repeat(204);
    let row = format!("{wall}/#P{}G#/{wall}", ".".repeat(200));
    let mut history = history(&[&row], "preset = rush", "1");
    let run = |history: &mut History| {
        let before = (history.position(), history.game().score());
        until(history, &RIGHT, EventKind::Climb);
        (history.position() - before.0, history.game().score() - before.1)
    };
    let [first, second, third] = [(); 3].map(|()| run(&mut history));
    assert_eq!([first.1, second.1, third.1], [300, 450, 600]);
    assert!(third.0 < second.0);

    until(&mut history, &RIGHT, EventKind::Death);
    let (rush, steps) = (realtime(&history).rush, history.game().counts().steps);
    assert_eq!((rush.worth_of_a_dot(), 10_909 - steps - rush.time_left.0), (10, 484));
    until(&mut history, &RIGHT, EventKind::Return);
    assert_eq!(history.outcome(), None);
}

#[test]
fn an_energizer_during_fright_keeps_the_chain_growing() {
    let ghost_points = |config| {
        let wall = "#".repeat(32);
        let row = format!("{wall}/#P@GGGGGG@                    .#/{wall}");
        let mut game = history(&[&row], config, "1").game().clone();
        let MazeInPlay::Realtime(realtime::InPlay { state, .. }) = &mut game.in_play else {
            panic!()
        };
        // He starts in a fright in which four have been eaten.
        (state.fright.eaten, state.fright.left.0) = (4, 999);
        let mut cache = Cache::default();
        let mut points = Vec::new();
        while points.len() < 3 {
            let events = game.step(&[RIGHT[0].into()], &mut cache).unwrap();
            let Some((_, state)) = game.realtime() else { panic!() };
            points.extend(
                state
                    .freeze
                    .filter(|_| events.has(EventKind::GhostEaten))
                    .map(|freeze| freeze.points),
            );
        }
        points
    };
    assert_eq!(ghost_points("preset = rush"), [2000, 2400, 2800]);
    assert_eq!(ghost_points(QUIET), [200, 400, 800]);
}

#[test]
fn a_pack_goes_round_its_mazes_on_one_clock_and_the_curve_follows_the_score() {
    let mut history = history(
        &[HALVES, "#########/#..P..#G#/#########"],
        "preset = rush\nrush_seconds = 30",
        "1",
    );
    let (mut planner, mut mazes) = (Planner::new(), vec![0]);
    while !history.is_over() {
        let Some((world, state)) = history.game().realtime() else { panic!() };
        history.record(&[planner.steer(world, state)]).unwrap();
        if mazes.last() != Some(&history.game().maze_number()) {
            mazes.push(history.game().maze_number());
            planner = Planner::new();
        }
    }
    assert_eq!((&mazes[..3], history.game().counts().steps >= 1818), (&[0, 1, 0][..], true));
    let curve = history.curve();
    assert!(curve.is_sorted() && curve.last() == Some(&history.game().score()));
    assert_eq!(rerun(&history).1.history.curve(), curve);
}
