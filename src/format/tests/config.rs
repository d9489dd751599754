//! Config files.

use super::*;
use crate::config::{BonusKind, POSITIONAL, SETTINGS, Spelling, Strategy, Turning};

fn six(config: &Config) -> Vec<u32> {
    SETTINGS[..POSITIONAL].iter().filter_map(|setting| (setting.get)(config).number()).collect()
}

#[test]
fn six_values_with_any_comment_after_each() {
    for text in [
        SIX,
        "1\n80\n7\n9\n20\n35",
        "1 hard\n80, of 50 - 200\n7;x\n9#x\n20//x = 3\n35\tbonus\n",
        "1（难）\n80速度\n7–seven\n9. nine\n20: chase\n35 100\n",
        "  1\n\t80%\n\n// timers\n# more\n; more\nTimers:\n(three)\nin whole seconds\n7s\n9 s\n20S\n35 %\n",
    ] {
        assert_eq!(six(&load_config(text)), [1, 80, 7, 9, 20, 35], "{text}");
    }
}

#[test]
fn what_follows_the_six_is_ignored() {
    let text = format!("{SIX}\n2\n50\n1\n1\n1\n999.5\nwords\npossible values = 1 - 60\n");
    assert_eq!(load_config(text), load_config(SIX));
}

#[test]
fn each_range_holds_at_both_ends() {
    let ranges = [(0, 2), (50, 200), (1, 60), (1, 60), (1, 60), (0, 100)];
    let names = "mode ghost_speed scatter_seconds frightened_seconds chase_seconds bonus_delay";
    for ((index, (min, max)), name) in ranges.into_iter().enumerate().zip(names.split(' ')) {
        let with = |value: i32| {
            let mut values = [1, 80, 7, 9, 20, 35];
            values[index] = value;
            values.map(|value| format!("{value}\n")).concat()
        };
        for value in [min, max] {
            assert_eq!(six(&load_config(with(value)))[index], value as u32);
        }
        for value in [min - 1, max + 1] {
            let range = format!("a whole number from {min} to {max}");
            let expected =
                format!("error {}:1 `{name}` must be {range}, but is `{value}`", index + 1);
            assert_eq!(config_refusal(with(value)), expected);
        }
    }
}

#[test]
fn a_fraction_or_a_word_is_an_error_that_names_the_range() {
    for value in ["75.5", "75,5", "75½", "150/2", "1e2", "fast", "−75", "99999999999999999999"] {
        let expected =
            format!("`ghost_speed` must be a whole number from 50 to 200, but is `{value}`");
        assert_eq!(config_refusal(SIX.replace("80", value)), format!("error 2:1 {expected}"));
        assert_eq!(
            config_refusal(format!("ghost_speed = {value}")),
            format!("error 1:15 {expected}")
        );
    }
}

#[test]
fn a_damaged_value_never_shifts_the_others() {
    for (line, shown) in [("x35 bonus delay", "x35"), ("\x1b[32m35", "\u{fffd}[32m35")] {
        let found = config_refusal(SIX.replace("35 // bonus", line) + SIX);
        assert!(found.starts_with("error 6:1 `bonus_delay`"), "{found}");
        assert!(found.ends_with(&format!("but is `{shown}`")), "{found}");
    }
}

#[test]
fn fewer_than_six_names_the_missing_one_and_its_range() {
    let found = Config::parse("0\n100\n5\n5\nlives = 2\n").unwrap_err();
    let expected =
        "error 4:1 only 4 values of six: `chase_seconds`, a whole number from 1 to 60, is missing";
    assert_eq!(described(&found), expected);
}

#[test]
fn every_bad_value_is_reported() {
    assert_eq!(config_refusal("3\n49\n0\n61\n0\n101\nlives = 0\nspeed = 1").lines().count(), 8);
}

#[test]
fn named_settings_follow_the_six_or_stand_alone_in_any_case() {
    let config =
        load_config(format!("{SIX}GHOST_SPEED=90%\n  Turning = HELD // note\nlives = 7 ; note"));
    assert_eq!(six(&config), [1, 90, 7, 9, 20, 35]);
    assert!(config.turning == Turning::Held);
    assert_eq!(config.lives, 7);
    assert_eq!(
        load_config("Mode = Hard\nghost speed = 90"),
        load_config("mode = 1\nghost_speed = 90")
    );
}

#[test]
fn every_value_of_every_setting_reads_and_is_spelled_back() {
    for setting in SETTINGS {
        let mut values: Vec<String> = match setting.spelling {
            Spelling::Number { min, max, .. } => vec![min.to_string(), max.to_string()],
            Spelling::Word(words) => words.iter().map(|&word| word.into()).collect(),
            Spelling::Switch => vec!["true".into(), "false".into()],
            Spelling::Strategies => vec![crate::config::Strategy::names().join(", ")],
        };
        if setting.allows_auto && setting.name != "ghosts" {
            values.push("auto".into());
        }
        for value in values {
            let config = load_config(format!("preset = kids\n{} = {value}", setting.name));
            assert_eq!(config.spell(setting), value);
        }
        assert_says(&config_refusal(format!("{} = nonsense", setting.name)), "`nonsense`");
    }
}

#[test]
fn what_is_not_set_comes_from_the_preset() {
    let switches = |config: Config| {
        [config.turning == Turning::Held, config.bonus == BonusKind::Fixed, config.pass_through]
    };
    assert_eq!(switches(Config::default()), [false; 3]);
    assert_eq!(switches(load_config("preset = arcade")), [true; 3]);
    assert_eq!(switches(load_config("bonus = moving\npreset = arcade")), [true, false, true]);
    assert_eq!(load_config("preset = kids").ghost_speed, Some(60));
}

#[test]
fn hard_mode_is_difficulty_four_unless_a_difficulty_is_named() {
    assert_eq!(load_config("mode = 1").strategies(), Some(&[Strategy::Pincer][..]));
    assert_eq!(load_config("mode = 1\ndifficulty = 5").strategies(), Some(&[Strategy::Pack][..]));
}

#[test]
fn strategies_are_a_list() {
    assert_eq!(
        load_config("ghosts = Red pink; shortest path,red").ghosts,
        Some(vec![Strategy::Red, Strategy::Pink, Strategy::Shortest, Strategy::Red])
    );
    assert_eq!(load_config("ghosts = pack\nghosts = auto").ghosts, None);
    assert_eq!(config_refusal("ghosts ="), "error 1:9 `ghosts` lists no strategy");
    assert_says(&config_refusal(format!("ghosts = {}", "red ".repeat(256))), "limit of 255");
}

#[test]
fn an_unknown_name_or_word_suggests_the_nearest() {
    for (line, hint) in [
        ("dificulty = 2", "Did you mean `difficulty`?"),
        ("ghostSpeed = 90", "Did you mean `ghost_speed`?"),
        ("ghost.speed = 90", "Did you mean `ghost_speed`?"),
        ("player speed = 90", "`game_speed`"),
        ("search = dijsktra", "Did you mean `dijkstra`?"),
        ("ghosts = red, pinky", "Did you mean `pink`?"),
    ] {
        assert_says(Config::parse(format!("{SIX}{line}")).unwrap_err()[0].hint(), hint);
    }
}

#[test]
fn a_repeat_or_a_colon_warns() {
    let config = load_config("lives = 2\nlives = 4\nseed: 9");
    assert_eq!((config.lives, config.seed), (4, None));
    let expected = "\
warning 1:1 `lives` is set again below
warning 3:1 this line has a colon, so it was ignored";
    assert_eq!(described(config.warnings()), expected);
}

#[test]
fn ghosts_may_be_none() {
    let config = load_config("Ghosts = None // to learn the maze");
    assert!(config.has_no_ghosts());
    assert_says(&config.spell_out(), "\nghosts = none\n");
    assert!(!load_config("ghosts = none\nghosts = auto").has_no_ghosts());
    assert_says(&config_refusal("ghosts = red, none"), "`none` cannot stand in a list");
}

#[test]
fn another_games_word_for_a_setting_leads_to_ours() {
    for (line, name) in
        [("furious_time = 9", "chase_seconds"), ("bonus_probability = 9", "bonus_delay")]
    {
        assert_eq!(Config::parse(line).unwrap_err()[0].hint, format!("Did you mean `{name}`?"));
    }
}

#[test]
fn a_setting_that_the_rest_of_the_file_leaves_without_effect_warns() {
    for (text, expected) in [
        ("game = turns\nghosts = random", "2:10 `ghosts` has no effect in the turn-based game"),
        ("play = hunt\ngame = turns", "1:8 `play` has no effect in the turn-based game"),
        ("game = turns\ntarget = 200", "2:10 `target` has no effect in the turn-based game"),
        ("game = realtime\nsearch = dijkstra", "2:10 `search` has no effect in the real-time game"),
        ("preset = rush\nlives = 5", "2:9 `lives` has no effect in a Rush"),
        ("play = hunt\nrush_seconds = 9", "2:16 `rush_seconds` has no effect outside a Rush"),
        ("play = levels\ntarget = 200", "2:10 `target` has no effect outside a Hunt"),
        ("ghosts = none\nghost_speed = 60", "2:15 `ghost_speed` has no effect without ghosts"),
        ("ghosts = red\ndifficulty = 5", "2:14 `difficulty` has no effect where `ghosts` lists"),
        ("mode = random\ndifficulty = 5", "1:8 `mode` has no effect where `ghosts` or"),
        ("bonus_delay = 100\nbonus = fixed", "2:9 `bonus` has no effect where no bonus"),
    ] {
        let config = load_config(text);
        assert_eq!(config.warnings().len(), 1, "{text}");
        assert_says(&described(config.warnings()), &format!("warning {expected}"));
    }
}

#[test]
fn a_setting_that_may_have_an_effect_does_not_warn() {
    let written = ["game = turns\nghosts = none", "search = dijkstra", "target = 200"];
    let bundled = crate::basics::bundled::CONFIGS.iter().map(|(_, text)| *text);
    for text in written.into_iter().chain(bundled) {
        let config = load_config(text);
        assert_eq!(described(config.warnings()), "", "{text}");
    }
    assert_eq!(described(load_config(load_config("game = turns").spell_out()).warnings()), "");
}
