//! Turns the time that has passed into whole steps, whatever the screen's refresh rate.

/// After a longer gap, such as a stall, the game does not try to catch up.
const LONGEST_GAP_MS: f64 = 100.0;

#[derive(Default)]
pub(super) struct Clock {
    /// Microseconds of game time that no step has used yet.
    spare: u32,
}

impl Clock {
    /// How many steps of `period` microseconds are due. `speed` is 1 at normal speed.
    pub(super) fn steps_due(&mut self, elapsed_ms: f64, speed: f64, period: u32) -> u32 {
        // The cast takes negative numbers and NaN to 0.
        self.spare += (elapsed_ms.clamp(0.0, LONGEST_GAP_MS) * 1000.0 * speed + 0.5) as u32;
        let due = self.spare / period;
        self.spare %= period;
        due
    }

    /// How far the next step is along, from 0 to 1.
    pub(super) fn fraction(&self, period: u32) -> f32 {
        self.spare as f32 / period as f32
    }
}
