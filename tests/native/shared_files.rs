//! Files made elsewhere, when they lie beside the checkout.

use crate::support::{Run, shared, wakka};

/// Width, height, dots, energizers and ghosts, counted without the parser.
const MAPS: &[(&str, [u64; 5])] = &[
    ("berkeley/bigSearch.lay", [31, 15, 221, 0, 0]),
    ("berkeley/capsuleClassic.lay", [19, 7, 23, 3, 3]),
    ("berkeley/mediumClassic.lay", [20, 11, 97, 2, 2]),
    ("berkeley/mediumMaze.lay", [36, 18, 1, 0, 0]),
    ("berkeley/minimaxClassic.lay", [9, 5, 2, 0, 3]),
    ("berkeley/openClassic.lay", [25, 9, 86, 1, 1]),
    ("berkeley/originalClassic.lay", [28, 27, 229, 4, 4]),
    ("berkeley/tinyMaze.lay", [7, 7, 1, 0, 0]),
    ("berkeley/tinySearch.lay", [9, 7, 10, 0, 0]),
    ("berkeley/trappedClassic.lay", [8, 5, 4, 0, 2]),
    ("berkeley/trickySearch.lay", [20, 7, 13, 0, 0]),
    ("fenced/ConfigFilesExample", [23, 11, 12, 3, 4]),
    ("fenced/readme-sample-1.txt", [5, 7, 9, 1, 2]),
    ("fenced/readme-sample-2.txt", [5, 7, 9, 1, 2]),
    ("fenced/readme-sample-3.txt", [5, 7, 9, 1, 2]),
    ("fenced/spaced-sample.txt", [5, 7, 9, 0, 2]),
    ("fenced/testMap", [23, 17, 185, 5, 4]),
    ("fenced/testMap-02.txt", [72, 17, 650, 15, 12]),
    ("fenced/testMap-03.txt", [4, 8, 2, 0, 1]),
    ("fenced/testMap-05.txt", [4, 7, 1, 0, 1]),
    ("fenced/testMap-06.txt", [23, 17, 75, 5, 4]),
    ("fenced/testMap-09.txt", [3, 3, 1, 0, 1]),
    ("fenced/testMap-11.txt", [4, 8, 2, 0, 2]),
    ("fenced/testMap-17.txt", [23, 17, 77, 5, 4]),
    ("hw6/hw6in1.txt", [5, 5, 4, 0, 2]),
    ("hw6/hw6in2.txt", [10, 10, 5, 0, 4]),
    ("hw6/labelled-in1.txt", [7, 7, 19, 0, 1]),
    ("jpacman/board.txt", [23, 21, 178, 0, 4]),
    ("hw6/hw6out1.txt", [5, 5, 4, 0, 2]),
    ("hw6/hw6out2.txt", [10, 10, 5, 0, 4]),
    ("hw6/hw6out2extra2.txt", [10, 10, 5, 0, 4]),
];

const REFUSED: &[(&str, &str)] = &[
    ("fenced/testMap-16.txt", "the map has 2 players"),
    ("fenced/testConfig", "this is a config file, not a map"),
    ("fenced/readme-config.txt", "this is a config file, not a map"),
    (
        "hw6/wrong-header.txt",
        "says 10 rows and 10 columns, but the grid has 10 rows and 20 columns",
    ),
    ("berkeley/smallHunt.lay", "the map has no dot"),
    ("jpacman/Apache-2.0-LICENSE.txt", "no map was found"),
];

/// Runs the command with the file's path last.
fn run(args: &[&str], name: &str) -> Run {
    wakka(&[args, &[shared(name).to_str().unwrap()]].concat(), "")
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn every_file_loads_or_is_refused_for_its_cause() {
    let root = shared("");
    let mut count = 0;
    for (folder, format) in
        [("fenced", "fenced"), ("hw6", "hw6"), ("berkeley", "lay"), ("jpacman", "plain")]
    {
        for entry in root.join(folder).read_dir().unwrap() {
            let name = format!("{folder}/{}", entry.unwrap().file_name().display());
            let run = run(&["check", "--json"], &name);
            count += 1;
            if let Some((_, cause)) = REFUSED.iter().find(|(known, _)| *known == name) {
                assert!(run.status == 1 && run.stderr.contains(cause), "{name}: {run:?}");
                continue;
            }
            let (_, expected) = MAPS.iter().find(|(known, _)| *known == name).expect(&name);
            let json = run.json();
            let counts = ["width", "height", "dots", "energizers", "ghosts"]
                .map(|key| json[key].as_u64().unwrap());
            assert_eq!((json["format"].as_str(), counts), (Some(format), *expected), "{name}");
        }
    }
    assert_eq!(count, MAPS.len() + REFUSED.len());
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn odd_files_warn() {
    for (name, warning) in [
        ("berkeley/capsuleClassic.lay", "this row is 20 wide, but the first row is 19"),
        ("fenced/spaced-sample.txt", "every row is wider than the fence"),
        ("fenced/testMap-05.txt", "1 dot cannot be reached: row 4, column 1"),
        ("fenced/testMap-03.txt", "1 ghost shut in"),
        ("fenced/testMap", "1 edge opening with no partner"),
    ] {
        assert!(run(&["check"], name).stderr.contains(warning), "{name}");
    }
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn configs_load_and_maps_are_not_configs() {
    let keys = "mode ghost_speed scatter_seconds frightened_seconds chase_seconds bonus_delay";
    for (name, expected) in [
        ("fenced/testConfig", [0, 75, 10, 10, 20, 10]),
        ("fenced/readme-config.txt", [0, 50, 15, 15, 15, 60]),
    ] {
        let json = run(&["check", "--json", "--config"], name).json();
        let values: Vec<_> = keys.split(' ').map(|key| json["config"][key].clone()).collect();
        assert_eq!(values, expected, "{name}");
    }
    for (name, _) in MAPS {
        let run = run(&["check", "--config"], name);
        assert!(run.status == 1 && run.stderr.contains("this is a map"), "{name}: {run:?}");
    }
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn every_map_converts_to_a_file_that_converts_to_itself() {
    for (name, _) in MAPS {
        for format in ["fenced", "hw6", "lay"] {
            let written = run(&["convert", "--to", format], name).stdout;
            let again = wakka(&["convert", "--to", format, "-"], &written);
            assert_eq!((again.status, again.stdout), (0, written), "{name} as {format}");
        }
    }
    let samples = ["1", "2", "3"]
        .map(|n| run(&["convert", "--to", "fenced"], &format!("fenced/readme-sample-{n}.txt")));
    assert!(samples.iter().all(|sample| sample.stdout == samples[0].stdout));
}

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn every_map_plays() {
    let root = shared("");
    for (name, _) in MAPS {
        let map = wakka::Map::parse(std::fs::read(root.join(name)).unwrap()).unwrap();
        let mut game = wakka::Simulation::new(&map, &wakka::Config::default(), 1);
        let start = game.player();
        let sticks = [wakka::Dir::Up, wakka::Dir::Right, wakka::Dir::Down, wakka::Dir::Left];
        let mut has_moved = false;
        for frame in 0..5000 {
            game.step(Some(sticks[frame / 37 % 4]));
            has_moved |= game.player() != start;
        }
        assert!(has_moved, "{name}");
    }
}

/// Dots, energizers and ghosts by each file's own legend, counted without the parser.
const FOREIGN: &[(&str, [u64; 3])] = &[
    ("capture.lay", [40, 2, 2]),
    ("o-and-dash.txt", [241, 4, 18]),
    ("pacai.board", [97, 2, 2]),
    ("pacgo.txt", [210, 4, 12]),
    ("pacman-python.txt", [164, 4, 4]),
    ("pacman4console.dat", [239, 4, 4]),
    ("so-long.ber", [212, 0, 4]),
    ("spaced-cells.txt", [250, 4, 0]),
    ("star-walls.pacmap", [231, 4, 1]),
];

#[test]
#[cfg_attr(not(has_reference_data), ignore = "needs ../shared/data")]
fn other_games_mazes_load_as_they_are_or_by_the_guessed_legend() {
    let root = shared("foreign");
    assert_eq!(root.read_dir().unwrap().count(), FOREIGN.len());
    for (file, expected) in FOREIGN {
        let name = format!("foreign/{file}");
        let mut outcome = run(&["check", "--json"], &name);
        let needs_legend = !["so-long.ber", "pacai.board", "o-and-dash.txt"].contains(file);
        assert_eq!(outcome.status, i32::from(needs_legend), "{file}");
        if needs_legend {
            let found: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
            let [error] = &found["diagnostics"].as_array().unwrap()[..] else { panic!("{found}") };
            outcome =
                run(&["check", "--json", "--legend", error["legend"].as_str().unwrap()], &name);
        }
        let json = outcome.json();
        assert_eq!(
            ["dots", "energizers", "ghosts"].map(|key| json[key].clone()),
            expected.map(serde_json::Value::from),
            "{file}"
        );
    }
}
