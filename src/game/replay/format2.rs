//! Format 2: any number of named texts, and then a game with any number of seats.
//!
//! The names `map`, `pack`, `config` and `seats` decide play. Any other text is a note, which a release
//! that does not know it keeps as it is. So what is new needs no new format: if it changes play it
//! is a setting or part of a map, under a new rules version, and if not it is a note.

use super::coder::Coder;
use super::{Fault, Replay};
use crate::config::RulesVersion;
use crate::format::MAX_BYTES;

const MOST_TEXTS: u32 = 1024;
/// The limit on all texts together: a file of maps, and as much again.
const MOST_TEXT_BYTES: usize = 2 * MAX_BYTES;

pub(super) fn write_texts(replay: &Replay, coder: &mut Coder) {
    let seats = replay.seats.to_string();
    let mut texts: Vec<(&str, &str)> =
        replay.maps.iter().map(|map| ("map", map.as_str())).collect();
    texts.extend(replay.header.as_deref().map(|header| ("pack", header)));
    texts.extend([("config", replay.config.as_str()), ("seats", &seats)]);
    texts.extend(replay.notes.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    coder.write_number(texts.len() as u32);
    for (name, text) in texts {
        coder.write_text(name);
        coder.write_text(text);
    }
}

pub(super) fn unpack<'a>(
    body: &'a [u8],
    rules: RulesVersion,
    mut coder: Coder<'a>,
) -> Result<Replay, Fault> {
    coder.unpack(body);
    let (mut maps, mut config, mut seats, mut notes) = (Vec::new(), None, None, Vec::new());
    let (count, mut bytes, mut header) = (coder.read_number(), 0, None);
    for _ in 0..count {
        let (name, text) = (coder.read_text()?, coder.read_text()?);
        bytes += name.len() + text.len();
        if count > MOST_TEXTS || bytes > MOST_TEXT_BYTES {
            return Err(Fault::TooLarge);
        }
        match name.as_str() {
            "map" => maps.push(text),
            "pack" => header = Some(text),
            "config" => config = Some(text),
            "seats" => seats = text.parse().ok(),
            _ => notes.push((name, text)),
        }
    }
    let (Some(config), Some(seats), false) = (config, seats, maps.is_empty()) else {
        return Err(Fault::Damaged);
    };
    let mut replay = Replay { rules, header, maps, config, seats, notes, recording: None };
    replay.recording = coder.read_recording(body, replay.seats.count())?;
    Ok(replay)
}
