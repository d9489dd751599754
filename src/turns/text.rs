//! What the terminal prints. Students compare their programs with it, so every byte counts.

use std::fmt::Write;

use super::{Ending, Reply, Search, Stage, State, World};
use crate::grid::Dir;
use crate::maze::{Cell, Tile};

pub(crate) const PROMPT: &str = "Please enter your move [u(p), d(own), l(eft), or r(ight)]: ";

/// The ghosts' part of one round.
#[derive(Clone)]
pub(super) struct Round {
    pub before: State,
    pub after: State,
    /// For each ghost, from its cell to the player's. Empty if it had no path.
    pub paths: Vec<Vec<Cell>>,
    /// The `Points` line and the ghosts' lines.
    pub lines: String,
}

/// The rounds that follow a move, or that come before the first if `dir` is `None`.
pub(super) fn rounds(world: &World, before: &State, dir: Option<Dir>) -> Vec<Round> {
    let mut state = before.clone();
    let mut search = Search::default();
    let mut rounds: Vec<Round> = Vec::new();
    let has_moved = dir.is_some_and(|dir| world.move_player(&mut state, dir).is_ok());
    let mut reply = if has_moved { Reply::TO_MOVE } else { Reply::OPENING };
    let mut stage =
        if has_moved { Stage::BoxedIn } else { reply.advance(world, &mut state, &mut search) };
    while stage != Stage::Done {
        let (before, mut paths) = (state.clone(), Vec::new());
        let mut lines = format!("Points: {}\n", state.points);
        loop {
            stage = reply.advance(world, &mut state, &mut search);
            if stage != Stage::Searched {
                break;
            }
            let path = search.path();
            let first_move = search.first_step().map(|first| first.dir);
            write_ghost(&mut lines, world, &world.names[paths.len()], first_move, &path);
            paths.push(path);
        }
        rounds.push(Round { before, after: state.clone(), paths, lines });
    }
    rounds
}

fn write_ghost(text: &mut String, world: &World, name: &str, dir: Option<Dir>, path: &[Cell]) {
    let _ = match dir {
        Some(dir) => write!(text, "Ghost {name}: {} {}", dir.letter(), path.len() - 1),
        None => write!(text, "Ghost {name}: no path"),
    };
    for &cell in path {
        let pos = world.graph[cell].pos;
        let _ = write!(text, " ({}, {})", pos.y, pos.x);
    }
    text.push('\n');
}

/// All that is printed between two prompts. `state` is where the rounds lead.
pub(super) fn turn(world: &World, rounds: &[Round], state: &State, one_round: bool) -> String {
    let mut text = String::new();
    write_board(&mut text, world, rounds.first().map_or(state, |round| &round.before));
    for round in rounds {
        text += &round.lines;
        if state.ending == Some(Ending::Won) {
            return text + "Pac-man is full!\n";
        }
        if one_round {
            return text;
        }
        text.push('\n');
        write_board(&mut text, world, &round.after);
    }
    if state.ending == Some(Ending::Lost) {
        text += "A ghost is not hungry any more!\n";
    }
    text
}

/// With its labels, and a blank line after it.
fn write_board(text: &mut String, world: &World, state: &State) {
    let graph = &world.graph;
    let symbol = |cell| match graph[cell].tile {
        _ if world.has_dot(state, cell) => b'.',
        Tile::Dot | Tile::Energizer => b' ',
        tile => tile.symbol(),
    };
    let mut symbols: Vec<u8> = graph.cells().map(symbol).collect();
    symbols[state.player as usize] = b'P';
    // Backwards, so that the first ghost to reach the player is the one that shows.
    for (&cell, name) in state.ghosts.iter().zip(&world.names).rev() {
        let letter = name.as_bytes()[0];
        symbols[cell as usize] =
            if world.has_dot(state, cell) { letter.to_ascii_uppercase() } else { letter };
    }
    let margin = (graph.height - 1).to_string().len();
    let _ = write!(text, "{:margin$} ", "");
    text.extend(('0'..='9').cycle().take(graph.width as usize));
    for (number, row) in symbols.chunks(graph.width as usize).enumerate() {
        let _ = write!(text, "\n{number:margin$} ");
        text.extend(row.iter().map(|&symbol| char::from(symbol)));
    }
    *text += "\n\n";
}
