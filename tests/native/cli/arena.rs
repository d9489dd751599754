use std::process::Command;

use crate::support::{temp_file, wakka};

fn arena(args: &str) -> crate::support::Run {
    wakka(&["arena"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn json_has_plain_numbers_and_their_intervals() {
    let run = arena("tiny --games 6 --difficulty 4 --json");
    assert_eq!(run.stderr, "", "no bar off a terminal");
    let json = run.json();
    assert_eq!((&json["games"], &json["difficulty"]), (&6.into(), &4.into()));
    assert!(json["cleared"].is_u64() && json["timeouts"] == 0);
    for key in ["dots_per_life", "score", "levels", "cleared", "timeouts"] {
        let interval = &json["intervals"][key];
        let numbers = [&interval[0], &json[key], &interval[1]].map(|x| x.as_f64().unwrap());
        assert!(numbers.is_sorted() && numbers[0] < numbers[2], "{key}: {numbers:?}");
    }
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let scores = |threads, seed| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wakka"));
        command.args(["arena", "tiny", "--games", "9", "--json", "--seed", seed]);
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        json["intervals"].clone()
    };
    assert_eq!(scores("1", "4294967290"), scores("5", "4294967290"));
    assert_ne!(scores("1", "4294967290"), scores("1", "7"));
}

#[test]
fn flags_take_the_place_of_the_config() {
    let config = temp_file("arena.cfg", "ghosts = red, pack\nseed = 77\n");
    let run = |extra: &[&str]| {
        let args = ["arena", "tiny", "--games", "1", "--json", "--config", &config];
        let json = wakka(&[&args, extra].concat(), "").json();
        assert!(json["intervals"]["score"].is_null(), "one game gives no interval");
        format!("{} {} {}", json["ghosts"], json["difficulty"], json["seed"])
    };
    assert_eq!(run(&[]), r#""red pack" null 77"#);
    assert_eq!(run(&["--difficulty", "2", "--seed", "5"]), r#""sleepy" 2 5"#);
}

#[test]
fn the_table_names_each_measure() {
    let table = arena("tiny --pilot planner --games 2 --levels 1").stdout;
    let lines: Vec<String> =
        table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in
        ["pilot planner", "dots a life 55.0 55.0 to 55.0", "first level cleared 2 0.7 to 2.0"]
    {
        assert!(lines.iter().any(|known| known == line), "{table}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_break_the_csv_or_run_as_a_formula() {
    let name = "=1+1,\"x\"\n.txt";
    temp_file(name, "#####\n#P.G#\n#####");
    let mut command = Command::new(env!("CARGO_BIN_EXE_wakka"));
    command.args(["arena", name, "--games", "2", "--csv"]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let csv = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let [header, row] = csv.lines().collect::<Vec<_>>()[..] else { panic!("{csv}") };
    assert!(header.starts_with("map,pilot,") && header.contains(",dots_per_life_low,"));
    let rest = row.strip_prefix(r#""'=1+1,""x"" .txt""#).expect(row);
    assert_eq!(rest.matches(',').count(), header.matches(',').count());
}

#[test]
fn bad_usage_is_status_2_and_a_bad_file_1() {
    for flags in ["--games 0", "--difficulty 6", "--pilot ace", "--json --csv", "--levels 0"] {
        assert_eq!(arena(&format!("tiny {flags}")).status, 2, "{flags}");
    }
    let run = arena("no-such-map");
    assert!(run.status == 1 && run.stdout.is_empty() && run.stderr.contains("no-such-map"));
}

#[test]
fn a_file_name_cannot_turn_the_output_round() {
    let map = temp_file("a\u{202e}b.txt", include_str!("../../../maps/tiny.txt"));
    for flags in [&[][..], &["--json"], &["--csv"]] {
        let run = wakka(&[&["arena", &map, "--games", "1"], flags].concat(), "");
        assert!(run.stdout.contains("a\u{fffd}b.txt"), "{run:?}");
    }
}

#[test]
fn standard_input_stands_for_only_one_file() {
    let run = wakka(&["arena", "-", "--config", "-"], "lives = 2");
    assert!(run.status == 1 && run.stderr.contains("can stand for only one file"), "{run:?}");
}
