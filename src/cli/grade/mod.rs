//! `wakka grade`.

mod folder;
mod sheet;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;
use rayon::prelude::*;
use serde::Serialize;

use super::CommandResult;
use super::program::{CommandLine, Mishap, Program};
use super::report::{progress_bar, shown_name};
use crate::homework::{Answer, Difference, Exercise, LONGEST_OUTPUT, Marks};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A folder of boards, as `wakka homework` writes it, or of your own
    dir: PathBuf,
    /// A program to mark. It gets a board's path as its last argument, and runs with your rights. Give it once for each
    #[arg(long = "run", value_name = "CMD", required = true)]
    programs: Vec<CommandLine>,
    /// Compare only as far as the ghosts' lines of the first round
    #[arg(long)]
    one_round: bool,
    /// How long a program may take on one board
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = value_parser!(u64).range(1..=3_600_000))]
    time_limit: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print CSV, with a row for each program
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

/// How one program has done.
#[derive(Serialize)]
struct Grade {
    command: String,
    passed: usize,
    total: usize,
    diagnosis: Option<String>,
    /// The boards' names.
    failed: Vec<String>,
    first_difference: Option<FirstDifference>,
}

#[derive(Serialize)]
struct FirstDifference {
    board: String,
    #[serde(flatten)]
    difference: Difference,
    #[serde(flatten)]
    ending: Ending,
}

#[derive(Default, Serialize)]
struct Ending {
    /// Why the program was stopped, if it was.
    mishap: Option<String>,
    /// The end of its standard error.
    last_words: String,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let (paths, exercises) = folder::read(&args.dir)?;
    let bar = progress_bar(args.programs.len() * paths.len());
    let grade = |command: &CommandLine| {
        let attempts = paths
            .par_iter()
            .zip(&exercises)
            .map(|(path, exercise)| attempt(command, path, exercise, args));
        let (answers, endings): (Vec<_>, Vec<_>) = attempts.inspect(|_| bar.inc(1)).unzip();
        Grade::of(command, &paths, Marks::of(&exercises, &answers, args.one_round), endings)
    };
    let grades: Vec<Grade> = args.programs.iter().map(grade).collect();
    drop(bar);
    Ok(match (args.json, args.csv) {
        (true, _) => writeln!(out, "{:#}", serde_json::json!(grades)),
        (_, true) => sheet::write_csv(&grades, out),
        _ => sheet::write_text(&grades, out),
    }?)
}

fn attempt(
    command: &CommandLine,
    board: &Path,
    exercise: &Exercise,
    args: &Args,
) -> (Answer, Ending) {
    let words = [&command.words[..], &[board.to_string_lossy().into_owned()]].concat();
    let (mut output, mut ending) = (Vec::new(), Ending::default());
    let outcome = Program::start(&words, false).and_then(|mut program| {
        let limit = Duration::from_millis(args.time_limit);
        let outcome = program.finish(exercise.input().as_bytes(), limit, LONGEST_OUTPUT);
        (output, ending.last_words) = (program.take_output(), program.last_words());
        outcome
    });
    ending.mishap = outcome.as_ref().err().map(Mishap::to_string);
    let output = String::from_utf8_lossy(&output).into_owned();
    (Answer { output, is_cut_off: outcome.is_err() }, ending)
}

impl Grade {
    fn of(command: &CommandLine, paths: &[PathBuf], marks: Marks, endings: Vec<Ending>) -> Grade {
        let failures: Vec<FirstDifference> = (paths.iter().zip(marks.differences).zip(endings))
            .filter_map(|((path, difference), ending)| {
                let board = shown_name(path.file_name()?);
                Some(FirstDifference { board, difference: difference?, ending })
            })
            .collect();
        Grade {
            command: command.text.clone(),
            passed: paths.len() - failures.len(),
            total: paths.len(),
            diagnosis: marks.diagnosis,
            failed: failures.iter().map(|failure| failure.board.clone()).collect(),
            first_difference: failures.into_iter().next(),
        }
    }
}
