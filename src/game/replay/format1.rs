//! Format 1: one maze and one seat, under rules version 1. It is released, and must never change.

use super::coder::Coder;
use super::{Fault, Replay};
use crate::basics::seat::Seats;
use crate::config::RulesVersion;
use crate::format::has_more_than_play;

pub(super) fn holds(replay: &Replay) -> bool {
    replay.rules == RulesVersion::V1
        && replay.maps.len() == 1
        && replay.header.is_none()
        // The first release could not read these, and should say that it is too old.
        && !has_more_than_play(&replay.maps[0])
        && replay.seats == Seats::SOLO
        && replay.notes.is_empty()
}

pub(super) fn write_texts(replay: &Replay, coder: &mut Coder) {
    coder.write_text(&replay.maps[0]);
    coder.write_text(&replay.config);
}

pub(super) fn unpack(body: &[u8]) -> Result<Replay, Fault> {
    let mut coder = Coder::primed();
    coder.unpack(body);
    let (map, config) = (coder.read_text()?, coder.read_text()?);
    Ok(Replay {
        rules: RulesVersion::V1,
        header: None,
        maps: vec![map],
        config,
        seats: Seats::SOLO,
        notes: Vec::new(),
        recording: coder.read_recording(body, 1)?,
    })
}
