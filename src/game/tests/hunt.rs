//! One runs, and the other seats steer ghosts.

use super::*;
use crate::basics::seat::Actor;

const HUNT: &str = "play = hunt\nbonus_delay = 100";

fn runner(history: &History) -> usize {
    realtime(history).runner.index()
}

/// The runner's stick, and the one that all the hunters hold.
fn sticks(history: &History, own: Option<Dir>, theirs: Option<Dir>) -> Vec<Option<Dir>> {
    let seats = 0..history.game().setup().seats.count();
    seats.map(|seat| if seat == runner(history) { own } else { theirs }).collect()
}

#[test]
fn a_catch_scores_and_the_catcher_runs_next_with_the_dots_as_they_were() {
    let mut history = history(&["###########/#.  G  ..P#/###########"], HUNT, "2");
    let (first, held) = (runner(&history), sticks(&history, Some(Dir::Left), None));
    until(&mut history, &held, EventKind::Catch);
    let scores = history.game().own_scores();
    assert_eq!((scores[first], scores[1 - first]), (20, 500));
    while realtime(&history).phase != Phase::Ready {
        history.record(&[Input::Centred; 2]).unwrap();
    }
    let Some((world, state)) = history.game().realtime() else { panic!() };
    assert_eq!((runner(&history), state.dots_eaten), (1 - first, 2));
    assert_eq!(state.actor_of(world, first), Actor::Ghost(GhostId(0)));
}

#[test]
fn the_first_to_the_target_wins_and_the_score_stops_there() {
    let mut history =
        history(&["#########/#.G    P#/#########"], &format!("{HUNT}\ntarget = 900"), "2");
    let first = runner(&history);
    until(&mut history, &[None; 2], EventKind::Won);
    let scores = history.game().own_scores();
    assert_eq!((scores[1 - first], scores[first], history.game().score()), (900, 500, 900));
    assert_eq!(rerun(&history).1.history.outcome(), Some(Outcome::Won));
}

#[test]
fn of_hunters_who_catch_at_once_the_one_behind_scores() {
    // The maze has one ghost, so all three start on it and move as one.
    let mut history = history(&["#########/#.G    P#/#########"], HUNT, "4");
    assert_eq!(realtime(&history).ghosts.len(), 3);
    for _ in 0..4 {
        until(&mut history, &[None; 4], EventKind::Catch);
    }
    assert_eq!(history.game().own_scores(), [500; 4]);
}

#[test]
fn the_computers_catch_scores_for_nobody_and_a_hunter_runs_next() {
    let mut history = history(&["################/#.G      P  G .#/################"], HUNT, "2");
    let (first, held) = (runner(&history), sticks(&history, Some(Dir::Right), None));
    let events = until(&mut history, &held, EventKind::Shrink);
    assert!(events.contains(&Event::Death(PlayerId(first as u8), Some(GhostId(1)))));
    assert_eq!(history.game().own_scores(), [0, 0]);
    assert_eq!(realtime(&history).next_runner.index(), 1 - first);
}

#[test]
fn hunters_start_outside_the_pen_even_where_the_rules_have_no_ghosts() {
    for config in [HUNT, "play = hunt\nghosts = none"] {
        let history = history(&["default"], config, "4");
        let Some((world, state)) = history.game().realtime() else { panic!() };
        assert!(
            state.ghosts[..3].iter().all(|ghost| world.graph[ghost.cell].reachable),
            "{config}"
        );
    }
}

const JUNCTION: &str = "###########/#P.   #####/##### #####/##### #####/#.       G#/###########";

/// The ghost's tile a little after the junction, with one tap at the first frame where `is_time` holds.
fn tile_after(stick: Dir, is_time: impl Fn(Pixel) -> bool) -> Pos {
    let mut history = history(&[JUNCTION], QUIET, "1 0");
    let mut tap = Some(stick);
    for _ in 0..120 + 54 {
        let push = tap.take_if(|_| is_time(realtime(&history).ghosts[0].at));
        history.record(&[Input::Centred, push.into()]).unwrap();
    }
    realtime(&history).ghosts[0].at.tile()
}

#[test]
fn a_seated_ghost_takes_a_turn_at_the_junction_however_early_or_a_little_late() {
    let centre = Pos::new(5, 4).centre().x;
    for pixels_before in [30, 8, 3, 0, -1, -2] {
        let tile = tile_after(Dir::Up, |at| at.x <= centre + pixels_before);
        assert!(tile.x == 5 && tile.y < 4, "{pixels_before}: {tile:?}");
    }
    assert_eq!(tile_after(Dir::Up, |at| at.x <= centre - 3).y, 4);
}

#[test]
fn a_seated_ghost_cannot_reverse_and_is_as_fast_as_the_computers() {
    let mut alone = history(&[JUNCTION], QUIET, "1");
    let mut seated = history(&[JUNCTION], QUIET, "1 0");
    for _ in 0..120 + 30 {
        alone.record(&[Input::Centred]).unwrap();
        seated.record(&[Input::Centred, Input::Push(Dir::Right)]).unwrap();
    }
    assert_eq!(realtime(&seated).ghosts[0].at, realtime(&alone).ghosts[0].at);
    assert!(realtime(&seated).ghosts[0].at.tile().x < 7);
}
