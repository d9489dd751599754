//! What a step reports. Sound and the page act on these; the games never do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Dot,
    Energizer,
    GhostEaten,
    BonusAppeared,
    BonusEaten,
    ExtraLife,
    Death,
    /// The player starts to shrink, a moment after a death.
    Shrink,
    LevelClear,
    Intermission,
    GameOver,
    /// A turn-based move was refused.
    InvalidMove,
}

const NAMES: [&str; 13] = [
    "start",
    "dot",
    "energizer",
    "ghost_eaten",
    "bonus_appeared",
    "bonus_eaten",
    "extra_life",
    "death",
    "shrink",
    "level_clear",
    "intermission",
    "game_over",
    "invalid_move",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Events(u16);

impl Events {
    pub(crate) const NONE: Events = Events(0);

    #[inline]
    pub(crate) fn add(&mut self, event: Event) {
        self.0 |= 1 << event as u16;
    }

    pub(crate) fn merge(&mut self, other: Events) {
        self.0 |= other.0;
    }

    #[inline]
    pub(crate) fn has(self, event: Event) -> bool {
        self.0 >> event as u16 & 1 == 1
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        (0..).zip(NAMES).filter_map(move |(bit, name)| (self.0 >> bit & 1 == 1).then_some(name))
    }
}
