//! All that changes in a real-time game: small, integer-only and cheap to clone.

use super::World;
use super::bonus::Bonus;
use super::ghosts::Ghost;
use super::pen::Releases;
use super::player::Player;
use crate::bits::Bits;
use crate::config::Key;
use crate::maze::Cell;
use crate::rng::{Checksum, Rng, Stream};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The opening tune, before the actors appear.
    Banner,
    Ready,
    Playing,
    Dying,
    Cleared,
    Intermission,
    GameOver,
}

/// The pause after a ghost is eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Freeze {
    pub ghost: u8,
    pub points: u16,
    /// `None` until the half-frame after the hit.
    pub tenths: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fright {
    /// Half-frames left; 0 when there is no fright.
    pub left: u32,
    pub eaten: u8,
    pub flash_clock: u8,
    pub is_white: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub phase: Phase,
    /// Frames since the phase began.
    pub phase_age: u32,
    /// Counts 0 to 59 for ever.
    pub clock: u8,
    pub level: u32,
    pub score: u32,
    /// The one in play included.
    pub lives: u32,
    pub has_had_extra_life: bool,
    pub dots: Bits,
    pub dots_eaten: u32,
    pub player: Player,
    pub ghosts: Vec<Ghost>,
    pub fright: Fright,
    pub freeze: Option<Freeze>,
    /// Even waves scatter and odd ones chase.
    pub wave: u8,
    pub wave_age: u32,
    pub elroy: u8,
    pub releases: Releases,
    pub bonus: Bonus,
    pub scent: Cell,
    pub fright_rng: Rng,
    pub ghost_rng: Rng,
}

impl State {
    pub(crate) fn new(world: &World) -> State {
        let mut state = State {
            phase: Phase::Ready,
            phase_age: 0,
            clock: 0,
            level: world.config.number(Key::StartLevel),
            score: 0,
            lives: world.config.number(Key::Lives),
            has_had_extra_life: false,
            dots: Bits::default(),
            dots_eaten: 0,
            player: Player::new(world),
            ghosts: Vec::new(),
            fright: Fright::default(),
            freeze: None,
            wave: 0,
            wave_age: 0,
            elroy: 0,
            releases: Releases::default(),
            bonus: Bonus::new(world),
            scent: 0,
            fright_rng: Rng::new(world.seed, Stream::Fright),
            ghost_rng: Rng::new(world.seed, Stream::Ghosts),
        };
        state.begin_level(world);
        if world.config.banner() {
            state.enter(Phase::Banner);
        }
        state
    }

    pub(crate) fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_age) = (phase, 0);
    }

    pub(super) fn begin_level(&mut self, world: &World) {
        self.dots = Bits::full(world.graph.dots);
        self.dots_eaten = 0;
        self.releases = Releases::default();
        self.bonus.appeared = 0;
        self.take_places(world);
    }

    pub(crate) fn begin_next_life(&mut self, world: &World) {
        self.releases = self.releases.after_death();
        self.take_places(world);
    }

    fn take_places(&mut self, world: &World) {
        self.enter(Phase::Ready);
        self.player = Player::new(world);
        self.ghosts.clear();
        self.ghosts.extend(world.cast.iter().map(|role| Ghost::new(world, role)));
        self.fright = Fright::default();
        self.freeze = None;
        self.wave = u8::from(world.config.is_hard() || world.level(self.level).repeats);
        (self.wave_age, self.elroy) = (0, 0);
        self.releases.count_waiting(world, &self.ghosts);
        self.bonus.remove();
        self.scent = self.player.cell;
        self.fright_rng = Rng::new(world.seed, Stream::Fright);
    }

    pub(crate) fn is_chasing(&self) -> bool {
        self.wave % 2 == 1
    }

    pub(crate) fn dots_left(&self, world: &World) -> u32 {
        world.graph.reachable_dots - self.dots_eaten
    }

    /// Stored in replays, so what goes into it must never change.
    pub(crate) fn checksum(&self) -> u32 {
        let Player { at, dir, .. } = self.player;
        let mut sum = Checksum::new()
            .words(&[self.phase as u32, self.level, self.score, self.lives, self.fright.left])
            .words(&[
                at.x as u32,
                at.y as u32,
                dir as u32,
                self.ghost_rng.peek(),
                self.fright_rng.peek(),
            ])
            .words(self.dots.words());
        for ghost in &self.ghosts {
            sum = sum.words(&[
                ghost.at.x as u32,
                ghost.at.y as u32,
                ghost.dir as u32,
                ghost.is_blue.into(),
            ]);
        }
        sum.0
    }
}
