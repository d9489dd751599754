//! How long the ghosts' searches take: `cargo bench --bench decisions`.

use std::fs;
use std::time::{Duration, Instant};

use wakka::{Config, Dir, Map, Simulation};

fn main() {
    // First, while the process's peak memory is its own.
    crowded_room();
    decision_times();
}

/// The time of each frame in play against the pack, with a stick that is pushed at random.
fn frame_times(map: &Map, seed: u32, frames: usize) -> Vec<Duration> {
    let config = Config::parse("mode = hard\ndifficulty = 5\nlives = 99").unwrap();
    let mut game = Simulation::new(map, &config, seed);
    let (mut rng, mut stick) = (oorandom::Rand32::new(seed.into()), Dir::Left);
    let mut times = Vec::new();
    while times.len() < frames && !game.is_over() {
        if rng.rand_range(0..16) == 0 {
            stick = [Dir::Up, Dir::Left, Dir::Down, Dir::Right][rng.rand_range(0..4) as usize];
        }
        let start = Instant::now();
        game.step(Some(stick));
        times.extend(game.is_playing().then(|| start.elapsed()));
    }
    times
}

/// Games are repeatable, so each frame's best of five leaves out the machine's other work.
fn best_frame_times(map: &Map, seed: u32, frames: usize) -> Vec<Duration> {
    let runs = (0..5).map(|_| frame_times(map, seed, frames));
    runs.reduce(|best, run| best.into_iter().zip(run).map(|(a, b)| a.min(b)).collect()).unwrap()
}

fn describe(mut times: Vec<Duration>) -> String {
    times.sort();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!(
        "{} frames, mean {mean:.0?}, 99th percentile {:.0?}",
        times.len(),
        times[times.len() * 99 / 100]
    )
}

fn decision_times() {
    /// A frame without a search takes a fraction of this.
    const SEARCHED: Duration = Duration::from_micros(2);
    let map = Map::parse(include_str!("../maps/default.txt")).unwrap();
    // Each game starts with empty distance tables, as one in the page does.
    let times = (1..=40).flat_map(|seed| best_frame_times(&map, seed, 5000));
    let times = times.filter(|&time| time > SEARCHED).collect();
    println!("Frames with a difficulty 5 decision, default map: {}", describe(times));
}

fn crowded_room() {
    let mut rows = vec![vec![b'.'; 256]; 256];
    for index in 0..256 {
        rows[index / 16 * 16][index % 16 * 16] = if index == 8 * 16 + 8 { b'P' } else { b'G' };
    }
    let times = best_frame_times(&Map::parse(rows.join(&b'\n')).unwrap(), 1, 10_000);
    println!("Open 256 × 256 room, 255 ghosts on difficulty 5: {}", describe(times));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("Peak memory of the process: {}", peak.map_or("unknown on this system", str::trim));
}
