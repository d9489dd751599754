//! Packs, stars and races in a session, and what replays and score tables make of them.

use super::{Command, Control, Opening, RivalRun, Session};
use crate::basics::bundled;
use crate::basics::event::EventKind;
use crate::config::{Difficulty, SearchMethod};
use crate::format::tests::packs::load_pack;
use crate::format::tests::{fenced, load_config};
use crate::game::Outcome;
use crate::game::replay::Rerun;

fn pack(header: &str, section: &str) -> String {
    let (first, second) =
        (fenced("#######/#.P##G#/#######"), fenced("########/#..P##G#/########/########"));
    format!("[wakka pack]\n{header}\n{first}{second}[wakka]\n{section}")
}

fn session(map: &str, config: &str) -> Session {
    let mut session = Session::new();
    session.load_config(config.as_bytes(), None).unwrap();
    session.load_map(bundled::find(bundled::MAPS, map).unwrap_or(map).as_bytes(), None).unwrap();
    session
}

fn play_to_the_end(session: &mut Session) {
    session.press(Command::Left, Control { number: 0, seat: crate::basics::seat::PlayerId::FIRST });
    while !session.history.is_over() {
        session.tick(100.0);
    }
}

#[test]
fn a_maze_overrules_its_pack_and_a_config_overrules_both() {
    let map =
        pack("lives = 5\nghost_speed = 70\ndifficulty = 2", "ghost_speed = 90\nghosts = pack");
    let in_force = |config| {
        let session = session(&map, config);
        let [first, second] = [0, 1].map(|number| session.setup().config_for(number));
        let speeds = [first.ghost_speed.unwrap(), second.ghost_speed.unwrap()];
        format!(
            "{} {speeds:?} {} {}",
            first.lives,
            first.spell_strategies(),
            second.spell_strategies()
        )
    };
    assert_eq!(in_force("preset = classic"), "5 [70, 90] sleepy pack");
    assert_eq!(in_force("ghost_speed = auto\nlives = 3"), "3 [70, 90] sleepy pack");
    assert_eq!(in_force("preset = kids"), "5 [60, 60] sleepy sleepy");
    assert_eq!(session(&map, "lives = 3").setup().overruled, ["lives"]);

    let mut session = session(&map, "preset = classic");
    session.set_difficulty(3);
    assert_eq!(session.setup().config_for(1).spell_strategies(), "red, pink, cyan, orange");
}

#[test]
fn a_replay_of_a_pack_leads_to_the_same_game_again_under_any_config() {
    let map = pack("title = Two\npreset = kids", "mode = 1\nghost_speed = 90\ntheme = neon");
    for config in [
        "preset = classic",
        "lives = 3",
        "preset = arcade",
        "mode = 2",
        "ghosts = pink",
        "start_maze = 2",
    ] {
        let mut played = session(&map, config);
        play_to_the_end(&mut played);
        assert_eq!(played.history.outcome(), Some(Outcome::Won), "{config}");
        let mut rerun = Rerun::open(&played.replay().encode()).unwrap();
        rerun.finish(|_, _| {}).unwrap();
        let mut opened = Session::new();
        opened.open(rerun.replay, rerun.history, Opening { resumes: false, ..Opening::default() });
        opened.start();
        assert_eq!(opened.setup().score_table(), played.setup().score_table(), "{config}");
        assert_eq!(opened.setup().file.title(), "Two");
    }
}

#[test]
fn a_game_can_start_at_any_maze_on_that_mazes_level() {
    let mut session = session(&pack("", ""), "bonus_delay = 100");
    session.set_start_maze(2).unwrap();
    assert_eq!((session.game().maze_number(), session.game().level()), (1, 2));
    play_to_the_end(&mut session);
    assert_eq!((session.game().score(), session.game().counts().dots), (20, 2));
}

#[test]
fn a_pack_of_one_maze_ends_where_a_lone_maze_comes_round_again() {
    let room = fenced("#######/#.P##G#/#######");
    let mut packed = session(&format!("[wakka pack]\n{room}"), "preset = classic");
    play_to_the_end(&mut packed);
    assert_eq!((packed.history.outcome(), packed.game().level()), (Some(Outcome::Won), 1));
    assert_ne!(
        packed.setup().score_table(),
        session(&room, "preset = classic").setup().score_table()
    );
}

#[test]
fn looks_a_title_and_a_par_keep_a_score_table_and_rules_do_not() {
    let of = |section: &str| {
        let session =
            session(&(fenced("#####/#P.G#/#####") + "[wakka]\n" + section), "preset = classic");
        (session.setup().score_table(), session.replay().encode()[5..7].to_vec())
    };
    let (plain, themed, ruled) = (
        of(""),
        of("theme = candy\ntip = Run\npar_time = 9\ntitle = Hall\npar = 1"),
        of("ghost_speed = 50"),
    );
    assert_eq!(
        (themed.0, plain.1, themed.1, ruled.1),
        (plain.0, vec![1, 1], vec![2, 1], vec![2, 2])
    );
    assert_ne!(ruled.0, plain.0);
}

#[test]
fn a_par_holds_only_under_the_search_that_its_maze_names() {
    let map = fenced("#####/#P.G#/#####") + "[wakka]\ngame = turns\npar = 1\nsearch = dijkstra";
    let mut session = session(&map, "preset = classic");
    assert_eq!(
        (session.game().config().search, session.game().par()),
        (SearchMethod::Dijkstra, Some(1))
    );
    session.set_search(SearchMethod::Bfs);
    assert_eq!((session.game().config().search, session.game().par()), (SearchMethod::Bfs, None));
    session.set_search(SearchMethod::Dijkstra);
    assert_eq!(session.game().par(), Some(1));
}

#[test]
fn a_level_earns_a_star_each_for_clearing_it_unharmed_and_under_par() {
    let corridor = fenced("################/#...........P#G#/################");
    for (par, stars) in [(2, [true, true, true]), (1, [true, true, false])] {
        let mut session = session(
            &format!("[wakka pack]\n{corridor}[wakka]\npar_time = {par}"),
            "bonus_delay = 100",
        );
        assert_eq!(session.game().stars_of_level(), [false; 3]);
        play_to_the_end(&mut session);
        assert_eq!(
            (session.game().stars_of_level(), session.game().counts().stars),
            (stars, par + 1)
        );
    }
}

#[test]
fn a_race_has_its_rivals_seed_and_table_and_follows_it_both_ways() {
    let mut played = session("tiny", "lives = 1");
    played.next_seed = 77;
    played.start();
    play_to_the_end(&mut played);
    let replay = played.replay();
    let mut racer = Session::new();
    racer.open(replay.clone(), replay.history().unwrap(), Opening::default());
    let run = RivalRun { replay: String::new(), score: 0, name: None };
    racer.race(replay.history().unwrap(), run).unwrap();
    for _again in 0..2 {
        racer.start();
        assert_eq!(
            (racer.setup().seed, racer.setup().score_table()),
            (77, played.setup().score_table())
        );
        play_to_the_end(&mut racer);
        assert_eq!(racer.race.as_ref().unwrap().rival().checksum(), played.game().checksum());
    }
    racer.press(Command::Rewind, Control { number: 0, seat: crate::basics::seat::PlayerId::FIRST });
    racer.tick(100.0);
    assert_eq!(racer.race.as_ref().unwrap().rival().checksum(), racer.game().checksum());
    racer.load_config(b"lives = 2", None).unwrap();
    assert!(racer.race.is_none() && racer.setup().seed != 77);
}

#[test]
fn passing_the_best_score_is_told_once_and_not_in_practice() {
    for (is_practice, times) in [(false, 1), (true, 0)] {
        let mut session = session(&pack("", ""), "bonus_delay = 100");
        session.presentation.best = 10;
        session.press(
            Command::Left,
            Control { number: 0, seat: crate::basics::seat::PlayerId::FIRST },
        );
        session.aids.is_practice = is_practice;
        let ticks = (0..1000).filter(|_| session.tick(50.0).has(EventKind::NewBest));
        assert_eq!(ticks.count(), times);
    }
}
