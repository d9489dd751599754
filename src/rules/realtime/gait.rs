//! Speeds: how many one-pixel steps an actor takes in each half-frame.

/// The arcade's cycles of 32 half-frames, read from the top bit, for each speed in per cent.
const PATTERNS: [(u32, u32); 12] = [
    (40, 0x2222_2222),
    (45, 0x2448_9122),
    (50, 0x2492_2492),
    (55, 0x2492_4925),
    (60, 0x2525_2525),
    (75, 0x2AAA_5555),
    (80, 0x5555_5555),
    (85, 0x6AAA_D555),
    (90, 0x6AD5_6AD5),
    (95, 0x5AD6_B5AD),
    (100, 0x6D6D_6D6D),
    (105, 0x6DB6_DB6D),
];

/// The rate that makes one step every half-frame: 100% is five steps in eight.
const STEP: u32 = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gait {
    /// 0 for a speed off the table, which uses an accumulator.
    pattern: u32,
    /// In hundredths of a per cent.
    rate: u32,
}

impl Gait {
    pub(super) fn new(rate: u32) -> Gait {
        let known = PATTERNS.iter().find(|(percent, _)| percent * 100 == rate);
        Gait { pattern: known.map_or(0, |(_, pattern)| *pattern), rate }
    }

    // The wasm is optimised for size, which ignores a plain `inline`.
    #[inline(always)]
    pub(super) fn steps(self, cursor: &mut u16) -> u32 {
        let at = u32::from(*cursor);
        if self.pattern != 0 {
            *cursor = (*cursor + 1) & 31;
            return (self.pattern << (at & 31)) >> 31;
        }
        *cursor = ((at + self.rate) % STEP) as u16;
        (at + self.rate) / STEP
    }

    pub(crate) fn frames_for(self, pixels: u32) -> u32 {
        pixels * (STEP / 2) / self.rate
    }
}
