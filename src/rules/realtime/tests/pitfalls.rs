//! Faults that players report in other games of this kind.

use super::*;

const JUNCTION: &str = "#########/###.#####/### #####/#     P #/#########";
const CROSS: &str = "### #.#/### ###/   P   /### ###/### ###";
const SIDE_GATE: &str = "#########/#.......#/#.#####.#/#.XGGGG##/#.#####.#/#...P...#/#########";
const NO_PEN: &str = "#########/#G.G.G.G#/#.#####.#/#...P...#/#########";

#[test]
fn an_early_turn_is_remembered() {
    for tap in 1..=2 {
        let mut game = TestGame::alone(JUNCTION, "");
        game.until(None, |game| game.player_tile().x == 5);
        game.run(tap, Some(Up));
        assert_eq!(game.state.players[0].wish, Some(Up));
        game.run(24, None);
        assert_eq!((game.player_tile(), game.state.players[0].wish), (Pos::new(3, 2), None));
    }
}

#[test]
fn a_tap_counts_in_a_pause_and_before_play() {
    let mut game = TestGame::open(&(fenced(JUNCTION) + "[wakka]\nghosts = none"), "");
    game.step(Some(Up));
    game.wait_for(Phase::Cleared);
    let mut game = TestGame::alone(&JUNCTION.replace(" P", "@P"), "");
    game.until(None, |game| game.state.score > 0);
    game.step(Some(Up));
    game.wait_for(Phase::Cleared);
}

#[test]
fn with_held_turning_a_key_let_go_is_forgotten() {
    let mut game = TestGame::alone(JUNCTION, "turning = held");
    game.until(Some(Up), |game| game.player_tile().x == 4);
    game.run(SECOND, None);
    assert_eq!(game.player_tile(), Pos::new(1, 3));
}

#[test]
fn all_four_edges_can_be_crossed_and_the_seam_is_like_any_other_pixel() {
    for (dir, turning) in Dir::ALL.into_iter().flat_map(|dir| [(dir, "held"), (dir, "remembered")])
    {
        let mut game = TestGame::alone(CROSS, &format!("turning = {turning}"));
        let start = game.state.players[0].at;
        game.step(Some(dir));
        let length = if dir.is_horizontal() { 7 * 8 } else { 5 * 8 };
        for pixels in 1..=length {
            game.step(Some(dir));
            let before = game.state.clone();
            if game.player_tile() != start.tile() {
                game.step(Some(dir.clockwise()));
                assert_eq!(game.state.players[0].dir, dir);
                game.state = before.clone();
            }
            game.run(pixels, Some(dir.opposite()));
            assert_eq!(game.state.players[0].at, start);
            game.state = before;
        }
        assert_eq!(game.state.players[0].at, start);
    }
}

#[test]
fn an_opening_on_one_side_acts_as_a_wall() {
    for (dir, x, y) in [(Left, 0, 2), (Up, 2, 0)] {
        let mut game = TestGame::alone("## ##/## ##/  P.#/#####", "");
        game.run(SECOND, Some(dir));
        assert_eq!(game.state.players[0].at, Pos::new(x, y).centre());
    }
}

#[test]
fn in_ten_minutes_no_free_ghost_stays_on_a_tile_for_two_seconds() {
    for (name, map) in crate::basics::bundled::MAPS {
        let mut game = TestGame::new(map, "ghost_speed = 50");
        let mut watch = Watch::new(&game);
        for frame in 0..600 * SECOND {
            game.state.players[0].pause = HalfFrames(9);
            if frame % (40 * SECOND) == 0 {
                game.frighten();
            }
            game.step(None);
            // He is a target, but his death would cut the watch short.
            if game.state.phase == Phase::Dying {
                game.state.enter(Phase::Playing);
                let killer = game.frame().find_hit().unwrap();
                game.state.ghosts[killer.1.index()].activity = Activity::Eyes;
            }
            watch.check(&game, name);
        }
    }
}

#[test]
fn eaten_ghosts_are_soon_out_again() {
    for rows in [SIDE_GATE, NO_PEN] {
        let mut game = TestGame::on(rows, "");
        game.frighten();
        for index in 0..4 {
            game.put_ghost(index, game.player_tile(), Left);
        }
        game.until(None, |game| game.state.score >= 3000 && game.state.freeze.is_none());
        game.bench_player();
        let is_back = |game: &TestGame| (0..4).all(|index| game.is_at_large(index));
        assert!(game.until(None, is_back) < 8 * SECOND, "{rows}");
    }
}

#[test]
fn eyes_get_round_a_u_shaped_wall_from_every_tile() {
    let rows = "#########/#   G   #/# ##### #/# #   # #/# #   # #/#       #/#P.     #/#########";
    for section in ["", "[wakka]\nquirks = greedy_eyes"] {
        let mut game = TestGame::new(&(fenced(rows) + section), "");
        game.bench_player();
        let (start, nodes) = (game.state.clone(), game.world.graph.nodes.clone());
        for node in nodes {
            for dir in node.ghost_exits {
                game.state = start.clone();
                game.put_ghost(RED, node.pos, dir).activity = Activity::Eyes;
                assert!(game.until(None, |game| game.is(RED, Activity::Resting)) < 5 * SECOND);
                assert_eq!(game.ghost_tile(RED), Pos::new(4, 1));
            }
        }
    }
}

/// How many of the head-on meetings, at each pair of offsets, he lives through.
fn escapes(rows: &str, config: &str) -> usize {
    let mut game = TestGame::on(rows, config);
    let start = game.state.clone();
    let meetings =
        (0..8).flat_map(|his| (0..8).flat_map(move |its| (0..4).map(move |lag| (his, its, lag))));
    let escaped = meetings.filter(|&(his, its, lag)| {
        game.state = start.clone();
        game.put_ghost(RED, game.ghost_tile(RED), Right).at.x += its - 3;
        game.state.players[0].at.x += his - 3;
        game.state.players[0].pause = HalfFrames(lag);
        !(0..45).any(|_| game.step(Some(Left)).has(EventKind::Death))
    });
    escaped.count()
}

#[test]
fn head_on_is_always_a_hit_also_across_a_wrap_or_a_teleport() {
    let wrap = "##############/  P    .#  G  /##############";
    let maps = [corridor(".  G", 4, "P  "), wrap.into(), corridor(".  G 1#1", 1, "P  ")];
    for rows in &maps {
        for (level, speed) in [(1, "auto"), (1, "50"), (5, "100"), (5, "170"), (5, "200")] {
            let config = format!("start_level = {level}\nghost_speed = {speed}");
            assert_eq!(escapes(rows, &config), 0, "{rows} {config}");
        }
        assert!(escapes(rows, "pass_through = true") > 0, "{rows}");
    }
}

#[test]
fn a_second_energizer_restarts_the_timer() {
    let mut game = TestGame::on(&corridor("G#.", 90, "P"), "");
    game.frighten();
    game.run(4 * SECOND, None);
    game.frighten();
    assert_eq!(game.until(None, |game| !game.state.ghosts[RED].is_blue), 6 * SECOND);
}

#[test]
fn eyes_go_home_before_they_revive() {
    let mut game = TestGame::on(&corridor("G", 90, "P#."), "frightened_seconds = 1");
    game.frighten();
    game.put_ghost(RED, game.player_tile(), Left);
    game.until(None, |game| game.state.fright.left == 0);
    assert!(game.is(RED, Activity::Eyes));
    game.until(None, |game| !game.is(RED, Activity::Eyes));
    assert_eq!(game.ghost_tile(RED), Pos::new(1, 1));
}

#[test]
fn a_death_keeps_the_dots_and_the_score_and_restarts_the_rest() {
    let mut game = TestGame::arcade(1);
    let fresh = game.state.clone();
    game.wait_for(Phase::Dying);
    game.frighten();
    let before = game.state.clone();
    game.wait_for(Phase::Playing);
    let State { dots, dots_eaten, score, own_scores, .. } = before;
    let State { clock, releases, .. } = game.state;
    assert_eq!(dots_eaten, 7);
    assert_eq!(
        game.state,
        State { dots, dots_eaten, score, own_scores, clock, releases, lives: 2, ..fresh }
    );
}

#[test]
fn a_level_ends_on_a_dot_or_an_energizer_and_fright_ends_with_it() {
    for food in [".@", "@."] {
        let mut game = TestGame::on(&corridor(&format!("G#{food}"), 0, "P"), "bonus_delay = 100");
        let fresh = game.state.clone();
        game.wait_for(Phase::Cleared);
        game.wait_for(Phase::Playing);
        assert_eq!(
            game.state,
            State {
                level: 2,
                score: 60,
                own_scores: [60, 0, 0, 0],
                clock: game.state.clock,
                ..fresh
            }
        );
    }
}

#[test]
fn a_level_ends_on_the_frame_of_a_death() {
    let mut game = TestGame::on(&corridor("G.", 0, "P"), "start_level = 5");
    // The last dot lies under the ghost, and he steps onto both in the first half of a frame.
    game.put_ghost(RED, Pos::new(2, 1), Right);
    game.state.players[0].pause = HalfFrames(0);
    game.frame().move_player(PlayerId::FIRST, Input::Centred);
    game.state.players[0].at.x -= 3;
    let events = game.step(None);
    assert!(events.has(EventKind::Dot) && events.has(EventKind::Death));
    game.wait_for(Phase::Playing);
    assert_eq!((game.state.level, game.state.lives), (6, 2));
}
