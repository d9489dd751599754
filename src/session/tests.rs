use super::*;
use crate::event::{EventKind, Events};
use crate::game::Board;
use crate::realtime::{Phase, State};
use crate::replay::Rerun;
use crate::scene::{self, Frame, ShownPhase, SpriteKind};
use crate::{bundled, turns};

/// A long corridor with a turning up at column 8, and a ghost that is shut in.
const JUNCTION: &str = "\
----------------
|##############|
|#G######.#####|
|########.#####|
|#.P..........#|
|##############|
----------------
[wakka]
player = 2,3 right";
const BOARD: &str = "4 7\n#######\n#P . .#\n###g###\n#######";

fn playing(map: &str, config: &str) -> Session {
    let mut session = Session::new();
    session.load_config(config.as_bytes()).unwrap();
    session.load_map(bundled::find(bundled::MAPS, map).unwrap_or(map).as_bytes()).unwrap();
    tap(&mut session, "Enter");
    while session.game().runs_by_the_clock() && state(&session).phase != Phase::Playing {
        session.tick(16.5);
    }
    session
}

fn state(session: &Session) -> &State {
    let Board::Realtime(_, state) = session.game().board() else { panic!("not in real time") };
    state
}

fn tap(session: &mut Session, code: &str) {
    assert!(session.key(code, true), "{code}");
    session.key(code, false);
}

fn run(session: &mut Session, frames: u32) -> Frame {
    let mut events = Events::default();
    for _ in 0..frames {
        events.merge(session.tick(16.5));
    }
    scene::frame(session, events)
}

fn run_to_column(session: &mut Session, column: i32) {
    while state(session).players[0].at.tile().x < column {
        session.tick(16.5);
    }
}

fn reopened(session: &mut Session, resumes: bool) -> Session {
    let mut rerun = Rerun::open(&session.replay().encode()).unwrap();
    rerun.advance(u32::MAX).unwrap();
    let mut other = Session::new();
    other.open(rerun.replay, rerun.history, resumes);
    other
}

#[test]
fn with_company_each_set_of_keys_steers_its_own_seat() {
    let mut session = Session::new();
    session.load_config(b"players = 3").unwrap();
    session.start();
    assert_eq!(
        ["KeyA", "KeyI", "Numpad8"].map(|code| session.key(code, true)),
        [true, true, false]
    );
    session.tick(17.0);
    let pushes = session.history.past().iter().map(|input| input.dir());
    assert!(pushes.eq([None, Some(crate::grid::Dir::Left), Some(crate::grid::Dir::Up)]));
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
        places.push(scene::frame(&session, Events::default()).sprites[0].x);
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
fn a_refused_file_leaves_the_game_alone_and_a_new_map_keeps_nothing() {
    let mut session = playing("default", "preset = classic");
    run(&mut session, 100);
    let before = state(&session).clone();
    assert!(session.load_map(b"---\n|?|").is_err() && session.load_config(b"lives = 0").is_err());
    assert!(*state(&session) == before && before.score > 0);
    session.load_map(JUNCTION.as_bytes()).unwrap();
    let frame = run(&mut session, 1);
    assert_eq!(
        (frame.phase, frame.score, frame.length, frame.practice),
        (ShownPhase::Title, 0, 0, false)
    );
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
fn a_game_that_the_autopilot_touched_stays_marked_when_a_key_takes_it_back() {
    let mut session = playing("default", "preset = classic");
    tap(&mut session, "KeyO");
    assert!(run(&mut session, 200).autopilot);
    tap(&mut session, "ArrowUp");
    let frame = run(&mut session, 1);
    assert!(frame.piloted && !frame.autopilot && reopened(&mut session, false).aids.is_piloted);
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
        state(&original) == state(&resumed) && original.setup().table() == resumed.setup().table()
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
fn each_map_and_set_of_rules_has_a_table_whose_name_never_changes() {
    let table = |map, config| playing(map, config).setup().table();
    let usual = table("arcade", "preset = classic");
    assert_eq!(usual, table("arcade", "lives = 3\nsearch = dijkstra"));
    for config in
        ["preset = kids", "preset = arcade", "difficulty = 4", "game_speed = 50", "game = turns"]
    {
        assert_ne!(usual, table("arcade", config), "{config}");
    }
    assert_ne!(usual, table("tiny", "preset = classic"));
    assert_eq!(table(BOARD, "lives = 1"), table(BOARD, "lives = 2"));
    assert_eq!(
        [table(JUNCTION, "preset = classic"), table(BOARD, "preset = classic")],
        [1_146_974_801, 1_426_516_370]
    );
}

#[test]
fn a_board_selects_turns_unless_the_config_or_the_switch_says_otherwise() {
    assert!(playing(BOARD, "game = realtime").game().runs_by_the_clock());
    let mut session = playing(BOARD, "preset = classic");
    assert!(!session.game().runs_by_the_clock());
    session.load_map(JUNCTION.as_bytes()).unwrap();
    assert!(session.game().runs_by_the_clock());
    session.set_game(GameKind::Turns).unwrap();
    session.load_map(JUNCTION.as_bytes()).unwrap();
    assert!(!session.game().runs_by_the_clock());
    assert!(session.load_map(b"-----\n|###|\n|#P#|\n|###|\n|.G#|\n-----").is_err());
}

#[test]
fn turn_based_keys_move_refuse_undo_and_redo() {
    let mut session = playing(BOARD, "preset = classic");
    tap(&mut session, "KeyU");
    assert_eq!(
        (session.presentation.notice, session.history.position()),
        (Some(turns::Refusal::Wall), 0)
    );
    tap(&mut session, "KeyW");
    assert_eq!(session.presentation.notice, Some(turns::Refusal::NotAMove));
    tap(&mut session, "KeyR");
    let gliding = run(&mut session, 3);
    assert!(!gliding.still && (1.6..2.4).contains(&gliding.sprites[0].x));
    assert!(run(&mut session, 20).still);
    tap(&mut session, "KeyZ");
    assert_eq!((session.history.position(), session.aids.is_practice), (0, true));
    tap(&mut session, "KeyY");
    tap(&mut session, "KeyL");
    tap(&mut session, "KeyR");
    assert_eq!(session.history.position(), 2);
}

#[test]
fn the_solver_s_line_is_played_move_by_move_and_marks_the_game() {
    let mut session = playing("3 6\n######\n#P ..#\n######", "preset = classic");
    session.play_script("rrr");
    assert_eq!(run(&mut session, 25).position, 1);
    let frame = run(&mut session, 60);
    assert_eq!((frame.phase, frame.piloted, frame.still), (ShownPhase::Won, true, true));
}

#[test]
fn choosing_what_is_already_chosen_leaves_the_game_alone() {
    let mut session = playing("default", "preset = classic");
    session.set_game(GameKind::Realtime).unwrap();
    session.set_difficulty(Difficulty::Classic);
    assert_eq!(run(&mut session, 1).phase, ShownPhase::Playing);
    session.set_difficulty(Difficulty::Pincer);
    assert_eq!(run(&mut session, 1).phase, ShownPhase::Title);
}

#[test]
fn another_search_keeps_the_moves_so_far() {
    let mut session = playing("3 9\n#########\n#P...  g#\n#########", "preset = classic");
    tap(&mut session, "KeyR");
    session.set_search(SearchMethod::Dijkstra);
    assert!(session.setup().config.search == SearchMethod::Dijkstra && session.aids.is_practice);
    assert_eq!((session.history.position(), session.game().score()), (1, 1));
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
fn moves_that_the_other_search_defeats_come_back_with_the_first() {
    let mut session = playing("puzzle-09-pillars", "preset = classic");
    for letter in "rrdurrddddddlllluuuu".chars() {
        tap(&mut session, &format!("Key{}", letter.to_ascii_uppercase()));
    }
    let transcript = |session: &Session| session.history.transcript(usize::MAX).unwrap().text;
    let before = transcript(&session);
    for _ in 0..2 {
        session.set_search(SearchMethod::Dijkstra);
        assert_eq!((session.history.position(), session.history.len()), (7, 7));
        session.set_search(SearchMethod::Bfs);
        assert_eq!((session.history.position(), transcript(&session)), (20, before.clone()));
    }
    tap(&mut session, "KeyZ");
    session.set_search(SearchMethod::Bfs);
    assert_eq!((session.history.position(), session.history.len()), (19, 20));
}

#[test]
fn with_a_slice_a_move_goes_on_over_many_ticks_and_can_be_cancelled() {
    let mut session = playing("puzzle-13-full-house", "preset = classic");
    let mut at_once = playing("puzzle-13-full-house", "preset = classic");
    session.playback.slice = Some(1);
    let Board::Turns(world, start) = session.game().board() else { panic!() };
    let dir = turns::ORDER.into_iter().find(|&dir| world.destination(start, dir).is_ok()).unwrap();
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

#[test]
fn a_tick_of_no_time_does_a_small_part_of_a_slice() {
    let ticks_to_seek = |elapsed_ms| {
        let mut session = playing("default", "lives = 9");
        run(&mut session, 100);
        let inputs = session.history.inputs().to_vec();
        session.history = History::new(session.setup().clone(), inputs);
        session.playback.slice = Some(200);
        session.start_task(playback::Task::Seek(100));
        let ticks = std::iter::from_fn(|| session.busy().map(|_| session.tick(elapsed_ms))).count();
        assert_eq!(session.history.position(), 100);
        ticks
    };
    let (whole, small) = (ticks_to_seek(16.0), ticks_to_seek(0.0));
    assert!(whole > 0 && small > 4 * whole, "{whole} and {small}");
}

#[test]
fn a_command_that_two_controls_hold_lasts_until_both_let_go() {
    let mut session = playing(JUNCTION, "turning = held");
    session.press(Command::Up, Control { number: 1, seat: crate::seat::PlayerId::FIRST });
    session.press(Command::Up, Control { number: 2, seat: crate::seat::PlayerId::FIRST });
    session.release(Command::Up, Control { number: 1, seat: crate::seat::PlayerId::FIRST });
    run(&mut session, 120);
    assert_eq!(state(&session).players[0].at.tile().y, 1);
}
