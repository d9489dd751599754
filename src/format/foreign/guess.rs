//! Guessing a legend from what a maze looks like.
//!
//! Games agree on shapes far more than on symbols: wall runs round the edge, dots line the
//! corridors, a few energizers lie among them, a gate closes a small room, and the player stands
//! once and alone. The steps below settle one kind after another by such signs. A symbol's usual
//! meaning counts only where its number and its places allow it.

use std::cmp::Reverse;

use super::grid::{Grid, Symbol};
use super::legend::{Additions, Legend, own_meaning};
use super::walls;
use crate::basics::grid::{Dir, Pos};
use crate::maze::TileKind;

// In each, the likeliest comes first.
const DOTS: &str = ".·•";
const ENERGIZERS: &str = "@oO*%●Xx$PpQ3";
const GATES: &str = "-=_~Xx";
const PLAYERS: &str = "PpCcSs@<>Y";
const GHOSTS: &str = "GgMm&👻";
const FLOORS: &str = " \t0_";
/// What people call their objects in a map editor.
const NAMES: [(TileKind, &str); 4] = [
    (TileKind::Player, "pacman hero start playerstart playerspawn"),
    (TileKind::Ghost, "blinky pinky inky clyde enemy monster ghostspawn"),
    (TileKind::Dot, "pellet coin food"),
    (TileKind::Energizer, "powerpellet powerpill powerup"),
];

/// A symbol that stands more often than this is no energizer, gate or ghost by its shape alone.
const FEW: usize = 8;
const LARGEST_PEN: usize = 48;
/// Comparing lone symbols takes time by the square of their number.
const MOST_SYMBOLS: usize = 256;

pub(super) fn guess(grid: &Grid) -> Legend {
    let kinds = guess_kinds(grid);
    let lacks = |kind| !kinds.contains(&kind);
    let additions =
        Additions { player: lacks(TileKind::Player), dots: lacks(TileKind::Dot), ghosts: false };
    let mut meanings: Vec<_> = grid.symbols.iter().map(Symbol::name).zip(kinds).collect();
    meanings.sort_by_key(|(_, kind)| *kind as u8);
    Legend { meanings, additions }
}

/// For each of the grid's symbols, what it seems to stand for.
pub(super) fn guess_kinds(grid: &Grid) -> Vec<TileKind> {
    let mut guess = Guess { grid, kinds: vec![None; grid.symbols.len()] };
    if (1..=MOST_SYMBOLS).contains(&grid.symbols.len()) {
        guess.walls();
        guess.words();
        guess.teams();
        guess.corridors();
        guess.pens();
        guess.player();
        guess.energizers();
        guess.the_rest();
    }
    guess.kinds.into_iter().map(|kind| kind.unwrap_or(TileKind::Floor)).collect()
}

struct Guess<'a> {
    grid: &'a Grid,
    /// For each symbol, once it is settled.
    kinds: Vec<Option<TileKind>>,
}

impl<'a> Guess<'a> {
    fn unsettled(&self) -> Vec<(usize, &'a Symbol)> {
        self.grid
            .symbols
            .iter()
            .enumerate()
            .filter(|(index, _)| self.kinds[*index].is_none())
            .collect()
    }

    fn settle(&mut self, kind: TileKind, test: impl Fn(&Guess, &Symbol) -> bool) {
        let mut found = self.unsettled();
        found.retain(|(_, symbol)| test(self, symbol));
        for (index, _) in found {
            self.kinds[index] = Some(kind);
        }
    }

    fn has(&self, kind: TileKind) -> bool {
        self.kinds.contains(&Some(kind))
    }

    /// Outside the grid there is only wall.
    fn kind_at(&self, pos: Pos) -> Option<TileKind> {
        self.grid.at(pos).map_or(Some(TileKind::Wall), |index| self.kinds[index])
    }

    /// The first of `usual` that is unsettled and passes the test.
    fn likeliest(&self, usual: &str, test: impl Fn(&Symbol) -> bool) -> Option<usize> {
        let rank =
            |(index, symbol): (usize, &Symbol)| Some((usual.find(symbol.as_char()?)?, index));
        let passing = self.unsettled().into_iter().filter(|(_, symbol)| test(symbol));
        passing.filter_map(rank).min().map(|(_, index)| index)
    }

    fn is_among_dots(&self, symbol: &Symbol) -> bool {
        let beside = symbol.tiles.iter().flat_map(|pos| Dir::ALL.map(|dir| pos.step(dir)));
        let open = beside.map(|pos| self.kind_at(pos)).filter(|&kind| kind != Some(TileKind::Wall));
        let (dots, others): (Vec<_>, Vec<_>) = open.partition(|&kind| kind == Some(TileKind::Dot));
        !dots.is_empty() && dots.len() >= others.len()
    }

    fn walls(&mut self) {
        for (kind, is_wall) in self.kinds.iter_mut().zip(walls::find(self.grid)) {
            *kind = is_wall.then_some(TileKind::Wall);
        }
    }

    /// Cells that say what they are.
    fn words(&mut self) {
        for (index, symbol) in self.unsettled() {
            let name = symbol.text.to_ascii_lowercase().replace(['-', '_', ' '], "");
            let named = NAMES.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
            self.kinds[index] = own_meaning(&name).or(named.map(|(kind, _)| *kind));
        }
    }

    /// In a Berkeley layout with no P, the lowest agent plays against those of the other team.
    fn teams(&mut self) {
        let digit =
            |symbol: &Symbol| symbol.as_char()?.to_digit(10).filter(|_| symbol.count() == 1);
        let Some(lowest) = self.grid.symbols.iter().filter_map(digit).min() else { return };
        let is_layout = self.grid.symbols.first().is_some_and(|symbol| symbol.text == "%");
        if is_layout && self.grid.count("P") == 0 {
            self.settle(TileKind::Player, |_, symbol| digit(symbol) == Some(lowest));
            self.settle(TileKind::Floor, |_, symbol| {
                digit(symbol).is_some_and(|agent| agent % 2 == lowest % 2)
            });
            self.settle(TileKind::Ghost, |_, symbol| digit(symbol).is_some());
        }
    }

    /// Dots run in single file, where floor often fills whole rooms.
    fn corridors(&mut self) {
        let grid = self.grid;
        self.settle(TileKind::Dot, |_, symbol| symbol.is_any_of(DOTS));
        self.settle(TileKind::Floor, |_, symbol| symbol.is_any_of(" \t"));
        let in_single_file = |symbol: &Symbol| {
            let is_in_a_room = |pos: Pos| {
                Dir::ALL.into_iter().any(|dir| {
                    let (ahead, aside) = (pos.step(dir), dir.clockwise());
                    [ahead, pos.step(aside), ahead.step(aside)]
                        .iter()
                        .all(|&other| grid.at(other) == grid.at(pos))
                })
            };
            symbol.tiles.iter().filter(|&&pos| !is_in_a_room(pos)).count()
        };
        if !self.has(TileKind::Dot) {
            let unsettled = self.unsettled();
            let lacks_floor = !grid.symbols.iter().any(|symbol| symbol.is_any_of(FLOORS));
            let least = if lacks_floor { 2 } else { FEW / 2 + 1 };
            let many = unsettled.iter().filter(|(_, symbol)| symbol.count() >= least);
            // 0 is floor, unless it lines the corridors beside a rarer symbol for floor.
            let weight = |symbol: &Symbol| {
                in_single_file(symbol) * if symbol.is_any_of(FLOORS) { 1 } else { 2 }
            };
            let best = many.clone().max_by_key(|(_, symbol)| weight(symbol));
            let has_floor = many.count() > 1;
            let is_dot =
                |symbol: &Symbol| !symbol.is_any_of(FLOORS) || has_floor && grid.count("C") == 0;
            let items =
                || self.likeliest("Cc", |symbol| symbol.count() > 1 || grid.count("P") == 1);
            if let Some(index) =
                best.filter(|(_, symbol)| is_dot(symbol)).map(|(index, _)| *index).or_else(items)
            {
                self.kinds[index] = Some(TileKind::Dot);
            }
        }
        self.settle(TileKind::Floor, |_, symbol| symbol.text == "0" && symbol.count() > FEW / 2);
    }

    /// The small room with no dots that these tiles close, if they do.
    fn room_behind(&self, gate: &Symbol) -> Option<Vec<Pos>> {
        let is_open = |pos| self.kind_at(pos) != Some(TileKind::Wall) && !gate.tiles.contains(&pos);
        let sides =
            Dir::ALL.map(|dir| gate.tiles[0].step(dir)).into_iter().filter(|&pos| is_open(pos));
        let rooms = sides.map(|side| self.grid.region(side, LARGEST_PEN + 1, is_open));
        let (pens, outside): (Vec<_>, Vec<_>) = rooms.partition(|room| {
            let is_bare =
                |&pos: &Pos| self.kind_at(pos) != Some(TileKind::Dot) && !self.grid.is_on_edge(pos);
            room.len() <= LARGEST_PEN && room.iter().all(is_bare)
        });
        pens.into_iter().next().filter(|_| !outside.is_empty())
    }

    /// Whether a symbol's tiles form one line from wall to wall.
    fn is_doorway(&self, symbol: &Symbol) -> bool {
        let is_wall = |pos| self.kind_at(pos) == Some(TileKind::Wall);
        [Dir::Right, Dir::Down].into_iter().any(|dir| {
            let (first, last) = (symbol.tiles[0], symbol.tiles[symbol.count() - 1]);
            let is_line = symbol.tiles.windows(2).all(|pair| pair[0].step(dir) == pair[1]);
            is_line && is_wall(first.step(dir.opposite())) && is_wall(last.step(dir))
        })
    }

    fn pens(&mut self) {
        let mut found = Vec::new();
        for (index, symbol) in self.unsettled() {
            let is_usual = symbol.is_any_of(GATES);
            let is_actor = symbol.is_any_of(PLAYERS) || symbol.is_any_of(GHOSTS);
            if symbol.count() > FEW || !is_usual && (is_actor || !self.is_doorway(symbol)) {
                continue;
            }
            let room = self.room_behind(symbol).unwrap_or_default();
            let is_lived_in = room.iter().any(|&pos| self.kind_at(pos).is_none());
            if is_lived_in || room.len() > 1 && symbol.count() > 1 || symbol.is_any_of("-=") {
                found.push((!is_usual, Reverse(room.len()), index, room));
            }
        }
        // Ghosts in a row each close a part of their pen, and the gate closes all of it.
        found.sort_by_key(|(is_odd, size, ..)| (*is_odd, *size));
        let Some((.., gate, room)) = found.first() else { return };
        self.kinds[*gate] = Some(TileKind::Gate);
        self.settle(TileKind::Ghost, |_, symbol| {
            let is_inside = symbol.tiles.iter().all(|pos| room.contains(pos));
            is_inside && symbol.count() <= FEW && !symbol.is_any_of(FLOORS)
        });
    }

    /// Ghosts start together, so among lone symbols the player is the one far from the others.
    fn player(&mut self) {
        if self.has(TileKind::Player) {
            return;
        }
        let grid = self.grid;
        let is_lone = |symbol: &Symbol| symbol.count() == 1;
        let distances = |own: &Symbol| -> Vec<i32> {
            let others =
                grid.symbols.iter().filter(|other| is_lone(other) && other.text != own.text);
            others.map(|other| other.tiles[0].distance_squared(own.tiles[0])).collect()
        };
        let loneliest = || {
            let mut lone = self.unsettled();
            lone.retain(|(_, symbol)| {
                is_lone(symbol) && !symbol.is_any_of(GHOSTS) && !symbol.is_any_of("oO*%E?")
            });
            let rank = |symbol: &Symbol| {
                (!symbol.is_any_of(ENERGIZERS), distances(symbol).iter().sum::<i32>())
            };
            lone.into_iter().rev().max_by_key(|(_, symbol)| rank(symbol)).map(|(index, _)| index)
        };
        // P and C are also ghosts' initials, and a lone p may be one more energizer beside P.
        let is_apart = |symbol: &Symbol| {
            distances(symbol).iter().all(|&distance| distance > 2) || grid.symbols.len() <= FEW
        };
        let has_twin = |symbol: &Symbol| symbol.is_any_of("Pp") && grid.count("P") > 1;
        let usual = self
            .likeliest(PLAYERS, |symbol| is_lone(symbol) && is_apart(symbol) && !has_twin(symbol));
        if let Some(index) =
            usual.or_else(loneliest).filter(|&index| !has_twin(&grid.symbols[index]))
        {
            self.kinds[index] = Some(TileKind::Player);
        }
    }

    fn energizers(&mut self) {
        let fits = |symbol: &Symbol| {
            let is_tunnel = symbol.tiles.iter().any(|&pos| self.grid.is_on_edge(pos))
                && !symbol.is_any_of("@oO");
            let is_initial = symbol.is_any_of("Pp") && symbol.count() == 1;
            let is_floor = symbol.is_any_of(FLOORS) && self.grid.count(" ") == 0;
            !is_tunnel && !is_floor && !is_initial && !symbol.is_any_of(GHOSTS)
        };
        let is_ours_or_usual = |symbol: &Symbol| {
            symbol.is_any_of("@oO") || symbol.count() <= 2 * FEW && self.is_among_dots(symbol)
        };
        let usual = self.likeliest(ENERGIZERS, |symbol| fits(symbol) && is_ours_or_usual(symbol));
        let by_shape = || {
            let is_few = |symbol: &Symbol| {
                (2..=FEW).contains(&symbol.count()) && !self.is_own_teleport(symbol)
            };
            let is_spread = |symbol: &Symbol| symbol.tiles[0].distance_squared(symbol.tiles[1]) > 4;
            let mut found = self.unsettled();
            found.retain(|(_, symbol)| fits(symbol) && is_few(symbol) && is_spread(symbol));
            let best = found
                .into_iter()
                .max_by_key(|(_, symbol)| (self.is_among_dots(symbol), symbol.count() == 4));
            best.map(|(index, _)| index)
        };
        if let Some(index) = usual.or_else(by_shape) {
            let text = &self.grid.symbols[index].text;
            self.settle(TileKind::Energizer, |_, symbol| symbol.text.eq_ignore_ascii_case(text));
        }
    }

    fn is_own_teleport(&self, symbol: &Symbol) -> bool {
        self.grid.count("#") > 0 && symbol.count() == 2 && symbol.is_any_of("123456789")
    }

    fn the_rest(&mut self) {
        self.settle(TileKind::Teleport, |guess, symbol| guess.is_own_teleport(symbol));
        self.settle(TileKind::Ghost, |_, symbol| symbol.is_any_of(GHOSTS));
        // An exit, where there are items to collect first.
        self.settle(TileKind::Floor, |guess, symbol| {
            symbol.text == "E" && guess.grid.count("0") > 0
        });
        self.settle(TileKind::Ghost, |guess, symbol| {
            let is_alphanumeric =
                symbol.text.chars().all(char::is_alphanumeric) && !symbol.is_any_of(FLOORS);
            let is_together =
                symbol.tiles.windows(2).all(|pair| pair[0].distance_squared(pair[1]) <= 9);
            is_alphanumeric
                && symbol.count() <= 4
                && is_together
                && !guess.grid.is_on_edge(symbol.tiles[0])
        });
        self.settle(TileKind::Dot, |guess, symbol| {
            !symbol.is_any_of(FLOORS) && guess.is_among_dots(symbol)
        });
    }
}
