//! Seeded properties of play on random maps, under random settings and input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::Map;
use crate::format::tests::inputs::{self, seeded};
use crate::format::tests::section::HOUSED;

/// Pushes of the stick, each with its count of frames.
type Pushes = Vec<(Option<Dir>, u32)>;

fn pushes() -> impl Strategy<Value = Pushes> {
    let stick = select(vec![None, Some(Up), Some(Left), Some(Down), Some(Right)]);
    vec((stick, prop_oneof![1..4_u32, 1..40_u32]), 100)
}

/// Spends the pushes on frames in play, with a fright now and then so that there are eyes.
fn play(game: &mut TestGame, pushes: &Pushes, mut look: impl FnMut(&TestGame)) {
    for (index, &(stick, frames)) in pushes.iter().enumerate() {
        if index % 16 == 3 {
            game.frighten();
        }
        for _ in 0..frames {
            (game.state.lives, game.state.rush.time_left) = (9, Frames(9999));
            game.step(stick);
            look(game);
            if game.state.phase != Phase::Playing {
                game.wait_for(Phase::Playing);
            }
        }
    }
}

/// Lines for a section, whose places are mostly those that can be right on `map`.
fn section(map: &str) -> impl Strategy<Value = Vec<String>> + use<> {
    let maze = load(map).maze;
    let open: Vec<Pos> = maze.positions().filter(|&pos| maze.tile(pos) != Tile::Wall).collect();
    let spell = |(pos, half): (Pos, &str)| format!("{}{half},{}", pos.x, pos.y);
    let half = || select(vec!["", "", ".5"]);
    let spot = || (select(open.clone()), half()).prop_map(spell);
    let spots = |count| vec(spot(), count).prop_map(|spots| spots.join("; "));
    let start = |pos| {
        let dir = select(vec!["up", "left", "down", "right"]);
        ((Just(pos), half()).prop_map(spell), dir).prop_map(|(spot, dir)| format!("{spot} {dir}"))
    };
    let starts: Vec<_> = maze.ghosts.iter().map(|ghost| start(ghost.pos)).collect();
    let near = |x, rows: std::ops::Range<i32>| {
        (x..x + 3, rows, half()).prop_map(move |(x, y, half)| spell((Pos::new(x, y), half)))
    };
    let quirks =
        vec(select(vec!["greedy_ghosts", "greedy_eyes", "cyan_overflow", "strict_house"]), 1..4);
    let line = prop_oneof![
        Just("edges = solid".into()),
        (0..9).prop_map(|count| format!("hidden = {count}")),
        start(maze.player).prop_map(|start| format!("player = {start}")),
        starts.prop_map(|starts| format!("ghosts = {}", starts.join("; "))),
        (near(3, 1..2), near(3, 4..5), near(3, 3..6))
            .prop_map(|(door, one, other)| format!("door = {door}\nseats = {one}; {other}")),
        (spot(), spot()).prop_map(|(door, seat)| format!("door = {door}\nseats = {seat}")),
        spot().prop_map(|spot| format!("bonus = {spot}")),
        Just("corners = -512,-512; 512,512; 0,0; 512,-512".into()),
        spots(1..9).prop_map(|spots| format!("slow = {spots}")),
        spots(1..9).prop_map(|spots| format!("no_up = {spots}")),
        spots(1..2).prop_map(|spots| format!("straight = {spots}")),
        quirks.prop_map(|quirks| format!("quirks = {}", quirks.join(", "))),
    ];
    vec(line, 30)
}

/// A map with a house or a random one, and as many random lines of a section as it will take.
fn map_with_section() -> impl Strategy<Value = String> {
    let housed = (any::<Index>(), select(&b" X#@"[..])).prop_map(|(place, symbol)| {
        let mut bytes = HOUSED.as_bytes().to_vec();
        let tiles: Vec<_> = (0..bytes.len()).filter(|&at| b"#. X".contains(&bytes[at])).collect();
        bytes[*place.get(&tiles)] = symbol;
        String::from_utf8(bytes).unwrap()
    });
    prop_oneof![housed, inputs::map()].prop_flat_map(|map| {
        section(&map).prop_map(move |lines| {
            lines.iter().fold(format!("{map}[wakka]\n"), |text, line| {
                let longer = format!("{text}{line}\n");
                if Map::parse(&longer).is_ok() { longer } else { text }
            })
        })
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn play_is_sound(map in inputs::map(), config in inputs::config(), pushes in pushes()) {
        let mut game = TestGame::new(&map, &config);
        let (mut watch, context) = (Watch::new(&game), format!("{map}{config}"));
        play(&mut game, &pushes, |game| watch.check(game, &context));
    }

    #[test]
    fn the_same_inputs_give_the_same_state_also_from_the_stored_texts(
        map in map_with_section(),
        config in inputs::config(),
        pushes in pushes(),
    ) {
        let mut game = TestGame::new(&map, &config);
        let mut twin = TestGame::new(&load(&map).canonical_text(), &game.world.config.spell_out());
        let context = format!("{map}{config}");
        play(&mut game, &pushes, |game| assert_nobody_is_in_a_wall(game, &context));
        play(&mut twin, &pushes, |_| ());
        prop_assert_eq!(game.state, twin.state);
    }

    #[test]
    fn red_gets_to_a_player_who_stands_still(map in inputs::map(), place in any::<Index>()) {
        let mut game = TestGame::new(&map, "");
        let graph = &game.world.graph;
        let red = &graph[game.state.ghosts[RED].cell];
        if red.reachable || red.pen {
            let floor: Vec<Pos> = graph.nodes.iter().filter(|node| node.reachable).map(|node| node.pos).collect();
            game.put_player(*place.get(&floor), Left);
            game.bench_ghosts(1..game.state.ghosts.len());
            prop_assert!(any_map::stands_until_caught(&mut game, 60 * SECOND), "{}", map);
        }
    }

    #[test]
    fn eyes_get_home_and_come_out_again(map in inputs::map(), place in any::<Index>()) {
        let mut game = TestGame::new(&map, "bonus_delay = 100");
        let graph = &game.world.graph;
        let floor = graph.nodes.iter().filter(|node| node.reachable && !node.ghost_exits.is_empty());
        let floor: Vec<Pos> = floor.map(|node| node.pos).collect();
        let red = &graph[game.state.ghosts[RED].cell];
        if !floor.is_empty() && (red.reachable || red.pen) {
            game.put_ghost(RED, *place.get(&floor), Left).activity = Activity::Eyes;
            let is_back = (0..30 * SECOND).any(|_| {
                // Collisions are left out, so that nothing cuts the journey short.
                game.frame().move_eyes(0);
                game.frame().move_in_pens();
                game.frame().move_ghosts(0);
                game.is_at_large(RED)
            });
            prop_assert!(is_back, "{}", map);
        }
    }
}
