//! Each setting is honoured, or said to have no effect.

use crate::support::{Run, folder, shell};

const TOURNAMENT: &str =
    "wakka tournament tiny --games 1 --levels 1 --pilots blind --difficulties 2,3";
const ARENA: &str = "wakka arena tiny --games 1 --levels 1";
const IN_TURNS: &str = "wakka arena board.txt --games 1 --pilot-command 'echo r'";
const MAZE: &str = "--------\n|######|\n|#P..G#|\n|######|\n--------\n";

fn under(name: &str, config: &str, line: &str) -> Run {
    let dir = folder(name, &[("rules.cfg", config), ("board.txt", "1 4\nP. g")]);
    let run = shell(&dir, &format!("{line} --config rules.cfg"));
    assert_eq!(run.status, 0, "{run:?}");
    run
}

fn warnings(run: &Run) -> Vec<&str> {
    run.stderr.lines().filter(|line| line.contains("no effect")).collect()
}

#[test]
fn a_tournament_starts_at_the_configs_seed() {
    let table =
        |config, flags| under("settings-seed", config, &format!("{TOURNAMENT} {flags}")).stdout;
    assert_eq!(table("seed = 77", ""), table("lives = 3", "--seed 77"));
    assert_ne!(table("seed = 77", ""), table("lives = 3", ""));
    assert_eq!(table("seed = 77", "--seed 1"), table("lives = 3", ""));
}

#[test]
fn a_setting_that_a_command_has_no_use_for_is_named_once() {
    for (line, config, expected) in [
        (TOURNAMENT, "ghosts = none", "`ghosts` has no effect in a tournament"),
        (&format!("{TOURNAMENT} --ghost-command false"), "ghosts = none", "`ghosts` has no effect"),
        (TOURNAMENT, "difficulty = 3", "`difficulty` has no effect in a tournament"),
        (TOURNAMENT, "play = hunt", "`play` has no effect in a tournament"),
        (TOURNAMENT, "preset = hunt", "`play`, `players` have no effect in a tournament"),
        (TOURNAMENT, "game = turns", "`game` has no effect here, where play is in real time"),
        (TOURNAMENT, "search = dijkstra", "`search` has no effect in the real-time game"),
        (TOURNAMENT, "game_speed = 50", "`game_speed` has no effect on programs"),
        (&format!("{TOURNAMENT} --seed 1"), "seed = 2", "`seed` has no effect beside --seed"),
        (ARENA, "start_maze = 2", "`start_maze` has no effect on a map that is no pack"),
        (ARENA, "target = 200", "`target` has no effect outside a Hunt"),
        (ARENA, "game = turns", "`game` has no effect here"),
        (&format!("{ARENA} --difficulty 1"), "ghosts = red", "`ghosts` has no effect beside"),
        (&format!("{ARENA} --ghost-command false"), "difficulty = 5", "`difficulty` has no effect"),
        (IN_TURNS, "ghosts = random", "`ghosts` has no effect in the turn-based game"),
        (
            IN_TURNS,
            "game = turns\nghosts = random",
            "`ghosts` has no effect in the turn-based game",
        ),
        (&format!("{IN_TURNS} --difficulty 5"), "search = bfs", "--difficulty has no effect"),
        ("wakka link board.txt", "lives = 5", "`lives` has no effect in the turn-based game"),
        (
            "wakka check",
            "game = turns\nghosts = random",
            "`ghosts` has no effect in the turn-based",
        ),
    ] {
        let run = under("settings-idle", config, line);
        assert!(
            matches!(warnings(&run)[..], [only] if only.contains(expected)),
            "{config}: {run:?}"
        );
    }
}

#[test]
fn a_setting_that_is_honoured_brings_no_warning() {
    for (line, config) in [
        (TOURNAMENT, "seed = 5\nlives = 1\nghost_speed = 150\nmode = random\ngame = realtime"),
        (TOURNAMENT, "play = rush\nrush_seconds = 5"),
        (ARENA, "ghosts = none\nseed = 5"),
        (ARENA, "preset = hunt\ntarget = 100"),
        (IN_TURNS, "ghosts = none\nsearch = dijkstra"),
    ] {
        assert_eq!(warnings(&under("settings-honoured", config, line)), [""; 0], "{config}");
    }
}

#[test]
fn a_maps_own_rules_are_judged_too() {
    let map = format!("{MAZE}[wakka]\nghosts = random\nghost_speed = 60\n");
    let dir = folder("settings-of-map", &[("own.txt", &map)]);
    let in_turns =
        "own.txt: warning: `ghost_speed`, `ghosts` have no effect in the turn-based game";
    for line in ["turns own.txt --moves r", "solve own.txt", "grade . --run 'wakka turns'"] {
        let run = shell(&dir, &format!("wakka {line}"));
        assert!(matches!(warnings(&run)[..], [only] if only.ends_with(in_turns)), "{run:?}");
    }
    assert_eq!(shell(&dir, "wakka arena own.txt --games 1").stderr, "");
    let run = shell(&dir, &TOURNAMENT.replace("tiny", "own.txt"));
    assert!(run.stderr.starts_with("own.txt: warning: `ghosts` has no effect in a"), "{run:?}");
}
