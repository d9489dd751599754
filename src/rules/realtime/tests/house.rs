//! The arcade's house: its counters, and the ways in and out.

use super::*;

fn quiet(level: u32) -> TestGame {
    let mut game = TestGame::arcade(level);
    game.bench_player();
    game
}

fn after_a_death(level: u32) -> TestGame {
    let mut game = TestGame::arcade(level);
    game.die();
    game.bench_player();
    game
}

fn set_waiting(game: &mut TestGame, waiting: &[usize]) {
    for index in [PINK, CYAN, ORANGE] {
        game.state.ghosts[index] = Ghost::new(&game.world, &game.world.cast[index]);
        if !waiting.contains(&index) {
            game.put_ghost(index, tile(6, 8), Left);
        }
    }
    game.state.releases.count_waiting(&game.world, &game.state.ghosts);
}

#[test]
fn a_dot_counts_only_while_orange_waits() {
    let rows: [(&[usize], _); 5] = [
        (&[PINK, CYAN, ORANGE], [0, 1, 0, 0]),
        (&[CYAN, ORANGE], [0, 0, 1, 0]),
        (&[ORANGE], [0, 0, 0, 1]),
        (&[PINK, ORANGE], [0, 0, 0, 1]),
        (&[PINK, CYAN], [0, 0, 0, 0]),
    ];
    for (waiting, counted) in rows {
        let mut game = quiet(1);
        set_waiting(&mut game, waiting);
        game.feed(1);
        assert_eq!(game.state.releases.own, counted, "{waiting:?}");
    }
}

#[test]
fn personal_counters_outlive_a_death_but_not_a_level() {
    let mut game = quiet(1);
    game.step(None);
    game.feed(40);
    game.die();
    game.feed(5);
    assert_eq!((game.state.releases.own, game.state.releases.shared), ([0, 0, 30, 10], Some(5)));
    game.state.dots_eaten = 244;
    game.wait_for(Phase::Ready);
    assert_eq!((game.state.releases.own, game.state.releases.shared), ([0; 4], None));
}

#[test]
fn at_thirty_two_orange_falls_back_on_his_own_counter() {
    let mut game = after_a_death(2);
    game.feed(32);
    assert_eq!(game.state.releases.shared, None);
    game.feed(49);
    assert!(game.is(ORANGE, Activity::Waiting));
    game.feed(1);
    assert!(!game.is(ORANGE, Activity::Waiting));
}

#[test]
fn if_orange_is_out_at_thirty_two_only_the_idle_timer_releases() {
    let mut game = after_a_death(3);
    set_waiting(&mut game, &[]);
    game.feed(33);
    set_waiting(&mut game, &[PINK]);
    game.feed(100);
    assert_eq!((game.state.releases.shared, game.is(PINK, Activity::Waiting)), (Some(133), true));
    assert_eq!(game.until(None, |game| !game.is(PINK, Activity::Waiting)), 240);
}

#[test]
fn the_idle_timer_releases_one_at_a_time() {
    for (level, limit) in [(4, 240), (5, 180)] {
        let mut game = after_a_death(level);
        for index in [PINK, CYAN, ORANGE] {
            assert_eq!(game.until(None, |game| !game.is(index, Activity::Waiting)), limit);
        }
    }
}

#[test]
fn a_ghost_leaves_to_the_left_unless_it_must_reverse() {
    for (must_reverse, dir) in [(false, Left), (true, Right)] {
        let mut game = quiet(1);
        game.state.ghosts[PINK].must_reverse = must_reverse;
        game.until(None, |game| on_screen(game.state.ghosts[PINK].at) == (107, 116));
        game.run(3, None);
        assert_eq!(game.state.ghosts[PINK].dir, dir);
    }
}

#[test]
fn eyes_revive_below_their_seats_and_keep_a_pending_reversal() {
    for (index, x) in [(RED, 111), (PINK, 111), (CYAN, 95), (ORANGE, 127)] {
        let mut game = after_a_death(1);
        game.put_ghost(index, tile(10, 14), Right).activity = Activity::Eyes;
        game.until(None, |game| game.is(index, Activity::Entering));
        game.frighten();
        while game.state.ghosts[index].is_eyes() {
            game.frame().move_eyes(0);
        }
        let ghost = game.state.ghosts[index];
        assert_eq!((on_screen(ghost.at), ghost.dir), ((x, 144), Down));
        assert_eq!(
            (ghost.ahead, ghost.is_blue, ghost.must_reverse),
            (tile(x / 8, 17), false, true)
        );
        game.run(2, None);
        assert!(game.is(index, if index == RED { Activity::Leaving } else { Activity::Waiting }));
    }
}

#[test]
fn a_blue_ghost_can_be_eaten_in_the_door_and_goes_back_in() {
    let mut game = quiet(1);
    game.bench_ghosts([RED]);
    game.until(None, |game| on_screen(game.state.ghosts[PINK].at).1 == 119);
    game.frighten();
    game.put_player(tile(14, 14), Left);
    game.state.players[0].at.x -= 1;
    assert!(game.step(None).has(EventKind::GhostEaten));
    game.bench_player();
    game.until(None, |game| game.is(PINK, Activity::Entering));
    game.until(None, |game| game.is_at_large(PINK));
}
