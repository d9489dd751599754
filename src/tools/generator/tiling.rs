//! Covers the lattice with wall pieces, each with its mirror image.

use super::area;
use super::lattice::Lattice;
use super::shapes::{self, REACH, Shape};
use crate::basics::grid::{Dir, Pos};
use crate::basics::rng::Rng;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Free,
    /// All that is outside the lattice, and whatever is joined to that.
    Border,
    Pen,
    /// A piece and its image share a number: they touch only when they are one.
    Piece(u32),
}

struct Piece {
    kind: Option<usize>,
    cells: Vec<Pos>,
}

pub(super) struct Tiling<'a> {
    lattice: &'a Lattice,
    owners: Vec<Owner>,
    pieces: Vec<Piece>,
    dullness: u32,
}

/// The cells round one, in order.
const RING: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

impl<'a> Tiling<'a> {
    /// The best of several tries. A large maze evens out by itself, and gets one.
    pub(super) fn best(lattice: &'a Lattice, rng: &mut Rng) -> Tiling<'a> {
        const CELLS_TO_TRY: i32 = 2000;
        let shapes = shapes::all();
        let mut best = Tiling::new(lattice, &shapes, rng);
        for _ in 1..(CELLS_TO_TRY / best.owners.len() as i32).min(10) {
            let next = Tiling::new(lattice, &shapes, rng);
            if next.dullness < best.dullness {
                best = next;
            }
        }
        best
    }

    fn new(lattice: &'a Lattice, shapes: &[Shape], rng: &mut Rng) -> Tiling<'a> {
        let owners = vec![Owner::Free; (lattice.columns() * lattice.rows()) as usize];
        let mut tiling = Tiling { lattice, owners, pieces: Vec::new(), dullness: 0 };
        tiling.reserve(lattice.pen, Pos::new(2, 2), Owner::Pen);
        for tunnel in &lattice.tunnels {
            let [above, below] = tunnel.banks;
            tiling.reserve(Pos::new(0, tunnel.line - above.y), above, Owner::Border);
            tiling.reserve(Pos::new(0, tunnel.line), below, Owner::Border);
        }
        tiling.cover(shapes, rng);
        tiling.dullness = tiling.pieces.iter().map(|piece| tiling.dullness_of(piece)).sum();
        tiling.join_border(rng);
        let is_top_plain = !tiling.owners[..lattice.columns() as usize].contains(&Owner::Border);
        tiling.dullness += 9 * u32::from(is_top_plain);
        tiling
    }

    fn is_inside(&self, cell: Pos) -> bool {
        (0..self.lattice.columns()).contains(&cell.x) && (0..self.lattice.rows()).contains(&cell.y)
    }

    pub(super) fn owner(&self, cell: Pos) -> Owner {
        if !self.is_inside(cell) {
            return Owner::Border;
        }
        self.owners[(cell.y * self.lattice.columns() + cell.x) as usize]
    }

    fn image(&self, cell: Pos) -> Pos {
        Pos::new(self.lattice.columns() - 1 - cell.x, cell.y)
    }

    fn give(&mut self, cells: &[Pos], owner: Owner) {
        for &cell in cells {
            for Pos { x, y } in [cell, self.image(cell)] {
                self.owners[(y * self.lattice.columns() + x) as usize] = owner;
            }
        }
    }

    fn reserve(&mut self, corner: Pos, size: Pos, owner: Owner) {
        for at in 0..size.x * size.y {
            self.give(&[Pos::new(corner.x + at % size.x, corner.y + at / size.x)], owner);
        }
    }

    /// From the middle outwards. Where no piece fits, a neighbour is taken up and laid anew.
    fn cover(&mut self, shapes: &[Shape], rng: &mut Rng) {
        let rows = self.lattice.rows();
        let count = (self.lattice.columns() / 2 + 1) * rows;
        let mut pending: Vec<Pos> = (0..count).map(|at| Pos::new(at / rows, at % rows)).collect();
        let mut retries = 200 + count;
        while let Some(cell) = pending.pop() {
            if self.owner(cell) != Owner::Free {
                continue;
            }
            let piece = self.draw(shapes, cell, rng);
            if piece.is_none() && retries > 0 {
                retries -= 1;
                if let Owner::Piece(number) = self.owner(cell.step(Dir::from_index(rng.below(4)))) {
                    let cells = std::mem::take(&mut self.pieces[number as usize].cells);
                    self.give(&cells, Owner::Free);
                    pending.extend(cells.iter().filter(|cell| cell.x <= self.image(**cell).x));
                }
                pending.push(cell);
                continue;
            }
            let piece = piece.unwrap_or_else(|| Piece { kind: None, cells: vec![cell] });
            self.give(&piece.cells, Owner::Piece(self.pieces.len() as u32));
            self.pieces.push(piece);
        }
    }

    /// One of the pieces that can cover `cell`, the likelier the better it suits.
    fn draw(&self, shapes: &[Shape], cell: Pos, rng: &mut Rng) -> Option<Piece> {
        let shift = |at: &Pos| Pos::new(cell.x + at.x, cell.y + at.y);
        let near = area(Pos::new(-REACH, -REACH), Pos::new(REACH, REACH));
        let near = near.filter(|at| self.owner(shift(at)) != Owner::Free);
        let taken = near.fold(0, |mask, at| mask | shapes::bit(at));
        let (mut chosen, mut total, mut cells) = (None, 0, Vec::new());
        for shape in shapes.iter().filter(|shape| shape.mask & taken == 0) {
            cells.clear();
            cells.extend(shape.cells.iter().map(shift));
            if self.allows(&cells) {
                let weight = (shape.weight << 10 >> self.flaws(shape.kind, &cells).min(10)).max(1);
                total += weight;
                if rng.below(total) < weight {
                    chosen = Some(Piece { kind: Some(shape.kind), cells: cells.clone() });
                }
            }
        }
        chosen
    }

    fn allows(&self, cells: &[Pos]) -> bool {
        let has = |cell| cells.contains(&cell);
        let middle = self.lattice.columns() / 2;
        let is_thin = |&cell: &Pos| {
            self.lattice.narrow == Some(cell.x)
                && !has(cell.step(Dir::Left))
                && !has(cell.step(Dir::Right))
        };
        let below_start = Pos::new(middle, self.lattice.start);
        (cells.iter().all(|cell| cell.x < middle)
            || cells.iter().all(|&cell| has(self.image(cell))))
            && !cells.iter().any(is_thin)
            && !(has(below_start) && has(below_start.step(Dir::Up)))
    }

    /// Each halves a piece's chance: a neighbour of its own kind; a crossroads at its corner, too
    /// many of which make a plain grid; a long run beside the border, with no way off it.
    fn flaws(&self, kind: usize, cells: &[Pos]) -> u32 {
        let (mut flaws, mut run) = (0, 0u32);
        for &cell in cells {
            for dir in Dir::ALL {
                let (ahead, aside) = (cell.step(dir), cell.step(dir.clockwise()));
                let ahead_owner = self.owner(ahead);
                let across = self.owner(ahead.step(dir.clockwise()));
                let is_crossroads = across != Owner::Free
                    && across != ahead_owner
                    && across != self.owner(aside)
                    && !cells.contains(&ahead)
                    && !cells.contains(&aside);
                let is_twin = matches!(ahead_owner, Owner::Piece(number)
                    if self.pieces[number as usize].kind == Some(kind) && !cells.contains(&ahead));
                flaws += 2 * u32::from(is_crossroads) + u32::from(is_twin);
                run += u32::from(ahead_owner == Owner::Border);
            }
        }
        flaws + 2 * run.saturating_sub(4)
    }

    /// Greedy tiling ends with many plain bars, so they count against it as flaws do.
    fn dullness_of(&self, Piece { kind, cells }: &Piece) -> u32 {
        let Some(kind) = *kind else { return 100 };
        let Some(first) = cells.first() else { return 0 };
        let is_bar =
            cells.iter().all(|at| at.x == first.x) || cells.iter().all(|at| at.y == first.y);
        self.flaws(kind, cells) + if is_bar { 1 + 2 * cells.len() as u32 } else { 0 }
    }

    /// Makes some of the outermost pieces part of the border.
    fn join_border(&mut self, rng: &mut Rng) {
        for number in 0..self.pieces.len() {
            let cells = std::mem::take(&mut self.pieces[number].cells);
            if self.can_join(&cells) && rng.below(4) > 0 {
                self.give(&cells, Owner::Border);
            }
        }
    }

    /// Only a piece that meets the border with one cell, and along one side, cuts nothing off.
    fn can_join(&self, cells: &[Pos]) -> bool {
        let around = |cell: Pos| RING.map(|(x, y)| Pos::new(cell.x + x, cell.y + y));
        let mut contacts = 0;
        for near in cells.iter().flat_map(|&cell| around(cell)) {
            match self.owner(near) {
                Owner::Border if self.is_inside(near) => return false,
                Owner::Border => contacts += 1,
                _ => {}
            }
        }
        let is_by_mouth = |cell: &Pos| {
            let is_beside = |line: i32| cell.x == 0 && (line - 1..=line).contains(&cell.y);
            self.lattice.tunnels.iter().any(|tunnel| is_beside(tunnel.line))
        };
        let below_start = Pos::new(self.lattice.columns() / 2, self.lattice.start);
        // One that reaches further in would leave long corridors with no way off them.
        let is_deep = |cell: &Pos| {
            cell.x > 1 && self.image(*cell).x > 1 && (2..self.lattice.rows() - 2).contains(&cell.y)
        };
        contacts == 3
            && !cells.iter().any(is_deep)
            && !cells.iter().any(is_by_mouth)
            && !cells.contains(&below_start.step(Dir::Up))
    }
}
