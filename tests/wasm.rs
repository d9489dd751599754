//! The wasm interface, in a browser.
#![cfg(target_arch = "wasm32")]

#[path = "support/golden.rs"]
mod golden;

use js_sys::{Array, Error, Reflect, TypeError, Uint8Array};
use wakka::Game;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const CORRIDOR: &str = "-----------\n|#########|\n|#..P#.#G#|\n|#########|\n-----------";

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

fn run(game: &mut Game, frames: u32) -> JsValue {
    (0..frames).map(|_| game.tick(16.5)).reduce(|_, last| last).unwrap()
}

#[wasm_bindgen_test]
fn a_new_game_plays_the_default_map() {
    let mut game = Game::new();
    assert!(game.key("Enter", None) && !game.key("F5", None));
    let frame = run(&mut game, 180);
    assert_eq!(field(&frame, "phase"), "playing");
    assert!(field(&frame, "score").as_f64().unwrap() > 0.0);
    assert_eq!((field(&frame, "lives"), field(&frame, "level")), (3.into(), 1.into()));
    assert_eq!(Array::from(&field(&frame, "sprites")).length(), 5);
    assert!(field(&frame, "dots").is_instance_of::<Uint8Array>());
    assert_eq!(field(&game.stage(), "width"), 28);
}

#[wasm_bindgen_test]
fn a_map_loads_from_a_string_or_from_bytes_and_gives_its_warnings() {
    for source in [CORRIDOR.into(), Uint8Array::from(CORRIDOR.as_bytes()).into()] {
        let mut game = Game::new();
        assert_eq!(Array::from(&game.load_map(&source).unwrap()).length(), 2);
        assert_eq!(
            Array::from(&game.load_config(&"lives = 7\nbonus_delay = 100".into()).unwrap())
                .length(),
            0
        );
        game.key("ArrowLeft", Some(true));
        let frame = run(&mut game, 160);
        assert_eq!((field(&frame, "score"), field(&frame, "lives")), (20.into(), 7.into()));
    }
}

#[wasm_bindgen_test]
fn a_refused_file_throws_its_diagnostics_and_leaves_the_game_alone() {
    let mut game = Game::new();
    game.key("Enter", None);
    run(&mut game, 200);
    let before = game.replay();
    let error = game.load_map(&CORRIDOR.replace('G', "?").into()).unwrap_err();
    assert!(error.is_instance_of::<Error>());
    let last = Array::from(&field(&error, "diagnostics")).pop();
    assert_eq!((field(&last, "line"), field(&last, "column")), (3.into(), 9.into()));
    assert!(game.load_config(&CORRIDOR.into()).is_err());
    assert!(game.load_map(&7.into()).unwrap_err().is_instance_of::<TypeError>());
    assert!(game.checked_key(&5.into(), None).unwrap_err().is_instance_of::<TypeError>());
    assert_eq!(game.replay(), before);
}

#[wasm_bindgen_test]
fn the_turn_based_game_runs_through_the_same_methods() {
    let mut game = Game::new();
    game.load_map(&"3 5\n#####\n#P..#\n#####".into()).unwrap();
    assert!(game.key("KeyR", None) && game.key("ArrowRight", None));
    assert_eq!(field(&game.tick(0.0), "phase"), "won");
    let transcript = field(&game.lesson(), "transcript").as_string().unwrap();
    assert!(transcript.ends_with("Points: 2\nPac-man is full!\n"));
}

/// Opening a replay compares every checksum in it, as the native test of these files does.
#[wasm_bindgen_test]
fn every_golden_replay_plays_as_it_was_recorded() {
    for golden in golden::REPLAYS {
        let mut game = Game::new();
        game.open(&Uint8Array::from(golden.bytes)).unwrap();
        assert_eq!(game.continue_opening(u32::MAX, Some(true)), Ok(0), "{}", golden.name);
        let frame = game.tick(0.0);
        assert_eq!(field(&frame, "score"), golden.score, "{}", golden.name);
        assert_eq!(field(&frame, "level"), golden.level, "{}", golden.name);
        assert_eq!(game.replay(), golden.bytes, "{}", golden.name);
    }
}
