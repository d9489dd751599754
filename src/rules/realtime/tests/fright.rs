//! Fright, collisions and eyes.

use super::*;

/// All four out and blue, far from the player, who stands in a corner.
fn all_blue() -> TestGame {
    let mut game = TestGame::arcade(1);
    game.put_player(tile(1, 32), Left);
    for index in 0..4 {
        game.put_ghost(index, tile(16 + 2 * index as i32, 8), Left);
    }
    game.frighten();
    game
}

/// Puts the ghost on the player and plays until the freeze is over. The points that it gave.
fn eat(game: &mut TestGame, index: usize) -> u32 {
    let score = game.state.score;
    game.put_ghost(index, game.player_tile(), Up);
    game.until(None, |game| game.state.ghosts[index].is_eyes());
    game.state.score - score
}

#[test]
fn the_chain_doubles_and_an_energizer_resets_it() {
    let mut game = all_blue();
    assert_eq!([0, 1, 2].map(|index| eat(&mut game, index)), [200, 400, 800]);
    game.frighten();
    assert_eq!(eat(&mut game, 3), 200);
}

#[test]
fn the_freeze_lasts_ten_tenth_ticks_and_only_earlier_eyes_move() {
    for clock in 0..6 {
        let mut game = all_blue();
        eat(&mut game, RED);
        game.put_ghost(PINK, game.player_tile(), Up);
        game.state.clock = clock;
        game.step(None);
        let before = game.state.clone();
        game.run(54, None);
        assert_ne!(game.state.ghosts[RED].at, before.ghosts[RED].at);
        assert_eq!(game.state.ghosts[1..], before.ghosts[1..]);
        assert_eq!((game.state.players[0], game.state.fright), (before.players[0], before.fright));
        assert_eq!(game.state.releases.idle, before.releases.idle + Frames(54));
        assert_eq!(
            54 + game.until(None, |game| game.state.freeze.is_none()),
            60 - u32::from(clock)
        );
    }
}

#[test]
fn only_the_first_hit_counts_from_orange_to_red() {
    for (blue, deadly, phase) in [(ORANGE, CYAN, Phase::Playing), (RED, PINK, Phase::Dying)] {
        let mut game = all_blue();
        game.put_ghost(blue, tile(1, 32), Up);
        game.put_ghost(deadly, tile(1, 32), Up).is_blue = false;
        game.step(None);
        assert_eq!(game.state.phase, phase);
        assert_eq!(game.state.score, if phase == Phase::Dying { 0 } else { 200 });
    }
}

#[test]
fn during_fright_a_near_miss_to_his_left_or_below_is_a_hit() {
    let hit = |gap: i32, is_fright: bool| {
        let mut game = all_blue();
        game.state.fright.left.0 *= u32::from(is_fright);
        game.put_player(tile(10, 32), Left);
        let side = gap.signum();
        game.state.players[0].at.x += if side < 0 { -3 } else { 4 };
        let x = game.state.players[0].at.x + gap;
        game.put_ghost(RED, tile(10 + side, 32), Left).at.x = x;
        game.frame().find_hit().is_some()
    };
    assert_eq!([-4, -3, -1, 1].map(|gap| hit(gap, true)), [false, true, true, false]);
    assert!(!hit(-1, false));
}

#[test]
fn fright_ends_early_once_all_four_have_revived() {
    let mut game = all_blue();
    game.state.fright.left = HalfFrames(100_000);
    assert_eq!([0, 1, 2, 3].map(|index| eat(&mut game, index)), [200, 400, 800, 1600]);
    game.until(None, |game| game.state.fright.left == 0 || !game.state.ghosts[3].is_eyes());
    assert!(game.state.ghosts.iter().all(|ghost| !ghost.is_eyes()));
    assert_eq!(game.state.fright.left, 0);
}

#[test]
fn with_no_fright_time_ghosts_still_reverse() {
    let mut game = TestGame::arcade(19);
    game.put_ghost(RED, tile(12, 8), Left);
    game.frighten();
    game.run(3, None);
    let red = game.state.ghosts[RED];
    assert_eq!((red.dir, red.is_blue), (Right, false));
}

#[test]
fn the_end_of_fright_reverses_nobody() {
    let mut game = all_blue();
    game.bench_player();
    game.until(None, |game| game.state.fright.left == 0);
    assert!(game.state.ghosts.iter().all(|ghost| !ghost.must_reverse && !ghost.is_blue));
}

#[test]
fn eyes_take_two_pixels_a_frame_even_in_the_tunnel_and_touch_nothing() {
    let mut game = TestGame::arcade(1);
    game.put_player(tile(2, 17), Left);
    game.put_ghost(RED, tile(0, 17), Right).activity = Activity::Eyes;
    assert_eq!(game.pace(None, |state| state.ghosts[RED].at), 32);
    assert_eq!(game.state.phase, Phase::Playing);
}

#[test]
fn the_arcades_eyes_stay_greedy_however_often_they_are_reversed() {
    let graph = TestGame::arcade(1).world.graph;
    let mut game = TestGame::arcade(1);
    game.bench_player();
    let start = game.state.clone();
    for node in graph.nodes.iter().filter(|node| node.reachable) {
        for (dir, gap) in node.ghost_exits.flat_map(|dir| [(dir, 6), (dir, 10)]) {
            game.state = start.clone();
            game.put_ghost(RED, node.pos, dir).activity = Activity::Eyes;
            for frame in 1..600 {
                game.state.ghosts[RED].must_reverse |= frame == gap || frame == 2 * gap;
                game.step(None);
                assert!(!game.state.ghosts[RED].loop_detector.is_detouring, "{:?}", node.pos);
                if !game.is(RED, Activity::Eyes) {
                    break;
                }
            }
            assert!(game.is(RED, Activity::Entering), "{:?}", node.pos);
        }
    }
}

/// The first tries of a blue ghost that comes to a crossing from the left, where left means up.
fn blue_plans(game: &mut TestGame, count: usize) -> Vec<Dir> {
    use super::super::plan::{PlanRequest, work_out_requests};
    let plan = |_| {
        let request = PlanRequest { half: 0, is_blue: true, is_eyes: false };
        game.put_ghost(RED, tile(6, 8), Right).request = Some(request);
        work_out_requests(&game.world, &mut game.state, &game.cache, &mut game.draws);
        game.state.ghosts[RED].plan
    };
    (0..count).map(plan).collect()
}

#[test]
fn draws_have_the_arcades_weights() {
    use super::super::plan::draw;
    let mut game = TestGame::arcade(1);
    let mut counts = [0_u32; 4];
    for _ in 0..8192 * 100 {
        counts[draw(&mut game.state) as usize] += 1;
    }
    for (dir, weight) in [(Right, 2064), (Down, 2338), (Left, 2452), (Up, 1338)] {
        assert!((counts[dir as usize] / 100).abs_diff(weight) <= 12, "{counts:?}");
    }
}

#[test]
fn draws_start_again_with_each_life_and_supplied_ones_come_first() {
    let mut game = TestGame::arcade(1);
    let first = blue_plans(&mut game, 30);
    assert_ne!(blue_plans(&mut game, 30), first);
    game.die();
    game.draws = vec![Left, Down].into_iter();
    assert_eq!(blue_plans(&mut game, 32), [vec![Up, Down], first].concat());
}

#[test]
fn a_blue_ghost_may_turn_up_anywhere() {
    let mut game = all_blue();
    game.bench_ghosts([PINK, CYAN, ORANGE]);
    game.draws = vec![Up].into_iter();
    game.put_ghost(RED, tile(13, 26), Left).must_reverse = false;
    game.run(24, None);
    assert_eq!(game.ghost_tile(RED), tile(12, 25));
}
