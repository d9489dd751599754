//! `wakka turns`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use super::{Failure, Outcome, files, tell};
use crate::Config;
use crate::grid::Dir;
use crate::turns::{Game, PROMPT};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: Board,
    /// Stop after the first round
    #[arg(long)]
    one_round: bool,
}

/// The arguments that set up a turn-based game.
#[derive(clap::Args)]
pub(super) struct Board {
    /// A map in any format, or the name of a bundled one
    map: PathBuf,
    #[command(flatten)]
    legend: files::LegendArg,
    /// How the ghosts find their paths
    #[arg(long, value_enum, ignore_case = true, default_value_t = Method::Bfs)]
    search: Method,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    /// Breadth-first: the fewest steps
    Bfs,
    /// The least cost, where steps along dots are cheaper
    Dijkstra,
}

impl Board {
    pub(super) fn load(&self) -> Result<Game, Failure> {
        let map = files::map(&self.map, &self.legend, &Config::default())?;
        match map.walled_in {
            Some(refusal) => Err(Failure::Refused(files::describe(&self.map, &[refusal]))),
            None => Ok(Game::new(&map.maze, self.search == Method::Dijkstra)),
        }
    }
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let mut game = args.board.load()?;
    loop {
        out.write_all(game.latest_text(args.one_round).as_bytes())?;
        let has_had_round = !game.last_round_text().is_empty();
        if game.state().ending.is_some() || args.one_round && has_had_round {
            return Ok(());
        }
        let has_moved = ask_for_move(&mut game, out)?;
        writeln!(out)?;
        if !has_moved {
            return Ok(());
        }
    }
}

/// Asks until a move is valid, and plays it. False at the end of input.
fn ask_for_move(game: &mut Game, out: &mut dyn Write) -> io::Result<bool> {
    let mut input = io::stdin().lock();
    loop {
        out.write_all(PROMPT.as_bytes())?;
        out.flush()?;
        let mut bytes = Vec::new();
        if input.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(false);
        }
        let line = String::from_utf8_lossy(&bytes);
        // Some shells put a byte-order mark before what they pipe.
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        if !input.is_terminal() {
            writeln!(out, "{line}")?;
        }
        match Dir::from_word(line.trim()).map(|dir| game.play(dir)) {
            Some(Ok(_)) => return Ok(true),
            Some(Err(refusal)) => tell(refusal.reason()),
            None => tell("That is not a move. Type u, d, l or r."),
        }
    }
}
