//! What only our own page uses. None of it is promised to other programs.

use crate::seat::{MAX_PLAYERS, PlayerId};
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{refusal, to_js};
use crate::Config;
use crate::config::{Difficulty, GameKind, Play, SearchMethod};
use crate::scene::{Results, Tables, Warnings};
use crate::session::{Command, Control, Overrides};

/// About 10 ms of work.
const SLICE: u32 = 300_000;

fn control_of(number: u32, seat: u8) -> Control {
    Control { number, seat: PlayerId(seat % MAX_PLAYERS as u8) }
}

#[wasm_bindgen]
impl Game {
    /// From now on a long jump or move goes on over many ticks, while the frame says `busy`.
    pub fn work_in_slices(&mut self) {
        self.session.playback.slice = Some(SLICE);
    }

    /// The score whose passing is an event.
    pub fn set_best(&mut self, score: u32) {
        self.session.presentation.best = score;
    }

    /// What this level and this game have come to so far.
    #[wasm_bindgen(unchecked_return_type = "Results")]
    pub fn results(&self) -> JsValue {
        to_js(&Results::of(&self.session.history))
    }

    /// Leaves the game for its title.
    pub fn reset(&mut self) {
        self.session.reset();
    }

    /// Gives up the jump or move that it is busy with.
    pub fn cancel(&mut self) {
        self.session.cancel();
    }

    /// Tells whether the command means anything now. `control` tells apart what can be held for it.
    pub fn press(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &str,
        control: u32,
        seat: u8,
    ) -> bool {
        command
            .parse()
            .is_ok_and(|command: Command| self.session.press(command, control_of(control, seat)))
    }

    /// Lets go of what was pressed.
    pub fn release(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Command")] command: &str,
        control: u32,
        seat: u8,
    ) {
        if let Ok(command) = command.parse() {
            self.session.release(command, control_of(control, seat));
        }
    }

    /// Sets up a new game from all that has been chosen. If any of it is refused, it throws and
    /// nothing changes.
    #[wasm_bindgen(unchecked_return_type = "Warnings")]
    #[expect(
        clippy::too_many_arguments,
        reason = "an object would need a deserialiser in the first download"
    )]
    pub fn choose(
        &mut self,
        map: &str,
        config: &str,
        turns: Option<bool>,
        difficulty: Option<u32>,
        dijkstra: Option<bool>,
        game_speed: Option<u32>,
        start_maze: Option<u32>,
        play: Option<String>,
        players: u32,
    ) -> Result<JsValue, JsValue> {
        let config = Config::parse(config).map_err(refusal)?;
        #[cfg(feature = "lab")]
        let map = self.read_map(map, &config).map_err(refusal)?;
        #[cfg(not(feature = "lab"))]
        let map = crate::format::MapFile::parse(map.as_bytes(), &config).map_err(refusal)?;
        let warnings =
            to_js(&Warnings { map: map.warnings().to_vec(), config: config.warnings().to_vec() });
        let overrides = Overrides {
            game: turns.map(|turns| if turns { GameKind::Turns } else { GameKind::Realtime }),
            difficulty: difficulty.map(Difficulty::numbered),
            search: dijkstra.map(|on| if on { SearchMethod::Dijkstra } else { SearchMethod::Bfs }),
            game_speed: game_speed.map(|percent| percent.clamp(10, 200)),
            company: play
                .as_deref()
                .and_then(Play::named)
                .map(|play| (play, players.clamp(1, MAX_PLAYERS as u32))),
            start_maze: start_maze.map(|number| number.max(1)),
        };
        self.session.choose(map, config, overrides).map_err(refusal)?;
        Ok(warnings)
    }
}

/// The tiles, keys and bundled files.
#[wasm_bindgen(unchecked_return_type = "Tables")]
pub fn tables() -> JsValue {
    to_js(&Tables::new())
}
