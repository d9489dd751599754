//! The solver, for someone in the middle of a turn-based game.

use serde::Serialize;

use super::{JobFailure, JobProgress, OnProgress};
use crate::ai::solver::{Answer, SLICE, Solver, SolverLimits, Verdict};
use crate::game::replay::{Replay, Rerun};
use crate::game::{Game, History};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Hint {
    pub answer: Answer,
    /// Where the position is lost: how many moves to take back to one that is known to be winnable.
    pub undo: Option<u32>,
}

pub(crate) fn solver_for(game: &Game) -> Result<Solver, JobFailure> {
    let Some((world, state)) = game.turns() else {
        return Err(JobFailure::new("the solver is for the turn-based game"));
    };
    // Someone is waiting, and the wasm is several times slower than the command.
    let usual = SolverLimits::default();
    Ok(Solver::new(world.clone(), state, SolverLimits { work: usual.work / 4, ..usual }))
}

fn solve(game: &Game, on_progress: OnProgress) -> Result<Answer, JobFailure> {
    let mut solver = solver_for(game)?;
    loop {
        if let Some(answer) = solver.advance(SLICE) {
            return Ok(answer);
        }
        on_progress(&|| solver.progress().into());
    }
}

fn played(replay: Replay, on_progress: OnProgress) -> Result<History, JobFailure> {
    let mut rerun = Rerun::of(replay)?;
    rerun.finish(|done, all| on_progress(&|| JobProgress::of(done as usize, all as usize)))?;
    Ok(rerun.history)
}

pub(super) fn solve_from_the_end(
    replay: &[u8],
    on_progress: OnProgress,
) -> Result<Answer, JobFailure> {
    solve(played(Replay::decode(replay)?, on_progress)?.game(), on_progress)
}

pub(super) fn hint(replay: &[u8], on_progress: OnProgress) -> Result<Hint, JobFailure> {
    let history = played(Replay::from_plain(replay)?, on_progress)?;
    let answer = solve(history.game(), on_progress)?;
    let mut last_winnable = None;
    // Whatever leads to a winnable position is winnable too, so the last one can be found by halving.
    let mut open = 0..if answer.verdict == Verdict::Unwinnable { history.position() } else { 0 };
    while !open.is_empty() {
        let middle = open.start.midpoint(open.end);
        if solve(&history.game_at(middle), on_progress)?.verdict == Verdict::Winnable {
            (last_winnable, open.start) = (Some(middle), middle + 1);
        } else {
            open.end = middle;
        }
    }
    Ok(Hint { answer, undo: last_winnable.map(|step| history.position() - step) })
}
