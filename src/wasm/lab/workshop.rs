//! What only our own workshop and galleries use. None of it is promised to other programs.

use wasm_bindgen::prelude::*;

use super::Draft;
use crate::Config;
use crate::format::PackHeader;
use crate::game::replay::Replay;
use crate::tools::daily::Day;
use crate::tools::editor::{self, Pieces};
use crate::wasm::page::solo_setup;
use crate::wasm::{refusal, to_js};

#[wasm_bindgen]
impl Draft {
    /// Takes back the stroke under way, as if it had never begun.
    pub fn cancel(&mut self) {
        self.0.cancel();
    }

    /// The text, converted if it is a map of another format.
    pub fn fenced_text(&self) -> String {
        self.0.fenced_text()
    }

    /// The same, with the text above it as comments.
    pub fn text_for_a_pack(&self) -> String {
        self.0.text_for_a_pack()
    }

    /// How many undo steps lead to this version.
    pub fn steps(&self) -> usize {
        self.0.steps()
    }

    /// Makes the next change an undo step of its own.
    pub fn end_step(&mut self) {
        self.0.end_step();
    }

    /// What the section says of it, even while it has errors.
    #[wasm_bindgen(unchecked_return_type = "Details")]
    pub fn details(&self) -> JsValue {
        to_js(&self.0.details())
    }

    /// Sets lines of the section, as one step. An empty value takes its line out.
    pub fn set_entries(&mut self, names: Vec<String>, values: Vec<String>) -> Result<(), JsValue> {
        self.0
            .set_entries(&names.into_iter().zip(values).collect::<Vec<_>>())
            .map_err(crate::wasm::failure)
    }

    /// The draft's problems as a maze of a pack with this header.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
    pub fn problems_under(&self, header: &str) -> JsValue {
        let rules = PackHeader::parse(header).unwrap_or_default().0.rules;
        to_js(&self.0.problems_under(&rules.laid_over(Config::default())))
    }
}

/// A file's header, if it is a pack, and the text of each maze.
#[wasm_bindgen(unchecked_return_type = "Pieces")]
pub fn cut_up(text: &str) -> JsValue {
    to_js(&Pieces::of(text))
}

/// Each map of a file that is no pack, as a pack can hold it.
#[wasm_bindgen]
pub fn maps_in(text: &str) -> Vec<String> {
    editor::maps_in(text)
}

/// Whether a file is another game's maze. One that holds no maze at all throws.
#[wasm_bindgen]
pub fn needs_legend(text: &str) -> Result<bool, JsValue> {
    editor::needs_legend(text).map_err(refusal)
}

/// The errors and warnings in what stands above a pack's first maze.
#[wasm_bindgen(unchecked_return_type = "Diagnostic[]")]
pub fn problems_of_header(header: &str) -> JsValue {
    to_js(&PackHeader::parse(header).map_or_else(|found| found, |(_, warnings)| warnings))
}

/// A `.wakka` file of a map and a config. If either is refused, it throws.
#[wasm_bindgen]
pub fn setup_of(map: &str, config: &str) -> Result<Vec<u8>, JsValue> {
    Ok(Replay::of_setup(&solo_setup(map, config)?).encode())
}

/// How the turn-based ghosts of a file's first maze search under a config.
#[wasm_bindgen(unchecked_return_type = "\"bfs\" | \"dijkstra\"")]
pub fn search_in(map: &str, config: &str) -> Result<String, JsValue> {
    Ok(<&str>::from(solo_setup(map, config)?.config_for(0).search).into())
}

/// The daily challenge of a date, given as its digits.
#[wasm_bindgen]
pub fn daily_pack(digits: u32) -> String {
    Day(digits).pack()
}
