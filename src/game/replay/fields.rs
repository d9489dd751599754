//! The kinds of value in a replay's body: numbers, texts and a recording. Both formats are made of
//! these, so nothing here can ever change.
//!
//! The private methods both pack and unpack, as `Coder::byte` does: when unpacking they ignore the
//! value that they are given, and return the one that they find.

use super::coder::Coder;
use super::{Aids, Fault, Recording};
use crate::basics::grid::Dir;
use crate::basics::input::Input;
use crate::basics::rng::Checksum;
use crate::format::MAX_BYTES;
use crate::game::{CHECK_PERIOD, MAX_STEPS};

/// The limit on all seats' inputs together: a day's play with eight seats.
const MOST_INPUTS: u64 = 8 * MAX_STEPS as u64;

/// The longest game with so many seats that a replay can hold.
pub(crate) fn most_steps(seats: usize) -> u32 {
    if seats <= 8 { MAX_STEPS } else { (MOST_INPUTS / seats as u64) as u32 }
}

/// Text that the coder learns first, so that the usual settings cost next to nothing.
/// Primes the coder. Replays depend on every byte, so it must never be brought up to date.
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
enum ValueKind {
    Number = 1,
    Text = 2,
    Input = 8,
    Length = 10,
}

fn context(field: ValueKind, order: u32, history: u32) -> u32 {
    Checksum::new().words(&[field as u32 + order, history]).0
}

impl Coder<'_> {
    pub(super) fn primed() -> Self {
        let mut coder = Coder::packer();
        coder.text(PRIMER, PRIMER.len() as u32);
        coder.finish();
        coder
    }

    /// Seven bits a byte, lowest first; the top bit says that more follow.
    fn number(&mut self, value: u32, field: ValueKind, history: u32) -> u32 {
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

    fn text(&mut self, text: &[u8], length: u32) -> Vec<u8> {
        let mut found = Vec::new();
        let mut recent = 0_u64;
        while found.len() < length as usize && !self.has_overrun() {
            let contexts = [0, 1, 2, 3, 4].map(|order| {
                context(ValueKind::Text, order, (recent & !(!0 << (8 * order))) as u32)
            });
            let byte = self.byte(text.get(found.len()).copied().unwrap_or(0), &contexts);
            recent = recent << 8 | u64::from(byte);
            found.push(byte);
        }
        found
    }

    /// One input and how many steps it lasts. `recent` holds the inputs before it.
    fn run(&mut self, code: u8, length: u32, recent: &mut u32) -> (u8, u32) {
        let code = self.byte(code, &[context(ValueKind::Input, 0, *recent & 0xffff)]);
        *recent = *recent << 8 | u32::from(code);
        (code, self.number(length, ValueKind::Length, u32::from(code == 0)))
    }
}

impl Coder<'_> {
    pub(super) fn write_number(&mut self, value: u32) {
        self.number(value, ValueKind::Number, 0);
    }

    pub(super) fn read_number(&mut self) -> u32 {
        self.number(0, ValueKind::Number, 0)
    }

    pub(super) fn write_text(&mut self, text: &str) {
        self.write_number(text.len() as u32);
        self.text(text.as_bytes(), text.len() as u32);
    }

    pub(super) fn read_text(&mut self) -> Result<String, Fault> {
        let length = self.read_number();
        if length as usize > MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        String::from_utf8(self.text(&[], length)).map_err(|_| Fault::Damaged)
    }

    /// The whole body: what has been written, any game, and then its checksums, which do not pack.
    pub(super) fn finish_with(mut self, recording: Option<&Recording>, seats: usize) -> Vec<u8> {
        self.write_number(recording.is_some().into());
        let Some(recording) = recording else { return self.finish() };
        let Aids { is_practice, is_piloted } = recording.aids;
        self.write_number(recording.seed);
        self.write_number(u32::from(is_practice) | u32::from(is_piloted) << 1);
        self.write_number((recording.inputs.len() / seats) as u32);
        for seat in 0..seats {
            let own: Vec<Input> =
                recording.inputs.iter().skip(seat).step_by(seats).copied().collect();
            let mut recent = 0;
            for run in own.chunk_by(|one, other| one == other) {
                let code = INPUTS.iter().position(|input| *input == run[0]).unwrap_or(0);
                self.run(code as u8, run.len() as u32, &mut recent);
            }
        }
        self.write_number(recording.last_check);
        let mut body = self.finish();
        body.extend(recording.checks.iter().flat_map(|check| check.to_le_bytes()));
        body
    }

    /// The rest of `body`, as `finish_with` wrote it.
    pub(super) fn read_recording(
        &mut self,
        body: &[u8],
        seats: usize,
    ) -> Result<Option<Recording>, Fault> {
        let recording =
            if self.read_number() == 0 { None } else { Some(self.read_game(body, seats)?) };
        if self.has_overrun() { Err(Fault::Damaged) } else { Ok(recording) }
    }

    fn read_game(&mut self, body: &[u8], seats: usize) -> Result<Recording, Fault> {
        let (seed, aids, steps) = (self.read_number(), self.read_number(), self.read_number());
        if steps > most_steps(seats) {
            return Err(Fault::TooLong);
        }
        let checks_at = body.len().checked_sub(2 * (steps / CHECK_PERIOD) as usize);
        let checks = body[checks_at.ok_or(Fault::Damaged)?..].as_chunks().0;
        let mut inputs = vec![Input::Centred; steps as usize * seats];
        for seat in 0..seats {
            let mut slots = inputs.iter_mut().skip(seat).step_by(seats);
            let mut recent = 0;
            while slots.len() > 0 {
                let (code, length) = self.run(0, 0, &mut recent);
                let is_sound =
                    (1..=slots.len()).contains(&(length as usize)) && !self.has_overrun();
                let input =
                    INPUTS.get(usize::from(code)).filter(|_| is_sound).ok_or(Fault::Damaged)?;
                for slot in slots.by_ref().take(length as usize) {
                    *slot = *input;
                }
            }
        }
        Ok(Recording {
            seed,
            aids: Aids { is_practice: aids & 1 != 0, is_piloted: aids & 2 != 0 },
            inputs,
            checks: checks.iter().map(|&pair| u16::from_le_bytes(pair)).collect(),
            last_check: self.read_number(),
        })
    }
}
