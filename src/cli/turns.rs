//! `wakka turns`.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use super::{CommandResult, Failure, files, tell};
use crate::config::{Config, GameKind, SearchMethod};
use crate::format::printable;
use crate::grid::Dir;
use crate::turns::{Narration, PROMPT, PathSearch, State, World};

const LONGEST_LINE: usize = 1 << 16;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Stop after the first round
    #[arg(long)]
    one_round: bool,
}

/// The arguments that set up a turn-based game.
#[derive(clap::Args)]
pub(super) struct BoardArgs {
    /// A map in any format, or the name of a bundled one
    map: PathBuf,
    #[command(flatten)]
    legend: files::LegendArg,
    #[command(flatten)]
    maze: files::MazeArg,
    /// How the ghosts find their paths [default: as the map says, or bfs]
    #[arg(long, value_enum, ignore_case = true)]
    search: Option<SearchArg>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SearchArg {
    /// Breadth-first: the fewest steps
    Bfs,
    /// The least cost, where steps along dots are cheaper
    Dijkstra,
}

impl BoardArgs {
    pub(super) fn load(&self) -> Result<World, Failure> {
        let config = Config { game: Some(GameKind::Turns), ..Config::default() };
        let config = match self.search {
            Some(SearchArg::Bfs) => config.with_search(SearchMethod::Bfs),
            Some(SearchArg::Dijkstra) => config.with_search(SearchMethod::Dijkstra),
            None => config,
        };
        let file = files::map(&self.map, &self.legend, &config)?;
        let number = self.maze.number(&self.map, &file)?;
        Ok(files::setup(&self.map, file, config)?.turn_based_world(number))
    }
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let world = args.board.load()?;
    let mut search = PathSearch::default();
    let mut next = Some(Narration::opening(&world));
    while let Some(narration) = next {
        let narration = narration.finished(&world, &mut search);
        out.write_all(narration.text(&world, args.one_round).as_bytes())?;
        if narration.state().ending.is_some() || args.one_round && narration.has_a_round() {
            break;
        }
        next = ask_for_move(&world, narration.state(), out)?;
        writeln!(out)?;
    }
    Ok(())
}

/// Asks until a move is valid, and begins it. `None` at the end of input.
fn ask_for_move(
    world: &World,
    state: &State,
    out: &mut dyn Write,
) -> io::Result<Option<Narration>> {
    let mut input = io::stdin().lock();
    loop {
        out.write_all(PROMPT.as_bytes())?;
        out.flush()?;
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        if bytes.len() > LONGEST_LINE {
            let cause = format!(
                "a line of input is longer than {LONGEST_LINE} bytes. Give one move a line."
            );
            return Err(io::Error::other(cause));
        }
        let line = String::from_utf8_lossy(&bytes);
        // Some shells put a byte-order mark before what they pipe.
        let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        if !input.is_terminal() {
            writeln!(out, "{}", line.chars().map(printable).collect::<String>())?;
        }
        match Dir::from_word(line.trim()).map(|dir| world.destination(state, dir).and(Ok(dir))) {
            Some(Ok(dir)) => return Ok(Narration::of_move(world, state, dir)),
            Some(Err(refusal)) => tell(refusal.reason()),
            None => tell("That is not a move. Type u, d, l or r."),
        }
    }
}
