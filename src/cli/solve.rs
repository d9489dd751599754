//! `wakka solve`.

use std::io::{self, Write};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::CommandResult;
use super::turns::BoardArgs;
use crate::ai::solver::{Answer, SLICE, Solver, SolverLimits};

const BAR_STEPS: u16 = 1000;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let world = args.board.load()?;
    let start = world.first_position();
    let answer = solve(Solver::new(world, &start, SolverLimits::default()));
    if args.json {
        let json = serde_json::to_string_pretty(&answer).map_err(io::Error::from)?;
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(out, "{}", answer.summary)?;
    let moves = answer.most_dots.map_or(answer.moves, |most| most.moves);
    if !moves.is_empty() {
        writeln!(out, "Moves: {moves}")?;
    }
    Ok(())
}

/// The bar draws itself on stderr, and only if that is a terminal.
fn solve(mut solver: Solver) -> Answer {
    let style = ProgressStyle::with_template("{bar:30} {percent}% of the budget, {msg} positions")
        .expect("the template is valid");
    let bar = ProgressBar::new(BAR_STEPS.into()).with_style(style);
    loop {
        if let Some(answer) = solver.advance(SLICE) {
            bar.finish_and_clear();
            return answer;
        }
        let progress = solver.progress();
        bar.set_message(HumanCount(progress.nodes.into()).to_string());
        bar.set_position((progress.fraction * f32::from(BAR_STEPS)) as u64);
    }
}
