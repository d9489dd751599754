//! The game, as other programs see it. All of it is promised for good.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::replay::{Encoder, Replay, Rerun};
use crate::scene::{self, Stage};
use crate::session::Session;

/// Both games, with their maps, settings and replays.
#[wasm_bindgen]
pub struct Game {
    pub(super) session: Session,
    /// A replay that is being checked. It takes the place of the game only once it has passed.
    pub(super) opening: Option<Rerun>,
    /// A map file that the page is about to choose.
    #[cfg(feature = "lab")]
    pub(super) ahead: Option<super::full_page::ReadAhead>,
    encoder: Encoder,
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

#[wasm_bindgen]
impl Game {
    /// The default map, at its title.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Game {
        Game {
            session: Session::new(),
            opening: None,
            #[cfg(feature = "lab")]
            ahead: None,
            encoder: Encoder::default(),
        }
    }

    /// Runs the steps that are due, and gives the frame.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn tick(&mut self, elapsed_ms: f64) -> JsValue {
        let events = self.session.tick(elapsed_ms);
        to_js(&scene::frame(&self.session, events))
    }

    /// What stays the same until a frame's `stage` changes.
    #[wasm_bindgen(unchecked_return_type = "Stage")]
    pub fn stage(&self) -> JsValue {
        to_js(&Stage::new(self.session.game()))
    }

    /// Begins a new game, with no title.
    pub fn start(&mut self) {
        self.session.start();
    }

    /// The next game's seed, unless the config has one.
    pub fn set_seed(&mut self, seed: u32) {
        self.session.set_seed(seed);
    }

    /// Whether the planner plays behind the title.
    pub fn set_demo(&mut self, on: bool) {
        self.session.set_demo(on);
    }

    /// Pauses, or goes on.
    pub fn set_paused(&mut self, paused: bool) {
        self.session.set_paused(paused);
    }

    /// Slow motion, or a replay's speed.
    pub fn set_speed(&mut self, percent: u32) {
        self.session.set_speed(percent);
    }

    /// Marks the game as practice.
    pub fn mark_practice(&mut self) {
        self.session.mark_practice();
    }

    /// The map or the pack in play, in a format that holds all of it.
    pub fn map_text(&self) -> String {
        self.session.setup().file.canonical_text()
    }

    /// A `.wakka` file of the map and its rules.
    pub fn setup(&self) -> Vec<u8> {
        Replay::of_setup(self.session.setup()).encode()
    }

    /// A `.wakka` file of the game so far.
    pub fn replay(&mut self) -> Vec<u8> {
        self.encoder.encode(self.session.replay())
    }

    /// Watches this game from its start.
    pub fn watch(&mut self) {
        self.session.watch();
    }

    /// Moves in what is being watched.
    pub fn seek(&mut self, step: u32) {
        self.session.seek(step);
    }

    /// The real-time game's deaths and cleared levels.
    #[wasm_bindgen(unchecked_return_type = "Mark[]")]
    pub fn marks(&self) -> JsValue {
        to_js(self.session.history.marks())
    }
}
