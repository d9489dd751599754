mod entries;
mod operations;
mod pieces;
mod properties;
mod section;
mod sketch;
mod strokes;
mod text;

use super::{Draft, Mirror, Tool};
use crate::basics::grid::Pos;
use crate::format::write::fence;

const ARCADE: &str = include_str!("../../../../maps/arcade.txt");

fn fenced(rows: &[&str], section: &str) -> String {
    fence(rows[0].len(), rows.concat().as_bytes(), section)
}

fn drawn(rows: &[&str]) -> Draft {
    Draft::open(&fenced(rows, ""))
}

impl Draft {
    fn rows(&self) -> Vec<&str> {
        self.symbols()
            .chunks(self.width() as usize)
            .map(|row| str::from_utf8(row).unwrap())
            .collect()
    }

    fn draw(&mut self, tool: Tool, symbol: u8, mirror: Mirror, path: &[(i32, i32)]) {
        self.begin(tool, symbol, mirror, Pos::new(path[0].0, path[0].1)).unwrap();
        for &(x, y) in path[1..].iter() {
            self.drag(Pos::new(x, y));
        }
        self.end();
    }

    fn put(&mut self, symbol: u8, x: i32, y: i32) {
        self.draw(Tool::Pencil, symbol, Mirror::None, &[(x, y)]);
    }
}
