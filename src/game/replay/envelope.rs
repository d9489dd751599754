//! What every format shares: the name, the two versions, and the checksum that seals the file.

use super::coder::Coder;
use super::{Fault, Recording, Replay, format1, format2};
use crate::basics::rng::Checksum;
use crate::config::RulesVersion;

const MAGIC: &[u8] = b"WAKKA";
const LATEST_FORMAT: u8 = 2;
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// For a game that is saved again and again. Its texts take the longest to pack and seldom change,
/// so the last ones are kept packed.
#[derive(Default)]
pub(crate) struct Encoder {
    /// A replay without its recording.
    last: Option<(Replay, PackedTexts)>,
}

#[derive(Clone)]
struct PackedTexts {
    format: u8,
    /// The coder's state after the texts, from which the game's part is packed.
    coder: Coder<'static>,
}

impl Encoder {
    /// The same bytes as `Replay::encode`.
    pub(crate) fn encode(&mut self, mut replay: Replay) -> Vec<u8> {
        let recording = replay.recording.take();
        self.last.take_if(|(last, _)| *last != replay);
        let (replay, texts) = self.last.get_or_insert_with(|| {
            let texts = replay.pack_texts();
            (replay, texts)
        });
        replay.seal(texts.clone(), recording.as_ref())
    }
}

impl Replay {
    pub(crate) fn encode(&self) -> Vec<u8> {
        self.seal(self.pack_texts(), self.recording.as_ref())
    }

    fn pack_texts(&self) -> PackedTexts {
        let (format, mut coder) = (if format1::holds(self) { 1 } else { 2 }, Coder::primed());
        match format {
            1 => format1::write_texts(self, &mut coder),
            _ => format2::write_texts(self, &mut coder),
        }
        PackedTexts { format, coder }
    }

    /// The whole file.
    fn seal(&self, texts: PackedTexts, recording: Option<&Recording>) -> Vec<u8> {
        let body = texts.coder.finish_with(recording, self.seats.count());
        let mut bytes = [MAGIC, &[texts.format, self.rules as u8], &body].concat();
        bytes.extend(Checksum::new().bytes(&bytes).0.to_le_bytes());
        bytes
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Replay, Fault> {
        let Some(rest) = bytes.strip_prefix(MAGIC) else {
            return Err(if MAGIC.starts_with(bytes) { Fault::Damaged } else { Fault::NotAReplay });
        };
        let (&[format, rules], rest) = rest.split_first_chunk().ok_or(Fault::Damaged)?;
        let version = RulesVersion::from_repr(rules);
        if format > LATEST_FORMAT || version.is_none() && rules > 0 {
            return Err(Fault::Newer { format, rules });
        }
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Fault::TooLarge);
        }
        let (body, seal) = rest.split_last_chunk().ok_or(Fault::Damaged)?;
        if Checksum::new().bytes(&bytes[..bytes.len() - seal.len()]).0 != u32::from_le_bytes(*seal)
        {
            return Err(Fault::Damaged);
        }
        match (format, version) {
            (1, Some(RulesVersion::V1)) => format1::unpack(body),
            (2, Some(version)) => format2::unpack(body, version, Coder::primed()),
            _ => Err(Fault::Damaged),
        }
    }

    /// For handing between the page and its worker, so that the page need not do the slow packing.
    /// Unpacked bytes for handing to the worker. They are never stored.
    pub(crate) fn to_plain(&self) -> Vec<u8> {
        let mut coder = Coder::plain();
        format2::write_texts(self, &mut coder);
        let body = coder.finish_with(self.recording.as_ref(), self.seats.count());
        [vec![self.rules as u8], body].concat()
    }

    pub(crate) fn from_plain(bytes: &[u8]) -> Result<Replay, Fault> {
        let (&rules, body) = bytes.split_first().ok_or(Fault::Damaged)?;
        format2::unpack(body, RulesVersion::from_repr(rules).ok_or(Fault::Damaged)?, Coder::plain())
    }

    /// Whether a file starts as a replay does. A map's title may be the game's name too, but then
    /// no control character follows it.
    pub(crate) fn is_announced_by(bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).and_then(<[u8]>::first).is_some_and(|&format| format < b'\t')
    }
}
