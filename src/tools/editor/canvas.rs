//! A draft's tiles, in the symbols of a fenced map. Unlike a maze, they need not make sense.

use crate::basics::grid::Pos;
use crate::maze::{Extras, Graph, MAX_SIDE, Maze, Tile, TileKind};

pub(super) const MIN_SIDE: i32 = 3;

pub(super) const WALL: u8 = TileKind::Wall.symbol();
pub(super) const FLOOR: u8 = TileKind::Floor.symbol();
pub(super) const DOT: u8 = TileKind::Dot.symbol();
pub(super) const ENERGIZER: u8 = TileKind::Energizer.symbol();
pub(super) const PLAYER: u8 = TileKind::Player.symbol();
pub(super) const GHOST: u8 = TileKind::Ghost.symbol();

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Canvas {
    pub width: i32,
    pub symbols: Vec<u8>,
}

pub(super) fn check_size(width: i32, height: i32) -> Result<(), String> {
    if [width, height].iter().all(|side| (MIN_SIDE..=MAX_SIDE as i32).contains(side)) {
        return Ok(());
    }
    Err(format!("a map cannot be {width} × {height} tiles: each side is from 3 to 256"))
}

impl Canvas {
    pub(super) fn from_fn(width: i32, height: i32, symbol: impl Fn(Pos) -> u8) -> Canvas {
        let symbols = (0..width * height).map(|at| symbol(Pos::new(at % width, at / width)));
        Canvas { width, symbols: symbols.collect() }
    }

    pub(super) fn room(width: i32, height: i32) -> Canvas {
        let is_inside = |pos: Pos| pos.x % (width - 1) > 0 && pos.y % (height - 1) > 0;
        let mut room =
            Canvas::from_fn(width, height, |pos| if is_inside(pos) { FLOOR } else { WALL });
        room.set(Pos::new(width / 2, (height / 4).max(1)), GHOST);
        room.set(Pos::new((width - 1) / 2, (height * 3 / 4).min(height - 2)), PLAYER);
        room
    }

    pub(super) fn height(&self) -> i32 {
        self.symbols.len() as i32 / self.width
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let index = (pos.y * self.width + pos.x) as usize;
        ((0..self.width).contains(&pos.x) && index < self.symbols.len()).then_some(index)
    }

    pub(super) fn get(&self, pos: Pos) -> Option<u8> {
        self.index(pos).map(|index| self.symbols[index])
    }

    /// Does nothing outside the grid.
    pub(super) fn set(&mut self, pos: Pos, symbol: u8) {
        if let Some(index) = self.index(pos) {
            self.symbols[index] = symbol;
        }
    }

    /// Where `symbol` stands, in reading order.
    pub(super) fn find(&self, symbol: u8) -> Vec<Pos> {
        let found = (0..).zip(&self.symbols).filter(|(_, other)| **other == symbol);
        found.map(|(at, _)| Pos::new(at % self.width, at / self.width)).collect()
    }

    /// How the columns and the rows move when the size changes to this.
    pub(super) fn stretches(&self, width: i32, height: i32) -> [Stretch; 2] {
        let (old_width, old_height) = (self.width, self.height());
        let is_border = |length: i32, tile: &dyn Fn(i32) -> Pos| {
            (0..length).filter(|&at| self.get(tile(at)) == Some(WALL)).count() as i32 * 2 > length
        };
        let right = is_border(old_height, &|y| Pos::new(old_width - 1, y));
        let bottom = is_border(old_width, &|x| Pos::new(x, old_height - 1));
        [
            Stretch { old: old_width, new: width, has_border: right },
            Stretch { old: old_height, new: height, has_border: bottom },
        ]
    }

    /// New tiles are floor, but for those that carry a border on.
    pub(super) fn stretched(&self, [across, down]: [Stretch; 2]) -> Canvas {
        Canvas::from_fn(across.new, down.new, |Pos { x, y }| {
            let kept = across.source(x).zip(down.source(y));
            let kept = kept.and_then(|(x, y)| self.get(Pos::new(x, y)));
            kept.unwrap_or(if across.is_border(x) || down.is_border(y) { WALL } else { FLOOR })
        })
    }

    pub(super) fn dot_corridors(&mut self, solid_edges: bool) -> Result<(), String> {
        let player = *self
            .find(PLAYER)
            .first()
            .ok_or("place the player first: only floor in reach gets dots")?;
        let maze = Maze {
            width: self.width,
            height: self.height(),
            tiles: self.symbols.iter().copied().map(Tile::from_symbol).collect(),
            player,
            ghosts: Vec::new(),
            extras: Extras { solid_edges, ..Extras::default() },
        };
        for (symbol, node) in self.symbols.iter_mut().zip(Graph::new(&maze, 0).nodes) {
            if *symbol == FLOOR && node.reachable {
                *symbol = DOT;
            }
        }
        Ok(())
    }
}

/// A change in the number of columns, or of rows. They come and go at the far end, inside the
/// border if there is one.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub old: i32,
    pub new: i32,
    has_border: bool,
}

impl Stretch {
    fn is_border(self, at: i32) -> bool {
        self.has_border && (at == 0 || at == self.new - 1)
    }

    /// The old line that ends up `at`, or `None` for a new one.
    fn source(self, at: i32) -> Option<i32> {
        if self.has_border && at == self.new - 1 {
            return Some(self.old - 1);
        }
        (at < self.old - i32::from(self.has_border)).then_some(at)
    }

    /// Where the old line `at` ends up, if it is kept.
    pub(super) fn target(self, at: i32) -> i32 {
        if self.has_border && at == self.old - 1 { self.new - 1 } else { at }
    }
}
