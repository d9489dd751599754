//! A tournament's folder, and its page.

use std::fs;

use crate::support::{contents, folder, shell};
use serde_json::Value;

const TOURNAMENT: &str =
    "wakka tournament --games 2 --levels 1 --pilots blind --difficulties 5 --out out";
const PATIENT: &str = "--time-limit 60000";
const BOT: &str = "import json, sys, brain
for message in map(json.loads, sys.stdin):
    if 'legal' in message: print(brain.choose(message['legal']), flush=True)";
const FIRST_MOVE: &str = "def choose(legal): return legal[0]";
const LAST_MOVE: &str = "def choose(legal): return list(legal)[-1]";

fn read(dir: &str, name: &str) -> String {
    fs::read_to_string(format!("{dir}/out/{name}")).unwrap()
}

fn score_of(name: &str, standings: &Value) -> f64 {
    let own = standings["pilots"].as_array().unwrap().iter().find(|pilot| pilot["name"] == name);
    own.unwrap()["score"].as_f64().unwrap()
}

#[test]
fn outside_bots_play_again_unless_it_resumes_and_what_is_replaced_is_kept() {
    let dir = folder("tournament-again", &[("ada.py", BOT), ("brain.py", FIRST_MOVE)]);
    let hold = |dir: &str, flags: &str| {
        shell(
            dir,
            &format!(
                "{TOURNAMENT} tiny {PATIENT} --json --pilot-command 'ada=python3 ada.py' {flags}"
            ),
        )
    };
    let first = score_of("ada", &hold(&dir, "").json());
    let names = ["games.jsonl", "index.html", "standings.csv", "standings.json", "details.txt"];
    let before = names.map(|name| read(&dir, name));
    fs::write(format!("{dir}/brain.py"), LAST_MOVE).unwrap();

    assert_eq!(score_of("ada", &hold(&dir, "--resume").json()), first);
    assert!(!fs::exists(format!("{dir}/out/earlier")).unwrap(), "nothing was replaced");

    let again = hold(&dir, "");
    let fresh = folder("tournament-fresh", &[("ada.py", BOT), ("brain.py", LAST_MOVE)]);
    let expected = score_of("ada", &hold(&fresh, "").json());
    assert!(expected != first && score_of("ada", &again.json()) == expected, "{again:?}");
    assert!(again.stderr.contains("Games: 4, of which 2"), "{again:?}");
    assert_eq!(names.map(|name| read(&dir, &format!("earlier/1/{name}"))), before);

    // The old games cannot come back, and standings that more games replace are kept as well.
    assert_eq!(score_of("ada", &hold(&dir, "--resume").json()), expected);
    let before = read(&dir, "standings.csv");
    hold(&dir, "--resume --seed 2").json();
    assert_eq!(read(&dir, "earlier/2/standings.csv"), before);
}

#[test]
fn a_file_that_it_did_not_write_stops_it_before_any_game() {
    let line = format!("{TOURNAMENT} tiny --pilot-command 'touch played'");
    let assert_refused = |dir: &str, name: &str| {
        let (before, run) = (contents(dir), shell(dir, &line));
        assert!(run.status == 1 && run.stderr.starts_with(&format!("{name}: error")), "{run:?}");
        assert_eq!(contents(dir), before);
    };
    for name in
        ["index.html", "standings.csv", "standings.json", "details.txt", "games.jsonl", "earlier"]
    {
        let name = format!("out/{name}");
        assert_refused(&folder("tournament-taken", &[(&name, "{\"mine\": 1}\n")]), &name);
    }

    let dir = folder("tournament-edited", &[("out/notes.txt", "mine"), ("home.html", "mine")]);
    assert_eq!(shell(&dir, &format!("{TOURNAMENT} tiny")).status, 0);
    assert_eq!(shell(&dir, "echo '<p>Well done!' >>out/index.html").status, 0);
    assert_refused(&dir, "out/index.html");
    assert_eq!(shell(&dir, "ln -sf ../home.html out/index.html").status, 0);
    assert_refused(&dir, "out/index.html");
}

#[test]
fn the_page_holds_no_path_no_command_and_nothing_that_a_bot_wrote() {
    let map = include_str!("../../../maps/tiny.txt");
    let files = [
        ("secret/maps/week5.txt", map),
        ("secret/ada/bot.py", "raise Exception('secret words')"),
        ("secret/ben/bot.py", "input(); input(); input(); print('secret answer')"),
    ];
    let dir = folder("tournament-private", &files);
    let bots = r#"--pilot-command "python3 $PWD/secret/ada/bot.py --key=secret" \
        --pilot-command "python3 secret/ben/bot.py" --pilot-command "$PWD/secret/gone" \
        --ghost-command "rex=python3 $PWD/secret/ada/bot.py""#;
    let run =
        shell(&dir, &format!(r#"{TOURNAMENT} "$PWD/secret/maps/week5.txt" {PATIENT} {bots}"#));
    let (page, details) = (read(&dir, "index.html"), read(&dir, "details.txt"));
    for private in ["secret", "Traceback", "python3", "tournament-private"] {
        assert!(!page.contains(private) && details.contains(private), "{private}: {run:?}");
    }
    for public in [
        "<td>week5.txt</td>",
        "bot.py forfeited: it ended before it answered",
        "bot.py forfeited: it gave no legal move",
        "rex forfeited",
        "Not run: gone",
    ] {
        assert!(page.contains(public), "{public}");
    }
    assert!(
        details.contains("`ben/bot.py` on the page is `python3 secret/ben/bot.py`"),
        "{details}"
    );
    assert!(details.contains("secret words") && details.contains("secret answer"), "{details}");
}

/// `fixtures/tournament-v1` is what commit 521d198 wrote for these bots. `late` was not installed.
#[test]
fn a_folder_of_version_1_resumes_whole() {
    let stored = format!("{}/tests/fixtures/tournament-v1", env!("CARGO_MANIFEST_DIR"));
    let bots = r#"--pilot-command "first=python3 -uc 'import json, sys; [print(m[\"legal\"][0]) for m in map(json.loads, sys.stdin) if \"legal\" in m]'" \
        --pilot-command "crash=sh -c 'echo Traceback in /home/teacher/crash.py >&2; exit 3'""#;
    let late = r#"#!/bin/sh
        while read -r line; do case $line in *legal*) printf '%.1s\n' "${line#*legal???\"}"; esac; done"#;
    let dir = folder("tournament-v1", &[("bin/wakka-late-bot", late)]);
    let run = shell(
        &dir,
        &format!(
            "cp -R '{stored}' out; chmod +x bin/*; PATH=$PWD/bin:$PATH \
             {TOURNAMENT} tiny --resume --json {bots} --pilot-command late=wakka-late-bot"
        ),
    );
    assert!(run.stderr.contains("Games: 8, of which 6"), "{run:?}");
    let old = |name| fs::read_to_string(format!("{stored}/{name}")).unwrap();
    let (before, now): (Value, _) =
        (serde_json::from_str(&old("standings.json")).unwrap(), run.json());
    assert_eq!([0, 1].map(|rank| &now["pilots"][rank]), [0, 1].map(|rank| &before["pilots"][rank]));
    assert_eq!((score_of("late", &now), &now["forfeits"]), (score_of("first", &now), &2.into()));
    assert!(read(&dir, "games.jsonl").starts_with(&old("games.jsonl")));
    assert_eq!(read(&dir, "earlier/1/index.html"), old("index.html"));
    assert!(!read(&dir, "index.html").contains("teacher"));
}

#[test]
fn a_map_counts_once_however_it_is_named() {
    let map = include_str!("../../../maps/tiny.txt");
    let (saved_on_windows, renamed) = (map.replace('\n', "\r\n"), map.replace("Pocket", "Small"));
    assert_ne!(renamed, map);
    let dir = folder("tournament-twice", &[("a.txt", &saved_on_windows), ("b.txt", &renamed)]);
    let run = shell(&dir, &format!("{TOURNAMENT} --json tiny tiny a.txt ./a.txt b.txt teleports"));
    assert_eq!(run.json()["games"], 4);
    assert_eq!(run.stderr.matches("warning: it is the same map as tiny").count(), 4, "{run:?}");
}
