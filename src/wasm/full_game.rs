//! The promised methods that the page's first screen does without.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{bytes_of, failure, refusal, text_of, to_js};
use crate::bundled;
use crate::config::{Difficulty, GameKind, SearchMethod};
use crate::format::{self, MAX_BYTES};
use crate::replay::{MAX_FILE_BYTES, Rerun};
use crate::scene::lesson::Position;

#[wasm_bindgen]
impl Game {
    /// Sets up a new game on a map, and gives its warnings. A refused one throws.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn load_map(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.session.load_map(&bytes_of(source, MAX_BYTES)?).map_err(refusal)?))
    }

    /// The same for a config.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn load_config(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.session.load_config(&bytes_of(source, MAX_BYTES)?).map_err(refusal)?))
    }

    /// Takes a `KeyboardEvent.code`, and tells whether the game uses that key.
    #[wasm_bindgen(js_name = key)]
    pub fn checked_key(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] code: &JsValue,
        down: Option<bool>,
    ) -> Result<bool, JsValue> {
        Ok(self.key(&text_of(code)?, down))
    }

    /// Chooses between the two games.
    pub fn set_turns(&mut self, turns: bool) -> Result<(), JsValue> {
        self.session
            .set_game(if turns { GameKind::Turns } else { GameKind::Realtime })
            .map_err(refusal)
    }

    /// From 1 to 5.
    pub fn set_difficulty(&mut self, difficulty: u32) {
        self.session.set_difficulty(Difficulty::numbered(difficulty));
    }

    /// Chooses the turn-based ghosts' search, and keeps the moves so far.
    pub fn set_dijkstra(&mut self, on: bool) {
        self.session.set_search(if on { SearchMethod::Dijkstra } else { SearchMethod::Bfs });
    }

    /// The turn-based game's transcript and paths.
    #[wasm_bindgen(unchecked_return_type = "Lesson | undefined")]
    pub fn lesson(&self) -> JsValue {
        to_js(&Position::of(&self.session).and_then(|position| position.lesson()))
    }

    /// A turn-based ghost's latest search.
    #[wasm_bindgen(unchecked_return_type = "Trace | undefined")]
    pub fn search(&self, ghost: usize) -> JsValue {
        to_js(&Position::of(&self.session).and_then(|position| position.trace(ghost)))
    }

    /// Plays turn-based moves, a string of `udlr`, over the next ticks.
    #[wasm_bindgen(js_name = play_moves)]
    pub fn checked_play_moves(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Result<(), JsValue> {
        self.play_moves(&text_of(moves)?);
        Ok(())
    }

    /// Begins to check a replay. A bad one throws.
    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] source: &JsValue,
    ) -> Result<(), JsValue> {
        self.opening = None;
        self.opening = Some(Rerun::open(&bytes_of(source, MAX_FILE_BYTES)?).map_err(failure)?);
        Ok(())
    }

    /// Checks this many more steps, and gives the number left. At 0 the replay takes the game's place.
    pub fn continue_opening(&mut self, steps: u32, resume: Option<bool>) -> Result<u32, JsValue> {
        let Some(mut rerun) = self.opening.take() else { return Ok(0) };
        let left = rerun.advance(steps).map_err(failure)?;
        if left == 0 {
            self.session.open(rerun.replay, rerun.history, resume == Some(true));
        } else {
            self.opening = Some(rerun);
        }
        Ok(left)
    }
}

/// For Rust, whose strings need no check.
impl Game {
    /// Takes a `KeyboardEvent.code`, and tells whether the game uses that key.
    pub fn key(&mut self, code: &str, down: Option<bool>) -> bool {
        self.session.key(code, down.unwrap_or(true))
    }

    /// Plays turn-based moves, a string of `udlr`, over the next ticks.
    pub fn play_moves(&mut self, moves: &str) {
        self.session.play_script(moves);
    }
}

/// A line for each file under `maps/` beside the page: its name, a tab, and its title.
#[wasm_bindgen]
pub fn bundled() -> String {
    bundled::INDEX.iter().map(|(file, title)| format!("{file}\t{title}\n")).collect()
}

/// Whether a file of unknown kind is meant as a config, even one with errors.
#[wasm_bindgen]
pub fn is_config(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
) -> Result<bool, JsValue> {
    Ok(format::is_config(&bytes_of(source, MAX_BYTES)?))
}
