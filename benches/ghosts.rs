//! Measures the ghosts and the pilots, and prints the tables of docs/bots/ghosts.md.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use wakka::{Config, Dir, Map, Simulation};

const SEEDS: &str = "300";
const BOARD: &str = "../shared/data/jpacman/board.txt";

fn main() {
    // First, while the process's peak memory is its own.
    crowded_room();
    decision_times();
    let maps = real_time_maps();
    dots_a_life(&maps);
    planner_clears(&maps);
}

fn real_time_maps() -> Vec<String> {
    let files = fs::read_dir("maps").unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = files
        .filter_map(|file| Some(file.to_str()?.strip_suffix(".txt")?.to_owned()))
        .filter(|name| !name.starts_with("puzzle-") && !name.starts_with("search-"))
        .collect();
    names.sort_by_key(|name| (name != "default", name.clone()));
    names
}

fn arena(map: &str, difficulty: u32, more: &[&str]) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wakka"));
    command.args([
        "arena",
        map,
        "--json",
        "--games",
        SEEDS,
        "--difficulty",
        &difficulty.to_string(),
    ]);
    serde_json::from_slice(&command.args(more).output().unwrap().stdout).unwrap()
}

fn dots_a_life(maps: &[String]) {
    println!("\nDots a life, blind pilot, {SEEDS} seeds\n");
    println!("| Map | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|");
    let row = |name: &str, map: &str| {
        let cells = [1, 2, 3, 4, 5].map(|difficulty| {
            let result = arena(map, difficulty, &[]);
            let mean = result["dots_per_life"].as_f64().unwrap();
            let high = result["intervals"]["dots_per_life"][1].as_f64().unwrap();
            format!("{mean:.0} ± {:.0}", high - mean)
        });
        println!("| {name} | {} |", cells.join(" | "));
    };
    maps.iter().for_each(|name| row(name, name));
    if fs::exists(BOARD).unwrap() {
        row("JPacman's board", BOARD);
    } else {
        println!("\nskipped: {BOARD} is not there");
    }
}

fn planner_clears(maps: &[String]) {
    println!("\nFirst levels cleared by the planner on difficulty 3, of {SEEDS}\n");
    let cleared = |map: &String| {
        arena(map, 3, &["--pilot", "planner", "--levels", "1"])["cleared"].to_string()
    };
    println!("| {} |\n|{}", maps.join(" | "), "---|".repeat(maps.len()));
    println!("| {} |", maps.iter().map(cleared).collect::<Vec<_>>().join(" | "));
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
