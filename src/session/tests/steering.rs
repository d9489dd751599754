//! Keys and pilots.

use super::*;

#[test]
fn with_play_each_set_of_keys_steers_its_own_seat() {
    let mut session = Session::new();
    session.load_config(b"players = 3", None).unwrap();
    session.start();
    assert_eq!(
        ["KeyA", "KeyI", "Numpad8"].map(|code| session.key(code, true)),
        [true, true, false]
    );
    session.tick(17.0);
    let pushes = session.history.past().iter().map(|input| input.dir());
    assert!(pushes.eq([
        None,
        Some(crate::basics::grid::Dir::Left),
        Some(crate::basics::grid::Dir::Up)
    ]));
}

#[test]
fn enter_or_a_steering_key_starts_play() {
    for code in ["Enter", "ArrowUp", "KeyA"] {
        let mut session = Session::new();
        assert_eq!(run(&mut session, 200).phase, ShownPhase::Title);
        tap(&mut session, code);
        let frame = run(&mut session, 1);
        assert_eq!((frame.phase, frame.events), (ShownPhase::Ready, vec![EventKind::Start]));
    }
    assert!(!Session::new().key("Tab", true));
}

#[test]
fn an_early_tap_is_shown_and_taken_even_when_it_falls_inside_one_frame() {
    for (frames_held, code) in [(2, "ArrowUp"), (0, "KeyW")] {
        let mut session = playing(JUNCTION, "turning = remembered");
        run_to_column(&mut session, 6);
        session.key(code, true);
        run(&mut session, frames_held);
        session.key(code, false);
        assert!(run(&mut session, 1).sprites.iter().any(|sprite| sprite.kind == SpriteKind::Wish));
        run(&mut session, 60);
        assert_eq!(state(&session).players[0].at.tile().y, 1);
    }
}

#[test]
fn with_held_turning_only_a_key_that_is_still_down_turns() {
    for (lets_go, row) in [(true, 3), (false, 1)] {
        let mut session = playing(JUNCTION, "turning = held");
        run_to_column(&mut session, 6);
        session.key("ArrowUp", true);
        run(&mut session, 3);
        session.key("ArrowUp", !lets_go);
        run(&mut session, 60);
        assert_eq!(state(&session).players[0].at.tile().y, row);
    }
}

#[test]
fn with_held_turning_and_no_key_he_stops_on_the_centre_whichever_way_he_starts() {
    let mut session = playing("-----\n|#..|\n|#.#|\n|#P#|\n|###|\n|G##|\n-----", "turning = held");
    run(&mut session, 100);
    assert!(state(&session).players[0].at.is_centre() && state(&session).dots_eaten == 2);
}

#[test]
fn a_game_that_the_autopilot_touched_stays_marked_when_a_key_takes_it_back() {
    let mut session = playing("default", "preset = classic");
    tap(&mut session, "KeyO");
    assert!(run(&mut session, 200).autopilot);
    tap(&mut session, "ArrowUp");
    let frame = run(&mut session, 1);
    assert!(frame.piloted && !frame.autopilot && reopened(&mut session, false).aids.is_piloted);
}

#[test]
fn a_command_that_two_controls_hold_lasts_until_both_let_go() {
    let mut session = playing(JUNCTION, "turning = held");
    session.press(Command::Up, Control { number: 1, seat: crate::basics::seat::PlayerId::FIRST });
    session.press(Command::Up, Control { number: 2, seat: crate::basics::seat::PlayerId::FIRST });
    session.release(Command::Up, Control { number: 1, seat: crate::basics::seat::PlayerId::FIRST });
    run(&mut session, 120);
    assert_eq!(state(&session).players[0].at.tile().y, 1);
}
