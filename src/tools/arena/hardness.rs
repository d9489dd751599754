//! One figure for how hard a maze is: the lives that the blind pilot loses before it clears it.

use serde::Serialize;

use super::summary::{Estimate, mean};
use super::{GameRecord, Pilot, PilotedGame, setup_for_pilots};
use crate::Config;
use crate::format::MapFile;

/// The pilot plays this many games, or on a large maze as many as this much work allows.
const GAMES: u32 = 200;
const WORK: u32 = 120_000_000;
/// An interval needs two.
const FEWEST_GAMES: usize = 2;
/// A game is given up when it has lost this many.
const LIVES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct HardnessReport {
    pub games: u32,
    /// The mean, and its 95% interval.
    pub lives_lost: f64,
    pub interval: [f64; 2],
    /// Games that ran out of lives or time. With any, the true figure is higher.
    pub unfinished: u32,
    /// For each tile of the map, row after row.
    pub deaths: Vec<u32>,
}

/// Measures the file's first maze. `on_progress` is told a fraction from 0 to 1.
pub(crate) fn hardness(
    file: MapFile,
    config: Config,
    mut on_progress: impl FnMut(f32),
) -> HardnessReport {
    let first_seed = config.seed.unwrap_or(1);
    let mut setup = setup_for_pilots(file, config);
    (setup.config.lives, setup.config.extra_life) = (LIVES, 0);
    let maze = &setup.file.mazes[setup.first_maze()].maze;
    let (mut records, mut work): (Vec<GameRecord>, u32) = (Vec::new(), 0);
    for number in 0..GAMES {
        if work >= WORK && records.len() >= FEWEST_GAMES {
            break;
        }
        let mut game = PilotedGame::new(&setup, Pilot::Blind, first_seed.wrapping_add(number), 1);
        for frame in 0_u32.. {
            let (goes_on, cost) = game.play_metered_frame();
            work = work.saturating_add(cost);
            if frame.is_multiple_of(1024) {
                on_progress((number as f32 / GAMES as f32).max(work as f32 / WORK as f32).min(1.0));
            }
            if !goes_on {
                break;
            }
        }
        records.push(game.record);
    }
    let mut deaths = vec![0; maze.tiles.len()];
    for pos in records.iter().flat_map(|record| &record.deaths) {
        deaths[(pos.y * maze.width + pos.x) as usize] += 1;
    }
    let Estimate { value, interval } = mean(&records, |record| record.deaths.len() as f64);
    HardnessReport {
        games: records.len() as u32,
        lives_lost: value,
        interval: interval.unwrap_or([value; 2]),
        unfinished: records.iter().filter(|record| record.levels_cleared == 0).count() as u32,
        deaths,
    }
}
