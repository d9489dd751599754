//! What the page's search lab needs. None of it is promised to other programs.

use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::ai::search::{Order, Search, Variant};
use crate::basics::grid::Pos;
use crate::game::replay::Replay;
use crate::tools::comparison;
use crate::wasm::{failure, from_js, refusal, to_js};

/// The five searches on one maze.
#[wasm_bindgen]
pub struct Comparison(comparison::Comparison);

impl Comparison {
    fn search(&self, algorithm: JsValue) -> Result<&Search, JsValue> {
        Ok(self.0.search(from_js(algorithm)?))
    }
}

#[wasm_bindgen]
impl Comparison {
    /// A map that is refused throws.
    #[wasm_bindgen(constructor)]
    pub fn new(map: &str) -> Result<Comparison, JsValue> {
        comparison::Comparison::open(map).map(Comparison).map_err(refusal)
    }

    /// The 24 orders of neighbours, the usual one first.
    pub fn orders() -> Vec<String> {
        Order::USUAL.rearranged().map(|order| order.to_string()).collect()
    }

    /// Each with what it means.
    #[wasm_bindgen(unchecked_return_type = "[Variant, string][]")]
    pub fn variants() -> JsValue {
        to_js(
            &Variant::VARIANTS
                .iter()
                .map(|variant| (variant, variant.in_words()))
                .collect::<Vec<_>>(),
        )
    }

    pub fn set_method(
        &mut self,
        order: &str,
        #[wasm_bindgen(unchecked_param_type = "Variant[]")] variants: JsValue,
    ) -> Result<(), JsValue> {
        self.0.set_method(order.parse().map_err(failure)?, &from_js::<Vec<Variant>>(variants)?);
        Ok(())
    }

    /// Along a line. Tells whether anything has changed.
    pub fn paint(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "SketchBrush")] brush: JsValue,
        from_x: i32,
        from_y: i32,
        to_x: i32,
        to_y: i32,
    ) -> Result<bool, JsValue> {
        Ok(self.0.paint(from_js(brush)?, Pos::new(from_x, from_y), Pos::new(to_x, to_y)))
    }

    /// What there is to say of the strokes since it was last asked.
    pub fn take_notice(&mut self) -> Option<String> {
        self.0.take_notice().map(String::from)
    }

    /// Works for a few milliseconds, and tells whether all five have ended.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    #[wasm_bindgen(unchecked_return_type = "SearchGrid")]
    pub fn ground(&self) -> JsValue {
        to_js(&self.0.ground())
    }

    #[wasm_bindgen(unchecked_return_type = "SearchResult[]")]
    pub fn results(&self) -> JsValue {
        to_js(&self.0.results())
    }

    /// The last step of a round. The three methods below take a step up to that of the last round.
    pub fn end_of_round(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Algorithm")] algorithm: JsValue,
        round: u32,
    ) -> Result<u32, JsValue> {
        Ok(self.search(algorithm)?.end_of_round(round))
    }

    #[wasm_bindgen(unchecked_return_type = "SearchMoment")]
    pub fn moment(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Algorithm")] algorithm: JsValue,
        step: u32,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.search(algorithm)?.moment(&self.0.terrain, step)))
    }

    /// The cells from the start to the one that is in hand.
    pub fn path(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Algorithm")] algorithm: JsValue,
        step: u32,
    ) -> Result<Vec<u32>, JsValue> {
        Ok(self.search(algorithm)?.path_at(step).iter().map(|cell| cell.0).collect())
    }

    /// One for each cell, or -1.
    pub fn numbers(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Algorithm")] algorithm: JsValue,
        step: u32,
        #[wasm_bindgen(unchecked_param_type = "Numbers")] kind: JsValue,
    ) -> Result<Vec<i32>, JsValue> {
        Ok(self.search(algorithm)?.numbers_at(&self.0.terrain, step, from_js(kind)?))
    }

    /// The maze as it now stands, as a fenced map.
    pub fn text(&self) -> String {
        self.0.text()
    }
}

/// The first map of a `.wakka` file. A damaged one throws.
#[wasm_bindgen]
pub fn map_in(file: &[u8]) -> Result<String, JsValue> {
    Ok(Replay::decode(file).map_err(failure)?.maps.swap_remove(0))
}
