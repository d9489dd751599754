//! One grid from a Tiled map's layers.
//!
//! The maze is the tile layer that looks most like one. Dots and actors are often drawn apart from
//! it, so the other layers fill its bare tiles, and objects stand on any that is no wall. What else
//! they hold is decoration, and is left out.

use std::collections::BTreeSet;

use super::{Content, Layer, Object, Tile, TiledMap, too_large};
use crate::basics::diagnostic::{Diagnostic, Severity, plural};
use crate::basics::grid::Pos;
use crate::format::foreign::grid::{Cell, Grid, LEAST_SIDE, commonest};
use crate::format::foreign::legend::own_meaning;
use crate::format::foreign::{Refusal, refusal, walls};
use crate::format::text::quote;
use crate::maze::MAX_SIDE;

/// Tiled's number for a tile with nothing on it.
const EMPTY: &str = "0";

#[derive(Clone, Copy)]
struct Bounds {
    corner: Pos,
    width: i32,
    height: i32,
}

impl Bounds {
    fn round(positions: impl Iterator<Item = Pos> + Clone) -> Option<Bounds> {
        let (xs, ys) = (positions.clone().map(|pos| pos.x), positions.map(|pos| pos.y));
        let corner = Pos::new(xs.clone().min()?, ys.clone().min()?);
        Some(Bounds { corner, width: xs.max()? - corner.x + 1, height: ys.max()? - corner.y + 1 })
    }

    fn area(self) -> i64 {
        i64::from(self.width) * i64::from(self.height)
    }

    /// A tile's number in reading order. `None` outside.
    fn index(self, pos: Pos) -> Option<usize> {
        let (x, y) = (pos.x - self.corner.x, pos.y - self.corner.y);
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    fn is_on_rim(self, pos: Pos) -> bool {
        [0, self.width - 1].contains(&(pos.x - self.corner.x))
            || [0, self.height - 1].contains(&(pos.y - self.corner.y))
    }
}

/// A tile layer that is not empty.
struct Drawing<'a> {
    layer: &'a Layer,
    tiles: &'a [Tile],
    bounds: Bounds,
}

impl<'a> Drawing<'a> {
    fn of(layer: &'a Layer) -> Option<Drawing<'a>> {
        let Content::Tiles(tiles) = &layer.content else { return None };
        Some(Drawing { layer, tiles, bounds: Bounds::round(tiles.iter().map(|tile| tile.pos))? })
    }

    /// Whether it is one tile all over, as a background is.
    fn is_plain(&self) -> bool {
        self.tiles.len() as i64 == self.bounds.area()
            && self.tiles.iter().all(|tile| tile.number == self.tiles[0].number)
    }

    /// Whether tiles run round its edge, and much of what is inside differs from them.
    fn is_walled(&self) -> bool {
        let Bounds { width, height, .. } = self.bounds;
        let (rim, inside): (Vec<&Tile>, Vec<&Tile>) =
            self.tiles.iter().partition(|tile| self.bounds.is_on_rim(tile.pos));
        let wall = commonest(rim.iter().map(|tile| tile.number));
        let count =
            |tiles: &[&Tile]| tiles.iter().filter(|tile| Some(tile.number) == wall).count() as i64;
        let room = i64::from(width - 2) * i64::from(height - 2);
        // A textured background has as much of its commonest tile inside as round the edge.
        let is_framed = count(&inside) * (rim.len() as i64) * 5 <= count(&rim) * room * 4;
        width.min(height) >= LEAST_SIDE as i32
            && rim.len() as i64 * 4 >= (self.bounds.area() - room) * 3
            && is_framed
    }

    fn likeness_to_a_maze(&self) -> impl Ord + use<> {
        let name = self.layer.name.to_lowercase();
        let is_chosen = name == "maze" && self.layer.is_visible;
        let is_named = ["maze", "wall"].iter().any(|word| name.contains(word));
        let looks = (!self.is_plain(), self.layer.is_visible, self.is_walled());
        (is_chosen, looks, is_named, self.bounds.area(), self.tiles.len())
    }
}

/// The maze so far.
struct Canvas {
    bounds: Bounds,
    cells: Vec<Cell>,
    /// For each tile: another layer's may take its place; it is wall.
    is_bare: Vec<bool>,
    is_wall: Vec<bool>,
    has_object: BTreeSet<usize>,
}

impl Canvas {
    fn new(maze: &Drawing, bounds: Bounds) -> Canvas {
        let cells = vec![Cell::new(EMPTY.into(), maze.layer.place); bounds.area() as usize];
        let (is_bare, is_wall) = (vec![true; cells.len()], vec![false; cells.len()]);
        let mut canvas = Canvas { bounds, cells, is_bare, is_wall, has_object: BTreeSet::new() };
        canvas.draw(maze.tiles);
        let grid = canvas.grid();
        let is_wall = walls::find(&grid);
        let symbols = || grid.symbols.iter().zip(&is_wall);
        let open = || symbols().filter(|(_, is_wall)| !**is_wall).map(|(symbol, _)| symbol);
        // A layer with no player of its own is only ground, and things stand on its floor.
        let is_ground = open().all(|symbol| symbol.count() > 1);
        let floor = open().max_by_key(|symbol| symbol.count()).filter(|_| is_ground);
        for (symbol, &is_wall) in symbols() {
            for index in symbol.tiles.iter().filter_map(|&pos| grid.number(pos)) {
                canvas.is_wall[index] = is_wall && symbol.text != EMPTY;
                canvas.is_bare[index] |= floor.is_some_and(|floor| floor.text == symbol.text);
            }
        }
        canvas
    }

    /// Gives how many of them were taken.
    fn draw(&mut self, tiles: &[Tile]) -> usize {
        let mut taken = 0;
        for tile in tiles {
            if let Some(index) = self.bounds.index(tile.pos).filter(|&index| self.is_bare[index]) {
                self.cells[index] = Cell::new(tile.number.to_string(), tile.place);
                self.is_bare[index] = false;
                taken += 1;
            }
        }
        taken
    }

    /// Gives how many of them were taken.
    fn place(&mut self, objects: &[Object]) -> usize {
        let mut taken = 0;
        for Object { mark, place } in objects.iter().rev() {
            if let Some((pos, symbol)) = mark
                && let Some(index) = self.bounds.index(*pos)
                && (!self.is_wall[index] || own_meaning(symbol).is_some())
                && self.has_object.insert(index)
            {
                self.cells[index] = Cell::new(symbol.clone(), *place);
                self.is_bare[index] = false;
                taken += 1;
            }
        }
        taken
    }

    /// From here on only tiles that nothing stands on are bare.
    fn go_under_the_maze(&mut self) {
        for (is_bare, cell) in self.is_bare.iter_mut().zip(&self.cells) {
            *is_bare &= cell.text == EMPTY;
        }
    }

    fn grid(&self) -> Grid {
        Grid::new(&Vec::from_iter(self.cells.chunks(self.bounds.width as usize)))
    }
}

pub(super) fn flatten(map: &TiledMap) -> Result<Grid, Refusal> {
    let drawings: Vec<Drawing> = map.layers.iter().filter_map(Drawing::of).collect();
    // Of two that are alike, the lower.
    let maze = drawings.iter().rev().max_by_key(|drawing| drawing.likeness_to_a_maze());
    let maze = maze.ok_or_else(|| {
        let message = "this Tiled map has no tile layer with anything on it".into();
        refusal(map.place, message, "Draw the walls on a tile layer.")
    })?;
    let mut canvas = Canvas::new(maze, bounds_of(map, maze, &drawings)?);
    let (mut added, mut left_out) = (Vec::new(), Vec::new());
    let mut is_above = true;
    for layer in map.layers.iter().rev() {
        if std::ptr::eq(layer, maze.layer) {
            is_above = false;
            canvas.go_under_the_maze();
            continue;
        }
        // A plain layer above the maze would hide all the others.
        let covers_all =
            |drawing: Drawing| drawing.is_plain() && drawing.bounds.area() >= canvas.bounds.area();
        let is_veil = is_above && Drawing::of(layer).is_some_and(covers_all);
        let is_shown = layer.is_visible && !is_veil;
        let (all, taken, noun) = match &layer.content {
            Content::Tiles(tiles) => (tiles.len(), is_shown.then(|| canvas.draw(tiles)), "tile"),
            Content::Objects(objects) => {
                (objects.len(), is_shown.then(|| canvas.place(objects)), "object")
            }
        };
        let name = quote(&layer.name);
        match taken {
            _ if all == 0 => {}
            None | Some(0) => left_out.push(name),
            Some(taken) if taken == all => added.push(name),
            Some(taken) => added.push(format!("{taken} of the {} of {name}", plural(all, noun))),
        }
    }
    let mut grid = canvas.grid();
    grid.layer = Some(maze.layer.name.clone());
    grid.problems.extend(account_of(maze.layer, &added, &left_out));
    Ok(grid)
}

/// A wall round the maze is its edge, however large the map is.
fn bounds_of(map: &TiledMap, maze: &Drawing, drawings: &[Drawing]) -> Result<Bounds, Refusal> {
    let shown = drawings.iter().filter(|drawing| drawing.layer.is_visible).chain([maze]);
    let drawn = shown.flat_map(|drawing| drawing.tiles).map(|tile| tile.pos);
    let bounds = match map.size {
        _ if maze.is_walled() => maze.bounds,
        Some(size) => Bounds { corner: Pos::default(), width: size.x, height: size.y },
        None => Bounds::round(drawn).unwrap_or(maze.bounds),
    };
    if bounds.width.max(bounds.height) > MAX_SIDE as i32 {
        return Err(too_large(maze.layer.place, bounds.width, bounds.height));
    }
    Ok(bounds)
}

/// Where there was a choice, what became of each layer.
fn account_of(maze: &Layer, added: &[String], left_out: &[String]) -> Option<Diagnostic> {
    let mut message = format!("the maze is the layer {}", quote(&maze.name));
    if !added.is_empty() {
        message += &format!(", with {} added", added.join(", "));
    }
    if !left_out.is_empty() {
        message += &format!(". Left out: {}", left_out.join(", "));
    }
    let hint =
        "In Tiled, hide a layer to leave it out. To have another taken for the maze, call it Maze.";
    let account = Diagnostic::error(maze.place, message, hint);
    (added.len() + left_out.len() > 0).then_some(Diagnostic {
        severity: Severity::Warning,
        is_general: true,
        ..account
    })
}
