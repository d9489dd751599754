//! A folder of boards, each perhaps with its moves and its output.

use std::path::{Path, PathBuf};

use crate::cli::homework::{MOVES_EXTENSION, OUTPUT_EXTENSION};
use crate::cli::{Failure, files, tell};
use crate::config::{Config, GameKind};
use crate::format::{MAX_BYTES, decode};
use crate::grid::Dir;
use crate::homework::Exercise;
use crate::turns::{PROMPT, World};

/// In the order of their names.
pub(super) fn read(dir: &Path) -> Result<(Vec<PathBuf>, Vec<Exercise>), Failure> {
    let refuse = |cause: String| Failure::Refused(format!("{}: error: {cause}", dir.display()));
    let entries =
        dir.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        entries.map_err(|error| refuse(format!("cannot read it as a folder: {error}")))?;
    paths.sort();
    let mut boards = (Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| may_be_a_board(path)) {
        if let Some(exercise) = exercise(&path)? {
            boards.extend([(path, exercise)]);
        }
    }
    if boards.0.is_empty() {
        return Err(refuse(
            "it holds no board, which is a map named NAME.txt. `wakka homework` writes some."
                .into(),
        ));
    }
    Ok(boards)
}

fn may_be_a_board(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_text = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    path.is_file() && is_text && !is_hidden
}

fn text_of(path: &Path) -> Result<String, Failure> {
    files::accept(path, decode(&files::read(path, MAX_BYTES)?), |_| &[])
}

fn exercise(path: &Path) -> Result<Option<Exercise>, Failure> {
    let beside = |extension| {
        let path = path.with_extension(extension);
        path.exists().then(|| text_of(&path)).transpose()
    };
    let (moves, output) = (beside(MOVES_EXTENSION)?, beside(OUTPUT_EXTENSION)?);
    let world = match world_of(path) {
        // Nothing says that it was meant as a board.
        Err(Failure::Refused(why)) if moves.is_none() && output.is_none() => {
            let why = why.lines().next().unwrap_or_default().replacen(
                ": error: ",
                ": warning: passed over: ",
                1,
            );
            tell(&why);
            return Ok(None);
        }
        world => world?,
    };
    let typed = match (moves, &output) {
        (Some(moves), _) => typed_lines(&moves),
        (None, Some(output)) => echoes_in(output),
        (None, None) => Exercise::moves_for(&world),
    };
    let refuse = |cause: &str| Failure::Refused(format!("{}: error: {cause}", path.display()));
    if typed.is_empty() && output.is_some() {
        return Err(refuse(
            "it has an output, but no moves. Put them in a file named like it, with .moves.",
        ));
    }
    let exercise = Exercise::new(world, typed, output);
    exercise
        .map(Some)
        .ok_or_else(|| refuse("its game prints more than 512 KiB. Give it fewer moves."))
}

fn world_of(path: &Path) -> Result<World, Failure> {
    if text_of(path)?.contains(PROMPT.trim_end()) {
        return Err(Failure::Refused(format!(
            "{}: error: it is a game's output, and no board",
            path.display()
        )));
    }
    let config = Config { game: Some(GameKind::Turns), ..Config::default() };
    let file = files::map(path, &files::LegendArg::default(), &config)?;
    Ok(files::setup(path, file, config)?.turn_based_world(0))
}

/// One move a line. A string of moves, as `wakka solve` prints it, is spread over as many.
fn typed_lines(moves: &str) -> Vec<String> {
    let spread = |line: &str| match line.chars().all(|letter| Dir::from_letter(letter).is_some()) {
        true => line.chars().map(String::from).collect(),
        false => vec![line.to_owned()],
    };
    moves.lines().map(str::trim).flat_map(spread).collect()
}

fn echoes_in(output: &str) -> Vec<String> {
    let echoes = output.lines().filter_map(|line| line.strip_prefix(PROMPT)).map(str::trim);
    echoes.filter(|echo| !echo.is_empty()).map(String::from).collect()
}
