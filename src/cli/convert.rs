//! `wakka convert`: a map in another format.

use std::io::Write;

use super::{CommandResult, files, tell};
use crate::Config;
use crate::format::{Format, write};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    maze: files::MazeArgs,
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
    let (file, number) = args.maze.read(&Config::default())?;
    if let Some(layer) = &file.mazes[number].layer {
        tell(&format!("note: the maze is the layer `{layer}`"));
    }
    let write::Converted { text, losses } = write::convert(&file.mazes[number], format);
    for loss in losses.iter() {
        tell(&format!("warning: {loss}"));
    }
    Ok(out.write_all(text.as_bytes())?)
}
