//! What the page's bench for bots needs beside `Env`. None of it is promised to other programs.

use wasm_bindgen::prelude::*;

use super::env::{as_json, side_named};
use super::game::Game;
use super::{failure, refusal, to_js};
use crate::arena::summary::mean;
use crate::env::{Layouts, Observation, Question};

/// The mazes of one game, as its bot sees them.
#[wasm_bindgen]
pub struct Sight(Layouts);

#[wasm_bindgen]
impl Sight {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Sight {
        Sight(Layouts::new(game.session.setup()))
    }

    #[wasm_bindgen(unchecked_return_type = "Observation")]
    pub fn observe(&self, game: &Game) -> JsValue {
        as_json(&Observation::of(game.session.game(), &self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn maze(&self, game: &Game) -> JsValue {
        as_json(self.0.of(game.session.game()))
    }
}

#[wasm_bindgen]
impl Game {
    /// Gives a side to a bot. If it cannot have it, this throws.
    pub fn seat_bot(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Side")] side: &str,
    ) -> Result<(), JsValue> {
        self.session.seat_bot(side_named(side)?).map_err(refusal)
    }

    /// What the bot must answer before the game goes on.
    #[wasm_bindgen(unchecked_return_type = "Decision | null")]
    pub fn question(&mut self) -> JsValue {
        as_json(&self.session.question().as_ref().map(Question::from))
    }

    /// One that is not legal throws.
    pub fn answer(&mut self, letter: &str) -> Result<(), JsValue> {
        self.session.answer(letter).map_err(failure)
    }
}

/// With its 95% interval.
#[wasm_bindgen(unchecked_return_type = "Estimate")]
pub fn mean_of(values: &[f64]) -> JsValue {
    to_js(&mean(values, |&value| value))
}
