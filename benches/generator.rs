//! How long `wakka generate` takes, the start of its process included.

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

const TARGET: Duration = Duration::from_millis(20);

/// The best of three runs, so that the worst seed is found and not the machine's worst moment.
fn time(seed: u32, width: u32, height: u32) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wakka"));
    command.args(format!("generate --seed {seed} --width {width} --height {height}").split(' '));
    let run = |_| {
        let start = Instant::now();
        assert!(command.output().unwrap().status.success());
        start.elapsed()
    };
    (0..3).map(run).min().unwrap()
}

fn main() -> ExitCode {
    let mut worst = Duration::ZERO;
    for (width, height, seeds) in [(28, 31, 1000), (64, 64, 100), (256, 256, 100)] {
        let mut times: Vec<Duration> = (0..seeds).map(|seed| time(seed, width, height)).collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{width} × {height}, {seeds} seeds: median {median:.1?}, worst {slowest:.1?}");
        worst = worst.max(slowest);
    }
    println!("target: each under {TARGET:?}");
    if worst < TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
