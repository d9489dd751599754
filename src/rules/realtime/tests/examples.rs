//! Worked examples from the arcade game, in the coordinates of its screen.

use super::super::plan::{blue_turn, current_aim};
use super::*;
use crate::rules::ghost::{Aim, nearest_turn};

fn chasing(player: Pos, dir: Dir) -> TestGame {
    let mut game = TestGame::arcade(1);
    game.state.wave = 1;
    game.put_player(player, dir);
    game
}

fn target(game: &TestGame, index: usize) -> Pos {
    match current_aim(&game.world, &game.state, index, &game.cache) {
        Aim::Toward(target, _) => target,
        other => panic!("{other:?}"),
    }
}

fn choice(ahead: Pos, dir: Dir, target: Pos) -> Option<Dir> {
    let graph = TestGame::arcade(1).world.graph;
    nearest_turn(ahead, graph[graph.cell(ahead)].turns[dir as usize], target)
}

/// The plan that a ghost makes for `ahead` when it is one tile short of it.
fn plan(game: &mut TestGame, index: usize, ahead: Pos, dir: Dir) -> Dir {
    game.put_ghost(index, ahead.step(dir.opposite()), dir).must_reverse = false;
    game.until(None, |game| game.state.ghosts[index].ahead == ahead);
    game.state.ghosts[index].plan
}

fn positions(game: &TestGame) -> Vec<(i32, i32)> {
    let ghosts = game.state.ghosts.iter().map(|ghost| ghost.at);
    [game.state.players[0].at].into_iter().chain(ghosts).map(on_screen).collect()
}

fn centred(level: u32, frames: u32) -> TestGame {
    let mut game = TestGame::arcade(level);
    game.run(frames, None);
    game
}

fn released(level: u32, index: usize) -> u32 {
    TestGame::arcade(level).until(None, |game| !game.is(index, Activity::Waiting))
}

/// The frame and the ghost.
fn death(level: u32) -> (u32, Option<usize>) {
    let mut game = TestGame::arcade(level);
    (game.wait_for(Phase::Dying), game.killer())
}

#[test]
fn example_01_pink_aims_ahead_and_up_is_also_left() {
    assert_eq!(target(&chasing(tile(6, 23), Left), PINK), tile(2, 23));
    assert_eq!(target(&chasing(tile(6, 23), Up), PINK), tile(2, 19));
}

fn cyan_target(dir: Dir) -> Pos {
    let mut game = chasing(tile(6, 23), dir);
    game.put_ghost(RED, tile(9, 20), Left).ahead = tile(8, 20);
    target(&game, CYAN)
}

#[test]
fn example_02_cyan_doubles_the_line_from_reds_tile_ahead() {
    assert_eq!(cyan_target(Right), tile(8, 26));
}

#[test]
fn example_03_cyan_when_he_goes_up() {
    assert_eq!(cyan_target(Up), tile(0, 22));
}

#[test]
fn example_04_orange_turns_away_within_eight_tiles() {
    for (player, expected) in [(tile(6, 16), tile(6, 16)), (tile(6, 15), tile(0, 34))] {
        let mut game = chasing(player, Left);
        game.put_ghost(ORANGE, tile(5, 8), Right).ahead = tile(6, 8);
        assert_eq!(target(&game, ORANGE), expected);
    }
}

#[test]
fn example_05_down_beats_right() {
    assert_eq!(choice(tile(6, 8), Right, tile(21, 23)), Some(Down));
}

#[test]
fn example_06_up_beats_left() {
    assert_eq!(choice(tile(6, 8), Left, tile(1, 3)), Some(Up));
}

#[test]
fn example_07_left_beats_right_and_back_is_barred() {
    assert_eq!(choice(tile(6, 8), Up, tile(6, 26)), Some(Left));
}

#[test]
fn example_08_no_turning_up() {
    assert_eq!(plan(&mut chasing(tile(12, 4), Up), RED, tile(12, 26), Left), Left);
}

#[test]
fn example_09_pinks_corner_is_above_the_screen() {
    assert_eq!(plan(&mut TestGame::arcade(1), PINK, tile(6, 4), Right), Right);
}

#[test]
fn example_10_a_blue_ghost_tries_clockwise_from_its_draw() {
    for (draw, expected) in [(Left, Up), (Right, Down)] {
        let mut game = TestGame::arcade(1);
        game.bench_ghosts([PINK, CYAN, ORANGE]);
        game.frighten();
        game.draws = vec![draw].into_iter();
        assert_eq!(plan(&mut game, RED, tile(1, 8), Left), expected);
    }
    assert_eq!(blue_turn(Default::default(), Up), None);
}

#[test]
fn example_11_the_first_steps() {
    for (frame, x, score) in [(1, 111, 0), (2, 110, 0), (16, 97, 10), (60, 58, 60)] {
        let game = centred(1, frame);
        assert_eq!((positions(&game)[0].0, game.state.score), (x, score));
    }
}

#[test]
fn example_12_cornering() {
    let mut game = TestGame::arcade(1);
    game.run(8, Some(Up));
    let expected = [
        (103, 212),
        (103, 212),
        (102, 211),
        (101, 210),
        (100, 209),
        (99, 208),
        (99, 207),
        (99, 207),
    ];
    for at in expected {
        game.step(Some(Up));
        assert_eq!(positions(&game)[0], at);
    }
}

#[test]
fn example_13_after_two_seconds() {
    let game = centred(1, 120);
    assert_eq!(positions(&game), [(51, 212), (51, 112), (68, 140), (95, 144), (127, 144)]);
    assert_eq!(game.state.score, 70);
}

#[test]
fn example_14_after_ten_seconds() {
    let expected = [(51, 212), (147, 154), (50, 188), (113, 164), (111, 128)];
    assert_eq!(positions(&centred(1, 600)), expected);
}

#[test]
fn example_15_the_idle_timer_empties_the_house() {
    let out = |index| TestGame::arcade(1).until(None, |game| game.is(index, Activity::Out));
    let frames = [PINK, CYAN, ORANGE].map(|index| (released(1, index), out(index)));
    assert_eq!(frames, [(1, 48), (304, 380), (544, 624)]);
}

#[test]
fn example_16_the_first_chase() {
    assert_eq!(TestGame::arcade(1).until(None, |game| game.state.is_chasing()), 420);
    assert_eq!(death(1), (714, Some(CYAN)));
}

#[test]
fn example_17_level_two() {
    assert_eq!([PINK, CYAN, ORANGE].map(|index| released(2, index)), [1, 1, 297]);
    assert_eq!(death(2), (660, Some(CYAN)));
}

#[test]
fn example_18_level_five() {
    let expected = [(51, 212), (64, 140), (97, 116), (111, 126), (111, 126)];
    assert_eq!(positions(&centred(5, 60)), expected);
    assert_eq!(death(5), (209, Some(ORANGE)));
}

/// The dots after which pink, cyan and orange have been released.
fn dots_at_releases(mut game: TestGame) -> [u32; 3] {
    game.bench_player();
    game.step(None);
    [PINK, CYAN, ORANGE].map(|index| {
        while game.is(index, Activity::Waiting) {
            game.feed(1);
        }
        game.state.dots_eaten
    })
}

#[test]
fn example_19_personal_counters() {
    assert_eq!(dots_at_releases(TestGame::arcade(1)), [0, 30, 90]);
}

#[test]
fn example_20_the_counter_after_a_death() {
    let mut game = TestGame::arcade(3);
    game.die();
    assert_eq!(dots_at_releases(game), [7, 17, 32]);
}

/// The frames from an energizer to the first white, and the spells of blue.
pub(super) fn flashing(level: u32) -> (Option<u32>, u32) {
    let mut game = TestGame::arcade(level);
    game.bench_ghosts(0..4);
    game.put_player(tile(1, 7), Up);
    game.state.dots.take(game.world.graph[game.state.players[0].cell].dot);
    while !game.step(Some(Up)).has(EventKind::Energizer) {}
    let (mut first_white, mut spells, mut was_blue) = (None, 0, false);
    for frame in 0.. {
        let fright = game.state.fright;
        if fright.left == 0 {
            break;
        }
        first_white = first_white.or(fright.is_white.then_some(frame));
        spells += u32::from(!fright.is_white && !was_blue);
        was_blue = !fright.is_white;
        game.step(Some(Up));
    }
    (first_white, spells)
}

#[test]
fn example_21_flashing() {
    assert_eq!(flashing(1), (Some(238), 5));
    assert_eq!(flashing(9), (Some(14), 3));
}
