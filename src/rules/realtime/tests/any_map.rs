//! Where the arcade's rules run out.

use super::super::gait::Gait;
use super::*;
use crate::rules::ghost::Colour;

const TWO_GATES: &str = "\
    ###########/#.........#/#.#####X#.#/#.XGG#  #.#/#.##G  G#.#/#.#######.#/#....P....#/###########";

#[test]
fn personalities_are_dealt_in_reading_order_and_round_again() {
    let game = TestGame::on("#####/#GGG#/#GGG#/#GP.#/#####", "");
    let names: Vec<_> = game.world.cast.iter().map(|role| role.strategy.name()).collect();
    assert_eq!(names, ["red", "pink", "cyan", "orange", "red", "pink", "cyan"]);
    assert_eq!([3, 6].map(|index| game.ghost_tile(index)), [Pos::new(1, 2), Pos::new(1, 3)]);
    assert_eq!([2, 6].map(|index| game.world.cast[index].partner), [0, 4]);
}

#[test]
fn cyan_pairs_with_red_wherever_red_stands_in_its_four() {
    let game = TestGame::on(&corridor("GGGGGGGG", 3, ".P"), "ghosts = cyan, pink, red, orange");
    assert_eq!([0, 4].map(|index| game.world.cast[index].partner), [2, 6]);
    assert_eq!(game.world.cast[6].colour, Colour::Red);
}

#[test]
fn the_chain_stops_at_1600() {
    let mut game = TestGame::on(&corridor("GGGGGG", 20, "P#."), "frightened_seconds = 60");
    game.frighten();
    let points = [0, 1, 2, 3, 4, 5].map(|index| {
        game.put_ghost(index, game.player_tile(), Left);
        game.step(None);
        let points = game.state.freeze.unwrap().points;
        game.until(None, |game| game.state.freeze.is_none());
        points
    });
    assert_eq!(points, [200, 400, 800, 1600, 1600, 1600]);
}

#[test]
fn a_small_map_does_not_open_in_elroy() {
    for rows in [corridor("G", 9, ".P"), corridor("G...", 9, "P"), corridor("G", 9, "P#.")] {
        let mut game = TestGame::on(&rows, "start_level = 21");
        game.step(None);
        assert_eq!(game.state.elroy, 0, "{rows}");
    }
}

#[test]
fn counts_scale_with_the_dots() {
    let game = TestGame::alone(&corridor(&".".repeat(122), 0, "P"), "");
    let level = game.world.level(1);
    assert_eq!((level.elroy, level.own_limits), ([10, 5], [0, 0, 15, 30]));
}

#[test]
fn ghosts_leave_a_pen_in_turn_by_the_nearest_gate_and_stay_out() {
    let mut game = TestGame::on(TWO_GATES, "start_level = 3");
    game.bench_player();
    let mut exits = Vec::new();
    for _ in 0..120 * SECOND {
        game.step(None);
        for index in 0..4 {
            let has_left = exits.iter().any(|(other, _)| *other == index);
            assert!(game.is_at_large(index) || !has_left);
            if game.is_at_large(index) && !has_left {
                exits.push((index, game.ghost_tile(index)));
            }
        }
    }
    let (side, top) = (Pos::new(1, 3), Pos::new(7, 1));
    assert_eq!(exits, [(0, side), (1, side), (2, side), (3, top)]);
}

#[test]
fn no_ghost_waits_for_ever_however_slowly_he_eats() {
    let mut game = TestGame::on(TWO_GATES, "");
    game.bench_player();
    for _ in 0..30 * SECOND {
        game.state.releases.idle = Frames::ZERO;
        game.step(None);
    }
    assert!((0..4).all(|index| game.is_at_large(index)));
}

#[test]
fn a_gate_stops_him_but_not_a_ghost() {
    let mut game =
        TestGame::on("#########/#G  X P.#/# ##### #/#       #/#########", "mode = 1\nghosts = red");
    game.run(20, Some(Left));
    assert_eq!(game.state.players[0].at, Pos::new(5, 1).centre());
    game.put_ghost(RED, Pos::new(2, 1), Right);
    assert!(game.wait_for(Phase::Dying) < 30);
}

#[test]
fn with_no_pen_an_eaten_ghost_rests_where_it_started() {
    let mut game = TestGame::on(&corridor("G", 6, "P#."), "");
    assert!(game.is_at_large(RED));
    game.put_ghost(RED, Pos::new(6, 1), Right).activity = Activity::Eyes;
    game.until(None, |game| game.is(RED, Activity::Resting));
    assert_eq!(game.ghost_tile(RED), Pos::new(1, 1));
    game.put_player(Pos::new(1, 1), Left);
    assert_eq!(game.wait_for(Phase::Dying), 3 * SECOND);
}

#[test]
fn a_ghost_reverses_in_a_dead_end_blue_or_not() {
    for is_blue in [false, true] {
        let mut game = TestGame::on(&corridor("  G", 2, "#P."), "frightened_seconds = 60");
        game.bench_player();
        if is_blue {
            game.frighten();
        }
        for end in [1, 5, 1] {
            let at = Pos::new(end, 1).centre();
            assert!(game.until(None, |game| game.state.ghosts[RED].at == at) < 2 * SECOND);
        }
    }
}

#[test]
fn nobody_starts_facing_a_wall_and_the_shut_in_stand_still() {
    let game = TestGame::on("#####/#P#.#/# #G#/#####", "");
    assert_eq!((game.state.players[0].dir, game.state.ghosts[RED].dir), (Down, Up));
    let mut game = TestGame::on("#######/#P#G#.#/#######", "");
    game.frighten();
    game.run(60 * SECOND, Some(Right));
    assert_eq!(game.state.players[0].at, Pos::new(1, 1).centre());
    assert_eq!(game.state.ghosts[RED].at, Pos::new(3, 1).centre());
    assert_eq!((game.state.phase, game.state.level), (Phase::Playing, 1));
}

#[test]
fn dots_out_of_reach_do_not_count() {
    assert!(TestGame::alone(&corridor("..#.", 1, "P"), "").wait_for(Phase::Cleared) < SECOND);
}

#[test]
fn he_can_turn_in_an_edge_column_and_across_an_edge() {
    let mut game = TestGame::alone("# #####/ P#### / ##### /#.#####", "");
    game.until(Some(Down), |game| game.player_tile() == Pos::new(1, 1));
    game.run(2, Some(Left));
    game.until(Some(Down), |game| game.player_tile() == Pos::new(0, 2));
    game.until(Some(Left), |game| game.player_tile() == Pos::new(6, 2));
}

#[test]
fn solid_edges_do_not_wrap() {
    let mut game = TestGame::new("1 4\n P#.", "");
    game.run(SECOND, Some(Left));
    assert_eq!(game.state.players[0].at, Pos::new(0, 0).centre());
}

#[test]
fn hidden_tiles_do_not_join_two_tunnels() {
    let map = fenced("#####/ P#G /..#../#####");
    let graph = TestGame::new(&format!("{map}[wakka]\nhidden = 2"), "").world.graph;
    let hidden = &graph[graph.cell(Pos::new(0, 1))];
    assert_eq!(hidden.ghost_exits.collect::<Vec<_>>(), [Left, Right]);
}

#[test]
fn cyans_overflow_is_the_arcade_maps_alone() {
    use super::super::plan::current_aim;
    let column = |quirks: &str| {
        let map = fenced(&corridor("GGG.", 40, "P")) + "[wakka]\nquirks = " + quirks;
        let game = TestGame::new(&map, "chase_seconds = 60");
        match current_aim(&game.world, &game.state, CYAN, &game.cache) {
            crate::rules::ghost::Aim::Toward(target, _) => target.x,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!([column(""), column("cyan_overflow")], [85, 85 - 256]);
}

#[test]
fn whoever_reaches_a_teleports_centre_goes_on_from_its_twin() {
    let mut game = TestGame::alone("########/#1 P####/####. 1#/########", "");
    game.until(None, |game| game.player_tile().y == 2);
    assert_eq!(game.state.players[0].at, Pos::new(6, 2).centre());
    game.wait_for(Phase::Cleared);
}

#[test]
fn hunters_and_eyes_know_the_teleports() {
    let mut game =
        TestGame::on("#########/#G  1####/#########/#.#P   1#/#########", "chase_seconds = 60");
    game.put_player(Pos::new(3, 3), Left);
    assert!(game.wait_for(Phase::Dying) < 2 * SECOND);
    game.wait_for(Phase::Playing);
    game.put_ghost(RED, Pos::new(4, 3), Left).activity = Activity::Eyes;
    assert!(game.until(None, |game| game.is(RED, Activity::Resting)) < SECOND);
}

#[test]
fn a_loop_of_teleports_neither_holds_a_ghost_nor_hides_him() {
    for rows in [corridor("P 1 G 1", 2, "#."), corridor("G 1 P 1", 2, "#.")] {
        let mut game = TestGame::on(&rows, "mode = 1\nghosts = red");
        assert!(stands_until_caught(&mut game, 10 * SECOND), "{rows}");
    }
}

/// Keeps him on his tile, and the ghosts in chase.
pub(super) fn stands_until_caught(game: &mut TestGame, frames: u32) -> bool {
    game.state.wave = 7;
    (0..frames).any(|_| {
        game.state.players[0].pause = HalfFrames(9);
        game.step(None).has(EventKind::Death)
    })
}

const GREEDY_TRAP: &str = "\
    #########/#       #/# ##### #/# #G  # #/# # # # #/# #   # #/# ## ## #/#       #/#########";

#[test]
fn red_gets_to_a_player_who_stands_still_unless_the_map_asks_for_greed() {
    let rows = GREEDY_TRAP.replacen("#       #", "#.  P   #", 1);
    assert!(stands_until_caught(&mut TestGame::on(&rows, ""), 20 * SECOND));
    let greedy = fenced(&rows) + "[wakka]\nquirks = greedy_ghosts";
    assert!(!stands_until_caught(&mut TestGame::new(&greedy, ""), 60 * SECOND));
}

#[test]
fn red_finds_him_across_a_large_maze() {
    let (wall, lane) = ("#".repeat(99), " ".repeat(99));
    let mut rows = vec![format!("G.{}", &lane[2..])];
    for turn in 0..15 {
        let bar =
            if turn % 2 == 0 { format!("{} ", &wall[1..]) } else { format!(" {}", &wall[1..]) };
        rows.extend([lane.clone(), bar, lane.clone()]);
    }
    rows.push(format!("{}P", &lane[1..]));
    let map = fenced(&rows.join("/")) + "[wakka]\nedges = solid";
    assert!(stands_until_caught(&mut TestGame::new(&map, ""), 600 * SECOND));
}

#[test]
fn speeds_off_the_table_are_exact_and_even() {
    for rate in [2000, 4800, 7350, 16_000, 20_000] {
        let (gait, mut cursor) = (Gait::new(rate), 0);
        let steps: Vec<u32> = (0..16_000).map(|_| gait.steps(&mut cursor)).collect();
        assert_eq!(steps.iter().sum::<u32>(), rate);
        assert!(steps.iter().max().unwrap() - steps.iter().min().unwrap() <= 1);
    }
}
