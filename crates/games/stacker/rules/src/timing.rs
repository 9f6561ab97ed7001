//! The rules' timing: gravity, the lock delay, garbage travel and the speed-up in versus.

use asobiba_core::{FRAMES_PER_SECOND, Frame};

/// A time in thirds of a microsecond. Both a millisecond and a frame are a whole number of these.
pub(crate) type Ticks = u64;

pub(crate) const MILLISECOND: Ticks = 3000;
pub(crate) const FRAME: Ticks = 1000 * MILLISECOND / FRAMES_PER_SECOND as Ticks;

pub(crate) const LOCK_DELAY: Ticks = 30 * FRAME;
/// How often a shift or a rotation may restart the lock delay before the piece reaches a lower row.
pub(crate) const LOCK_RESETS: u8 = 15;
/// How long the drop guard ignores a hard drop after a piece has locked by itself.
pub(crate) const DROP_GUARD: Ticks = 100 * MILLISECOND;

/// The frames from the lock that sends an attack to the first frame in which it can enter.
pub(crate) const GARBAGE_TRAVEL: Frame = 20;
/// The most lines of garbage that enter after one lock.
pub const GARBAGE_CAP: u32 = 8;

/// Gravity from level 1 up. A row takes (0.8 − 0.007 (level − 1)) ^ (level − 1) seconds.
const MICROSECONDS_PER_ROW: [Ticks; 18] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
];
const MAX_ROWS_PER_FRAME: Ticks = 20;

pub(crate) fn ticks_per_row(level: u32) -> Ticks {
    let listed = MICROSECONDS_PER_ROW.get(level.saturating_sub(1) as usize);
    listed.map_or(FRAME / MAX_ROWS_PER_FRAME, |microseconds| microseconds * MILLISECOND / 1000)
}

/// Returns the number of levels by which gravity has risen in versus.
pub(crate) fn versus_levels(frame: Frame) -> u32 {
    steps(frame, 120, 15)
}

/// Returns the attack multiplier in versus.
pub(crate) fn attack_factor(frame: Frame) -> u32 {
    1 + steps(frame, 180, 60)
}

/// Counts the steps so far of a schedule that has one at `first_second`, and then one `every` so
/// many seconds.
fn steps(frame: Frame, first_second: u32, every: u32) -> u32 {
    (frame / FRAMES_PER_SECOND).checked_sub(first_second).map_or(0, |since| 1 + since / every)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gravity_follows_the_formula_down_to_twenty_rows_a_frame() {
        for level in 1..=30 {
            let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level as i32 - 1);
            let exact = (seconds * 3e6).max(2500.0);
            assert!((ticks_per_row(level) as f64 - exact).abs() <= 1.5, "level {level}: {exact}");
        }
    }
}
