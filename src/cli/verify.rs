//! `wakka verify`.

use std::io::Write;
use std::path::PathBuf;

use super::{Failure, Outcome, files};
use crate::realtime::FRAME_MICROSECONDS;
use crate::replay::{Fault, MAX_FILE_BYTES, Played, Rerun};
use crate::turns::Ending;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A .wakka file
    replay: PathBuf,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let refuse =
        |cause: &str| Failure::Refused(format!("{}: error: {cause}", args.replay.display()));
    let faulty = |fault: Fault| refuse(&fault.to_string());
    let mut rerun = Rerun::open(&files::read(&args.replay, MAX_FILE_BYTES)?).map_err(faulty)?;
    rerun.advance(u32::MAX).map_err(faulty)?;
    let Some(recording) = &rerun.recording else {
        return Err(refuse("it holds a map and its settings, but no game. Open it on the page."));
    };
    let played = &rerun.played;
    writeln!(out, "score: {}\nlevel: {}", played.score(), played.level())?;
    let result = match played {
        Played::Realtime(timeline) => {
            let seconds = u64::from(played.len()) * u64::from(FRAME_MICROSECONDS) / 1_000_000;
            writeln!(out, "game: realtime\nframes: {}", played.len())?;
            writeln!(out, "time: {}:{:02}", seconds / 60, seconds % 60)?;
            timeline.is_over().then_some("game over")
        }
        Played::Turns(game) => {
            writeln!(out, "game: turns\nmoves: {}", played.len())?;
            game.state().ending.map(|ending| if ending == Ending::Won { "won" } else { "lost" })
        }
    };
    writeln!(out, "result: {}", result.unwrap_or("unfinished"))?;
    writeln!(out, "practice: {}", recording.aids.is_practice)?;
    writeln!(out, "autopilot: {}", recording.aids.is_piloted)?;
    Ok(writeln!(out, "checksum: {:08x}", played.checksum())?)
}
