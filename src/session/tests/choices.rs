//! Files and switches, and the game that they come to.

use super::*;

#[test]
fn a_refused_file_leaves_the_game_alone_and_a_new_map_keeps_nothing() {
    let mut session = playing("default", "preset = classic");
    run(&mut session, 100);
    let before = state(&session).clone();
    assert!(
        session.load_map(b"---\n|?|", None).is_err()
            && session.load_config(b"lives = 0", None).is_err()
    );
    assert!(*state(&session) == before && before.score > 0);
    session.load_map(JUNCTION.as_bytes(), None).unwrap();
    let frame = run(&mut session, 1);
    assert_eq!(
        (frame.phase, frame.score, frame.length, frame.practice),
        (ShownPhase::Title, 0, 0, false)
    );
}

#[test]
fn each_map_and_set_of_rules_has_a_table_whose_name_never_changes() {
    let table = |map, config| playing(map, config).setup().score_table();
    let usual = table("arcade", "preset = classic");
    assert_eq!(usual, table("arcade", "lives = 3\nsearch = dijkstra"));
    for config in
        ["preset = kids", "preset = arcade", "difficulty = 4", "game_speed = 50", "game = turns"]
    {
        assert_ne!(usual, table("arcade", config), "{config}");
    }
    assert_ne!(usual, table("tiny", "preset = classic"));
    assert_eq!(table(BOARD, "lives = 1"), table(BOARD, "lives = 2"));
    assert_eq!(
        [table(JUNCTION, "preset = classic"), table(BOARD, "preset = classic")],
        [1_146_974_801, 1_426_516_370]
    );
}

#[test]
fn a_board_selects_turns_unless_the_config_or_the_switch_says_otherwise() {
    assert!(playing(BOARD, "game = realtime").game().runs_by_the_clock());
    let mut session = playing(BOARD, "preset = classic");
    assert!(!session.game().runs_by_the_clock());
    session.load_map(JUNCTION.as_bytes(), None).unwrap();
    assert!(session.game().runs_by_the_clock());
    session.set_game(Some(GameKind::Turns)).unwrap();
    session.load_map(JUNCTION.as_bytes(), None).unwrap();
    assert!(!session.game().runs_by_the_clock());
    assert!(session.load_map(b"-----\n|###|\n|#P#|\n|###|\n|.G#|\n-----", None).is_err());
}

#[test]
fn choosing_what_is_already_chosen_leaves_the_game_alone() {
    let mut session = playing("default", "preset = classic");
    session.set_game(Some(GameKind::Realtime)).unwrap();
    session.set_difficulty(3);
    assert_eq!(run(&mut session, 1).phase, ShownPhase::Playing);
    session.set_difficulty(4);
    assert_eq!(run(&mut session, 1).phase, ShownPhase::Title);
}
