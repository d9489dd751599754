//! The wall pieces, in cells of the lattice.

use crate::basics::grid::Pos;

/// Each with its weight in the draw, shared among the ways that it can be turned.
const KINDS: [(&str, u32); 13] = [
    ("##", 12),
    ("###", 14),
    ("####", 4),
    ("##/#", 30),
    ("###/#", 44),
    ("###/#/#", 10),
    ("####/#", 8),
    ("##/ #/ ##", 8),
    ("###/ #", 60),
    ("###/ #/ #", 24),
    ("####/ #", 20),
    ("#####/  #", 8),
    (" #/###/ #", 24),
];

pub(super) struct Shape {
    /// The same for all turns of one shape.
    pub kind: usize,
    pub weight: u32,
    pub cells: Vec<Pos>,
    pub mask: u128,
}

/// No cell of a shape is further than this from another, across or down.
pub(super) const REACH: i32 = 4;

/// A bit for each cell within reach of 0, 0, so that one test tells whether a shape fits.
pub(super) fn bit(cell: Pos) -> u128 {
    1 << ((cell.y + REACH) * (2 * REACH + 1) + cell.x + REACH)
}

/// Every shape, turned and flipped every way, once for each of its cells that can lie at 0, 0.
pub(super) fn all() -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    for (kind, (drawing, weight)) in KINDS.into_iter().enumerate() {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(drawing.split('/')) {
            cells.extend((0..).zip(row.bytes()).filter(|at| at.1 == b'#').map(|at| (at.0, y)));
        }
        let first = shapes.len();
        for turn in 0..8 {
            for origin in &cells {
                let turned = |&(x, y): &(i32, i32)| {
                    let (x, y) = (x - origin.0, y - origin.1);
                    let (x, y) = if turn & 4 == 0 { (x, y) } else { (y, x) };
                    Pos::new(if turn & 1 == 0 { x } else { -x }, if turn & 2 == 0 { y } else { -y })
                };
                let cells: Vec<Pos> = cells.iter().map(turned).collect();
                let mask = cells.iter().fold(0, |mask, &cell| mask | bit(cell));
                match shapes[first..].iter_mut().find(|known| known.mask == mask) {
                    Some(known) => known.weight += weight,
                    None => shapes.push(Shape { kind, weight, cells, mask }),
                }
            }
        }
    }
    shapes
}
