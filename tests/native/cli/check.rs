//! `wakka check`.

use crate::support::{temp_file, wakka};
use serde_json::{Value, json};

const MAP: &str = "-------\n|#####|\n|#P.@#|\n|#.#G#|\n|##.##|\n-------\n";
const CONFIG: &str = "1 // hard\n80%\n7\n9\n20\n35\nghosts = pink, pack\n";

#[test]
fn json_has_the_counts_and_every_setting() {
    let config = temp_file("check-json.cfg", CONFIG);
    let expected = json!({
        "format": "fenced", "title": null, "width": 5, "height": 4,
        "dots": 3, "energizers": 1, "ghosts": 1, "game": "realtime",
        "config": {
            "mode": 1, "ghost_speed": 80, "scatter_seconds": 7, "frightened_seconds": 9,
            "chase_seconds": 20, "bonus_delay": 35, "preset": "classic", "game": null,
            "difficulty": 4, "ghosts": ["pink", "pack"], "bonus": "moving",
            "turning": "remembered", "pass_through": false, "lives": 3, "extra_life": 10000,
            "start_level": 1, "game_speed": 100, "search": "bfs", "seed": null, "banner": false,
            "start_maze": 1, "play": "levels", "players": 1, "target": 5000, "rush_seconds": 180,
        },
    });
    assert_eq!(wakka(&["check", "-", "--config", &config, "--json"], MAP).json(), expected);
}

#[test]
fn either_file_may_stand_alone_but_not_neither() {
    let map = wakka(&["check", "arcade", "--json"], "").json();
    assert_eq!((&map["dots"], &map["config"]["ghost_speed"]), (&json!(240), &Value::Null));
    let config = wakka(&["check", "--config", "-", "--json"], CONFIG).json();
    assert_eq!((config.get("format"), &config["config"]["mode"]), (None, &json!(1)));
    for args in [&["check"][..], &["check", "--json"]] {
        let run = wakka(args, "");
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}

#[test]
fn a_board_selects_the_turn_based_game_unless_the_config_says_otherwise() {
    let config = temp_file("check-realtime.cfg", "game = realtime");
    assert_eq!(wakka(&["check", "-", "--json"], "1 3\nP.g").json()["game"], "turns");
    let run = wakka(&["check", "-", "--config", &config, "--json"], "1 3\nP.g");
    assert_eq!(run.json()["game"], "realtime");
}

#[test]
fn stdout_is_the_same_for_every_spelling_and_name() {
    let other = format!("\u{feff}A title\r\n\r\n{}", MAP.to_lowercase().replace('\n', ""));
    let other = temp_file("check-spelling.lay", other);
    let run = wakka(&["check", &other], "");
    assert_eq!((run.status, &run.stdout), (0, &wakka(&["check", "-"], MAP).stdout));
    let start = "format: fenced\nwidth: 5\nheight: 4\ndots: 3\nenergizers: 1\nghosts: 1\n";
    assert!(run.stdout.starts_with(start) && run.stdout.contains("\n  lives = 3\n"));
    assert!(run.stderr.contains("check-spelling.lay: warning: line 3"), "{}", run.stderr);
}

#[test]
fn a_bad_map_and_a_bad_config_are_both_reported() {
    let (map, config) = (MAP.replace('@', "?"), temp_file("check-bad.cfg", "lifes = 2"));
    let run = wakka(&["check", "-", "--config", &config], &map);
    assert_eq!((run.status, &*run.stdout), (1, ""));
    assert!(run.stderr.contains(
        "line 3, column 5: `?` is not a tile, and stands once\n    |#P.?#|\n        ^\n"
    ));
    assert!(
        run.stderr.contains("check-bad.cfg: error: line 1, column 1: `lifes` is not a setting")
    );

    let in_json = wakka(&["check", "-", "--config", &config, "--json"], &map);
    assert_eq!((in_json.status, &in_json.stderr), (1, &run.stderr));
    let found = &serde_json::from_str::<Value>(&in_json.stdout).unwrap()["diagnostics"];
    let expected = json!({
        "file": "config", "severity": "error", "line": 1, "column": 1,
        "message": "`lifes` is not a setting", "hint": "Did you mean `lives`?",
    });
    assert_eq!((&found[0]["file"], &found[1]), (&json!("map"), &expected));
}

#[test]
fn a_file_that_cannot_be_read_does_not_hide_the_other() {
    let run = wakka(&["check", "no-such-map", "--config", "-"], "lives = 0");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("no-such-map: error: cannot read"), "{}", run.stderr);
    assert!(run.stderr.contains("`lives` must be"), "{}", run.stderr);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let titled = format!("{MAP}[wakka]\ntitle = \x1b[2J\x07\u{9b}\n\x1b]0;x");
    for (map, status) in [(titled, 0), (MAP.replace('@', "\x1b"), 1)] {
        for args in [&["check", "-"][..], &["check", "-", "--json"]] {
            let run = wakka(args, &map);
            assert_eq!(run.status, status);
            let output = run.stdout + &run.stderr;
            assert!(!output.chars().any(|c| c.is_control() && c != '\n'), "{output:?}");
        }
    }
}

const DIGITS: &str = "1,1,1,1,1\n1,9,2,2,1\n1,1,1,1,1\n";

#[test]
fn another_games_maze_gets_one_error_whose_legend_can_be_pasted() {
    let run = wakka(&["check", "-", "--json"], DIGITS);
    assert_eq!((run.status, run.stderr.matches("error").count()), (1, 1), "{}", run.stderr);
    let legend = run.stderr.split("--legend '").nth(1).unwrap().split('\'').next().unwrap();
    assert_eq!(legend, "1=wall,2=dot,9=player");
    let found = &serde_json::from_str::<Value>(&run.stdout).unwrap()["diagnostics"];
    assert_eq!(found[0]["legend"], legend);
    let json = wakka(&["check", "-", "--json", "--legend", legend], DIGITS).json();
    assert_eq!((&json["format"], &json["dots"]), (&json!("grid"), &json!(2)));
}

#[test]
fn every_command_that_takes_a_map_takes_a_legend() {
    let map = temp_file("check-legend.csv", DIGITS.replace('1', "-"));
    for (command, expected) in [
        (&["check"][..], "dots: 2"),
        (&["convert", "--to", "fenced"], "|#P..#|"),
        (&["turns"], "Pac-man is full!"),
        (&["solve"], "Moves: rr"),
        (&["arena", "--games", "1", "--levels", "1", "--json"], "\"cleared\": 1"),
        (&["link"], "#w="),
    ] {
        let run =
            wakka(&[command, &[&map, "--legend", "-=wall,9=player,other=dot"]].concat(), "r\nr\n");
        assert!(run.status == 0 && run.stdout.contains(expected), "{command:?}: {run:?}");
        assert_eq!(wakka(&[command, &[&map]].concat(), "").status, 1, "{command:?}");
    }
    let run = wakka(&["check", &map, "--legend", "1=wal"], "");
    assert!(run.status == 2 && run.stderr.contains("Did you mean `wall`?"), "{run:?}");
}

#[test]
fn a_config_can_take_the_ghosts_away() {
    let config = temp_file("check-none.cfg", "ghosts = none");
    assert_eq!(
        wakka(&["check", "--config", &config, "--json"], "").json()["config"]["ghosts"],
        json!([])
    );
    let empty = MAP.replace('G', ".");
    assert_eq!(wakka(&["check", "-", "--config", &config, "--json"], &empty).json()["ghosts"], 0);
    assert_eq!(wakka(&["check", "-"], &empty).status, 1);
    let args = ["arena", "tiny", "--config", &config, "--games", "2", "--levels", "1", "--json"];
    let json = wakka(&args, "").json();
    assert_eq!((&json["ghosts"], &json["cleared"]), (&json!("none"), &json!(2)));
}

#[test]
fn a_tiled_map_is_told_with_the_layer_that_was_taken() {
    let legend = "1=wall,2=dot,3=energizer,9=player,5=ghost,other=floor";
    let run = wakka(&["check", "tests/grids/tiled.tmj", "--legend", legend], "");
    assert!(run.stdout.contains("\nlayer: Maze\n") && run.stderr.is_empty(), "{run:?}");
    let run = wakka(&["check", "tests/grids/layers.tmx", "--legend", legend, "--json"], "");
    let facts = ["layer", "dots", "ghosts"].map(|key| run.json()[key].clone());
    assert_eq!(facts, [json!("Bricks"), json!(14), json!(1)]);
    assert!(run.stderr.contains("Left out: `Torches`, `Ground`"), "{run:?}");
}
