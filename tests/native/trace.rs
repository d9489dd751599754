//! Plays a file of recorded arcade games. It never looks at the file's own checks.

use std::error::Error;

use serde::Deserialize;
use wakka::{Config, Dir, Map, Simulation};

/// The arcade's screen has three rows of scores above the maze.
const SCREEN_TOP: i32 = 24;

/// The frame; x and y of the player and the four ghosts; the score; the dots eaten.
pub type Check = [i64; 13];

#[derive(Deserialize)]
struct File {
    traces: Vec<Trace>,
}

#[derive(Deserialize)]
struct Trace {
    level: u32,
    lives: Vec<Life>,
}

#[derive(Deserialize)]
struct Life {
    clock: u8,
    input: String,
    #[serde(default)]
    draws: String,
    frames: Option<usize>,
}

pub fn play(json: &str) -> Result<Vec<Check>, Box<dyn Error>> {
    let file: File = serde_json::from_str(json.trim_start_matches('\u{feff}'))?;
    let map = Map::parse(include_str!("../../maps/arcade.txt"))
        .map_err(|mut problems| problems.remove(0))?;
    let mut checks = Vec::new();
    for trace in file.traces {
        let config = format!("preset = arcade\nlives = 99\nstart_level = {}", trace.level);
        let config = Config::parse(config).map_err(|mut problems| problems.remove(0))?;
        let mut game = Simulation::new(&map, &config, 0);
        for life in trace.lives {
            play_life(&mut game, &life, &mut checks)?;
        }
    }
    Ok(checks)
}

fn play_life(
    game: &mut Simulation,
    life: &Life,
    checks: &mut Vec<Check>,
) -> Result<(), Box<dyn Error>> {
    while !game.is_playing() && !game.is_over() {
        game.step(None);
    }
    game.set_clock(life.clock);
    let draws: Result<Vec<Dir>, _> = life.draws.chars().map(direction).collect();
    game.supply_draws(&draws?);
    let mut sticks = Vec::new();
    for run in life.input.split_whitespace() {
        let (letter, count) = run.split_at_checked(1).ok_or(format!("`{run}` is not an input"))?;
        let stick =
            if letter == "-" { None } else { letter.chars().next().map(direction).transpose()? };
        let count = count.parse().map_err(|_| format!("`{run}` has no count of frames"))?;
        sticks.extend(std::iter::repeat_n(stick, count));
    }
    let frames = life.frames.unwrap_or(sticks.len());
    for frame in 1..=frames {
        game.step(sticks.get(frame - 1).copied().flatten());
        if frame % 20 == 0 || frame == frames {
            let mut check = vec![frame as i64];
            for (x, y) in [game.player()].into_iter().chain(game.ghosts()) {
                check.extend([x, y + SCREEN_TOP].map(i64::from));
            }
            check.extend([game.score(), game.dots_eaten()].map(i64::from));
            checks.push(check.as_slice().try_into()?);
        }
    }
    Ok(())
}

fn direction(letter: char) -> Result<Dir, String> {
    match letter {
        'U' => Ok(Dir::Up),
        'L' => Ok(Dir::Left),
        'D' => Ok(Dir::Down),
        'R' => Ok(Dir::Right),
        _ => Err(format!("`{letter}` is not one of U, L, D and R")),
    }
}
