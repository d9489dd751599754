//! Packs, through each command that takes a map.

use crate::support::wakka;
use serde_json::json;

const PACK: &str = include_str!("../../support/three-rooms.txt");

#[test]
fn check_lists_the_mazes_and_the_settings_of_the_pack() {
    let report = wakka(&["check", "-", "--json"], PACK).json();
    assert_eq!(
        [&report["format"], &report["title"], &report["config"]["lives"]],
        [&json!("pack"), &json!("Three rooms"), &json!(5)]
    );
    let widths: Vec<_> =
        report["mazes"].as_array().unwrap().iter().map(|maze| &maze["width"]).collect();
    assert_eq!(widths, [9, 13, 11]);
    assert_eq!(report["mazes"][1]["rules"], json!({ "ghost_speed": 70, "difficulty": 4 }));
    assert!(
        wakka(&["check", "-"], PACK).stdout.contains("maze 2:\n  format: fenced\n  title: Hall\n")
    );
}

#[test]
fn check_names_the_maze_of_an_error() {
    let run = wakka(&["check", "-", "--json"], &PACK.replace("theme = ember", "theme = x"));
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &report["diagnostics"][0]["maze"]), (1, &json!(3)));
    assert!(run.stderr.contains("maze 3, line "), "{}", run.stderr);
}

#[test]
fn arena_plays_a_pack_to_its_end_or_from_any_maze() {
    let played = |more: &[&str]| {
        let report = wakka(
            &[&["arena", "-", "--pilot", "planner", "--games", "2", "--json"], more].concat(),
            PACK,
        )
        .json();
        (report["levels"].as_f64().unwrap(), report["won"].as_u64().unwrap())
    };
    assert_eq!(
        [played(&[]), played(&["--maze", "2"]), played(&["--levels", "1"])],
        [(3.0, 2), (2.0, 2), (1.0, 0)]
    );
    assert!(
        wakka(&["arena", "-", "--maze", "4"], PACK)
            .stderr
            .contains("it has 3 mazes, so there is no maze 4")
    );
}

#[test]
fn a_command_for_one_maze_says_which_it_took() {
    let first = wakka(&["convert", "-", "--to", "fenced"], PACK);
    assert!(
        first.stdout.contains("title = Porch") && first.stderr.contains("the first of its 3 mazes")
    );
    let second = wakka(&["convert", "-", "--to", "fenced", "--maze", "2"], PACK);
    assert!(second.stdout.contains("ghost_speed = 70") && second.stderr.is_empty(), "{second:?}");
}

#[test]
fn verify_tells_how_far_into_a_pack_a_game_got() {
    let run = wakka(&["verify", "tests/replays/pack.wakka"], "");
    assert!(
        run.stdout.contains("maze: 3 of 3\n") && run.stdout.contains("result: won\n"),
        "{run:?}"
    );
}
