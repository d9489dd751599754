//! The lines on which corridors may run, and the places of the pen, the player and the tunnels.

use super::between;
use crate::basics::grid::Pos;
use crate::basics::rng::Rng;

/// From one line to the next: a corridor and two tiles of wall.
const PITCH: i32 = 3;

/// Cell `x, y` lies right of vertical line `x` and below horizontal line `y`. There is a middle
/// column of cells, and the right half mirrors the left.
pub(super) struct Lattice {
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// A column that is too thin to be a wall by itself.
    pub narrow: Option<i32>,
    /// The top left cell of the pen, which is three cells wide and two high.
    pub pen: Pos,
    /// The horizontal line on which the player starts.
    pub start: i32,
    pub tunnels: Vec<Tunnel>,
}

/// A way out along a horizontal line, between two banks that jut in from the border.
pub(super) struct Tunnel {
    pub line: i32,
    /// The size in cells of the bank above and of the one below.
    pub banks: [Pos; 2],
}

impl Lattice {
    pub(super) fn new(width: i32, height: i32, rng: &mut Rng) -> Lattice {
        let middle = PITCH + width % 2;
        let side = (width - 3 - middle) / 2 - PITCH;
        let mut spans = vec![PITCH; (side / PITCH) as usize];
        let mut narrow = None;
        if side % PITCH == 2 {
            let column = rng.below(spans.len().min(2) as u32);
            spans.insert(column as usize, 2);
            narrow = Some(column as i32);
        } else {
            widen(&mut spans, side % PITCH, rng);
        }
        let pen_column = spans.len() as i32;
        spans.push(PITCH);
        let mut xs = lines(&spans);
        xs.extend(xs.clone().iter().rev().map(|x| width - 1 - x));

        let rows = (height - 3) / PITCH;
        let pen = Pos::new(pen_column, (rows - 2 + i32::from(rows > 7 && rng.below(3) == 0)) / 2);
        let mut spans = vec![PITCH; rows as usize - 2];
        widen(&mut spans, (height - 3) % PITCH, rng);
        for _ in 0..2 {
            spans.insert(pen.y as usize, PITCH);
        }

        let start = pen.y + if rows - pen.y > 5 { 4 } else { 3 };
        Lattice { xs, ys: lines(&spans), narrow, pen, start, tunnels: tunnels(rows, pen.x, rng) }
    }

    pub(super) fn columns(&self) -> i32 {
        self.xs.len() as i32 - 1
    }

    pub(super) fn rows(&self) -> i32 {
        self.ys.len() as i32 - 1
    }

    /// The tile at which two lines cross.
    pub(super) fn crossing(&self, x: i32, y: i32) -> Pos {
        Pos::new(self.xs[x as usize], self.ys[y as usize])
    }
}

/// Adds `spare` tiles to spans, one each where there are enough of them.
fn widen(spans: &mut [i32], spare: i32, rng: &mut Rng) {
    let count = spans.len() as i32;
    let first = between(rng, 0, count - 1);
    for turn in 0..spare {
        spans[((first + turn * (count + 1) / 2) % count) as usize] += 1;
    }
}

fn lines(spans: &[i32]) -> Vec<i32> {
    let mut lines = vec![1];
    for span in spans.iter() {
        lines.push(lines[lines.len() - 1] + span);
    }
    lines
}

/// Each tunnel has a band of rows to itself. Banks keep clear of the corners, the pen and each other.
fn tunnels(rows: i32, side_columns: i32, rng: &mut Rng) -> Vec<Tunnel> {
    // Many banks in few columns would leave the pieces little choice.
    let has_spare = rows > 7 && side_columns > 2 && rng.below(5) < 2;
    let count = (rows / 7).max(1) + i32::from(has_spare);
    let deepest = (side_columns - 1).min(2);
    let mut tunnels = Vec::new();
    for band in 0..count {
        let (top, end) = (1 + (rows - 1) * band / count, (rows - 1) * (band + 1) / count);
        let inset = (end - top - 2) / 3;
        let line = between(rng, top + 1 + inset, end - 1 - inset);
        let banks = [line - top, end - line].map(|room| {
            let depth = if rng.below(3) == 0 { deepest.min(1) } else { deepest };
            Pos::new(depth, between(rng, 1, room.min(2)))
        });
        tunnels.push(Tunnel { line, banks });
    }
    tunnels
}
