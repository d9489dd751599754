//! What the solver found, for programs and for people.

use serde::Serialize;

use super::Workspace;
use crate::basics::diagnostic::plural;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Answer {
    pub verdict: Verdict,
    /// The win, in `udlr`. Empty if none was found.
    pub moves: String,
    /// No win is shorter.
    pub optimal: bool,
    /// The best that was found short of a win.
    pub most_dots: Option<MostDots>,
    /// One sentence, which says what is proved and what is not.
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MostDots {
    /// The count includes dots that were eaten before the search.
    pub dots: u32,
    pub moves: String,
    /// No line gets more.
    pub proved: bool,
}

impl Answer {
    pub(super) fn new(workspace: &Workspace) -> Answer {
        let moves: String = workspace.best.moves.iter().map(|dir| dir.letter()).collect();
        let proved = workspace.is_settled();
        if workspace.has_win() {
            let length = plural(moves.len(), "move");
            let summary = match (moves.len(), proved) {
                (0, _) => "The game is already won.".into(),
                (_, true) => format!("Winnable in {length}, which is proved to be the shortest."),
                (_, false) => format!(
                    "Found a win in {length}, but it is not proved to be the shortest, \
                     which takes at least {}.",
                    workspace.floor.max(1)
                ),
            };
            let verdict = Verdict::Winnable;
            return Answer { verdict, moves, optimal: proved, most_dots: None, summary };
        }
        let (dots, all) = (workspace.best.points, workspace.mover.world.graph.reachable_dots);
        let score = format!("{dots} of {}", plural(all as usize, "dot"));
        let summary = if all == 0 {
            "Proved unwinnable: no dot can be reached.".into()
        } else if proved {
            format!("Proved unwinnable: at most {score} can be eaten.")
        } else {
            format!("Unknown: the search reached its limit, and its best line eats {score}.")
        };
        Answer {
            verdict: if proved { Verdict::Unwinnable } else { Verdict::Unknown },
            moves: String::new(),
            optimal: false,
            most_dots: Some(MostDots { dots, moves, proved }),
            summary,
        }
    }
}
