//! `wakka verify`.

use std::io::Write;
use std::path::PathBuf;

use super::report::progress_bar;
use super::{CommandResult, Failure, files};
use crate::game;
use crate::replay::{Fault, MAX_FILE_BYTES, Rerun};
use crate::time::FRAME_MICROSECONDS;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A .wakka file
    replay: PathBuf,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let refuse =
        |cause: &str| Failure::Refused(format!("{}: error: {cause}", args.replay.display()));
    let faulty = |fault: Fault| refuse(&fault.to_string());
    let mut rerun = Rerun::open(&files::read(&args.replay, MAX_FILE_BYTES)?).map_err(faulty)?;
    let bar = progress_bar(rerun.steps() as usize);
    rerun.finish(|done, _| bar.set_position(done.into())).map_err(faulty)?;
    drop(bar);
    let Some(recording) = &rerun.replay.recording else {
        return Err(refuse("it holds a map and its settings, but no game. Open it on the page."));
    };
    let (played, steps) = (rerun.history.game(), rerun.steps());
    writeln!(out, "score: {}\nlevel: {}", played.score(), played.level())?;
    if played.setup().is_pack() {
        writeln!(out, "maze: {} of {}", played.maze_number() + 1, played.setup().file.mazes.len())?;
    }
    if played.setup().seats.players > 1 {
        let scores: Vec<String> = played.own_scores().iter().map(u32::to_string).collect();
        writeln!(out, "scores: {}", scores.join(" "))?;
    }
    if played.runs_by_the_clock() {
        let seconds = u64::from(steps) * u64::from(FRAME_MICROSECONDS) / 1_000_000;
        writeln!(out, "game: realtime\nframes: {steps}")?;
        writeln!(out, "time: {}:{:02}", seconds / 60, seconds % 60)?;
    } else {
        writeln!(out, "game: turns\nmoves: {steps}")?;
    }
    let result = match rerun.history.outcome() {
        None => "unfinished",
        Some(game::Outcome::Won) => "won",
        Some(game::Outcome::Lost) if played.runs_by_the_clock() => "game over",
        Some(game::Outcome::Lost) => "lost",
    };
    writeln!(out, "result: {result}")?;
    writeln!(out, "practice: {}", recording.aids.is_practice)?;
    writeln!(out, "autopilot: {}", recording.aids.is_piloted)?;
    Ok(writeln!(out, "checksum: {:08x}", played.checksum())?)
}
