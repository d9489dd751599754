//! The fixed bonus and the moving one.

use super::super::state::Freeze;
use super::*;

fn quiet(config: &str) -> TestGame {
    let mut game = TestGame::new(ARCADE, config);
    game.bench_player();
    game
}

fn bonus(game: &TestGame) -> Option<Pixel> {
    game.state.bonus.item.map(|item| item.at)
}

/// The counts of dots at which one appears in a level, if each is taken away at once.
fn appearances(game: &mut TestGame) -> Vec<u32> {
    let dots = 1..game.world.graph.reachable_dots;
    let appears = |_: &u32| {
        game.feed(1);
        game.state.bonus.item.take().is_some()
    };
    dots.filter(appears).collect()
}

#[test]
fn it_appears_twice_a_level() {
    assert_eq!(appearances(&mut quiet("bonus = fixed")), [70, 170]);
    assert_eq!(appearances(&mut quiet("bonus = moving")), [64, 176]);
}

#[test]
fn its_counts_scale_with_the_map() {
    let mut game = TestGame::alone(&corridor(&".".repeat(100), 0, "P"), "");
    game.bench_player();
    assert_eq!(appearances(&mut game), [26, 72]);
}

#[test]
fn the_fixed_one_goes_on_the_tenth_second_tick() {
    for (clock, frames) in [(0, 600), (59, 541)] {
        let mut game = quiet("preset = arcade");
        game.feed(69);
        game.state.clock = clock;
        game.feed(1);
        assert_eq!(bonus(&game).map(on_screen), Some((111, 164)));
        assert_eq!(game.until(None, |game| bonus(game).is_none()), frames);
    }
}

#[test]
fn the_fixed_one_appears_during_a_freeze() {
    let mut game = quiet("preset = arcade");
    game.feed(69);
    game.state.freeze =
        Some(Freeze { player: PlayerId::FIRST, ghost: GhostId(0), points: 200, tenths: None });
    game.feed(1);
    assert!(bonus(&game).is_some());
}

#[test]
fn a_death_removes_it_for_good() {
    let mut game = quiet("preset = arcade");
    game.feed(70);
    game.put_player(game.ghost_tile(RED), Left);
    game.wait_for(Phase::Dying);
    game.wait_for(Phase::Playing);
    game.run(10, None);
    assert_eq!((bonus(&game), game.state.bonus.appeared), (None, 1));
}

#[test]
fn the_fixed_one_is_eaten_on_its_very_pixel_and_shows_its_points_for_two_seconds() {
    let mut game = quiet("preset = arcade");
    game.feed(70);
    game.bench_ghosts(0..4);
    game.put_player(tile(12, 20), Right);
    game.until(None, |game| bonus(game).is_none());
    assert_eq!((on_screen(game.state.players[0].at), game.state.score), ((111, 164), 100));
    assert_eq!(game.state.players[0].pause, 0);
    assert!((115..=120).contains(&game.until(None, |game| game.state.bonus.eaten.is_none())));
}

#[test]
fn the_moving_one_comes_and_goes_by_a_tunnel_in_twenty_to_twenty_five_seconds() {
    for seed in 0..40 {
        let mut game =
            quiet(&format!("bonus_delay = 0\nstart_level = {}\nseed = {seed}", seed + 1));
        let is_in_tunnel = |at: Pixel| [tile(-2, 17), tile(29, 17)].contains(&at.tile());
        game.step(None);
        let path: Vec<Pixel> = std::iter::from_fn(|| {
            let at = bonus(&game);
            game.step(None);
            at
        })
        .collect();
        assert!(is_in_tunnel(path[0]) && is_in_tunnel(path[path.len() - 1]), "{seed}");
        assert!((20 * 60..=25 * 60).contains(&path.len()), "{seed}: {}", path.len());
        assert!(path.iter().all(|&at| game.world.graph[game.world.cell_at(at)].reachable));
    }
}

#[test]
fn with_no_tunnel_it_starts_near_the_centre_at_half_his_speed_and_passes_gates() {
    let mut game = TestGame::alone(&corridor("P. X", 3, "X   "), "bonus_delay = 0");
    game.bench_player();
    game.step(None);
    assert_eq!(bonus(&game).map(Pixel::tile), Some(Pos::new(3, 1)));
    assert_eq!(game.pace(None, |state| state.bonus.item.unwrap().at), 8);
    game.until(None, |game| bonus(game).unwrap().tile() == Pos::new(10, 1));
}

#[test]
fn the_moving_one_cannot_slip_past_him() {
    for wait in 0..16 {
        let mut game = TestGame::alone(&corridor(".#", 30, "P"), "bonus_delay = 0");
        game.run(wait, Some(Right));
        game.until(Some(Left), |game| game.state.score > 0);
        assert_eq!(game.state.score, 100);
    }
}
