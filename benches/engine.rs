//! The real-time engine's speed, and the time to load the largest map: `cargo bench --bench engine`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use wakka::{Config, Dir, Map, Simulation};

/// The median of short rounds, so that other work on the machine hardly shows.
fn median(rounds: usize, mut round: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        round();
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..rounds).map(time).collect();
    times.sort();
    times[rounds / 2]
}

/// Plays game after game under random input, `frames` of play a round. The pauses and the starts
/// of new games cost time but are not counted.
fn report_speed(name: &str, text: &str, config: &str, frames: u32) {
    let (map, config) = (Map::parse(text).unwrap(), Config::parse(config).unwrap());
    let mut game = Simulation::new(&map, &config, 0);
    let (mut played, mut random, mut stick) = (0_u32, 1_u32, None);
    let time = median(2000, || {
        let end = played + frames;
        while played < end {
            if game.is_over() {
                game = Simulation::new(&map, &config, played);
            }
            if played % 16 == 0 {
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                stick = Some([Dir::Up, Dir::Left, Dir::Down, Dir::Right][random as usize >> 30]);
            }
            played += u32::from(game.is_playing());
            game.step(stick);
        }
        black_box(game.score());
    });
    println!("{name}: {:.3} million frames a second", f64::from(frames) / time.as_secs_f64() / 1e6);
}

/// A lattice of 256 × 256 tiles with a pair of teleports and 255 ghosts along its top.
fn largest_map() -> String {
    let symbol = |x: usize, y: usize| match (x, y) {
        (128, 128) => 'P',
        (4, 64) | (200, 200) => '1',
        (1.., 0) => 'G',
        _ if x % 32 == 16 && y % 32 == 16 => '@',
        _ if x.is_multiple_of(4) || y.is_multiple_of(4) => '.',
        _ => '#',
    };
    let row = |y| format!("|{}|\n", (0..256).map(|x| symbol(x, y)).collect::<String>());
    let fence = "-".repeat(258);
    format!("{fence}\n{}{fence}\n", (0..256).map(row).collect::<String>())
}

fn main() {
    let (default, arcade) =
        (include_str!("../maps/default.txt"), include_str!("../maps/arcade.txt"));
    report_speed("default map", default, "preset = classic", 5000);
    report_speed("arcade map and preset", arcade, "preset = arcade", 5000);
    let largest = largest_map();
    report_speed("256 × 256 map, 255 ghosts", &largest, "preset = classic", 100);
    let load = median(21, || {
        black_box(Simulation::new(&Map::parse(&largest).unwrap(), &Config::default(), 0));
    });
    println!("256 × 256 map, load and start: {:.1} ms", load.as_secs_f64() * 1e3);
}
