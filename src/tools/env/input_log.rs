//! The inputs of a game so far, in a list whose clones share all but its end.

use std::sync::Arc;

use arrayvec::ArrayVec;

use crate::basics::input::Input;

/// A step, a seat and its input. Those that are centred are left out.
type Entry = (u32, u8, Input);

#[derive(Clone, Default)]
pub(super) struct InputLog {
    earlier: Option<Arc<InputLog>>,
    latest: ArrayVec<Entry, 32>,
}

impl InputLog {
    #[inline]
    pub(super) fn add(&mut self, step: u32, inputs: &[Input]) {
        for (seat, &input) in
            inputs.iter().enumerate().filter(|(_, input)| **input != Input::Centred)
        {
            if self.latest.is_full() {
                self.earlier = Some(Arc::new(std::mem::take(self)));
            }
            self.latest.push((step, seat as u8, input));
        }
    }

    /// For each step, one for each seat.
    pub(super) fn inputs(&self, steps: u32, seats: usize) -> Vec<Input> {
        let mut inputs = vec![Input::Centred; steps as usize * seats];
        for part in std::iter::successors(Some(self), |part| part.earlier.as_deref()) {
            for &(step, seat, input) in &part.latest {
                inputs[step as usize * seats + usize::from(seat)] = input;
            }
        }
        inputs
    }
}

/// Part by part: dropped by recursion, a long game's log would overflow the stack.
impl Drop for InputLog {
    fn drop(&mut self) {
        while let Some(mut part) = self.earlier.take().and_then(Arc::into_inner) {
            self.earlier = part.earlier.take();
        }
    }
}
