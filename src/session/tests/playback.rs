//! The clock, pauses, rewinding, replays, and work done in slices.

use super::*;
use crate::rules::turns::ORDER;
use crate::session::playback::Task;

#[test]
fn the_speed_is_the_same_at_every_refresh_rate_and_follows_game_speed() {
    for hertz in [30, 60, 75, 90, 120, 144] {
        for (percent, frames) in [(100, 606), (50, 303)] {
            let mut session = playing(JUNCTION, &format!("game_speed = {percent}"));
            let start = session.history.position();
            for _ in 0..10 * hertz {
                session.tick(1000.0 / f64::from(hertz));
            }
            assert_eq!(session.history.position() - start, frames, "{hertz} Hz");
        }
    }
}

#[test]
fn above_60_hertz_sprites_move_between_frames() {
    let mut session = playing(JUNCTION, "start_level = 5");
    run(&mut session, 1);
    let mut places = Vec::new();
    for _ in 0..40 {
        session.tick(1000.0 / 144.0);
        places.push(scene::frame(&mut session, Events::default()).sprites[0].x);
    }
    assert!(places.is_sorted());
    places.dedup();
    assert!(places.len() > 30, "{places:?}");
}

#[test]
fn a_stall_or_a_nonsense_time_is_not_caught_up() {
    let mut session = playing("default", "preset = classic");
    for (elapsed, frames) in [(60_000.0, 6), (f64::INFINITY, 6), (f64::NAN, 0), (-50.0, 0)] {
        let start = session.history.position();
        session.tick(elapsed);
        assert_eq!(session.history.position() - start, frames);
    }
}

#[test]
fn a_pause_stops_time_and_sound_and_lets_go_of_the_keys() {
    let mut session = playing(JUNCTION, "turning = held");
    session.key("ArrowUp", true);
    assert!(run(&mut session, 1).hum.is_some());
    session.set_paused(true);
    let before = state(&session).clone();
    let frame = run(&mut session, 100);
    assert!(frame.paused && frame.still && frame.hum.is_none() && *state(&session) == before);
    tap(&mut session, "Escape");
    run(&mut session, 120);
    assert_eq!(state(&session).players[0].at.tile().y, 3);
}

#[test]
fn rewinding_goes_past_the_last_death_to_the_start_and_marks_practice() {
    let mut session = playing("default", "lives = 1");
    let frame = run(&mut session, 5000);
    assert_eq!((frame.phase, frame.practice), (ShownPhase::GameOver, false));
    session.key("KeyR", true);
    assert_eq!(run(&mut session, 120).phase, ShownPhase::Playing);
    assert_eq!(run(&mut session, 900).position, 0);
    session.key("KeyR", false);
    let frame = run(&mut session, 10);
    assert_eq!((frame.position, frame.length, frame.lives, frame.practice), (10, 10, 1, true));
    assert!(reopened(&mut session, false).aids.is_practice);
    session.start();
    assert!(!session.aids.is_practice);
}

#[test]
fn the_demonstration_plays_but_shows_no_score_and_makes_no_sound() {
    let mut session = Session::new();
    session.set_demo(true);
    let frame = run(&mut session, 400);
    assert!(session.game().score() > 100);
    assert_eq!(
        (frame.phase, frame.score, frame.notes.len(), frame.hum),
        (ShownPhase::Title, 0, 0, None)
    );
    tap(&mut session, "Enter");
    let frame = run(&mut session, 1);
    assert_eq!((frame.score, frame.piloted, frame.position), (0, false, 1));
}

#[test]
fn slow_motion_and_single_steps_are_practice() {
    let mut session = playing("default", "preset = classic");
    let start = session.history.position();
    tap(&mut session, "Period");
    let frame = run(&mut session, 9);
    assert_eq!((frame.position - start, frame.paused, frame.practice), (1, true, true));
    let mut session = playing("default", "preset = classic");
    tap(&mut session, "KeyC");
    let frame = run(&mut session, 40);
    assert_eq!((frame.position - start, frame.practice), (10, true));
}

#[test]
fn a_replay_is_watched_to_its_end_and_taken_over_from_any_moment() {
    let mut original = playing("default", "preset = classic");
    let end = run(&mut original, 300);
    let mut session = reopened(&mut original, false);
    session.set_speed(400);
    let frame = run(&mut session, 200);
    assert_eq!((frame.mode, frame.score, frame.paused), (Mode::Watching, end.score, true));
    session.seek(150);
    tap(&mut session, "KeyT");
    assert_eq!(run(&mut session, 20).position, 150);
    tap(&mut session, "ArrowRight");
    let frame = run(&mut session, 5);
    assert_eq!((frame.mode, frame.length, frame.practice), (Mode::Live, 155, true));
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let mut original = playing("default", "difficulty = 2");
    run(&mut original, 500);
    let mut resumed = reopened(&mut original, true);
    for session in [&mut original, &mut resumed] {
        tap(session, "ArrowRight");
        assert!(!run(session, 900).practice);
    }
    assert!(
        state(&original) == state(&resumed)
            && original.setup().score_table() == resumed.setup().score_table()
    );
}

#[test]
fn enter_skips_an_intermission() {
    let mut session = playing("-----\n|###|\n|#P#|\n|#.#|\n|###|\n|#G#|\n-----", "start_level = 2");
    while run(&mut session, 1).phase != ShownPhase::Intermission {}
    tap(&mut session, "Enter");
    let frame = run(&mut session, 1);
    assert_eq!((frame.phase, frame.level), (ShownPhase::Ready, 3));
}

#[test]
fn watching_one_s_own_game_and_going_on_from_its_end_is_not_practice() {
    for (step, is_practice) in [(u32::MAX, false), (50, true)] {
        let mut session = playing("default", "preset = classic");
        session.watch();
        session.seek(step);
        session.take_over();
        assert_eq!(session.aids.is_practice, is_practice);
    }
}

#[test]
fn slow_motion_ends_with_the_xray() {
    let mut session = playing("default", "preset = classic");
    for code in ["KeyX", "KeyC", "KeyX"] {
        tap(&mut session, code);
    }
    assert_eq!(session.playback.speed, 100);
}

#[test]
fn game_speed_slows_rewinding_and_gliding_too() {
    let mut session = playing("default", "game_speed = 50");
    let start = session.history.position();
    session.key("KeyR", true);
    assert_eq!(start - run(&mut session, 20).position, 20);
    let mut session = playing(BOARD, "game_speed = 50");
    tap(&mut session, "KeyR");
    assert!(!run(&mut session, 20).still && run(&mut session, 10).still);
}

#[test]
fn with_a_slice_a_move_goes_on_over_many_ticks_and_can_be_cancelled() {
    let mut session = playing("puzzle-13-full-house", "preset = classic");
    let mut at_once = playing("puzzle-13-full-house", "preset = classic");
    session.playback.slice = Some(1);
    let Some((world, start)) = session.game().turns() else { panic!() };
    let dir = ORDER.into_iter().find(|&dir| world.destination(start, dir).is_ok()).unwrap();
    let key = format!("Key{}", dir.letter().to_ascii_uppercase());
    tap(&mut session, &key);
    assert!(session.busy().is_some() && !run(&mut session, 0).still);
    session.cancel();
    assert_eq!((run(&mut session, 9).position, session.busy()), (0, None));
    for session in [&mut session, &mut at_once] {
        tap(session, &key);
        run(session, 30);
    }
    assert_eq!(
        (session.history.position(), session.game().checksum()),
        (1, at_once.game().checksum())
    );
}
