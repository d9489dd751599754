//! What a program sees of a maze that never changes.

use std::sync::OnceLock;

use serde::ser::{Serialize, SerializeMap, SerializeStruct, Serializer};

use super::planes::FirstPlanes;
use crate::basics::grid::{Dir, Pos};
use crate::game::{Game, Setup};
use crate::maze::{self, Graph, Node};

/// A tile's column and row, counted from 0 at the top left.
pub type Tile = (i32, i32);

impl From<Pos> for Tile {
    fn from(Pos { x, y }: Pos) -> Tile {
        (x, y)
    }
}

/// The walls and the ways. Columns that a map hides at the ends of its tunnels are part of it.
pub struct Layout {
    pub(super) graph: Graph,
    pub(super) first_planes: OnceLock<FirstPlanes>,
}

impl Layout {
    /// In tiles.
    pub fn width(&self) -> i32 {
        self.graph.width
    }

    /// In tiles.
    pub fn height(&self) -> i32 {
        self.graph.height
    }

    /// All beyond the edges is wall too.
    pub fn is_wall(&self, tile: Tile) -> bool {
        self.node(tile).is_none_or(|node| node.tile == maze::Tile::Wall)
    }

    /// Where the player's move from a tile ends, across edges and through teleports, if he can make it.
    pub fn exit(&self, tile: Tile, dir: Dir) -> Option<Tile> {
        let node = self.node(tile).filter(|node| node.player_exits.has(dir))?;
        Some(self.graph[node.next[dir as usize]].pos.into())
    }

    pub(super) fn node(&self, (x, y): Tile) -> Option<&Node> {
        let pos = Pos::new(x, y);
        self.graph.contains(pos).then(|| &self.graph[self.graph.cell(pos)])
    }

    /// A symbol for each cell, as rows of text.
    pub(super) fn rows<'a>(&self, symbols: &'a [u8]) -> Vec<&'a str> {
        let rows = symbols.chunks(self.width() as usize);
        rows.map(|row| str::from_utf8(row).expect("the symbols are ASCII")).collect()
    }
}

/// The moves from one tile, each by its letter.
struct Exits<'a>(&'a Layout, Tile);

impl Serialize for Exits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut exits = serializer.serialize_map(None)?;
        for dir in Dir::ALL {
            if let Some(tile) = self.0.exit(self.1, dir) {
                exits.serialize_entry(&dir.letter(), &tile)?;
            }
        }
        exits.end()
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fixed = |node: &Node| if node.tile.is_food() { b' ' } else { node.tile.symbol() };
        let walls: Vec<u8> = self.graph.nodes.iter().map(fixed).collect();
        let row = |y| (0..self.width()).map(|x| Exits(self, (x, y))).collect::<Vec<_>>();
        let mut fields = serializer.serialize_struct("Layout", 5)?;
        fields.serialize_field("width", &self.width())?;
        fields.serialize_field("height", &self.height())?;
        fields.serialize_field("hidden", &self.graph.margin)?;
        fields.serialize_field("walls", &self.rows(&walls))?;
        fields.serialize_field("exits", &(0..self.height()).map(row).collect::<Vec<_>>())?;
        fields.end()
    }
}

/// One for each maze of a setup, made when it is first seen.
pub(crate) struct Layouts(Vec<OnceLock<Layout>>);

impl Layouts {
    pub(crate) fn new(setup: &Setup) -> Layouts {
        Layouts(setup.file.mazes.iter().map(|_| OnceLock::new()).collect())
    }

    #[inline]
    pub(crate) fn of(&self, game: &Game) -> &Layout {
        let layout = || Layout { graph: game.graph().clone(), first_planes: OnceLock::new() };
        self.0[game.maze_number()].get_or_init(layout)
    }
}
