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
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !path.is_file() || is_hidden || [MOVES_EXTENSION, OUTPUT_EXTENSION].contains(&&*extension) {
        return false;
    }
    let is_named_so = ["", "txt", "lay"].contains(&&*extension);
    if !is_named_so {
        tell(&format!(
            "{}: warning: passed over: a board's name ends in .txt or .lay",
            path.display()
        ));
    }
    is_named_so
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
        (Some(moves), _) => typed_lines(&moves, &path.with_extension(MOVES_EXTENSION)),
        (None, Some(output)) => echoes_in(output),
        (None, None) => Exercise::moves_for(&world),
    };
    let refuse = |cause: &str| Failure::Refused(format!("{}: error: {cause}", path.display()));
    if typed.is_empty() && output.is_some() {
        return Err(refuse(
            "it has an output, but no moves. Put them in a file named like it, with .moves.",
        ));
    }
    let exercise = Exercise::new(world, typed, output)
        .ok_or_else(|| refuse("its game prints more than 512 KiB. Give it fewer moves."))?;
    if !exercise.output.contains("Points:") {
        return Err(refuse("none of its moves can be made, so it would test nothing"));
    }
    Ok(Some(exercise))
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

/// A line for each move, whether the file has words, letters or a string such as `wakka solve` prints.
fn typed_lines(moves: &str, path: &Path) -> Vec<String> {
    let mut typed = Vec::new();
    for (number, line) in (1..).zip(moves.lines()) {
        for word in line.split([' ', '\t', ',']).filter(|word| !word.is_empty()) {
            let letters = word.chars().map(String::from);
            if letters.clone().all(|letter| Dir::from_word(&letter).is_some()) {
                typed.extend(letters);
                continue;
            } else if Dir::from_word(word).is_none() {
                let (file, shown) = (path.display(), word.chars().take(40).collect::<String>());
                tell(&format!(
                    "{file}: warning: line {number}: `{shown}` is no move. It is typed, and must be refused."
                ));
            }
            typed.push(word.into());
        }
    }
    typed
}

fn echoes_in(output: &str) -> Vec<String> {
    let echoes = output.lines().filter_map(|line| line.strip_prefix(PROMPT)).map(str::trim);
    echoes.filter(|echo| !echo.is_empty()).map(String::from).collect()
}
