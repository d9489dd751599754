//! Guessing which of a grid's symbols are wall.
//!
//! Most games have one, which runs round the edge. Some have a tile set, with a symbol for each
//! straight piece, corner and end. There the corridors are the commonest of the other symbols, and
//! a piece of wall is whatever they run round and not through.

use super::grid::{Grid, Symbol, commonest};
use crate::basics::grid::{Dir, Pos};

const NEVER_WALL: &str = " .·•";

/// For each symbol, whether it is wall.
pub(super) fn find(grid: &Grid) -> Vec<bool> {
    let mut is_wall: Vec<bool> = grid.symbols.iter().map(is_drawn_as_wall).collect();
    let frame = frame(grid);
    let share = |index: usize| {
        frame.iter().filter(|&&pos| grid.at(pos) == Some(index)).count() * 100 / frame.len()
    };
    let may_be_wall = |index: &usize| !grid.symbols[*index].is_any_of(NEVER_WALL);
    let on_frame = || frame.iter().filter_map(|&pos| grid.at(pos)).filter(may_be_wall);
    let Some(mut main) = commonest(on_frame()) else { return is_wall };
    // A grid of obstacles has no wall round it, and 0 is its floor.
    if grid.symbols[main].text == "0" && share(main) < 80 {
        main = commonest(on_frame().filter(|&index| index != main)).unwrap_or(main);
    }
    let is_open_maze = share(main) < 20 && is_wall.contains(&true);
    if is_open_maze {
        return is_wall;
    }
    is_wall[main] = true;
    let ends = [0, grid.width() - 1, frame.len() - grid.width(), frame.len() - 1];
    let corners = ends.map(|end| grid.at(frame[end]));
    for index in (0..grid.symbols.len()).filter(may_be_wall) {
        let symbol = &grid.symbols[index];
        let is_side =
            share(index) >= 20 || corners.contains(&Some(index)) && !symbol.is_any_of("PG");
        is_wall[index] |=
            is_side && symbol.text != "0" || is_same_family(symbol, &grid.symbols[main]);
    }
    if is_wall.iter().filter(|&&is_wall| is_wall).count() > 1 {
        add_pieces(grid, &mut is_wall);
    }
    is_wall
}

fn is_drawn_as_wall(symbol: &Symbol) -> bool {
    let is_box_or_block = symbol.as_char().is_some_and(|symbol| ('─'..='▟').contains(&symbol));
    is_box_or_block || symbol.is_any_of("#■⬛🟦🧱") || symbol.text.eq_ignore_ascii_case("wall")
}

/// Tile sets number their walls apart from the rest, such as from 100 up.
fn is_same_family(symbol: &Symbol, wall: &Symbol) -> bool {
    let is_large = |symbol: &Symbol| symbol.text.parse::<u32>().is_ok_and(|number| number >= 100);
    is_large(wall) && is_large(symbol)
}

/// The outermost tiles in reading order, inside any blank rows that leave room for a score.
fn frame(grid: &Grid) -> Vec<Pos> {
    let (right, height) = (grid.width() as i32 - 1, grid.height() as i32);
    let side =
        commonest((0..height).flat_map(|y| [0, right].map(|x| grid.at(Pos::new(x, y))))).flatten();
    let is_maze = |y: &i32| {
        let first = grid.at(Pos::new(0, *y));
        let is_filler =
            first.is_some_and(|index| grid.symbols[index].is_any_of(" 0.")) && first != side;
        !is_filler || (0..=right).any(|x| grid.at(Pos::new(x, *y)) != first)
    };
    let top = (0..height).find(is_maze).unwrap_or(0);
    let bottom = (0..height).rfind(is_maze).unwrap_or(height - 1);
    let is_outermost = |pos: &Pos| {
        (top..=bottom).contains(&pos.y)
            && ([0, right].contains(&pos.x) || [top, bottom].contains(&pos.y))
    };
    grid.positions().filter(is_outermost).collect()
}

fn add_pieces(grid: &Grid, is_wall: &mut [bool]) {
    let mut open: Vec<usize> = (0..grid.symbols.len()).filter(|&index| !is_wall[index]).collect();
    open.sort_by_key(|&index| {
        let symbol = &grid.symbols[index];
        std::cmp::Reverse((symbol.is_any_of(NEVER_WALL), symbol.count()))
    });
    let (corridors, others) = open.split_at(open.len().min(2));
    let is_corridor = |pos: Pos| grid.at(pos).is_some_and(|index| corridors.contains(&index));
    let is_piece = |&pos: &Pos| {
        let runs_round = |dir: Dir| {
            let (ahead, aside) = (pos.step(dir), dir.clockwise());
            is_corridor(ahead) && is_corridor(pos.step(aside)) && is_corridor(ahead.step(aside))
        };
        let is_buried = !Dir::ALL.iter().any(|&dir| is_corridor(pos.step(dir)));
        is_buried || Dir::ALL.into_iter().any(runs_round)
    };
    for &index in others {
        let symbol = &grid.symbols[index];
        let pieces = symbol.tiles.iter().filter(|pos| is_piece(pos)).count();
        // A ghost in its pen has floor round it too, but seldom shares its symbol.
        let may_be_actor =
            symbol.count() == 1 && !grid.is_on_edge(symbol.tiles[0]) || symbol.is_any_of("G");
        is_wall[index] =
            pieces * 2 > symbol.count() && !may_be_actor && !symbol.is_any_of(NEVER_WALL);
    }
}
