//! The lines of an output that count.

use crate::rules::turns::PROMPT;

/// Without blank lines, trailing spaces, or what was typed and echoed. Each prompt is a line.
pub(super) fn that_count<'a>(
    output: &'a str,
    typed: &[String],
    is_one_round: bool,
) -> Vec<&'a str> {
    let prompt = PROMPT.trim_end();
    let lines_of =
        |part: &'a str| part.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty());
    let mut parts = output.split(prompt);
    let mut lines: Vec<&str> = parts.next().into_iter().flat_map(lines_of).collect();
    for (number, part) in parts.enumerate() {
        let mut answer = lines_of(part.strip_prefix(' ').unwrap_or(part)).peekable();
        answer.next_if(|line| typed.get(number).is_some_and(|own| own.trim() == line.trim()));
        lines.push(prompt);
        lines.extend(answer);
    }
    if is_one_round && let Some(points) = lines.iter().position(|line| line.starts_with("Points:"))
    {
        let is_of_the_round =
            |line: &&&str| line.starts_with("Ghost ") || line.starts_with("Pac-man ");
        lines.truncate(points + 1 + lines[points + 1..].iter().take_while(is_of_the_round).count());
    }
    lines
}

/// How many lines two outputs begin with in common.
pub(super) fn in_common(one: &[&str], other: &[&str]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
