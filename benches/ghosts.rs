//! Measures the ghosts and the pilots, and prints the tables of docs/bots/ghosts.md.

use std::fs;
use std::process::Command;

use serde_json::Value;

const SEEDS: &str = "300";
const BOARD: &str = "../shared/data/jpacman/board.txt";

fn main() {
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
