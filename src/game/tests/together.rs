//! Several players on one maze.

use super::*;

const LEFT: Option<Dir> = Some(Dir::Left);
const RIGHT: Option<Dir> = Some(Dir::Right);
/// A ghost comes from the right, and a dot is left far off to the left.
const CORRIDOR: &str = "##########################################/#.                              P      G.#/##########################################";

#[test]
fn each_player_follows_his_own_input_and_events_name_him() {
    let mut history = history(&["##########/#..P.@.#G#/##########"], QUIET, "2");
    let events = until(&mut history, &[LEFT, RIGHT], EventKind::LevelClear);
    let count = |event| events.iter().filter(|&&other| other == event).count();
    assert_eq!([count(Event::Dot(PlayerId(0))), count(Event::Dot(PlayerId(1)))], [2, 2]);
    assert_eq!(count(Event::Energizer(PlayerId(1))), 1);
    assert_eq!((history.game().own_scores(), history.game().score()), (vec![20, 70], 90));
}

#[test]
fn what_two_reach_at_once_goes_to_the_one_who_is_behind_and_of_equals_to_the_first() {
    // The second starts on the first's tile, and faces as he does, as the wall is behind them.
    let ties = |row: &str, kind| {
        let wall = "#".repeat(row.len());
        let mut history = history(&[&format!("{wall}/{row}/{wall}")], QUIET, "2");
        let events = until(&mut history, &[LEFT; 2], kind);
        events.into_iter().filter(|event| event.seat().is_some()).collect::<Vec<_>>()
    };
    let [first, second] = [PlayerId(0), PlayerId(1)];
    assert_eq!(ties("#G#.  .P#", EventKind::Dot), [Event::Dot(first)]);
    assert_eq!(ties("#G#.  @P#", EventKind::Energizer), [Event::Energizer(first)]);

    // With the points the other way round, so is the order.
    for (scores, winner) in [([10, 0], second), ([0, 10], first)] {
        for (row, kind) in [
            ("#G#.  .P#", EventKind::Dot),
            ("#G#.  @P#", EventKind::Energizer),
            ("#.G    P#", EventKind::GhostEaten),
        ] {
            let wall = "#".repeat(row.len());
            let mut game = history(&[&format!("{wall}/{row}/{wall}")], QUIET, "2").game().clone();
            let MazeInPlay::Realtime(realtime::InPlay { state, .. }) = &mut game.in_play else {
                panic!()
            };
            state.own_scores[..2].copy_from_slice(&scores);
            state.ghosts[0].is_blue = true;
            let mut cache = Cache::default();
            let mut steps = (0..999).map(|_| game.step(&[LEFT.into(); 2], &mut cache).unwrap());
            let events = steps.find(|events| events.has(kind)).unwrap();
            let seats: Vec<_> = events.iter().filter_map(Event::seat).collect();
            assert_eq!(seats, [winner], "{row}");
        }
    }
}

#[test]
fn one_who_is_caught_comes_back_safe_while_the_other_plays_on() {
    let mut history = history(&[CORRIDOR], QUIET, "2");
    assert_eq!(history.game().lives(), 6);
    let events = until(&mut history, &[LEFT, RIGHT], EventKind::Death);
    assert_eq!(events.last(), Some(&Event::Death(PlayerId(1), Some(GhostId(0)))));
    let (caught_at, other) = (history.position(), realtime(&history).players[0].at);
    until(&mut history, &[LEFT, None], EventKind::Return);
    let state = realtime(&history);
    assert_eq!((history.position() - caught_at, state.lives), (99, 5));
    assert!(state.players[0].at.x < other.x - 64, "the other has gone on");
    assert_eq!(state.players[1].at.tile(), Pos::new(32, 1));

    let mut game = history.game().clone();
    let frames_to_be_caught = (1..).find(|frame| {
        // The other goes to and fro, or he would clear the level meanwhile.
        let other = [LEFT, RIGHT][frame % 2];
        let MazeInPlay::Realtime(realtime::InPlay { state, .. }) = &mut game.in_play else {
            panic!()
        };
        (state.ghosts[0].at, state.ghosts[0].cell) = (state.players[1].at, state.players[1].cell);
        game.step(&[other.into(), RIGHT.into()], &mut Cache::default())
            .unwrap()
            .has(EventKind::Death)
    });
    assert_eq!(frames_to_be_caught, Some(181));
}

#[test]
fn two_on_one_ghost_lose_a_life_each_and_the_last_life_ends_the_game() {
    let row = "#######/#.G  P#/#######";
    let mut history = history(&[row], "lives = 2\nbonus_delay = 100", "2");
    until(&mut history, &[LEFT; 2], EventKind::Death);
    history.record(&[Input::Centred; 2]).unwrap();
    assert_eq!((history.game().counts().deaths, history.game().lives()), (2, 2));

    let mut history = self::history(&["#########/#.#P G .#/#########"], "lives = 1", "2");
    until(&mut history, &[None; 2], EventKind::GameOver);
    assert_eq!((history.game().counts().deaths, history.game().lives()), (2, 0));
}

#[test]
fn ghosts_hunt_the_nearer_player_on_every_difficulty() {
    let second = |column| {
        let rows = "#########################/#P                     .#/# ########## ########## #/#                       #/############ ############/############G############/#########################";
        format!("{}[wakka]\nsecond = {column},3", fenced(rows))
    };
    for (difficulty, column) in (1..=5).flat_map(|difficulty| [(difficulty, 3), (difficulty, 21)]) {
        let history = history(&[&second(column)], &format!("difficulty = {difficulty}"), "2");
        let Some((world, state)) = history.game().realtime() else { panic!() };
        let hunted =
            realtime::plan::with_view(world, state, 0, &history.cache().games.realtime, |view| {
                view.player
            });
        assert_eq!(world.graph[hunted].pos, Pos::new(column, 3));
    }
    // Each that aims at all gets to the nearer one first, whichever side he is on.
    for (ghosts, column) in ["red", "shortest", "pincer", "pack"].into_iter().zip([3, 21, 21, 3]) {
        let config = format!("ghosts = {ghosts}\nchase_seconds = 60");
        let mut history = history(&[&second(column)], &config, "2");
        let events = until(&mut history, &[Some(Dir::Up); 2], EventKind::Death);
        assert_eq!(events.last().unwrap().seat(), Some(PlayerId(1)), "{ghosts}");
    }
}

#[test]
fn one_players_energizer_serves_the_other() {
    let mut history = history(&["###############/#.   @P     G.#/###############"], QUIET, "2");
    let events = until(&mut history, &[LEFT, RIGHT], EventKind::GhostEaten);
    assert!(events.contains(&Event::Energizer(PlayerId(0))));
    assert_eq!(events.last(), Some(&Event::GhostEaten(PlayerId(1), GhostId(0))));
}

#[test]
fn without_a_second_start_they_share_the_first_back_to_back() {
    let history = history(&["default"], QUIET, "2");
    let [one, other] = realtime(&history).players[..] else { panic!() };
    assert_eq!((one.at, one.dir, other.dir), (other.at, Dir::Left, Dir::Right));
}

#[test]
fn a_second_start_out_of_reach_is_refused() {
    for place in ["1,1", "3.5,1", "0,0"] {
        let text = format!("{}[wakka]\nsecond = {place}", fenced("#######/#G#..P#/#######"));
        let problems = Map::parse(text).unwrap_err();
        assert!(problems.iter().any(|problem| problem.message.starts_with("second:")), "{place}");
    }
}

#[test]
fn several_seats_mean_nothing_to_the_turn_based_game_or_its_score_table() {
    let table = |config| Setup::solo(map(RING).into(), load_config(config)).unwrap().score_table();
    assert_eq!(["preset = hunt", "preset = rush", "players = 3"].map(table), [table(QUIET); 3]);
}
