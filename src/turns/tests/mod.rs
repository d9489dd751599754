mod history;
mod rules;
mod searches;

use super::{Game, PROMPT};
use crate::Map;
use crate::grid::Dir;
use crate::rng::{Rng, Stream};

/// A fenced map of these rows, whose edges wrap.
pub(crate) fn fenced(rows: &[&str]) -> Map {
    let fence = "-".repeat(rows[0].len() + 2);
    let rows: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
    Map::parse(format!("{fence}\n{rows}{fence}\n[wakka]\nghosts = none\n"))
        .or_else(|_| Map::parse(format!("{fence}\n{rows}{fence}\n")))
        .unwrap()
}

pub(crate) fn hw6(rows: &[&str]) -> Map {
    Map::parse(format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n"))).unwrap()
}

pub(crate) fn dirs(letters: &str) -> impl Iterator<Item = Dir> {
    letters.chars().map(|letter| Dir::from_word(&letter.to_string()).unwrap())
}

/// A game against breadth-first ghosts, after these moves.
pub(crate) fn played(map: &Map, letters: &str) -> Game {
    let mut game = Game::new(&map.maze, false);
    for dir in dirs(letters) {
        game.play(dir).unwrap();
    }
    game
}

/// A small map with up to three ghosts, which may have gates, teleports and edges that wrap.
pub(crate) fn random_map(seed: u32) -> Map {
    let mut rng = Rng::new(seed, Stream::Generator);
    let (width, height) = (4 + rng.below(5), 3 + rng.below(4));
    let has_pillars = rng.below(2) == 0;
    let mut tile = |index| {
        let is_pillar = has_pillars && index % width % 2 == 1 && index / width % 2 == 1;
        if is_pillar || rng.below(8) == 0 { '#' } else { ' ' }
    };
    let mut tiles: Vec<char> = (0..width * height).map(&mut tile).collect();
    let mut pieces = String::from("P.");
    for (piece, most) in [("G", 3), ("11", 1), ("X", 2), (".", 5), ("22", 1)] {
        pieces += &piece.repeat(rng.below(most + 1) as usize);
    }
    let mut free: Vec<usize> = (0..tiles.len()).collect();
    if pieces.len() > free.len() {
        pieces = "P.G".into();
    }
    for piece in pieces.chars() {
        tiles[free.swap_remove(rng.below(free.len() as u32) as usize)] = piece;
    }
    let rows: Vec<String> = tiles.chunks(width as usize).map(String::from_iter).collect();
    let mut map = fenced(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    map.maze.extras.solid_edges = rng.below(2) == 0;
    map
}

/// The transcript's lines after the last move that it echoes.
fn last_turn(game: &Game) -> Vec<String> {
    let transcript = game.transcript();
    let turn = transcript.trim_end_matches(PROMPT).rsplit(PROMPT).next().unwrap();
    turn.lines().skip(if game.position() == 0 { 0 } else { 2 }).map(String::from).collect()
}
