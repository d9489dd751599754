//! A real-time game with its whole past: every input, and snapshots to replay from.

use serde::Serialize;

use super::{CHECK_PERIOD, MAX_STEPS};
use crate::event::{Event, Events};
use crate::input::Input;
use crate::realtime::{self, Phase, State, World};

/// When the snapshots outgrow this, every second one goes.
const SNAPSHOT_BYTES: usize = 12 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Mark {
    pub step: u32,
    /// "death" or "level".
    pub kind: &'static str,
}

pub(crate) struct Timeline {
    pub world: World,
    state: State,
    /// How many of the inputs have led to `state`.
    position: u32,
    inputs: Vec<Input>,
    checks: Vec<u16>,
    marks: Vec<Mark>,
    /// The state at each multiple of `spacing`.
    snapshots: Vec<State>,
    spacing: u32,
}

impl Timeline {
    pub(crate) fn new(world: World) -> Timeline {
        let state = State::new(&world);
        Timeline {
            world,
            snapshots: vec![state.clone()],
            state,
            position: 0,
            inputs: Vec::new(),
            checks: Vec::new(),
            marks: Vec::new(),
            spacing: 64,
        }
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn position(&self) -> u32 {
        self.position
    }

    pub(crate) fn len(&self) -> u32 {
        self.inputs.len() as u32
    }

    pub(super) fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub(super) fn checks(&self) -> &[u16] {
        &self.checks
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn is_over(&self) -> bool {
        self.state.phase == Phase::GameOver || self.position == MAX_STEPS
    }

    /// Forgets whatever came after the present.
    pub(crate) fn cut(&mut self) {
        let now = self.position;
        self.inputs.truncate(now as usize);
        self.checks.truncate((now / CHECK_PERIOD) as usize);
        self.snapshots.truncate((now / self.spacing) as usize + 1);
        self.marks.retain(|mark| mark.step <= now);
    }

    /// Plays a new frame from the present, unless the game is over.
    pub(crate) fn record(&mut self, input: Input) -> Events {
        if self.is_over() {
            return Events::NONE;
        }
        if self.position < self.len() {
            self.cut();
        }
        self.inputs.push(input);
        let events = self.advance();
        let step = self.position;
        for (event, kind) in [(Event::Death, "death"), (Event::LevelClear, "level")] {
            self.marks.extend(events.has(event).then_some(Mark { step, kind }));
        }
        if step.is_multiple_of(CHECK_PERIOD) {
            self.checks.push(self.state.checksum() as u16);
        }
        if step.is_multiple_of(self.spacing) {
            self.take_snapshot();
        }
        events
    }

    /// Plays the next recorded frame, if there is one.
    pub(crate) fn advance(&mut self) -> Events {
        let Some(&input) = self.inputs.get(self.position as usize) else { return Events::NONE };
        self.position += 1;
        realtime::step(&self.world, &mut self.state, input)
    }

    pub(crate) fn seek(&mut self, step: u32) {
        let step = step.min(self.len());
        let from = step - step % self.spacing;
        if !(from..=step).contains(&self.position) {
            self.state = self.snapshots[(step / self.spacing) as usize].clone();
            self.position = from;
        }
        while self.position < step {
            self.advance();
        }
    }

    fn take_snapshot(&mut self) {
        self.snapshots.push(self.state.clone());
        let State { ghosts, dots, .. } = &self.state;
        let each = size_of::<State>() + size_of_val(&ghosts[..]) + size_of_val(dots.words());
        if self.snapshots.len() * each > SNAPSHOT_BYTES {
            let mut is_kept = false;
            self.snapshots.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.spacing *= 2;
        }
    }
}
