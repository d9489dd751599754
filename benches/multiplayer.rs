//! Pilots in the seats of a Hunt, and in a Rush: `cargo bench --bench multiplayer`.

mod command;

use std::process::ExitCode;

use command::json;

const HUNTS: u32 = 1000;
/// What χ² stays under 999 times in 1,000 by chance alone, for two, three and four seats.
const CHANCE: [f64; 3] = [10.83, 13.82, 16.27];

/// Whether every seat wins its share.
fn hunt() -> bool {
    let mut is_fair = true;
    println!(
        "| Hunt on | Wins of each seat | χ² | Limit | Catches a game |\n|---|---|---|---|---|"
    );
    for map in ["default", "arcade", "teleports"] {
        for (seats, limit) in (2..=4).zip(CHANCE) {
            let args = ["arena", map, "--config", "-", "--games", &HUNTS.to_string()];
            let report = json(&args, &format!("preset = hunt\nplayers = {seats}"));
            let wins: Vec<f64> = (1..=seats)
                .map(|seat| report[format!("won_by_{seat}")].as_f64().unwrap())
                .collect();
            let share = wins.iter().sum::<f64>() / f64::from(seats);
            let chi_squared: f64 = wins.iter().map(|won| (won - share).powi(2) / share).sum();
            println!(
                "| {map} | {wins:?} | {chi_squared:.1} | {limit} | {} |",
                report["lives_lost"]
            );
            is_fair &= chi_squared < limit;
        }
    }
    is_fair
}

fn rush() {
    println!("\n| Rush on the default map | Score | Times caught |\n|---|---|---|");
    for (pilot, games, config) in [
        ("blind", "300", "preset = kids\nplay = rush"),
        ("blind", "300", "preset = rush"),
        ("blind", "300", "preset = rush\nplayers = 2"),
        ("blind", "300", "preset = rush\ndifficulty = 5"),
        ("planner", "20", "preset = rush"),
    ] {
        let args = ["arena", "default", "--config", "-", "--pilot", pilot, "--games", games];
        let report = json(&args, config);
        let (name, interval) = (config.replace('\n', ", "), &report["intervals"]["score"]);
        println!("| {pilot}, {name} | {} {interval} | {} |", report["score"], report["lives_lost"]);
    }
}

fn main() -> ExitCode {
    let is_fair = hunt();
    rush();
    if is_fair { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
