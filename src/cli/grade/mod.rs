//! `wakka grade`.

mod folder;
mod run_folder;
mod sheet;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::CommandResult;
use super::program::{CommandLine, Program, RunFailure};
use super::report::{fail_for_not_run, progress_bar, shown_name};
use crate::tools::homework::{Answer, Difference, Exercise, LONGEST_OUTPUT, Marks};
use folder::{Board, Folder};
use run_folder::{RunFolder, RunFolderPlan};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A folder of boards, as `wakka homework` writes it, or of your own
    dir: PathBuf,
    /// A program to mark. It gets the path of a copy of a board as its last argument, and runs with your rights. Give it once for each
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
    /// One that was not run has no mark.
    passed: Option<usize>,
    total: usize,
    diagnosis: Option<String>,
    /// The boards' names.
    failed: Vec<String>,
    first_difference: Option<FirstDifference>,
    /// Why it was not run.
    #[serde(skip_serializing_if = "Option::is_none")]
    not_run: Option<String>,
}

#[derive(Serialize)]
struct FirstDifference {
    board: String,
    #[serde(flatten)]
    difference: Difference,
    #[serde(flatten)]
    ending: Ending,
}

#[derive(Serialize)]
struct Ending {
    /// Why the program was stopped, if it was.
    #[serde(rename = "mishap")]
    failure: Option<String>,
    /// The end of its standard error.
    last_words: String,
}

/// One run of a program on one board.
struct Attempt {
    answer: Answer,
    ending: Ending,
    /// Why it seems not to have been run.
    not_run: Option<String>,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let folder = folder::read(&args.dir)?;
    let bar = progress_bar(args.programs.len() * folder.boards.len());
    let grade = |command| match attempt_all(command, &folder, args, &bar) {
        Ok(attempts) => Grade::of(command, &folder, attempts, args.one_round),
        Err(cause) => Grade { not_run: Some(cause), ..Grade::unmarked(command, &folder) },
    };
    let grades: Vec<Grade> = args.programs.iter().map(grade).collect();
    drop(bar);
    let written = match (args.json, args.csv) {
        (true, _) => writeln!(out, "{:#}", serde_json::json!(grades)),
        (_, true) => sheet::write_csv(&grades, out),
        _ => sheet::write_text(&grades, out),
    };
    let not_run =
        grades.iter().filter_map(|grade| Some((&*grade.command, grade.not_run.as_deref()?)));
    fail_for_not_run(not_run, written)
}

/// # Errors
/// Why the program was not run.
fn attempt_all(
    command: &CommandLine,
    folder: &Folder,
    args: &Args,
    bar: &ProgressBar,
) -> Result<Vec<Attempt>, String> {
    command.check().inspect_err(|_| bar.inc(folder.boards.len() as u64))?;
    let plan = RunFolderPlan::new(folder, command)
        .map_err(|cause| format!("the working folder could not be read: {cause}"))?;
    let attempts = folder.boards.par_iter().zip(&folder.exercises).map(|(board, exercise)| {
        let run_folder =
            plan.lay(board).map_err(|cause| format!("no board could be copied: {cause}"))?;
        attempt(command, &run_folder, exercise, Duration::from_millis(args.time_limit))
    });
    let attempts: Vec<Attempt> = attempts.inspect(|_| bar.inc(1)).collect::<Result<_, _>>()?;
    // A slip in a command shows on every board.
    match attempts.iter().map(|attempt| attempt.not_run.clone()).collect::<Option<Vec<_>>>() {
        Some(mut causes) => Err(causes.swap_remove(0)),
        None => Ok(attempts),
    }
}

fn attempt(
    command: &CommandLine,
    run_folder: &RunFolder,
    exercise: &Exercise,
    limit: Duration,
) -> Result<Attempt, String> {
    let mut program =
        Program::start(&run_folder.command(command), Some(&run_folder.working_folder), false)?;
    let outcome = program.finish(exercise.input().as_bytes(), limit, LONGEST_OUTPUT);
    let not_run = program.why_not_run(command).map(|cause| run_folder.without_its_paths(&cause));
    let output = String::from_utf8_lossy(&program.take_output()).into_owned();
    let ending = Ending {
        failure: outcome.as_ref().err().map(RunFailure::to_string),
        last_words: run_folder.without_its_paths(&program.last_words()),
    };
    Ok(Attempt { answer: Answer { output, is_cut_off: outcome.is_err() }, ending, not_run })
}

impl Grade {
    fn unmarked(command: &CommandLine, folder: &Folder) -> Grade {
        Grade {
            command: command.text.clone(),
            passed: None,
            total: folder.boards.len(),
            diagnosis: None,
            failed: Vec::new(),
            first_difference: None,
            not_run: None,
        }
    }

    fn of(
        command: &CommandLine,
        folder: &Folder,
        attempts: Vec<Attempt>,
        one_round: bool,
    ) -> Grade {
        let (answers, endings): (Vec<_>, Vec<_>) =
            attempts.into_iter().map(|attempt| (attempt.answer, attempt.ending)).unzip();
        let marks = Marks::of(&folder.exercises, &answers, one_round);
        let failures: Vec<FirstDifference> =
            (folder.boards.iter().zip(marks.differences).zip(endings))
                .filter_map(|((Board { path, .. }, difference), ending)| {
                    let board = shown_name(path.file_name()?);
                    Some(FirstDifference { board, difference: difference?, ending })
                })
                .collect();
        Grade {
            passed: Some(folder.boards.len() - failures.len()),
            diagnosis: marks.diagnosis,
            failed: failures.iter().map(|failure| failure.board.clone()).collect(),
            first_difference: failures.into_iter().next(),
            ..Grade::unmarked(command, folder)
        }
    }
}
