use super::lines::that_count;
use super::mistake::Mistake;
use super::*;
use crate::Map;
use crate::rules::turns::PROMPT;

fn exercises(count: usize, seed: u32) -> Vec<Exercise> {
    choose_boards(count, seed).unwrap().into_iter().map(|(_, exercise)| exercise).collect()
}

fn marks(exercises: &[Exercise], mistake: Option<Mistake>, is_one_round: bool) -> Marks {
    let answer = |Exercise { world, typed, .. }: &Exercise| Answer {
        output: student::output(world, typed, mistake),
        is_cut_off: false,
    };
    Marks::of(exercises, &exercises.iter().map(answer).collect::<Vec<_>>(), is_one_round)
}

fn fails(marks: &Marks) -> bool {
    marks.differences.iter().any(Option::is_some)
}

#[test]
fn ten_boards_pass_a_correct_program_and_name_each_mistake() {
    let exercises = exercises(10, 7);
    for is_one_round in [false, true] {
        let correct = marks(&exercises, None, is_one_round);
        assert!(!fails(&correct) && correct.diagnosis.is_none());
    }
    let mistakes = Mistake::all();
    assert_eq!(mistakes.iter().filter(|mistake| matches!(mistake, Mistake::Order(_))).count(), 23);
    for mistake in mistakes {
        assert_eq!(marks(&exercises, Some(mistake), false).diagnosis, Some(mistake.in_words()));
        // One round shows no board after the ghosts have moved.
        if mistake.is_essential() && !matches!(mistake, Mistake::EatsDots { .. }) {
            assert_eq!(marks(&exercises, Some(mistake), true).diagnosis, Some(mistake.in_words()));
        }
    }
}

#[test]
fn even_two_boards_expose_the_essential_mistakes_and_reach_both_endings() {
    let exercises = exercises(2, 3);
    for mistake in Mistake::all().into_iter().filter(|mistake| mistake.is_essential()) {
        assert!(fails(&marks(&exercises, Some(mistake), false)), "{mistake:?}");
    }
    for ending in ["Pac-man is full!\n", "A ghost is not hungry any more!\n"] {
        assert!(exercises.iter().any(|exercise| exercise.output.ends_with(ending)));
    }
}

#[test]
fn with_no_mistake_the_student_keeps_the_rare_rules_too() {
    // A refused move, a line that is no move, a ghost with no path, and a player who is boxed in.
    for (board, typed) in
        [("1 7\nP.  g.h", "u x r r l"), ("1 5\ngP h.", "r l"), ("2 4\nPg .\nh## ", "r")]
    {
        let world = World::new(&Map::parse(board).unwrap().maze, false);
        let exercise =
            Exercise::new(world, typed.split(' ').map(String::from).collect(), None).unwrap();
        assert!(!fails(&marks(&[exercise], None, false)), "{board}");
    }
}

#[test]
fn echoes_blank_lines_line_ends_and_trailing_spaces_do_not_count() {
    let typed = ["x".to_owned(), "up".to_owned()];
    let lines = ["  01", PROMPT.trim_end(), PROMPT.trim_end(), "  01", "up"];
    for output in [
        format!("  01\n\n{PROMPT}x\n{PROMPT}up\n\n  01\nup\n"),
        format!("  01  \r\n{PROMPT}{PROMPT}  01\r\nup"),
        format!("\n  01\r{PROMPT}\rx\r{PROMPT}\r\rup \r  01\t\rup\r"),
    ] {
        assert_eq!(that_count(&output, &typed, false), lines, "{output}");
    }
    assert_ne!(that_count(&format!("  01\n{PROMPT}{PROMPT}\n 01\nup"), &typed, false), lines);
}
