//! A pair under the player's control, from spawn to lock.

use serde::{Deserialize, Serialize};

use crate::{
    Event, Key, Pair, Pose, Rotation, RuleSet, Space,
    keys::Intent,
    timing::{CLASSIC_DROP, FALL, LOCK_DELAY, SOFT_DROP},
};

/// Progress through one row, in units that every falling speed divides.
const ROW: u8 = 48;
/// A pair enters its row from half a cell above, and rests on the ground at this progress.
const RESTING: u8 = ROW / 2;
/// The pair locks on this touchdown, so that floor kicks cannot go on for ever.
const LAST_TOUCHDOWN: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Steering {
    pub(crate) pair: Pair,
    pub(crate) pose: Pose,
    progress: u8,
    /// The progress made in the last frame.
    speed: u8,
    grounded: bool,
    frames_grounded: u8,
    touchdowns: u8,
    plunging: bool,
}

/// The result of one frame of steering.
pub(crate) struct SteeringResult {
    pub(crate) locks: bool,
    pub(crate) drop_bonus: u32,
}

impl Steering {
    pub(crate) fn new(pair: Pair) -> Self {
        Self {
            pair,
            pose: Pose::SPAWN,
            progress: 0,
            speed: 0,
            grounded: false,
            frames_grounded: 0,
            touchdowns: 0,
            plunging: false,
        }
    }

    pub(crate) fn step(
        &mut self,
        intent: &Intent,
        space: &Space,
        set: RuleSet,
        gravity: u8,
        events: &mut Vec<Event>,
    ) -> SteeringResult {
        let mut moved_sideways = false;
        for &key in &intent.presses {
            match key {
                _ if self.plunging => break,
                Key::Down => self.plunging = set == RuleSet::Classic,
                Key::Left | Key::Right => moved_sideways |= self.shift(key, space, events),
                Key::TurnLeft | Key::TurnRight => self.turn(key, space, events),
            }
        }
        let gravity_speed = gravity.saturating_mul(ROW / FALL).min(ROW / SOFT_DROP);
        match set {
            RuleSet::Tsu => self.fall_tsu(space, gravity_speed, intent.down && !moved_sideways),
            RuleSet::Classic => self.fall_classic(space, gravity_speed),
        }
    }

    /// Returns how far above its row the pair is drawn, and how far it fell in the last frame, both
    /// in thousandths of a row.
    pub(crate) fn lift_and_speed(&self, space: &Space) -> (i16, i16) {
        let thousandths = |units: i32| (units * 1000 / i32::from(ROW)) as i16;
        if self.is_blocked(space) && self.progress >= RESTING {
            return (0, 0);
        }
        (thousandths(i32::from(RESTING) - i32::from(self.progress)), thousandths(self.speed.into()))
    }

    fn is_blocked(&self, space: &Space) -> bool {
        space.press(self.pose, Key::Down).is_none()
    }

    fn shift(&mut self, key: Key, space: &Space, events: &mut Vec<Event>) -> bool {
        let Some(pose) = space.press(self.pose, key) else { return false };
        self.pose = pose;
        events.push(Event::Moved);
        true
    }

    fn turn(&mut self, key: Key, space: &Space, events: &mut Vec<Event>) {
        let Some(pose) = space.press(self.pose, key) else { return };
        let was_level = matches!(self.pose.rotation, Rotation::Left | Rotation::Right);
        if was_level && pose.row > self.pose.row {
            // A floor kick leaves the pair standing on the ground.
            self.progress = RESTING;
            self.touch_down();
        }
        if pose.rotation != self.pose.rotation {
            events.push(Event::Turned);
        }
        self.pose = pose;
    }

    fn touch_down(&mut self) {
        self.touchdowns = self.touchdowns.saturating_add(u8::from(!self.grounded));
        self.grounded = true;
    }

    /// Falls by `speed`, and returns whether that crossed into the next row.
    fn advance(&mut self, space: &Space, speed: u8) -> bool {
        self.speed = speed;
        self.progress += speed;
        let Some(lower) = space.press(self.pose, Key::Down).filter(|_| self.progress >= ROW) else {
            return false;
        };
        self.progress -= ROW;
        self.pose = lower;
        true
    }

    fn fall_tsu(&mut self, space: &Space, gravity_speed: u8, soft_drop: bool) -> SteeringResult {
        let crossed = self.advance(space, if soft_drop { ROW / SOFT_DROP } else { gravity_speed });
        if self.is_blocked(space) && self.progress >= RESTING {
            self.progress = RESTING;
            self.frames_grounded += 1;
            self.touch_down();
        } else {
            self.grounded = false;
        }
        let is_lock_due = self.frames_grounded >= LOCK_DELAY || self.touchdowns >= LAST_TOUCHDOWN;
        SteeringResult {
            locks: self.grounded && (soft_drop || is_lock_due),
            drop_bonus: u32::from(crossed && soft_drop),
        }
    }

    fn fall_classic(&mut self, space: &Space, gravity_speed: u8) -> SteeringResult {
        self.advance(
            space,
            if self.plunging { gravity_speed.max(ROW / CLASSIC_DROP) } else { gravity_speed },
        );
        SteeringResult { locks: self.progress >= ROW, drop_bonus: 0 }
    }
}
