//! The game, as JavaScript sees it.

use wasm_bindgen::prelude::*;

use super::{bytes_of, failure, refusal, to_js};
use crate::bundled;
use crate::format::{self, MAX_BYTES};
use crate::replay::{MAX_FILE_BYTES, Played, Rerun};
use crate::scene::{self, Lesson, Stage};
use crate::session::Session;

#[wasm_bindgen]
pub struct Game {
    session: Session,
    /// A replay that is being checked. It takes the place of the game only once it has passed.
    opening: Option<Rerun>,
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Game {
        Game { session: Session::new(), opening: None }
    }

    pub fn load_map(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.session.load_map(&bytes_of(source, MAX_BYTES)?).map_err(refusal)?))
    }

    pub fn load_config(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.session.load_config(&bytes_of(source, MAX_BYTES)?).map_err(refusal)?))
    }

    pub fn key(&mut self, code: &str, down: Option<bool>) -> bool {
        self.session.key(code, down.unwrap_or(true))
    }

    pub fn tick(&mut self, elapsed_ms: f64) -> JsValue {
        let events = self.session.tick(elapsed_ms);
        to_js(&scene::frame(&self.session, events))
    }

    pub fn stage(&self) -> JsValue {
        to_js(&Stage::new(&self.session))
    }

    pub fn start(&mut self) {
        self.session.start();
    }

    pub fn set_seed(&mut self, seed: u32) {
        self.session.set_seed(seed);
    }

    pub fn set_demo(&mut self, on: bool) {
        self.session.set_demo(on);
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.session.set_paused(paused);
    }

    pub fn set_speed(&mut self, percent: u32) {
        self.session.set_speed(percent);
    }

    pub fn set_turns(&mut self, turns: bool) -> Result<(), JsValue> {
        self.session.set_turns(turns).map_err(refusal)
    }

    pub fn set_difficulty(&mut self, rung: u32) {
        self.session.set_difficulty(rung);
    }

    pub fn set_dijkstra(&mut self, on: bool) {
        self.session.set_dijkstra(on);
    }

    pub fn mark_practice(&mut self) {
        self.session.mark_practice();
    }

    pub fn lesson(&self) -> JsValue {
        let Played::Turns(game) = &self.session.played else { return JsValue::UNDEFINED };
        to_js(&Lesson::new(&self.session, game))
    }

    pub fn search(&self, ghost: usize) -> JsValue {
        match &self.session.played {
            Played::Turns(game) if ghost < game.world().names.len() => to_js(&game.search(ghost)),
            _ => JsValue::UNDEFINED,
        }
    }

    pub fn play_moves(&mut self, moves: &str) {
        self.session.play_script(moves);
    }

    pub fn map_text(&self) -> String {
        self.session.map.canonical_text()
    }

    pub fn setup(&self) -> Vec<u8> {
        self.session.setup().encode()
    }

    pub fn replay(&mut self) -> Vec<u8> {
        self.session.replay().encode()
    }

    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] source: &JsValue,
    ) -> Result<(), JsValue> {
        self.opening = None;
        self.opening = Some(Rerun::open(&bytes_of(source, MAX_FILE_BYTES)?).map_err(failure)?);
        Ok(())
    }

    pub fn continue_opening(&mut self, steps: u32, resume: Option<bool>) -> Result<u32, JsValue> {
        let Some(mut rerun) = self.opening.take() else { return Ok(0) };
        let left = rerun.advance(steps).map_err(failure)?;
        if left == 0 {
            self.session.open(rerun, resume == Some(true));
        } else {
            self.opening = Some(rerun);
        }
        Ok(left)
    }

    pub fn watch(&mut self) {
        self.session.watch();
    }

    pub fn seek(&mut self, step: u32) {
        self.session.seek(step);
    }

    pub fn marks(&self) -> JsValue {
        let Played::Realtime(timeline) = &self.session.played else {
            return js_sys::Array::new().into();
        };
        to_js(&timeline.marks())
    }
}

/// A line for each file under `maps/` beside the page: its name, a tab, and its title.
#[wasm_bindgen]
pub fn bundled() -> String {
    bundled::INDEX.into()
}

/// Whether a file of unknown kind is meant as a config, even one with errors.
#[wasm_bindgen]
pub fn is_config(source: &[u8]) -> bool {
    format::is_config(source)
}
