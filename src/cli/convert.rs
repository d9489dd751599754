//! `wakka convert`: a map in another format.

use std::io::Write;
use std::path::PathBuf;

use super::{CommandResult, files, tell};
use crate::Config;
use crate::format::{Format, write};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A map file, the name of a bundled map, or - for stdin
    map: PathBuf,
    #[command(flatten)]
    legend: files::LegendArg,
    #[command(flatten)]
    maze: files::MazeArg,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Fenced,
    Hw6,
    Lay,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let format = match args.to {
        Target::Fenced => Format::Fenced,
        Target::Hw6 => Format::Hw6,
        Target::Lay => Format::Lay,
    };
    let file = files::map(&args.map, &args.legend, &Config::default())?;
    let write::Converted { text, losses } =
        write::convert(&file.mazes[args.maze.number(&args.map, &file)?], format);
    for loss in losses.iter() {
        tell(&format!("warning: {loss}"));
    }
    Ok(out.write_all(text.as_bytes())?)
}
