//! `wakka homework`.

use std::io::Write;
use std::path::PathBuf;

use clap::value_parser;

use super::report::shown_name;
use super::{CommandResult, Failure, files};
use crate::homework::{FEWEST_BOARDS, choose_boards};

/// Of the files beside a board.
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

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let boards = choose_boards(args.boards as usize, args.seed).ok_or_else(|| {
        Failure::Refused("error: so few boards cannot expose every mistake. Ask for more.".into())
    })?;
    let mut contents = Vec::new();
    for (number, (text, exercise)) in (1..).zip(boards) {
        let path = args.dir.join(format!("board-{number:02}.txt"));
        contents.push((path.with_extension(MOVES_EXTENSION), exercise.input()));
        contents.push((path.with_extension(OUTPUT_EXTENSION), exercise.output));
        contents.push((path, text));
    }
    let differs = |(path, text): &&(PathBuf, String)| {
        path.exists() && !files::read(path, text.len()).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    if let Some((path, _)) = contents.iter().find(differs) {
        return Err(Failure::Refused(format!(
            "{}: error: it is there already, so nothing was written. Choose another folder.",
            path.display()
        )));
    }
    contents.iter().try_for_each(|(path, text)| files::write(path, text))?;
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
