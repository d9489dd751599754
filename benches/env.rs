//! `Env`, and a Python bot, on one core: `taskset -c 0 cargo bench --bench env`.

mod command;

use std::hint::black_box;
use std::time::Instant;

use wakka::Config;
use wakka::env::{Env, Side};

const MAP: &str = include_str!("../maps/default.txt");
/// The frames of play in each round.
const FRAMES: u32 = 20_000;
const ROUNDS: usize = 500;

fn random(state: &mut u32, below: usize) -> usize {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ((*state >> 16) as usize * below) >> 16
}

/// A random player who looks after each step. Each round gives its steps.
fn random_player(with_planes: bool) -> impl FnMut() -> u32 {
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
        steps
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
    let mut kinds: [Box<dyn FnMut() -> u32>; 3] =
        [Box::new(random_player(false)), Box::new(random_player(true)), Box::new(cloning())];
    // They take turns, so that other work on the machine falls on all alike.
    let mut rates = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        for (round, rates) in kinds.iter_mut().zip(&mut rates) {
            let start = Instant::now();
            rates.push(f64::from(round()) / start.elapsed().as_secs_f64() / 1e6);
        }
    }
    let [observed, with_planes, clones] = rates.map(|mut rates| {
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    });
    println!("Env, observed: {observed:.2} million steps a second");
    println!("Env, with planes too: {with_planes:.2} million steps a second");
    println!("A clone: {:.0} ns", 1e3 / clones);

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
