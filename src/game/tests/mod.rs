//! Seats, sequences of mazes, and history, in both games.

mod hunt;
mod properties;
mod rush;
mod together;

use super::history::MarkKind;
use super::*;
use crate::Map;
use crate::basics::bundled;
use crate::basics::event::{Event, EventKind};
use crate::basics::grid::{Dir, Pos};
use crate::basics::rng::{Rng, Stream};
use crate::basics::seat::{GhostId, PlayerId, Seats};
use crate::format::tests::{fenced, load, load_config};
use crate::format::{MapFile, PackHeader};
use crate::game::replay::{Aids, Replay, Rerun};
use crate::rules::realtime::Phase;
use crate::rules::turns::PROMPT;
use crate::rules::turns::tests::dirs;

const RING: &str = "3 5\ng P..\n ###.\n  ...";
const QUIET: &str = "bonus_delay = 100";

fn map(source: &str) -> Map {
    match bundled::find(bundled::MAPS, source) {
        Some(text) => load(text),
        None if source.contains('/') && !source.contains('\n') => load(fenced(source)),
        None => load(source),
    }
}

fn history(maps: &[&str], config: &str, seats: &str) -> History {
    let mazes = maps.iter().map(|source| map(source)).collect();
    let mazes =
        MapFile { header: (maps.len() > 1).then(PackHeader::default), mazes, warnings: Vec::new() };
    History::new(setup(mazes, config, seats).unwrap(), Vec::new())
}

fn setup(file: MapFile, config: &str, seats: &str) -> Result<Setup, Box<crate::Diagnostic>> {
    let Seats { players, ghosts } = seats.parse().unwrap();
    Setup::new(file, load_config(format!("{config}\nplayers = {players}")), ghosts, 7)
}

fn realtime(history: &History) -> &realtime::State {
    let Some((_, state)) = history.game().realtime() else { panic!("not in real time") };
    state
}

/// Holds these sticks until something of that kind happens, and gives all that has.
fn until(history: &mut History, sticks: &[Option<Dir>], kind: EventKind) -> Vec<Event> {
    let inputs: Vec<Input> = sticks.iter().map(|&stick| stick.into()).collect();
    let mut events = Events::default();
    while !events.has(kind) {
        events.merge(history.record(&inputs).unwrap());
        assert!(history.position() < 20_000);
    }
    events.iter().collect()
}

fn jitter(rng: &mut Rng, seats: usize) -> Vec<Input> {
    (0..seats).map(|_| (rng.below(12) == 0).then(|| Dir::from_index(rng.below(4))).into()).collect()
}

fn play(history: &mut History, letters: &str) {
    for dir in dirs(letters) {
        history.record(&[Input::Push(dir)]).ok();
    }
}

fn transcript(history: &mut History) -> String {
    history.narrate(history.budget(None));
    history.transcript(usize::MAX).unwrap().text
}

fn rerun(history: &History) -> (u8, Rerun) {
    let bytes = Replay::of_game(history, Aids::default()).encode();
    let mut rerun = Rerun::open(&bytes).unwrap();
    rerun.advance(u32::MAX).unwrap();
    assert_eq!(rerun.replay.encode(), bytes);
    assert_eq!(Replay::from_plain(&rerun.replay.to_plain()).unwrap().encode(), bytes);
    (bytes[5], rerun)
}

#[test]
fn worlds_and_games_can_be_shared_between_threads() {
    let game = history(&["default"], "difficulty = 5", "1").game().clone();
    let play = |game: &Game| {
        let (mut game, mut cache) = (game.clone(), Cache::default());
        for _ in 0..600 {
            game.step(&[Input::Centred], &mut cache).ok();
        }
        game.checksum()
    };
    let on_threads = std::thread::scope(|scope| {
        [scope.spawn(|| play(&game)), scope.spawn(|| play(&game))]
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(on_threads, [play(&game); 2]);
}

#[test]
fn seats_that_a_game_cannot_have_are_refused() {
    let refusal = |source, seats| setup(map(source).into(), QUIET, seats).unwrap_err().message;
    assert_eq!(refusal("default", "1 4"), "no maze has a ghost for each seat");
    assert_eq!(refusal(RING, "1 0"), "the turn-based game has only one seat");
    for text in ["0", "5", "1 2 2", "1 x", ""] {
        assert_eq!(text.parse::<Seats>(), Err(()), "{text}");
    }
}

#[test]
fn games_with_many_seats_stay_in_the_maze_and_replay_in_format_2() {
    for (seats, difficulty) in [("2", 5), ("1 0 2", 3), ("4 0 1 2 3", 4), ("3 1", 1)] {
        let mut history =
            history(&["teleports"], &format!("lives = 99\ndifficulty = {difficulty}"), seats);
        let mut rng = Rng::new(difficulty, Stream::Pilot);
        for _ in 0..6000 {
            history.record(&jitter(&mut rng, history.game().setup().seats.count())).unwrap();
            let Some((world, _)) = history.game().realtime() else { panic!() };
            for at in history.game().places() {
                assert_ne!(world.graph[world.cell_at(at)].tile, crate::maze::Tile::Wall, "{seats}");
            }
        }
        let (format, again) = rerun(&history);
        assert_eq!((format, realtime(&again.history)), (2, realtime(&history)), "{seats}");
        assert!(realtime(&history).score > 0 && history.game().counts().deaths > 0, "{seats}");
    }
}

#[test]
fn score_and_lives_carry_from_maze_to_maze_and_the_last_ends_the_game() {
    let (first, second) = ("#######/#.P##G#/#######", "########/#..P##G#/########/########");
    let mut history = history(&[first, second], "lives = 7\nbonus_delay = 100", "1");
    until(&mut history, &[Some(Dir::Left)], EventKind::LevelClear);
    let cleared_at = history.position();
    until(&mut history, &[Some(Dir::Left)], EventKind::Dot);
    let facts = |game: &Game| {
        (game.maze_number(), game.map().maze.width, game.level(), game.score(), game.lives())
    };
    assert_eq!(facts(history.game()), (1, 8, 2, 20, 7));
    while history.record(&[Input::Centred]).is_ok() {}
    assert_eq!((history.outcome(), facts(history.game())), (Some(Outcome::Won), (1, 8, 2, 30, 7)));
    let (format, again) = rerun(&history);
    assert_eq!((format, again.history.outcome()), (2, Some(Outcome::Won)));
    history.seek(cleared_at);
    assert_eq!(facts(history.game()), (0, 7, 1, 10, 7));
}

#[test]
fn turn_based_mazes_follow_each_other_too() {
    let mut history = history(&["1 3\nP..", RING], QUIET, "1");
    play(&mut history, "rr");
    assert_eq!((history.outcome(), history.game().level(), history.game().score()), (None, 2, 2));
    assert_eq!(transcript(&mut history), transcript(&mut self::history(&[RING], QUIET, "1")));
    play(&mut history, "rrddll");
    assert_eq!(
        (rerun(&history).1.history.outcome(), history.game().score()),
        (Some(Outcome::Won), 8)
    );
}

#[test]
fn other_seats_or_mazes_have_a_score_table_of_their_own() {
    let table = |maps: &[&str], seats| history(maps, QUIET, seats).game().setup().score_table();
    let mut tables = vec![
        table(&["tiny"], "1"),
        table(&["tiny"], "2"),
        table(&["tiny"], "1 0"),
        table(&["tiny", "tiny"], "1"),
    ];
    tables.sort();
    tables.dedup();
    assert_eq!(tables.len(), 4);
}

#[test]
fn seeking_finds_every_state_again_even_after_the_snapshots_are_thinned() {
    let row = |middle: &str| format!("{middle}{}/", ".".repeat(256 - middle.len()));
    let room = row("P") + &row("").repeat(252) + &row("###") + &row("#G#") + &row("###");
    for (source, frames) in [("default", 3000), (room.as_str(), 110_000)] {
        let mut history = history(&[source], "lives = 99", "1");
        let mut rng = Rng::new(5, Stream::Pilot);
        let mut seen = vec![(0, realtime(&history).clone())];
        for frame in 1..=frames {
            history.record(&jitter(&mut rng, 1)).unwrap();
            if frame % (frames / 37) == 0 {
                seen.push((frame, realtime(&history).clone()));
            }
        }
        assert!(history.snapshot_count() < 1500);
        for _ in 0..80 {
            let (frame, state) = &seen[rng.below(seen.len() as u32) as usize];
            history.seek(*frame);
            assert!(realtime(&history) == state, "frame {frame}");
        }
    }
}

#[test]
fn playing_on_after_a_rewind_forgets_the_old_future() {
    let mut history = history(&["default"], "lives = 1", "1");
    while history.record(&[Input::Centred]).is_ok() {}
    let death = history.marks()[0];
    assert_eq!((death.kind, death.step + 220), (MarkKind::Death, history.len()));
    history.seek(130);
    history.record(&[Input::Push(Dir::Right)]).unwrap();
    assert_eq!((history.len(), history.marks(), history.checks()), (131, &[][..], &[][..]));
}

fn ring(letters: &str) -> History {
    let mut history = history(&[RING], QUIET, "1");
    play(&mut history, letters);
    history
}

#[test]
fn undo_and_redo_restore_every_position_and_its_text() {
    let line = "rrddll";
    let mut history = ring(line);
    assert_eq!(history.outcome(), Some(Outcome::Won));
    for made in (0..line.len()).rev().chain([1, 99]) {
        history.seek(made as u32);
        let mut fresh = ring(&line[..made.min(line.len())]);
        assert_eq!(
            (history.position(), history.game().checksum()),
            (fresh.position(), fresh.game().checksum())
        );
        assert_eq!(transcript(&mut history), transcript(&mut fresh));
        assert_eq!(history.narration().unwrap().path(0), fresh.narration().unwrap().path(0));
    }
}

#[test]
fn only_a_valid_move_drops_the_redo_tail() {
    let mut history = ring("rrd");
    history.seek(1);
    play(&mut history, "d");
    assert_eq!((history.position(), history.len()), (1, 3));
    play(&mut history, "l");
    assert_eq!(history.inputs(), [Input::Push(Dir::Right), Input::Push(Dir::Left)]);
}

#[test]
fn refused_moves_show_in_the_transcript_and_go_with_the_move_after_them() {
    let mut history = ring("");
    let opening = transcript(&mut history);
    play(&mut history, "u");
    assert_eq!(transcript(&mut history), format!("{opening}u\n{PROMPT}"));
    play(&mut history, "r");
    let later = transcript(&mut history);
    assert!(later.starts_with(&format!("{opening}u\n{PROMPT}r\n\n  01234\n")));
    history.seek(0);
    assert_eq!(transcript(&mut history), opening);
    history.seek(1);
    assert_eq!(transcript(&mut history), later);
}

#[test]
fn a_long_turn_based_game_keeps_few_snapshots_and_tells_only_the_end_that_is_asked_for() {
    let mut history = history(&["1 7\nP  .#g "], QUIET, "1");
    play(&mut history, &"rl".repeat(3200));
    assert_eq!(history.snapshot_count(), 101);
    let whole = transcript(&mut history);
    assert!(history.transcript(whole.len()).unwrap().is_whole);
    for limit in (0..=1000).chain([whole.len() - 1]) {
        let end = history.transcript(limit).unwrap();
        assert_eq!((&*end.text, end.is_whole), (&whole[whole.len() - limit..], false));
    }
}

#[test]
fn work_that_is_cut_into_slices_comes_to_the_same() {
    let line = "rrddl";
    let mut whole = ring(line);
    let mut sliced = History::new(whole.game().setup().clone(), whole.inputs().to_vec());
    let mut calls = 0;
    while !(sliced.seek_within(5, sliced.budget(Some(1))) && sliced.narrate(sliced.budget(Some(1))))
    {
        calls += 1;
    }
    assert!(calls >= line.len());
    assert_eq!(sliced.transcript(usize::MAX).unwrap().text, transcript(&mut whole));
}
