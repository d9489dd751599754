//! A search in words, line by line.

use super::{Algorithm, Method, Variant};

/// The lines at which something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Start,
    Take,
    Arrive,
    Drop,
    Expand,
    Push,
    GiveUp,
}

pub(super) fn of(method: &Method) -> Vec<(Option<Line>, String)> {
    let (marks_early, tests_early) =
        (method.has(Variant::MarkOnPush), method.has(Variant::TestOnPush));
    let next = match method.algorithm {
        Algorithm::Dfs => "the newest cell",
        Algorithm::Bfs => "the oldest cell",
        Algorithm::Ucs => "the lowest cost",
        Algorithm::Greedy => "the lowest estimate",
        Algorithm::Astar => "the lowest cost + estimate",
    };
    let mut lines = Vec::new();
    let mut write = |line: Option<Line>, text: &str| lines.push((line, text.to_owned()));
    write(
        Some(Line::Start),
        if marks_early { "mark and push the start" } else { "push the start" },
    );
    write(None, "while the frontier has cells:");
    write(Some(Line::Take), &format!("  take {next}"));
    if !tests_early {
        write(Some(Line::Arrive), "  if it is the goal: done");
    }
    if !marks_early {
        write(Some(Line::Drop), "  if it is expanded: drop it");
    }
    write(Some(Line::Expand), "  count it as expanded");
    write(None, &format!("  for each neighbour ({}):", method.order));
    write(
        Some(Line::Push),
        if marks_early { "    if unmarked: mark, push it" } else { "    push it" },
    );
    if tests_early {
        write(Some(Line::Arrive), "    if it is the goal: done");
    }
    write(Some(Line::GiveUp), "there is no path");
    lines
}
