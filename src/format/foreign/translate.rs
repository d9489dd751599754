//! A grid spelled in our own symbols, with whatever the legend asks to add.

use super::grid::{Grid, Symbol};
use super::legend::{Additions, Legend};
use super::{explain, guess};
use crate::basics::diagnostic::{Report, plural, times};
use crate::basics::grid::Pos;
use crate::format::Format;
use crate::format::rows::{Row, Rows};
use crate::format::text::quote;
use crate::maze::{Alphabet, TileKind};

/// These keep our meaning where a legend leaves them out. Others differ too much between games.
const COMMON_SYMBOLS: &str = "#. PG";
const TELEPORT_PAIRS: u8 = 9;
const GHOSTS_ADDED: usize = 4;
/// A small maze gets fewer.
const TILES_A_GHOST: usize = 16;

/// A symbol with no meaning is an error, and floor.
pub(super) fn rows(grid: &Grid, legend: &Legend, report: &mut Report) -> Rows {
    let format = if grid.format() == Format::Fenced { Format::Fenced } else { Format::Grid };
    let mut rows = Rows { format, ..grid.rows.clone() };
    if !rows.is_within_limits() {
        return rows;
    }
    let mut tiles = Tiles { grid, symbols: vec![0; grid.width() * grid.height()] };
    let mut unnamed = Vec::new();
    let mut pairs = 0;
    for symbol in &grid.symbols {
        let ours = match legend.meaning(&symbol.name()) {
            Some(TileKind::Teleport) => teleport(grid, symbol, &mut pairs, report),
            Some(kind) => kind.symbol(),
            None => own_symbol(grid, symbol).unwrap_or_else(|| {
                unnamed.push(symbol);
                TileKind::Floor.symbol()
            }),
        };
        for &pos in &symbol.tiles {
            tiles.put(pos, ours);
        }
    }
    if let Some(first) = unnamed.first() {
        let message =
            format!("the legend does not say what these stand for: {}", explain::list(&unnamed));
        let hint = "Add them to it, or add other=floor.";
        report.error(grid.rows.place(first.tiles[0]), message, hint).legend =
            Some(guess(grid).to_string());
    }
    warn_of_ragged_rows(grid, report);
    grid.pass_on_warnings(report);
    tiles.add(legend.additions);
    for (row, symbols) in rows.rows.iter_mut().zip(tiles.symbols.chunks(grid.width())) {
        let placed = |(x, &symbol): (usize, &u8)| (symbol.into(), row.place(x));
        *row = Row::of_places(symbols.iter().enumerate().map(placed));
    }
    rows
}

fn own_symbol(grid: &Grid, symbol: &Symbol) -> Option<u8> {
    let is_fenced = grid.format() == Format::Fenced;
    let kept = if is_fenced { Alphabet::Fenced.symbols() } else { COMMON_SYMBOLS };
    symbol.is_any_of(kept).then(|| symbol.text.as_bytes()[0])
}

fn teleport(grid: &Grid, symbol: &Symbol, pairs: &mut u8, report: &mut Report) -> u8 {
    if symbol.count() == 2 && *pairs < TELEPORT_PAIRS {
        *pairs += 1;
        return b'0' + *pairs;
    }
    let message = format!(
        "{} stands {}, so it cannot be a teleport",
        quote(&symbol.name()),
        times(symbol.count())
    );
    let hint = "A teleport's symbol stands exactly twice, and a map has at most nine such pairs.";
    report.error(grid.rows.place(symbol.tiles[0]), message, hint).tiles = symbol.tiles.clone();
    TileKind::Floor.symbol()
}

fn warn_of_ragged_rows(grid: &Grid, report: &mut Report) {
    for &y in &grid.ragged {
        let row = &grid.rows.rows[y];
        let message =
            format!("this row has {}, unlike the others", plural(row.symbols.len(), "tile"));
        let hint = "Short rows were filled to match. Make the rows equally wide.";
        report.warn(row.place(usize::MAX), message, hint);
    }
}

/// A grid in the symbols of a fenced map.
struct Tiles<'a> {
    grid: &'a Grid,
    symbols: Vec<u8>,
}

impl Tiles<'_> {
    fn kind(&self, pos: Pos) -> TileKind {
        let symbol = self.grid.number(pos).map(|number| self.symbols[number]);
        symbol.and_then(|symbol| Alphabet::Fenced.read(symbol.into())).unwrap_or(TileKind::Wall)
    }

    fn put(&mut self, pos: Pos, symbol: u8) {
        if let Some(number) = self.grid.number(pos) {
            self.symbols[number] = symbol;
        }
    }

    fn find(&self, kind: TileKind) -> Option<Pos> {
        self.grid.positions().find(|&pos| self.kind(pos) == kind)
    }

    fn reach(&self, start: Pos) -> Vec<Pos> {
        self.grid.region(start, usize::MAX, |pos| self.kind(pos).is_passable())
    }

    fn add(&mut self, additions: Additions) {
        let own = self.find(TileKind::Player);
        let Some(player) = own.or_else(|| additions.player.then(|| self.start())?) else { return };
        self.put(player, TileKind::Player.symbol());
        let mut free = self.reach(player);
        free.retain(|&pos| matches!(self.kind(pos), TileKind::Floor | TileKind::Dot));
        if additions.dots {
            for &pos in &free {
                self.put(pos, TileKind::Dot.symbol());
            }
        }
        if additions.ghosts && self.find(TileKind::Ghost).is_none() {
            let count = free.len().div_ceil(TILES_A_GHOST).min(GHOSTS_ADDED);
            // The farthest from the player.
            for &pos in free.iter().rev().take(count) {
                self.put(pos, TileKind::Ghost.symbol());
            }
        }
    }

    /// Low in the middle of the part with the most dots, away from ghosts, on bare floor if there is any.
    fn start(&self) -> Option<Pos> {
        let mut is_seen = vec![false; self.symbols.len()];
        let mut parts = Vec::new();
        for (number, pos) in self.grid.positions().enumerate() {
            if !is_seen[number] && self.kind(pos).is_passable() {
                let part = self.reach(pos);
                for number in part.iter().filter_map(|&pos| self.grid.number(pos)) {
                    is_seen[number] = true;
                }
                parts.push(part);
            }
        }
        let dots =
            |part: &[Pos]| part.iter().filter(|&&pos| self.kind(pos) == TileKind::Dot).count();
        let part = parts.into_iter().max_by_key(|part| (dots(part), part.len()))?;
        let usual = Pos::new(self.grid.width() as i32 / 2, self.grid.height() as i32 * 3 / 4);
        let free = part
            .into_iter()
            .filter(|&pos| matches!(self.kind(pos), TileKind::Floor | TileKind::Dot));
        let ghosts: Vec<Pos> = self
            .grid
            .positions()
            .filter(|&pos| self.kind(pos) == TileKind::Ghost)
            .take(GHOSTS_ADDED)
            .collect();
        free.min_by_key(|&pos| {
            let is_risky = ghosts.iter().any(|ghost| ghost.distance_squared(pos) <= 4 * 4);
            (is_risky, self.kind(pos) == TileKind::Dot, pos.distance_squared(usual))
        })
    }
}
