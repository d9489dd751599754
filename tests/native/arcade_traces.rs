//! Recorded games, played again through the engine and the arcade's map file.

use crate::trace::Check;
use serde_json::Value;

/// Recorded from this engine and not on the arcade, so it shows only that play has not changed.
const OWN: &str = include_str!("../support/own-trace.json");

fn lives(file: &mut Value) -> impl Iterator<Item = &mut Value> {
    let traces = file["traces"].as_array_mut().unwrap().iter_mut();
    traces.flat_map(|trace| trace["lives"].as_array_mut().unwrap())
}

/// The file without its checks, and the checks.
fn split(json: &str) -> (Value, Vec<Check>) {
    let mut file: Value = serde_json::from_str(json).unwrap();
    let take = |life: &mut Value| life.as_object_mut().unwrap().remove("checks").unwrap();
    let checks = lives(&mut file).map(take);
    let checks = checks.flat_map(|checks| serde_json::from_value::<Vec<Check>>(checks).unwrap());
    let checks = checks.collect();
    (file, checks)
}

fn assert_matches(json: &str, count: usize) {
    let (file, expected) = split(json);
    let computed = crate::trace::play(&file.to_string()).unwrap();
    for (index, (computed, expected)) in computed.iter().zip(&expected).enumerate() {
        assert_eq!(computed, expected, "check {index}");
    }
    assert_eq!((computed.len(), expected.len()), (count, count));
}

#[test]
fn every_check_measured_on_the_arcade_matches() {
    assert_matches(include_str!("../support/arcade-traces.json"), 1648);
}

#[test]
fn our_own_recording_matches() {
    assert_matches(OWN, 147);
}

#[test]
fn checks_in_the_file_are_ignored_but_the_rest_is_not() {
    let (file, expected) = split(OWN);
    let play_with = |key: &str, value: Value| {
        let mut file = file.clone();
        lives(&mut file).for_each(|life| life[key] = value.clone());
        crate::trace::play(&file.to_string()).unwrap()
    };
    assert_eq!(play_with("checks", "nonsense".into()), expected);
    assert_ne!(play_with("input", "R9".into()), expected);
    assert_ne!(play_with("draws", "U".repeat(999).into()), expected);
    assert_ne!(play_with("clock", 0.into()), expected);
}

#[test]
fn any_level_plays_and_a_bad_file_is_named() {
    let play = |level: u32, input: &str| {
        let life = format!(r#"{{"clock":0,"input":"{input}","draws":"","frames":41}}"#);
        crate::trace::play(&format!(r#"{{"traces":[{{"level":{level},"lives":[{life}]}}]}}"#))
    };
    let checks = play(255, "-1 L40").unwrap();
    assert_eq!(checks.iter().map(|check| check[0]).collect::<Vec<_>>(), [20, 40, 41]);
    assert_eq!(checks, play(21, "-1 L40").unwrap());
    assert!(play(1, "Z41").unwrap_err().to_string().contains("`Z` is not one of"));
    assert!(play(0, "L41").unwrap_err().to_string().contains("start_level"));
}
