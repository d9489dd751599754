//! The player's pauses, turns and quirk.

use super::*;

#[test]
fn a_dot_costs_two_half_frames_and_an_energizer_seven() {
    for (food, pause, points) in [(".", 2, 10), ("@", 7, 50)] {
        let mut game = TestGame::alone(&corridor(".", 9, &format!("{food}P")), "");
        let mut half_frame = || {
            game.frame().move_player(PlayerId::FIRST, Input::Centred);
            (game.state.score, game.state.players[0].pause)
        };
        let eaten = std::iter::repeat_with(&mut half_frame).find(|(score, _)| *score > 0);
        assert_eq!(eaten, Some((points, HalfFrames(pause))));
        assert_eq!(game.state.players[0].at.offset(), (4, 0));
    }
}

#[test]
fn he_reverses_anywhere_and_stops_on_the_centre() {
    let mut game = TestGame::alone(&corridor(".", 3, "P "), "");
    game.run(3, None);
    let x = game.state.players[0].at.x;
    game.step(Some(Right));
    assert_eq!(game.state.players[0].at.x, x + 1);
    game.run(60, None);
    assert_eq!(game.state.players[0].at, Pos::new(6, 1).centre());
}

/// Heading left into the wall at the end of his first corridor, after a push that did nothing.
fn near_the_wall(push: Dir) -> TestGame {
    let mut game = TestGame::arcade(1);
    game.until(None, |game| game.player_tile() == tile(8, 26));
    game.run(4, Some(push));
    game.until(None, |game| game.state.players[0].at.x == tile(6, 26).centre().x + 4);
    game
}

#[test]
fn with_the_stick_centred_he_faces_the_last_push_before_a_wall() {
    let mut game = near_the_wall(Down);
    game.run(30, None);
    // The old facing allows one step, of two pixels; the new one then finds him at its stop.
    let player = game.state.players[0];
    assert_eq!((player.at.offset(), player.dir, player.facing), ((2, 0), Left, Down));
    game.step(Some(Up));
    assert_eq!((game.state.players[0].dir, game.state.players[0].facing), (Up, Up));
}

#[test]
fn with_the_stick_held_his_facing_stays() {
    let mut game = near_the_wall(Down);
    game.run(30, Some(Left));
    assert_eq!((game.state.players[0].at.offset(), game.state.players[0].facing), ((0, 0), Left));
}

#[test]
fn in_the_edge_columns_only_sideways_pushes_are_read_and_none_is_remembered() {
    let mut game = TestGame::arcade(1);
    game.put_player(tile(0, 17), Left);
    game.run(5, Some(Up));
    game.run(2, Some(Right));
    assert_eq!((game.state.players[0].dir, game.state.players[0].last_push), (Right, Left));
}

#[test]
fn the_arcades_tunnel_has_two_hidden_tiles_a_side_and_never_slows_him() {
    let mut game = TestGame::arcade(1);
    game.put_player(tile(4, 17), Left);
    game.step(None);
    assert_eq!(game.pace(None, |state| state.players[0].at), 16);
    game.until(None, |game| on_screen(game.state.players[0].at).0 == -16);
    game.step(None);
    assert_eq!(on_screen(game.state.players[0].at), (239, 140));
}
