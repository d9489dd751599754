//! `Env` beside the bare engine, and a Python bot, on one core: `taskset -c 0 cargo bench --bench env`.

mod command;

use std::hint::black_box;
use std::time::Instant;

use wakka::env::{Env, Side};
use wakka::{Config, Dir, Map, Simulation};

const MAP: &str = include_str!("../maps/default.txt");
/// Of play, in each round.
const FRAMES: u32 = 20_000;
const ROUNDS: usize = 500;

fn random(state: &mut u32, below: usize) -> usize {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ((*state >> 16) as usize * below) >> 16
}

/// As `benches/engine.rs` plays.
fn bare_engine() -> impl FnMut() -> u32 {
    let (map, config) = (Map::parse(MAP).unwrap(), Config::default());
    let (mut game, mut chance, mut stick) = (Simulation::new(&map, &config, 0), 1, None);
    move || {
        let mut played = 0;
        while played < FRAMES {
            if game.is_over() {
                game = Simulation::new(&map, &config, chance);
            }
            if played % 16 == 0 {
                stick = Some([Dir::Up, Dir::Left, Dir::Down, Dir::Right][random(&mut chance, 4)]);
            }
            played += u32::from(game.is_playing());
            game.step(stick);
        }
        played
    }
}

/// A random player who looks after each step. Each round gives its frames, or its steps.
fn random_player(with_planes: bool, counts_steps: bool) -> impl FnMut() -> u32 {
    let mut env = Env::new(MAP, &Config::default(), Side::Player).unwrap();
    let (mut chance, mut planes, mut time) = (1, Vec::new(), 0);
    move || {
        let (mut played, mut steps) = (0, 0);
        while played < FRAMES {
            let mut legal = env.decisions()[0].legal();
            let dir = legal.nth(random(&mut chance, legal.clone().count())).unwrap();
            let step = env.step(&[dir]).unwrap();
            let seen = black_box(env.observe());
            if with_planes {
                seen.write_planes(black_box(&mut planes));
            }
            (played, steps, time) = (played + seen.time - time, steps + 1, seen.time);
            if step.ended || step.cut_short {
                env.reset(chance);
                time = 0;
            }
        }
        if counts_steps { steps } else { played }
    }
}

fn cloning() -> impl FnMut() -> u32 {
    let mut env = Env::new(MAP, &Config::parse("lives = 99").unwrap(), Side::Player).unwrap();
    for _ in 0..2000 {
        env.step(&[env.decisions()[0].legal().last().unwrap()]).unwrap();
    }
    move || (0..2000).map(|_| drop(black_box(env.clone()))).count() as u32
}

fn main() {
    let mut kinds: [Box<dyn FnMut() -> u32>; 5] = [
        Box::new(bare_engine()),
        Box::new(random_player(false, false)),
        Box::new(random_player(true, false)),
        Box::new(random_player(false, true)),
        Box::new(cloning()),
    ];
    // They take turns, so that other work on the machine falls on all alike.
    let mut rates = [const { Vec::new() }; 5];
    for _ in 0..ROUNDS {
        for (round, rates) in kinds.iter_mut().zip(&mut rates) {
            let start = Instant::now();
            rates.push(f64::from(round()) / start.elapsed().as_secs_f64() / 1e6);
        }
    }
    let [bare, observed, with_planes, steps, clones] = rates.map(|mut rates| {
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    });
    println!("Bare engine: {bare:.2} million frames a second");
    println!("Env, observed: {observed:.2}, {:.0}% of that", 100.0 * observed / bare);
    println!("Env, with planes too: {with_planes:.2}, {:.0}%", 100.0 * with_planes / bare);
    println!(
        "A step: {:.0} ns, {steps:.2} million a second. A clone: {:.0} ns",
        1e3 / steps,
        1e3 / clones
    );

    // One long game, so one process. Its start is in the time.
    let args = ["arena", "default", "--config", "-", "--games", "1", "--levels", "99"];
    let start = Instant::now();
    let report = command::json(
        &[&args[..], &["--pilot-command", "python3 bots/starter.py"]].concat(),
        "lives = 99\ndifficulty = 1",
    );
    let moves = report["pilot_moves"].as_f64().unwrap();
    println!(
        "A random Python bot: {:.0} decisions a second, over {moves}",
        moves / start.elapsed().as_secs_f64()
    );
}
