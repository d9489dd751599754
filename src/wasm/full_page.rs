//! What only our own page uses, once it has the lab. None of it is promised to other programs.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{bytes_of, failure, refusal, to_js};
use crate::format::{self, MAX_BYTES, MapFile, Reading};
use crate::game::History;
use crate::replay::Replay;
use crate::scene::SettingInForce;
use crate::scene::lesson::Position;
use crate::{Config, Diagnostic};

/// A replay that the worker has checked, with its mazes read. That is slow on large ones, so it is
/// a step of its own, which leaves the game in play alone.
#[wasm_bindgen]
pub struct ReadyReplay {
    replay: Replay,
    history: History,
}

#[wasm_bindgen]
impl ReadyReplay {
    /// From the worker's `plain`.
    #[wasm_bindgen(constructor)]
    pub fn new(plain: &[u8]) -> Result<ReadyReplay, JsValue> {
        let replay = Replay::from_plain(plain).map_err(failure)?;
        Ok(ReadyReplay { history: replay.history().map_err(failure)?, replay })
    }
}

pub(super) struct ReadAhead {
    map: String,
    config: Config,
    reading: Reading,
}

impl Game {
    /// As much as has been read ahead of this file under this config is not read again.
    pub(super) fn read_map(
        &mut self,
        map: &str,
        config: &Config,
    ) -> Result<MapFile, Vec<Diagnostic>> {
        match self.ahead.take() {
            Some(ahead) if ahead.map == map && ahead.config == *config => ahead.reading.finish(),
            _ => MapFile::parse(map.as_bytes(), config),
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// Begins to read a map file, so that `choose` has less to do. Its problems wait until then.
    pub fn read_ahead(&mut self, map: String, config: &str) {
        self.ahead = Config::parse(config).ok().map(|config| ReadAhead {
            reading: Reading::new(map.as_bytes(), &config),
            map,
            config,
        });
    }

    /// Reads one more of its mazes, and tells whether there was one.
    pub fn read_on(&mut self) -> bool {
        self.ahead.as_mut().is_some_and(|ahead| ahead.reading.advance())
    }

    /// Takes up a replay without playing it again first.
    pub fn open_checked(&mut self, ready: ReadyReplay, resume: bool) {
        self.session.open(ready.replay, ready.history, resume);
    }

    /// Races a replay that has the setup in force.
    pub fn race_checked(&mut self, ready: ReadyReplay) {
        self.session.race(ready.history);
    }

    /// Gives seats to pilots: a bit for each, the first lowest.
    pub fn set_piloted(&mut self, seats: u8) {
        self.session.set_piloted([1, 2, 4, 8].map(|bit| seats & bit != 0));
    }

    /// The game so far, as the worker's hint takes it.
    pub fn plain_replay(&self) -> Vec<u8> {
        self.session.replay().to_plain()
    }

    /// The settings in force as a config file, without what the map or the pack says.
    pub fn config_text(&self) -> String {
        self.session.setup().config_text()
    }

    /// Whether the game in play is the one that its map is meant for.
    pub fn is_usual_game(&self) -> bool {
        let setup = self.session.setup();
        setup.kind() == setup.file.usual_game()
    }

    /// As much of `lesson` as a page shows. Nothing while it is busy.
    #[wasm_bindgen(unchecked_return_type = "BriefLesson | undefined")]
    pub fn brief_lesson(&self) -> JsValue {
        to_js(&Position::of(&self.session).and_then(|position| position.brief_lesson()))
    }

    /// Every turn-based move that was typed, valid or not.
    pub fn typed_moves(&self) -> String {
        self.session.history.typed_moves()
    }
}

/// A map's or a config's text, however it was saved. One past the limit throws.
#[wasm_bindgen]
pub fn text_of_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] bytes: &JsValue,
) -> Result<String, JsValue> {
    format::decode(&bytes_of(bytes, MAX_BYTES)?).map_err(refusal)
}

/// Whether a file starts as a replay does.
#[wasm_bindgen]
pub fn is_replay(start: &[u8]) -> bool {
    Replay::is_announced_by(start)
}

/// The settings that a config comes to. A refused one throws.
#[wasm_bindgen(unchecked_return_type = "SettingInForce[]")]
pub fn settings_of(config: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&SettingInForce::all(&Config::parse(config).map_err(refusal)?, &[])))
}
