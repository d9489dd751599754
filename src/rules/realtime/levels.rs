//! The arcade's level table, with the config's values laid over it and counts scaled to the map.

use super::gait::Gait;
use crate::basics::time::{Frames, HalfFrames};
use crate::config::Config;

/// Nothing changes after this level.
pub(super) const LAST: u32 = 21;
pub(super) const ARCADE_DOTS: u32 = 244;

const FRIGHT_SECONDS: [u32; 21] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0];
const ELROY_DOTS: [u32; 21] =
    [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120];
const BONUS_KINDS: [u8; 13] = [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7];
const BONUS_POINTS: [u32; 8] = [100, 300, 500, 700, 1000, 2000, 3000, 5000];

/// A ghost's speeds. Each has a cursor of its own.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Normal,
    Elroy1,
    Elroy2,
    Blue,
    Tunnel,
}

pub(crate) struct Level {
    /// Normal, and during fright.
    pub player: [Gait; 2],
    pub ghost: [Gait; 5],
    pub bonus: Gait,
    pub bonus_kind: u8,
    pub bonus_points: u32,
    pub fright: HalfFrames,
    /// Dots left at which each stage starts.
    pub elroy: [u32; 2],
    /// Dots that release a ghost of each role, in a level's first life and in later ones.
    pub own_limits: [u32; 4],
    pub shared_limits: [u32; 4],
    pub idle_limit: Frames,
    /// Scatter and chase in turn, ending in chase for ever unless `repeats`.
    pub(super) waves: [Frames; 7],
    pub repeats: bool,
}

pub(crate) fn bonus_kind(level: u32) -> u8 {
    BONUS_KINDS[(level as usize).clamp(1, BONUS_KINDS.len()) - 1]
}

pub(super) fn scaled(count: u32, dots: u32) -> u32 {
    count * dots / ARCADE_DOTS
}

impl Level {
    pub(super) fn new(level: u32, config: &Config, dots: u32) -> Level {
        let index = level as usize - 1;
        let [player, player_fright, ghost, blue, tunnel] = match level {
            1 => [80, 90, 75, 50, 40],
            2..=4 => [90, 95, 85, 55, 45],
            5..=20 => [100, 100, 95, 60, 50],
            _ => [90, 90, 95, 45, 50],
        };
        let ghost = match config.ghost_speed.map(|share| share * player) {
            Some(rate) => [rate, rate, rate, rate / 2, rate / 2],
            None => [ghost, ghost + 5, ghost + 10, blue, tunnel].map(|percent| percent * 100),
        };
        let repeats = config.fixed_waves().is_some();
        let waves = match (config.fixed_waves(), level) {
            (Some((scatter, chase)), _) => {
                let scatter = (1..level).fold(scatter * 60, |frames, _| frames * 9 / 10);
                [scatter.max(60), chase * 60, 0, 0, 0, 0, 0]
            }
            (None, 1) => [420, 1200, 420, 1200, 300, 1200, 300],
            (None, 2..=4) => [420, 1200, 420, 1200, 300, 61994, 1],
            (None, _) => [300, 1200, 300, 1200, 300, 62234, 1],
        };
        let own_limits = match level {
            1 => [0, 0, 30, 60],
            2 => [0, 0, 0, 50],
            _ => [0; 4],
        };
        Level {
            player: [player, player_fright].map(|percent| Gait::new(percent * 100)),
            ghost: ghost.map(Gait::new),
            bonus: Gait::new(player * 50),
            bonus_kind: bonus_kind(level),
            bonus_points: BONUS_POINTS[usize::from(bonus_kind(level))],
            fright: HalfFrames::from_seconds(
                config.frightened_seconds.unwrap_or(FRIGHT_SECONDS[index]),
            )
            .max(HalfFrames(1)),
            elroy: [ELROY_DOTS[index], ELROY_DOTS[index] / 2].map(|count| scaled(count, dots)),
            own_limits: own_limits.map(|count| scaled(count, dots)),
            shared_limits: [0, 7, 17, 32].map(|count| scaled(count, dots)),
            idle_limit: Frames::from_seconds(if level < 5 { 4 } else { 3 }),
            waves: waves.map(Frames),
            repeats,
        }
    }

    /// How long a wave lasts, or `None` for ever. Even waves scatter and odd ones chase.
    #[inline(always)]
    pub(crate) fn wave_length(&self, wave: u8) -> Option<Frames> {
        self.waves.get(usize::from(if self.repeats { wave % 2 } else { wave })).copied()
    }
}
