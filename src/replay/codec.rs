//! A replay as bytes. `docs/replays.md` has the layout.

use super::coder::Coder;
use super::{Aids, CHECK_PERIOD, Fault, MAX_STEPS, Recording, Replay};
use crate::format::MAX_BYTES;
use crate::grid::Dir;
use crate::input::Input;
use crate::rng::Checksum;

const MAGIC: &[u8] = b"WAKKA";
const FORMAT_VERSION: u8 = 1;
/// Stands for all that decides play: the engine, the level table and every strategy.
const RULES_VERSION: u8 = 1;
pub(crate) const MAX_FILE_BYTES: usize = 8 << 20;

/// Text that the coder learns first, so that the usual settings cost next to nothing.
/// It is part of the format, not a list of defaults: it must never be brought up to date.
const PRIMER: &[u8] = b"[wakka]\ntitle = \ngame = turns\npar = 1\nedges = solid\nhidden = 2\n\
    player = 13.5,23 left\nghosts = 13.5,11 left; 13.5,14 down; 11.5,14 up; 15.5,14 up\n\
    door = 13.5,11\nseats = 13.5,14; 11.5,14; 15.5,14\nbonus = 13.5,17\ncorners = \nslow = 0,14; \
    mode = 0\nghost_speed = auto\nscatter_seconds = auto\nfrightened_seconds = auto\n\
    chase_seconds = auto\nbonus_delay = auto\npreset = classic\ngame = realtime\ndifficulty = 3\n\
    ghosts = red, pink, cyan, orange\nbonus = moving\nturning = remembered\npass_through = false\n\
    lives = 3\nextra_life = 10000\nstart_level = 1\ngame_speed = 100\nsearch = bfs\nseed = auto\n\
    banner = false\n";

const INPUTS: [Input; 6] = [
    Input::Centred,
    Input::Push(Dir::Up),
    Input::Push(Dir::Left),
    Input::Push(Dir::Down),
    Input::Push(Dir::Right),
    Input::Skip,
];

/// Each kind of value has contexts of its own.
#[derive(Clone, Copy)]
enum Field {
    Number = 1,
    Text = 2,
    Input = 8,
    Length = 10,
}

fn context(field: Field, order: u32, history: u32) -> u32 {
    Checksum::new().words(&[field as u32 + order, history]).0
}

impl Coder<'_> {
    fn primed() -> Self {
        let mut coder = Coder::packer();
        coder.text(PRIMER, PRIMER.len() as u32);
        coder.finish();
        coder
    }

    /// Seven bits a byte, lowest first; the top bit says that more follow.
    fn number(&mut self, value: u32, field: Field, history: u32) -> u32 {
        let mut found = 0;
        for shift in [0, 7, 14, 21, 28] {
            let rest = value >> shift;
            let byte = rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7;
            let byte = self.byte(byte, &[context(field, 0, history << 8 | shift)]);
            found |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                break;
            }
        }
        found
    }

    fn plain(&mut self, value: u32) -> u32 {
        self.number(value, Field::Number, 0)
    }

    fn text(&mut self, text: &[u8], length: u32) -> Vec<u8> {
        let mut found = Vec::new();
        let mut recent = 0_u64;
        while found.len() < length as usize && !self.has_overrun() {
            let contexts = [0, 1, 2, 3, 4]
                .map(|order| context(Field::Text, order, (recent & !(!0 << (8 * order))) as u32));
            let byte = self.byte(text.get(found.len()).copied().unwrap_or(0), &contexts);
            recent = recent << 8 | u64::from(byte);
            found.push(byte);
        }
        found
    }

    /// One input and how many steps it lasts. `recent` holds the inputs before it.
    fn run(&mut self, code: u8, length: u32, recent: &mut u32) -> (u8, u32) {
        let code = self.byte(code, &[context(Field::Input, 0, *recent & 0xffff)]);
        *recent = *recent << 8 | u32::from(code);
        (code, self.number(length, Field::Length, u32::from(code == 0)))
    }
}

impl Replay {
    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut coder = Coder::primed();
        for text in [&self.map, &self.config] {
            coder.plain(text.len() as u32);
            coder.text(text.as_bytes(), text.len() as u32);
        }
        coder.plain(self.recording.is_some().into());
        let mut checks = Vec::new();
        if let Some(recording) = &self.recording {
            let Aids { is_practice, is_piloted } = recording.aids;
            coder.plain(recording.seed);
            coder.plain(u32::from(is_practice) | u32::from(is_piloted) << 1);
            coder.plain(recording.inputs.len() as u32);
            let mut recent = 0;
            for run in recording.inputs.chunk_by(|one, other| one == other) {
                let code = INPUTS.iter().position(|input| *input == run[0]).unwrap_or(0);
                coder.run(code as u8, run.len() as u32, &mut recent);
            }
            coder.plain(recording.last_check);
            checks.extend(recording.checks.iter().flat_map(|check| check.to_le_bytes()));
        }
        let mut bytes =
            [MAGIC, &[FORMAT_VERSION, RULES_VERSION], &coder.finish(), &checks].concat();
        bytes.extend(Checksum::new().bytes(&bytes).0.to_le_bytes());
        bytes
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Replay, Fault> {
        let body = open_envelope(bytes)?;
        let mut coder = Coder::primed();
        coder.unpack(body);
        let mut text = || {
            let length = coder.plain(0);
            if length as usize > MAX_BYTES {
                return Err(Fault::TooLarge);
            }
            String::from_utf8(coder.text(&[], length)).map_err(|_| Fault::Damaged)
        };
        let (map, config) = (text()?, text()?);
        let recording = if coder.plain(0) == 0 { None } else { Some(recording(&mut coder, body)?) };
        if coder.has_overrun() {
            Err(Fault::Damaged)
        } else {
            Ok(Replay { map, config, recording })
        }
    }
}

/// What lies between the versions and the closing checksum.
fn open_envelope(bytes: &[u8]) -> Result<&[u8], Fault> {
    let Some(rest) = bytes.strip_prefix(MAGIC) else {
        return Err(if MAGIC.starts_with(bytes) { Fault::Damaged } else { Fault::NotAReplay });
    };
    let (&[format, rules], rest) = rest.split_first_chunk().ok_or(Fault::Damaged)?;
    if format > FORMAT_VERSION || rules > RULES_VERSION {
        return Err(Fault::Newer { format, rules });
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::TooLarge);
    }
    let (body, seal) = rest.split_last_chunk().ok_or(Fault::Damaged)?;
    let is_whole = Checksum::new().bytes(&bytes[..bytes.len() - 4]).0 == u32::from_le_bytes(*seal);
    if is_whole && format > 0 && rules > 0 { Ok(body) } else { Err(Fault::Damaged) }
}

fn recording(coder: &mut Coder, body: &[u8]) -> Result<Recording, Fault> {
    let (seed, aids, steps) = (coder.plain(0), coder.plain(0), coder.plain(0));
    if steps > MAX_STEPS {
        return Err(Fault::TooLong);
    }
    let checks_at = body.len().checked_sub(2 * (steps / CHECK_PERIOD) as usize);
    let checks = body[checks_at.ok_or(Fault::Damaged)?..].as_chunks().0;
    let mut inputs = Vec::new();
    let mut recent = 0;
    while let left @ 1.. = steps - inputs.len() as u32 {
        let (code, length) = coder.run(0, 0, &mut recent);
        let is_sound = (1..=left).contains(&length) && !coder.has_overrun();
        let input = INPUTS.get(usize::from(code)).filter(|_| is_sound).ok_or(Fault::Damaged)?;
        inputs.resize(inputs.len() + length as usize, *input);
    }
    Ok(Recording {
        seed,
        aids: Aids { is_practice: aids & 1 != 0, is_piloted: aids & 2 != 0 },
        inputs,
        checks: checks.iter().map(|&pair| u16::from_le_bytes(pair)).collect(),
        last_check: coder.plain(0),
    })
}
