//! The level table, the waves, Elroy, lives and the pauses between them.

use super::super::bonus_kind;
use super::*;
use crate::basics::time::FRAME_MICROSECONDS;

fn speeds(level: u32) -> Vec<u32> {
    let world = TestGame::arcade(level).world;
    let gaits = world.level(level).player.into_iter().chain(world.level(level).ghost);
    let percent = |gait: super::super::gait::Gait| {
        let mut cursor = 0;
        5 * (0..32).map(|_| gait.steps(&mut cursor)).sum::<u32>()
    };
    gaits.map(percent).collect()
}

#[test]
fn frames_come_at_the_arcades_rate() {
    assert_eq!(1_000_000_000 / FRAME_MICROSECONDS, 60_606);
}

#[test]
fn speeds_by_level() {
    // The player, and in fright; a ghost, as Elroy 1 and 2, blue, and in the tunnel.
    let rows = [
        (vec![1], [80, 90, 75, 80, 85, 50, 40]),
        (vec![2, 4], [90, 95, 85, 90, 95, 55, 45]),
        (vec![5, 20], [100, 100, 95, 100, 105, 60, 50]),
        (vec![21, 22, 256, 999], [90, 90, 95, 100, 105, 45, 50]),
    ];
    for (levels, expected) in rows {
        for level in levels {
            assert_eq!(speeds(level), expected, "{level}");
        }
    }
}

#[test]
fn points_limits_and_fright_by_level() {
    // The last level of a row; the bonus's points, Elroy's first limit, seconds, flashes.
    let rows = [
        (1, 100, 20, 6, 5),
        (2, 300, 30, 5, 5),
        (3, 500, 40, 4, 5),
        (4, 500, 40, 3, 5),
        (5, 700, 40, 2, 5),
        (6, 700, 50, 5, 5),
        (8, 1000, 50, 2, 5),
        (9, 2000, 60, 1, 3),
        (10, 2000, 60, 5, 5),
        (11, 3000, 60, 2, 5),
        (12, 3000, 80, 1, 3),
        (13, 5000, 80, 1, 3),
        (14, 5000, 80, 3, 5),
        (16, 5000, 100, 1, 3),
        (17, 5000, 100, 0, 0),
        (18, 5000, 100, 1, 3),
        (30, 5000, 120, 0, 0),
    ];
    let world = TestGame::arcade(1).world;
    for number in 1..=30 {
        let (_, points, elroy, seconds, flashes) =
            *rows.iter().find(|row| row.0 >= number).unwrap();
        let level = world.level(number);
        let found = (level.bonus_points, level.elroy, level.fright);
        assert_eq!(
            found,
            (points, [elroy, elroy / 2], HalfFrames((120 * seconds).max(1))),
            "{number}"
        );
        assert_eq!(examples::flashing(number).1, flashes, "{number}");
    }
    assert_eq!([1, 2, 4, 5, 12, 13, 256].map(bonus_kind), [0, 1, 2, 3, 6, 7, 7]);
}

#[test]
fn waves_by_level_up_to_the_long_chase() {
    let rows = [
        (1, [420, 1200, 420, 1200, 300, 1200, 300]),
        (4, [420, 1200, 420, 1200, 300, 61994, 1]),
        (5, [300, 1200, 300, 1200, 300, 62234, 1]),
    ];
    for (level, lengths) in rows {
        let mut game = TestGame::arcade(level);
        game.bench_player();
        for (wave, length) in lengths.into_iter().enumerate() {
            game.run(length - 1, None);
            assert_eq!(game.state.is_chasing(), wave % 2 == 1);
            game.step(None);
            assert_eq!(game.state.is_chasing(), wave % 2 == 0);
            assert!(game.state.ghosts.iter().all(|ghost| ghost.must_reverse));
        }
        for _ in 0..70_000 {
            game.step(None);
            assert!(game.state.is_chasing());
        }
    }
}

#[test]
fn the_waves_stand_still_during_fright() {
    let mut game = TestGame::arcade(1);
    game.bench_player();
    game.frighten();
    // Fright's last frame counts towards the wave.
    assert_eq!(game.until(None, |game| game.state.is_chasing()), 359 + 420);
}

#[test]
fn elroy_waits_for_orange_holds_and_is_cleared_by_a_death() {
    let mut game = TestGame::arcade(1);
    game.bench_player();
    game.state.dots_eaten = 224;
    game.until(None, |game| game.state.elroy > 0 || !game.is(ORANGE, Activity::Waiting));
    assert_eq!(game.state.elroy, 0);
    game.step(None);
    assert_eq!(game.state.elroy, 1);
    game.feed(9);
    assert_eq!(game.state.elroy, 1);
    game.feed(1);
    assert_eq!(game.state.elroy, 2);
    game.die();
    game.run(60, None);
    assert_eq!(game.state.elroy, 0);
}

#[test]
fn elroy_is_faster_and_does_not_scatter() {
    use super::super::plan::is_scattering;
    let mut game = TestGame::arcade(3);
    assert_eq!(game.pace(None, |state| state.ghosts[RED].at), 17);
    game.state.dots_eaten = 230;
    assert_eq!(game.pace(None, |state| state.ghosts[RED].at), 19);
    assert_eq!(
        [RED, PINK].map(|index| is_scattering(&game.world, &game.state, index)),
        [false, true]
    );
}

#[test]
fn the_tunnel_slows_ghosts_but_not_its_hidden_tiles() {
    let mut game = TestGame::arcade(1);
    game.put_ghost(RED, tile(3, 17), Left);
    assert_eq!(game.pace(None, |state| state.ghosts[RED].at), 8);
    game.put_ghost(RED, tile(-2, 17), Right).at.x -= 3;
    assert_eq!(game.pace(None, |state| state.ghosts[RED].at), 15);
}

#[test]
fn there_is_one_extra_life_at_ten_thousand() {
    let mut game = TestGame::arcade(1);
    game.state.score = 9980;
    game.until(None, |game| game.state.score == 9990);
    assert_eq!(game.state.lives, 3);
    while !game.step(None).has(EventKind::ExtraLife) {}
    assert_eq!((game.state.score, game.state.lives), (10_000, 4));
    game.state.score = 19_990;
    game.run(60, None);
    assert!(game.state.score > 20_000 && game.state.lives == 4);
}

#[test]
fn the_pauses_of_a_game() {
    let mut game = TestGame::open(ARCADE, "preset = arcade");
    assert_eq!(game.wait_for(Phase::Ready), 138);
    for lives in [3, 2] {
        assert_eq!((game.wait_for(Phase::Playing), game.state.lives), (120, lives));
        game.wait_for(Phase::Dying);
        let frames = (1..).find(|_| game.step(None).has(EventKind::Shrink));
        assert_eq!((frames, game.wait_for(Phase::Ready)), (Some(90), 130));
    }
    game.wait_for(Phase::Dying);
    assert_eq!(game.wait_for(Phase::GameOver), 220);
    game.run(1000, Some(Left));
    assert_eq!((game.state.phase, game.state.lives), (Phase::GameOver, 0));
}

#[test]
fn a_cleared_level_pauses_and_five_have_an_intermission() {
    let mut game = TestGame::arcade(1);
    for level in 1..=22 {
        game.state.dots_eaten = 244;
        assert_eq!((game.wait_for(Phase::Cleared), game.state.level), (1, level));
        let scene = if [2, 5, 9, 13, 17].contains(&level) { 330 } else { 0 };
        assert_eq!(game.wait_for(Phase::Playing), 354 + scene);
    }
}

#[test]
fn only_an_intermission_can_be_skipped() {
    let mut game = TestGame::arcade(2);
    game.state.dots_eaten = 244;
    game.wait_for(Phase::Cleared);
    step(&game.world, &mut game.state, &[Input::Skip], &game.cache);
    assert_eq!(game.wait_for(Phase::Intermission), 233);
    step(&game.world, &mut game.state, &[Input::Skip], &game.cache);
    assert_eq!((game.state.phase, game.state.level), (Phase::Ready, 3));
}

#[test]
fn level_256_is_like_any_other() {
    let mut game = TestGame::alone(&corridor(".", 1, "P"), "start_level = 255");
    game.until(None, |game| game.state.level == 257);
    assert!(game.state.score >= 20);
}
