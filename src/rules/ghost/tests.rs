use super::{Aim, strategies, team};
use crate::ai::autopilot::Blind;
use crate::basics::bundled;
use crate::basics::event::EventKind;
use crate::basics::grid::{Dir, Pixel, TILE};
use crate::basics::input::Input;
use crate::rules::realtime::plan::{current_aim, with_view};
use crate::rules::realtime::{Activity, Cache, Ghost, Phase, State, World, step};
use crate::{Config, Map};

fn start(map: &str, config: &str) -> (World, State) {
    let map = Map::parse(bundled::find(bundled::MAPS, map).unwrap_or(map)).unwrap();
    let world = World::new(&map.maze, &Config::parse(config).unwrap(), 1);
    let state = State::new(&world);
    (world, state)
}

/// Shows each frame of a first level on each difficulty: before, after, and whether fright began.
/// The maze has no dead end, and the ghosts' setting is one pixel a frame.
fn watch_every_difficulty(mut check: impl FnMut(&World, &State, &State, bool)) {
    let cache = Cache::default();
    for difficulty in 1..=5 {
        let (world, mut state) =
            start("default", &format!("difficulty = {difficulty}\nghost_speed = 100"));
        let mut pilot = Blind::new(difficulty);
        while !matches!(state.phase, Phase::Cleared | Phase::GameOver) {
            let before = state.clone();
            let events = step(&world, &mut state, &[pilot.steer(&world, &before, &cache)], &cache);
            if before.phase == Phase::Playing {
                check(&world, &before, &state, events.has(EventKind::Energizer));
            }
        }
    }
}

#[test]
fn no_difficulty_reverses_at_will_or_outruns_its_setting() {
    let (mut reversals, mut moves) = (0, 0);
    watch_every_difficulty(|world, before, after, frightened| {
        for (was, is) in before.ghosts.iter().zip(&after.ghosts) {
            if (was.activity, is.activity) != (Activity::Out, Activity::Out) {
                continue;
            }
            if is.dir == was.dir.opposite() {
                assert!(was.must_reverse || frightened, "{was:?}");
                reversals += 1;
            }
            let Pixel { x, y } = was.at;
            let across = (is.at.x - x).abs();
            let pixels = across.min(world.graph.width * TILE - across) + (is.at.y - y).abs();
            // Two paces can each have a step in the frame in which one gives way to the other.
            let pace = |ghost: &Ghost, state: &State| {
                (ghost.is_blue, world.graph[ghost.cell].slow, state.elroy)
            };
            assert!(pixels <= 1 + i32::from(pace(was, before) != pace(is, after)), "{was:?}");
            moves += pixels;
        }
    });
    assert!(reversals > 20 && moves > 20_000, "{reversals} {moves}");
}

#[test]
fn no_difficulty_reads_the_keys() {
    let cache = Cache::default();
    let mut searches = 0;
    watch_every_difficulty(|world, _, state, _| {
        for index in (0..4).filter(|_| state.clock == 0) {
            let aim = current_aim(world, state, index, &cache);
            searches += u32::from(matches!(aim, Aim::Turn(_)));
            for dir in Dir::ALL {
                let mut pressed = state.clone();
                (pressed.players[0].wish, pressed.players[0].last_push) = (Some(dir), dir);
                assert_eq!(current_aim(world, &pressed, index, &cache), aim);
            }
        }
    });
    assert!(searches > 100, "{searches}");
}

#[test]
fn what_is_cached_never_changes_a_choice() {
    let cache = Cache::default();
    let (world, mut state) = start("default", "difficulty = 5");
    let (mut twin, mut pilot) = (state.clone(), Blind::new(1));
    for _ in 0..3000 {
        let input = pilot.steer(&world, &state, &cache);
        with_view(&world, &state, 0, &cache, team::territory);
        step(&world, &mut state, &[input], &cache);
        step(&world, &mut twin, &[input], &Cache::default());
    }
    assert_eq!(state, twin);
}

#[test]
fn a_team_goes_round_the_other_way_when_a_mate_is_on_his_heels() {
    let cache = Cache::default();
    let map = "\
#########
#.......#
#P#####.#
#..G....#
#######G#
#########";
    let turn = |ghosts: &str| {
        let (world, mut state) = start(map, &format!("ghosts = {ghosts}\nchase_seconds = 60"));
        while state.phase_age < 2 || state.phase != Phase::Playing {
            step(&world, &mut state, &[Input::Centred], &cache);
        }
        state.ghosts[1].plan
    };
    assert_eq!(["shortest", "pincer", "pack"].map(turn), [Dir::Left, Dir::Up, Dir::Up]);
}

#[test]
fn the_node_caps_hold_in_the_largest_room_with_the_most_ghosts() {
    let cache = Cache::default();
    let mut rows = vec![vec![b'.'; 256]; 256];
    for index in 0..256 {
        rows[98 + index / 16 * 4][98 + index % 16 * 4] =
            if index == 8 * 16 + 8 { b'P' } else { b'G' };
    }
    let map = String::from_utf8(rows.join(&b'\n')).unwrap();
    let (world, mut state) = start(&map, "difficulty = 5\nchase_seconds = 60");
    assert_eq!(state.ghosts.len(), 255);
    let mut most = [0; 2];
    while state.phase != Phase::Dying {
        step(&world, &mut state, &[Input::Centred], &cache);
        for index in (0..255).filter(|_| state.phase == Phase::Playing) {
            for (limits, most) in [strategies::PINCER, strategies::PACK].into_iter().zip(&mut most)
            {
                let (_, nodes) =
                    with_view(&world, &state, index, &cache, |view| team::search(view, limits));
                *most = nodes.max(*most);
            }
        }
    }
    assert!((1..=100).contains(&most[0]), "{most:?}");
    assert_eq!(most[1], 700, "the pack would search on here, but for its cap");
}
