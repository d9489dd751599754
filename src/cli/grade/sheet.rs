//! Grades, for a terminal and for a spreadsheet.

use std::io::{self, Write};

use serde_json::json;

use super::{FirstDifference, Grade};
use crate::basics::diagnostic::plural;
use crate::cli::report;
use crate::format::printable;

const LONGEST_QUOTE: usize = 200;

/// What a program wrote, made safe.
fn quoted(line: &str) -> String {
    let shown: String = line.chars().take(LONGEST_QUOTE).map(printable).collect();
    if line.chars().nth(LONGEST_QUOTE).is_some() { shown + "…" } else { shown }
}

impl FirstDifference {
    fn place(&self) -> String {
        match self.difference.after_moves {
            0 => format!("{}, before the first move", quoted(&self.board)),
            moves => format!("{}, after {}", quoted(&self.board), plural(moves, "move")),
        }
    }

    fn lines(&self) -> [String; 2] {
        let lines = [&self.difference.expected, &self.difference.got];
        lines.map(|line| line.as_deref().map_or("(the end of the output)".into(), quoted))
    }
}

pub(super) fn write_text(grades: &[Grade], out: &mut dyn Write) -> io::Result<()> {
    for Grade { command, passed, total, diagnosis, first_difference, not_run, .. } in grades {
        let Some(passed) = passed else {
            let cause = quoted(not_run.as_deref().unwrap_or_default());
            writeln!(out, "Not run: {}\n  {cause}\n", quoted(command))?;
            continue;
        };
        writeln!(out, "{passed} of {total}: {}", quoted(command))?;
        let Some(first @ FirstDifference { difference, ending, .. }) = first_difference else {
            continue;
        };
        if let Some(diagnosis) = diagnosis {
            writeln!(out, "  Mistake: {diagnosis}")?;
        }
        writeln!(out, "  First on {}:", first.place())?;
        if difference.expected != difference.got {
            for line in &difference.context {
                writeln!(out, "               {}", quoted(line))?;
            }
            let [expected, got] = first.lines();
            writeln!(out, "    expected | {expected}\n    got      | {got}")?;
        }
        if let Some(failure) = &ending.failure {
            writeln!(out, "    It failed because {failure}.")?;
        }
        for line in ending.last_words.lines() {
            writeln!(out, "    stderr   | {}", quoted(line))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub(super) fn write_csv(grades: &[Grade], out: &mut dyn Write) -> io::Result<()> {
    let row = |grade: &Grade| {
        let first = grade.first_difference.as_ref();
        let [expected, got] = first.map(FirstDifference::lines).unwrap_or_default();
        let fields = [
            ("command", json!(grade.command)),
            ("passed", json!(grade.passed)),
            ("total", json!(grade.total)),
            ("diagnosis", json!(grade.diagnosis)),
            ("first_difference", json!(first.map(FirstDifference::place))),
            ("expected", json!(expected)),
            ("got", json!(got)),
            ("mishap", json!(first.and_then(|first| first.ending.failure.as_ref()))),
            ("not_run", json!(grade.not_run)),
        ];
        fields.map(|(key, value)| (key.to_owned(), value)).into()
    };
    report::write_csv(&grades.iter().map(row).collect::<Vec<_>>(), out)
}
