//! Times `wakka solve` on seeded random boards with 20 dots and two ghosts.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use oorandom::Rand32;

/// Each kind of ghost, and how many boards of each kind it gets.
const SEARCHES: [(&str, usize); 2] = [("bfs", 40), ("dijkstra", 8)];
const DOTS: usize = 20;

struct Kind {
    name: &'static str,
    width: usize,
    height: usize,
    /// Whether the inner tile at a column and a row is a wall.
    is_wall: fn(usize, usize, &mut Rand32) -> bool,
}

const KINDS: [Kind; 3] = [
    Kind { name: "room", width: 10, height: 10, is_wall: |_, _, rng| rng.rand_range(0..100) < 15 },
    Kind { name: "hall", width: 16, height: 12, is_wall: |_, _, rng| rng.rand_range(0..100) < 20 },
    Kind {
        name: "maze",
        width: 19,
        height: 11,
        is_wall: |x, y, rng| x % 2 + y % 2 == 0 || x % 2 != y % 2 && rng.rand_range(0..100) < 15,
    },
];

/// An HW6 board.
fn board(kind: &Kind, seed: u64) -> String {
    let Kind { width, height, is_wall, .. } = *kind;
    let mut rng = Rand32::new(seed);
    let mut rows = vec![vec!['#'; width]; height];
    let mut floor = Vec::new();
    for (x, y) in (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y))) {
        if !is_wall(x, y, &mut rng) {
            rows[y][x] = ' ';
            floor.push((x, y));
        }
    }
    for symbol in "Pgh".chars().chain(['.'; DOTS]) {
        let (x, y) = floor.swap_remove(rng.rand_range(0..floor.len() as u32) as usize);
        rows[y][x] = symbol;
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    format!("{height} {width}\n{}\n", rows.join("\n"))
}

/// The processor time of the commands that have ended, which other load hardly changes. Linux only.
fn children_time() -> Option<Duration> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let fields = stat.rsplit(") ").next()?.split(' ').skip(13).take(2);
    let hundredths: Option<u64> = fields.map(|field| field.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(hundredths? * 10))
}

/// `None` if the board is refused or has a warning, such as a dot out of reach.
fn solve(board: &str, search: &str) -> Option<(serde_json::Value, Duration)> {
    let (start, before) = (Instant::now(), children_time());
    let mut child = Command::new(env!("CARGO_BIN_EXE_wakka"))
        .args(["solve", "-", "--json", "--search", search])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let time = children_time().zip(before).map_or(start.elapsed(), |(now, before)| now - before);
    output.stderr.is_empty().then(|| (serde_json::from_slice(&output.stdout).unwrap(), time))
}

fn main() {
    println!("| Boards | Ghosts | Shortest win | Unwinnable | Not proved | Median | Slowest |");
    println!("|---|---|---|---|---|---|---|");
    for (search, boards) in SEARCHES {
        for kind in &KINDS {
            let solved = (0..).filter_map(|seed| solve(&board(kind, seed), search));
            let (answers, mut times): (Vec<_>, Vec<_>) = solved.take(boards).unzip();
            times.sort();
            let won = answers.iter().filter(|answer| answer["optimal"] == true).count();
            let lost = answers.iter().filter(|answer| answer["verdict"] == "unwinnable").count();
            println!(
                "| {} × {} {} | {search} | {won} | {lost} | {} | {} ms | {} ms |",
                kind.width,
                kind.height,
                kind.name,
                answers.len() - won - lost,
                times[times.len() / 2].as_millis(),
                times[times.len() - 1].as_millis(),
            );
        }
    }
}
