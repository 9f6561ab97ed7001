//! Pathfinding: the fewest key presses that bring a piece to a placement.

use std::collections::VecDeque;

use serde::Serialize;
use ts_rs::TS;

use crate::{Board, COLUMNS, Key, Kicks, Move, Movement, Pose, ROWS, Rotation, Spin};

/// What one tap of the soft drop does, which depends on the player's handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDropTap {
    /// It moves the piece down one row.
    OneRow,
    /// It moves the piece down as far as it can go, as an instant soft drop does.
    ToTheFloor,
}

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Press {
    /// The key.
    pub key: Key,
    /// Whether it is held until the piece reaches the wall.
    pub is_held: bool,
}

fn tap(key: Key) -> Press {
    Press { key, is_held: false }
}

/// A key press, and the move that results from it.
type Step = (Press, Move);

impl Board {
    /// Returns the shortest sequence of taps that locks the piece on the cells of `goal`, with at
    /// least its spin. The last tap is the hard drop. Returns `None` if the goal is out of reach.
    ///
    /// `from` is the piece's current position, with the spin of its last move.
    pub fn route(
        &self,
        from: Move,
        goal: Move,
        movement: impl Into<Movement>,
        soft_drop: SoftDropTap,
    ) -> Option<Vec<Key>> {
        let movement = movement.into();
        let steps = |pose: Pose| {
            let down = match soft_drop {
                SoftDropTap::OneRow => pose.shifted(self, 0, -1),
                SoftDropTap::ToTheFloor => Some(pose.dropped(self)).filter(|&floor| floor != pose),
            };
            self.taps(pose, movement)
                .chain(down.map(|pose| (tap(Key::SoftDrop), without_spin(pose))))
        };
        let is_goal = |Move { pose, spin }| {
            let floor = pose.dropped(self);
            let spin = if floor == pose { spin } else { Spin::None };
            floor.cells() == goal.pose.cells() && spin >= goal.spin
        };
        Some(
            search(from, steps, is_goal)?
                .iter()
                .map(|press| press.key)
                .chain([Key::HardDrop])
                .collect(),
        )
    }

    fn taps(&self, pose: Pose, movement: Movement) -> impl Iterator<Item = Step> {
        let rotation = |key, rotation| {
            pose.rotated(self, movement, rotation)
                .map(|to| (tap(key), Move { pose: to.pose, spin: to.spin }))
        };
        let shift = |key, dx| pose.shifted(self, dx, 0).map(|pose| (tap(key), without_spin(pose)));
        let rotations = [
            rotation(Key::TurnRight, Rotation::Clockwise),
            rotation(Key::TurnLeft, Rotation::Anticlockwise),
        ];
        rotations.into_iter().chain([shift(Key::Left, -1), shift(Key::Right, 1)]).flatten()
    }
}

/// Returns the presses with which perfect finesse lines a piece up above `goal`.
/// Holding a direction to the wall counts as one. Half rotations are left out, so that no player
/// gets a fault for not using them.
pub fn finesse(goal: Pose) -> Vec<Press> {
    let open = Board::default();
    let steps = |pose: Pose| {
        let walls = [(Key::Left, -1), (Key::Right, 1)];
        let walls = walls
            .map(|(key, dx)| (Press { key, is_held: true }, without_spin(pose.slid(&open, dx, 0))));
        open.taps(pose, Kicks::Srs.into()).chain(walls)
    };
    let goal_cells = Pose { y: 0, ..goal }.cells();
    let is_goal = |at: Move| Pose { y: 0, ..at.pose }.cells() == goal_cells;
    search(without_spin(Pose::spawn(goal.piece)), steps, is_goal).unwrap_or_default()
}

fn without_spin(pose: Pose) -> Move {
    Move { pose, spin: Spin::None }
}

/// Searches breadth first, and returns the keys that lead to the first move that is a goal.
fn search<Steps: Iterator<Item = Step>>(
    from: Move,
    steps: impl Fn(Pose) -> Steps,
    is_goal: impl Fn(Move) -> bool,
) -> Option<Vec<Press>> {
    let mut seen = [[[false; ROWS]; COLUMNS]; 4];
    let mut open = VecDeque::from([(from, Vec::new())]);
    while let Some((at, keys)) = open.pop_front() {
        // This test comes before the one for a visited pose, since another way into the same pose
        // may have a better spin.
        if is_goal(at) {
            return Some(keys);
        }
        let Pose { orientation, x, y, .. } = at.pose;
        if !std::mem::replace(&mut seen[orientation as usize][x as usize][y as usize], true) {
            open.extend(steps(at.pose).map(|(key, to)| (to, [&keys[..], &[key]].concat())));
        }
    }
    None
}
