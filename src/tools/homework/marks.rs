//! How a program has done on a set of exercises, and why.

use serde::Serialize;

use super::lines::{in_common, that_count};
use super::mistake::Mistake;
use super::{Exercise, student};
use crate::basics::diagnostic::plural;
use crate::rules::turns::PROMPT;

/// A larger board would take too long to play once for each mistake.
const MOST_CELLS_DIAGNOSED: usize = 2500;
const LINES_OF_CONTEXT: usize = 3;

/// What a program made of one exercise.
pub(crate) struct Answer {
    pub output: String,
    /// The program had to be stopped.
    pub is_cut_off: bool,
}

/// Where an output first goes wrong.
#[derive(Debug, Serialize)]
pub(crate) struct Difference {
    /// How often it had asked for a move.
    pub after_moves: usize,
    /// The lines before, which were right.
    pub context: Vec<String>,
    /// Each is `None` at the end of its output.
    pub expected: Option<String>,
    pub got: Option<String>,
}

pub(crate) struct Marks {
    /// For each exercise, nothing if it was passed.
    pub differences: Vec<Option<Difference>>,
    pub diagnosis: Option<String>,
}

/// The lines that count of one exercise.
struct Paper<'a> {
    exercise: &'a Exercise,
    expected: Vec<&'a str>,
    got: Vec<&'a str>,
}

impl Marks {
    pub(crate) fn of(exercises: &[Exercise], answers: &[Answer], is_one_round: bool) -> Marks {
        let papers: Vec<Paper> = (exercises.iter().zip(answers))
            .map(|(exercise, answer)| Paper {
                exercise,
                expected: that_count(&exercise.output, &exercise.typed, is_one_round),
                got: that_count(&answer.output, &exercise.typed, is_one_round),
            })
            .collect();
        let difference = |(paper, answer): (&Paper, &Answer)| {
            (answer.is_cut_off || paper.is_wrong()).then(|| paper.difference())
        };
        Marks {
            differences: papers.iter().zip(answers).map(difference).collect(),
            diagnosis: diagnose(&papers, is_one_round),
        }
    }
}

impl Paper<'_> {
    fn is_wrong(&self) -> bool {
        self.got != self.expected
    }

    fn difference(&self) -> Difference {
        let right = &self.expected[..in_common(&self.expected, &self.got)];
        let context = &right[right.len().saturating_sub(LINES_OF_CONTEXT)..];
        let next = |lines: &[&str]| lines.get(right.len()).map(|&line| line.into());
        Difference {
            after_moves: right.iter().filter(|&&line| line == PROMPT.trim_end()).count(),
            context: context.iter().map(|&line| line.into()).collect(),
            expected: next(&self.expected),
            got: next(&self.got),
        }
    }

    /// Whether a program with this mistake, or with none, prints `lines` as far as their first wrong
    /// one; and how many of them it prints. Later lines count for less, as two programs with one
    /// mistake need not go on alike.
    fn is_printed_by(
        &self,
        mistake: Option<Mistake>,
        lines: &[&str],
        is_one_round: bool,
    ) -> (bool, usize) {
        let Exercise { world, typed, .. } = self.exercise;
        let output = student::output(world, typed, mistake);
        let own = that_count(&output, typed, is_one_round);
        let common = in_common(&own, lines);
        (own == lines || common > in_common(&self.expected, lines), common)
    }
}

/// Names the mistake that fits the most exercises, if it explains most of those that are wrong.
fn diagnose(papers: &[Paper], is_one_round: bool) -> Option<String> {
    let wrong = papers.iter().filter(|paper| paper.is_wrong()).count();
    if wrong == 0 {
        return None;
    }
    let ends_early = |paper: &Paper| {
        paper.got == that_count(&paper.exercise.output, &paper.exercise.typed, true)
    };
    if papers.iter().all(ends_early) {
        return Some(
            "It stops after the first round. If that was the task, grade with --one-round.".into(),
        );
    }
    // A teacher's own board or output may follow rules that our student does not know.
    let is_understood = |paper: &&Paper| {
        paper.exercise.world.graph.nodes.len() <= MOST_CELLS_DIAGNOSED
            && paper.is_printed_by(None, &paper.expected, is_one_round).0
    };
    let papers: Vec<&Paper> = papers.iter().filter(is_understood).collect();
    let evidence_for = |mistake| {
        let (mut fitting, mut lines, mut explained) = (0, 0, 0);
        for paper in &papers {
            let (fits, common) = paper.is_printed_by(Some(mistake), &paper.got, is_one_round);
            fitting += usize::from(fits);
            lines += common;
            explained += usize::from(fits && paper.is_wrong());
        }
        ((fitting, lines, explained), mistake)
    };
    let suspects: Vec<_> = Mistake::all()
        .into_iter()
        .map(evidence_for)
        .filter(|((.., explained), _)| 2 * explained > wrong)
        .collect();
    let strongest @ (.., explained) = suspects.iter().map(|&(evidence, _)| evidence).max()?;
    let mut named: Vec<String> = (suspects.iter())
        .filter(|(evidence, _)| *evidence == strongest)
        .map(|(_, mistake)| mistake.in_words())
        .collect();
    named.dedup();
    let mut diagnosis = named.swap_remove(0);
    if !named.is_empty() {
        diagnosis += &format!(
            " On these boards, {} would look the same.",
            plural(named.len(), "other mistake")
        );
    }
    if explained < wrong {
        diagnosis += &format!(" That explains {explained} of the {wrong} wrong outputs.");
    }
    Some(diagnosis)
}
