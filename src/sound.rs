//! Events to notes. The page only hands them to oscillators.

use serde::Serialize;

use crate::event::{Event, Events};
use crate::realtime::{Phase, State, World};

/// A tone that slides from one pitch to another. Pitches are MIDI numbers: 69 is 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Note {
    pub wave: &'static str,
    pub from: u8,
    pub to: u8,
    pub delay_ms: u16,
    pub length_ms: u16,
}

/// The tone that goes on under play, swinging about its pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Hum {
    pub pitch: u8,
    /// Semitones each way.
    pub swing: u8,
    pub swings_a_minute: u16,
}

/// Evenly spaced pitches, 0 for a rest. Each slides by `bend` semitones.
struct Phrase {
    event: Event,
    wave: &'static str,
    beat_ms: u16,
    bend: i8,
    pitches: &'static [u8],
}

const fn phrase(
    event: Event,
    wave: &'static str,
    beat_ms: u16,
    bend: i8,
    pitches: &'static [u8],
) -> Phrase {
    Phrase { event, wave, beat_ms, bend, pitches }
}

const LEAD: &str = "square";
const SOFT: &str = "triangle";

const PHRASES: [Phrase; 14] = [
    phrase(Event::Start, LEAD, 115, 0, &[62, 0, 69, 67, 69, 0, 74, 72, 70, 72, 74, 77, 76, 73, 74]),
    phrase(Event::Start, SOFT, 230, 0, &[38, 50, 41, 53, 46, 43, 45, 38]),
    phrase(Event::Energizer, SOFT, 70, 12, &[48, 55, 60]),
    phrase(Event::GhostEaten, LEAD, 60, 5, &[55, 62, 67, 74, 79, 86]),
    phrase(Event::BonusAppeared, SOFT, 70, 0, &[84, 91]),
    phrase(Event::BonusEaten, LEAD, 65, 0, &[79, 83, 86, 91]),
    phrase(Event::ExtraLife, SOFT, 90, 0, &[86, 90, 93, 0, 86, 90, 93, 98]),
    phrase(Event::Death, "sawtooth", 220, -14, &[52]),
    phrase(Event::Shrink, SOFT, 165, -4, &[81, 77, 74, 70, 65, 62, 0, 45]),
    phrase(Event::LevelClear, LEAD, 100, 0, &[67, 71, 74, 79, 0, 76, 78, 79, 0, 86]),
    phrase(
        Event::Intermission,
        LEAD,
        190,
        0,
        &[69, 0, 72, 76, 75, 76, 0, 72, 74, 0, 71, 68, 64, 0, 68, 71, 69, 72, 76, 81, 80, 76, 81],
    ),
    phrase(Event::Intermission, SOFT, 380, 0, &[45, 52, 45, 52, 40, 47, 40, 47, 45, 48, 52, 45]),
    phrase(Event::GameOver, SOFT, 240, 0, &[62, 58, 55, 57, 50]),
    phrase(Event::InvalidMove, SOFT, 90, -3, &[43]),
];

/// `dots_eaten` makes the bites alternate.
pub(crate) fn notes(events: Events, dots_eaten: u32) -> Vec<Note> {
    let mut notes = Vec::new();
    if events.has(Event::Dot) {
        let (from, to) = if dots_eaten.is_multiple_of(2) { (57, 69) } else { (67, 55) };
        notes.push(Note { wave: SOFT, from, to, delay_ms: 0, length_ms: 85 });
    }
    for phrase in PHRASES.iter().filter(|phrase| events.has(phrase.event)) {
        for (beat, &from) in (0..).zip(phrase.pitches).filter(|(_, pitch)| **pitch > 0) {
            notes.push(Note {
                wave: phrase.wave,
                from,
                to: from.saturating_add_signed(phrase.bend),
                delay_ms: beat * phrase.beat_ms,
                length_ms: phrase.beat_ms,
            });
        }
    }
    notes
}

/// Eyes, fright, or a siren that rises as the maze empties.
pub(crate) fn hum(world: &World, state: &State) -> Option<Hum> {
    if state.phase != Phase::Playing || state.freeze.is_some() {
        return None;
    }
    let stage = state.dots_eaten * 8 / world.graph.reachable_dots.max(1);
    Some(if state.ghosts.iter().any(|ghost| ghost.is_eyes()) {
        Hum { pitch: 86, swing: 6, swings_a_minute: 420 }
    } else if state.fright.left > 0 {
        Hum { pitch: 52, swing: 7, swings_a_minute: 480 }
    } else {
        Hum { pitch: 62 + 2 * stage as u8, swing: 3, swings_a_minute: 100 + 15 * stage as u16 }
    })
}
