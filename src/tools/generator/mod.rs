//! Seeded mazes in the manner of the arcade's.
//!
//! A coarse lattice is tiled with wall pieces, and a corridor runs wherever two pieces meet. Such
//! seams cannot end blindly or lie side by side, so no maze needs checking or mending.

mod furnish;
mod lattice;
mod shapes;
#[cfg(test)]
mod tests;
mod tiling;

use std::ops::RangeInclusive;

use crate::basics::grid::Pos;
use crate::basics::rng::{Rng, Stream};
use crate::format::write;
use crate::maze::MAX_SIDE;
use lattice::Lattice;
use tiling::Tiling;

/// The least leave room for one piece on each side of the pen.
pub(crate) const WIDTHS: RangeInclusive<i32> = 18..=MAX_SIDE as i32;
pub(crate) const HEIGHTS: RangeInclusive<i32> = 15..=MAX_SIDE as i32;

/// A fenced map of exactly this size, the same on every machine.
pub(crate) fn generate(seed: u32, width: i32, height: i32) -> Result<String, String> {
    for (name, side, range) in [("width", width, WIDTHS), ("height", height, HEIGHTS)] {
        if !range.contains(&side) {
            let (least, most) = range.into_inner();
            return Err(format!("a generated maze's {name} is from {least} to {most}, not {side}"));
        }
    }
    let mut rng = Rng::new(seed, Stream::Generator);
    let lattice = Lattice::new(width, height, &mut rng);
    let tiling = Tiling::best(&lattice, &mut rng);
    let mut maze = furnish::maze(&lattice, &tiling, &mut rng);
    maze.extras.title = format!("Maze {seed}");
    Ok(write::fenced(&maze))
}

/// A number from `least` to `most`, both included.
fn between(rng: &mut Rng, least: i32, most: i32) -> i32 {
    least + rng.below((most - least + 1) as u32) as i32
}

/// A rectangle's positions, corners included, in reading order.
fn area(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    (from.y..=to.y).flat_map(move |y| (from.x..=to.x).map(move |x| Pos::new(x, y)))
}
