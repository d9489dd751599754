//! The tools that the page needs only on request: solver, editor, generator and rating.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{failure, refusal, to_js};
use crate::editor::{self, Mirror, Tool};
use crate::format::foreign::import;
use crate::format::{Format, write};
use crate::grid::Pos;
use crate::replay::{Played, Rerun};
use crate::{Config, Map, arena, generator, solver};

/// Reads what `Game.setup` or `Game.replay` gave.
fn rerun(replay: &[u8]) -> Result<Rerun, JsValue> {
    let mut rerun = Rerun::open(replay).map_err(failure)?;
    rerun.advance(u32::MAX).map_err(failure)?;
    Ok(rerun)
}

#[wasm_bindgen]
pub struct Solver(solver::Solver);

#[wasm_bindgen]
impl Solver {
    /// Solves from the position at the end of a turn-based replay.
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &[u8]) -> Result<Solver, JsValue> {
        let Played::Turns(game) = rerun(replay)?.played else {
            return Err(failure("the solver is for the turn-based game"));
        };
        // Someone is waiting for a hint, and the wasm is several times slower than the command.
        let usual = solver::Limits::default();
        let limits = solver::Limits { work: usual.work / 4, ..usual };
        Ok(Solver(solver::Solver::new(game.world().clone(), game.state(), limits)))
    }

    /// A few milliseconds of work. Returns the answer once there is one.
    pub fn advance(&mut self) -> JsValue {
        to_js(&self.0.advance(solver::SLICE))
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }
}

#[wasm_bindgen]
pub struct Rating(arena::Rating);

#[wasm_bindgen]
impl Rating {
    #[wasm_bindgen(constructor)]
    pub fn new(map: &str, config: &str) -> Result<Rating, JsValue> {
        let (map, config) =
            (Map::parse(map).map_err(refusal)?, Config::parse(config).map_err(refusal)?);
        Ok(Rating(arena::Rating::new(&map.maze, &config)))
    }

    /// A few milliseconds of work. True when it is done.
    pub fn advance(&mut self) -> bool {
        self.0.advance(arena::Rating::SLICE)
    }

    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}

#[wasm_bindgen]
pub struct Draft(editor::Draft);

#[wasm_bindgen]
impl Draft {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Draft {
        Draft(editor::Draft::open(text))
    }

    pub fn blank(width: i32, height: i32) -> Result<String, JsValue> {
        Ok(editor::Draft::blank(width, height).map_err(failure)?.text().into())
    }

    pub fn width(&self) -> i32 {
        self.0.width()
    }

    pub fn height(&self) -> i32 {
        self.0.height()
    }

    pub fn symbols(&self) -> Vec<u8> {
        self.0.symbols().to_vec()
    }

    pub fn text(&self) -> String {
        self.0.text().into()
    }

    pub fn set_text(&mut self, text: &str) {
        self.0.set_text(text);
    }

    pub fn problems(&self) -> JsValue {
        to_js(&self.0.problems())
    }

    pub fn losses(&self) -> JsValue {
        to_js(&self.0.losses())
    }

    pub fn begin(
        &mut self,
        tool: &str,
        symbol: char,
        mirror: &str,
        x: i32,
        y: i32,
    ) -> Result<(), JsValue> {
        let tool = match tool {
            "pencil" => Tool::Pencil,
            "line" => Tool::Line,
            "rectangle" => Tool::Rectangle,
            "block" => Tool::Block,
            "fill" => Tool::Fill,
            _ => return Err(failure(format!("`{tool}` is not a tool"))),
        };
        let mirror = match mirror {
            "none" => Mirror::None,
            "left-right" => Mirror::LeftRight,
            "top-bottom" => Mirror::TopBottom,
            "both" => Mirror::Both,
            _ => return Err(failure(format!("`{mirror}` is not a mirror"))),
        };
        self.0.begin(tool, symbol.try_into().unwrap_or(0), mirror, Pos::new(x, y)).map_err(failure)
    }

    pub fn drag(&mut self, x: i32, y: i32) {
        self.0.drag(Pos::new(x, y));
    }

    pub fn end(&mut self) {
        self.0.end();
    }

    pub fn resize(&mut self, width: i32, height: i32) -> Result<(), JsValue> {
        self.0.resize(width, height).map_err(failure)
    }

    pub fn dot_corridors(&mut self) -> Result<(), JsValue> {
        self.0.dot_corridors().map_err(failure)
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }
}

/// All that the loader has to say of a map, with guesses. The page's own, and no promised interface.
#[wasm_bindgen]
pub fn diagnose(source: &[u8]) -> JsValue {
    to_js(&Map::parse(source).map_or_else(|found| found, |map| map.warnings().to_vec()))
}

/// The page's own, and no promised interface.
#[wasm_bindgen]
pub struct Import(import::Import);

#[wasm_bindgen]
impl Import {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &[u8]) -> Result<Import, JsValue> {
        Ok(Import(import::Import::new(source).map_err(refusal)?))
    }

    pub fn guess(&self) -> JsValue {
        to_js(&self.0.guess())
    }

    pub fn preview(&self, choices: JsValue) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.preview(serde_wasm_bindgen::from_value(choices)?)))
    }
}

#[wasm_bindgen]
pub fn generate(seed: u32, width: i32, height: i32) -> Result<String, JsValue> {
    generator::generate(seed, width, height).map_err(failure)
}

#[derive(Serialize)]
struct Converted {
    text: String,
    losses: Vec<&'static str>,
}

#[wasm_bindgen]
pub fn convert(map: &str, format: &str) -> Result<JsValue, JsValue> {
    let written =
        [Format::Fenced, Format::Hw6, Format::Lay].into_iter().find(|known| known.name() == format);
    let format = written.ok_or_else(|| failure("the format must be fenced, hw6 or lay"))?;
    let (text, losses) = write::convert(&Map::parse(map).map_err(refusal)?.maze, format);
    Ok(to_js(&Converted { text, losses }))
}
