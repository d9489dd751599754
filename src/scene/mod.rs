//! A session as the page paints it. Positions are in tiles: the first tile's centre is (0.5, 0.5).

mod lesson;
mod sprites;
mod stage;
#[cfg(test)]
mod tests;
mod xray;

pub(crate) use lesson::Lesson;
pub(crate) use stage::Stage;

use serde::{Serialize, Serializer};

use crate::config::Key;
use crate::event::{Event, Events};
use crate::realtime::Phase;
use crate::replay::Played;
use crate::session::{Mode, Pause, Session};
use crate::sound::{self, Hum, Note};
use crate::turns::Ending;
use sprites::Sprite;
use xray::Xray;

/// Crosses to JavaScript as one `Uint8Array`, which is far cheaper than an array of numbers.
pub(crate) struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Crosses to JavaScript as a string that is made once, where a `str` is decoded every time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Word(pub &'static str);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Word", 0, self.0)
    }
}

/// `www/js/types.d.ts` and `docs/api.md` describe the fields.
#[derive(Serialize)]
pub(crate) struct Frame {
    pub phase: Word,
    pub score: u32,
    pub lives: u32,
    pub level: u32,
    pub sprites: Vec<Sprite>,
    pub events: Vec<&'static str>,
    pub dots: Bytes,
    pub mode: Word,
    pub paused: bool,
    pub still: bool,
    pub rewinding: bool,
    pub practice: bool,
    pub piloted: bool,
    pub autopilot: bool,
    pub speed: u32,
    pub age: u32,
    pub position: u32,
    pub length: u32,
    pub stage: u32,
    pub revision: u32,
    pub notes: Vec<Note>,
    pub hum: Option<Hum>,
    pub xray: Option<Xray>,
}

pub(crate) fn frame(session: &Session, events: Events) -> Frame {
    let is_title = session.mode == Mode::Title;
    let is_running = session.is_running();
    let is_rewinding = session.rewinding.is_some();
    let (mut hum, mut xray) = (None, None);
    let (phase, lives, age, dots, dots_eaten) = match &session.played {
        Played::Realtime(timeline) => {
            let (world, state) = (&timeline.world, timeline.state());
            hum = sound::hum(world, state).filter(|_| is_running && !is_rewinding && !is_title);
            xray = session.has_xray.then(|| Xray::new(world, state));
            let phase = match state.phase {
                _ if is_title => "title",
                _ if timeline.is_over() => "game_over",
                Phase::Banner | Phase::Ready => "ready",
                Phase::Dying => "dying",
                Phase::Cleared => "cleared",
                Phase::Intermission => "intermission",
                Phase::Playing | Phase::GameOver => "playing",
            };
            let lives = if is_title { session.setting(Key::Lives) } else { state.lives };
            (phase, lives, state.phase_age, &state.dots, state.dots_eaten)
        }
        Played::Turns(game) => {
            let state = game.state();
            let (phase, lives) = match state.ending {
                None => ("playing", 1),
                Some(Ending::Won) => ("won", 1),
                Some(Ending::Lost) => ("game_over", 0),
            };
            (phase, lives, 0, &state.dots, state.points)
        }
    };
    // The demonstration is silent and scores nothing, and a turn-based game needs no fanfare.
    let events = if is_title { Events::NONE } else { events };
    let is_silent = session.pause == Pause::Yes || (session.is_turns() && events.has(Event::Start));
    Frame {
        phase: Word(phase),
        score: if is_title { 0 } else { session.played.score() },
        lives,
        level: if is_title { session.setting(Key::StartLevel) } else { session.played.level() },
        sprites: sprites::sprites(session),
        events: events.names().collect(),
        dots: Bytes(dots.words().iter().flat_map(|word| word.to_le_bytes()).collect()),
        mode: Word(["title", "live", "watching"][session.mode as usize]),
        paused: session.pause != Pause::No,
        still: !is_running && !is_rewinding && !sprites::is_gliding(session),
        rewinding: is_rewinding,
        practice: session.aids.is_practice,
        piloted: session.aids.is_piloted && !is_title,
        autopilot: !is_title && (session.pilot.is_some() || !session.script.is_empty()),
        speed: session.speed,
        age,
        position: session.played.position(),
        length: session.played.len(),
        stage: session.stage,
        revision: session.revision,
        notes: if is_silent { Vec::new() } else { sound::notes(events, dots_eaten) },
        hum,
        xray,
    }
}
