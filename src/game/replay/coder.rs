//! An arithmetic coder that learns as it goes. Stored files depend on every constant here.
//!
//! # How it works
//!
//! It holds a range of numbers, `low` to `high`. For each bit it guesses the chance of a 1, splits the
//! range in that proportion, and keeps the part that the bit names. Leading bytes on which both ends
//! agree are written out. A bit that was guessed well barely narrows the range, and so costs almost
//! nothing. Unpacking makes the same guesses, and sees in which part the packed number lies.
//!
//! A guess comes from counting which bits have followed the same *contexts* before, such as the last
//! few characters of a text. That packs a short game twice as well as deflate does.

const TABLE_BITS: u32 = 16;
const CERTAIN: u32 = 1 << 12;

/// Packs or unpacks: the two differ only in where each bit comes from.
#[derive(Clone)]
pub(super) struct Coder<'a> {
    /// How often each context has been followed by a 0 and by a 1.
    counts: Vec<[u8; 2]>,
    low: u32,
    high: u32,
    packed: Vec<u8>,
    /// When unpacking, what is left to read and the four bytes being looked at.
    source: Option<(&'a [u8], u32)>,
    /// How many bytes were wanted past the end of the source.
    overrun: u32,
}

impl<'a> Coder<'a> {
    pub(super) fn packer() -> Coder<'a> {
        let counts = vec![[0; 2]; 1 << TABLE_BITS];
        Coder { counts, low: 0, high: u32::MAX, packed: Vec::new(), source: None, overrun: 0 }
    }

    /// One that learns nothing and leaves each byte as it is, which is much faster.
    pub(super) fn plain() -> Coder<'a> {
        Coder { counts: Vec::new(), ..Coder::packer() }
    }

    fn is_plain(&self) -> bool {
        self.counts.is_empty()
    }

    /// Starts unpacking `source`, keeping what has been learnt.
    pub(super) fn unpack(&mut self, source: &'a [u8]) {
        self.source = Some((source, 0));
        if self.is_plain() {
            return;
        }
        for _ in 0..4 {
            self.shift();
        }
        (self.low, self.high) = (0, u32::MAX);
    }

    /// Ends the packed bytes and starts afresh, keeping what has been learnt.
    pub(super) fn finish(&mut self) -> Vec<u8> {
        self.packed.extend(self.low.to_be_bytes());
        (self.low, self.high) = (0, u32::MAX);
        std::mem::take(&mut self.packed)
    }

    pub(super) fn has_overrun(&self) -> bool {
        self.overrun > 0
    }

    /// Packs `byte`, or ignores it and unpacks one. Later `contexts` are trusted more.
    pub(super) fn byte(&mut self, byte: u8, contexts: &[u32]) -> u8 {
        if self.is_plain() {
            self.low = u32::from(byte) << 24;
            self.shift();
            return self.source.map_or(byte, |(_, window)| window as u8);
        }
        let mut seen = 1_u32;
        for place in (0..8).rev() {
            let slot = |context: u32| {
                let mixed = (context.wrapping_mul(0x9e37_79b1) ^ seen).wrapping_mul(0x85eb_ca6b);
                (mixed >> (32 - TABLE_BITS)) as usize
            };
            let mut evidence = [1, 1];
            for (rank, &context) in (0..).zip(contexts) {
                let counts = self.counts[slot(context)];
                evidence =
                    [0, 1].map(|bit| evidence[bit] + (u32::from(counts[bit]) << (1 + 2 * rank)));
            }
            let chance =
                (evidence[1] * CERTAIN / (evidence[0] + evidence[1])).clamp(1, CERTAIN - 1);
            let bit = self.bit(byte >> place & 1 == 1, chance);
            for &context in contexts {
                let counts = &mut self.counts[slot(context)];
                if counts[usize::from(bit)] == u8::MAX {
                    *counts = counts.map(|count| count / 2);
                }
                counts[usize::from(bit)] += 1;
            }
            seen = seen << 1 | u32::from(bit);
        }
        seen as u8
    }

    fn bit(&mut self, bit: bool, chance_of_one: u32) -> bool {
        let middle = self.low + (self.high - self.low) / CERTAIN * chance_of_one;
        let bit = self.source.map_or(bit, |(_, window)| window <= middle);
        if bit {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
        while (self.low ^ self.high) >> 24 == 0 {
            self.shift();
        }
        bit
    }

    fn shift(&mut self) {
        match &mut self.source {
            None => self.packed.push((self.low >> 24) as u8),
            Some((rest, window)) => {
                self.overrun += u32::from(rest.is_empty());
                *window = *window << 8 | u32::from(rest.split_off_first().copied().unwrap_or(0));
            }
        }
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
    }
}
