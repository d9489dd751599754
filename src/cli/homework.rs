//! `wakka homework`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::value_parser;

use super::report::shown_name;
use super::{CommandResult, Failure, files};
use crate::format::{Format, MAX_BYTES};
use crate::rules::turns::PROMPT;
use crate::tools::homework::{FEWEST_BOARDS, choose_boards};
use crate::{Dir, Map};

/// The extensions of the files beside a board.
pub(super) const MOVES_EXTENSION: &str = "moves";
pub(super) const OUTPUT_EXTENSION: &str = "out";

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder to write to. No file in it is changed
    dir: PathBuf,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(i64::from(FEWEST_BOARDS)..=99))]
    boards: u32,
    /// Another seed gives other boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
}

/// Each board's own file, its moves and its output.
fn paths(args: &Args) -> impl Iterator<Item = [PathBuf; 3]> {
    (1..=args.boards).map(|number| {
        ["txt", MOVES_EXTENSION, OUTPUT_EXTENSION]
            .map(|extension| args.dir.join(format!("board-{number:02}.{extension}")))
    })
}

/// Refuses a file that is there already, unless its text `is_wanted`.
fn check(path: &Path, is_wanted: impl Fn(&str) -> bool) -> CommandResult {
    let text = || String::from_utf8(files::read(path, MAX_BYTES).ok()?).ok();
    if !files::is_there(path) || path.is_file() && text().is_some_and(|text| is_wanted(&text)) {
        return Ok(());
    }
    Err(Failure::Refused(format!(
        "{}: error: it is there already, so nothing was written. Choose another folder.",
        path.display()
    )))
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    // Choosing boards takes a while, so what no seed could give is refused first.
    files::check_folder(&args.dir)?;
    for [board, moves, output] in paths(args) {
        check(&board, |text| Map::parse(text).is_ok_and(|map| map.format == Format::Hw6))?;
        check(&moves, |text| text.lines().all(|line| Dir::from_word(line).is_some()))?;
        check(&output, |text| text.contains(PROMPT))?;
    }
    let boards = choose_boards(args.boards as usize, args.seed).ok_or_else(|| {
        Failure::Refused("error: so few boards cannot expose every mistake. Ask for more.".into())
    })?;
    let texts =
        boards.into_iter().flat_map(|(board, exercise)| [board, exercise.input(), exercise.output]);
    let contents: Vec<(PathBuf, String)> = paths(args).flatten().zip(texts).collect();
    contents.iter().try_for_each(|(path, text)| check(path, |there| there == text))?;
    files::make_folder(&args.dir)?;
    for (path, text) in contents.iter().filter(|(path, _)| !files::is_there(path)) {
        files::create(path, text.as_bytes())?;
    }
    let dir = shown_name(&args.dir).replace(char::is_control, " ");
    writeln!(
        out,
        "{} boards are in {dir}, each with its moves and the output to expect.",
        args.boards
    )?;
    Ok(writeln!(
        out,
        "To mark a program: wakka grade {} --run 'python3 hw6.py'",
        shell_words::quote(&dir)
    )?)
}
