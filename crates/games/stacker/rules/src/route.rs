//! The fewest key presses that bring a piece to a place.

use std::collections::VecDeque;

use crate::{Board, COLUMNS, Key, Kicks, Move, Pose, ROWS, Rotation, Spin};

/// What a tap of the soft drop does, which depends on the handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDropTap {
    OneRow,
    ToTheFloor,
}

/// One press, and where it leads.
type Step = (Key, Move);

impl Board {
    /// The taps that end in a lock on the `goal`'s cells, with its spin if it has one. The last is
    /// the hard drop. `from` has the spin of the piece's last move.
    pub fn route(
        &self,
        from: Move,
        goal: Move,
        kicks: Kicks,
        soft: SoftDropTap,
    ) -> Option<Vec<Key>> {
        let steps = |pose: Pose| {
            let down = match soft {
                SoftDropTap::OneRow => pose.shifted(self, 0, -1),
                SoftDropTap::ToTheFloor => Some(pose.dropped(self)).filter(|&floor| floor != pose),
            };
            self.taps(pose, kicks).chain(down.map(|pose| (Key::SoftDrop, plain(pose))))
        };
        let is_there = |Move { pose, spin }| {
            let floor = pose.dropped(self);
            let spin = if floor == pose { spin } else { Spin::None };
            floor.cells() == goal.pose.cells() && spin >= goal.spin
        };
        let mut keys = search(from, steps, is_there)?;
        keys.push(Key::HardDrop);
        Some(keys)
    }

    fn taps(&self, pose: Pose, kicks: Kicks) -> impl Iterator<Item = Step> {
        let turn = |key, turn| {
            pose.rotated(self, kicks, turn).map(|to| (key, Move { pose: to.pose, spin: to.spin }))
        };
        let shift = |key, dx| pose.shifted(self, dx, 0).map(|pose| (key, plain(pose)));
        let turns = [
            turn(Key::TurnRight, Rotation::Clockwise),
            turn(Key::TurnLeft, Rotation::Anticlockwise),
        ];
        turns.into_iter().chain([shift(Key::Left, -1), shift(Key::Right, 1)]).flatten()
    }
}

/// The presses that good finesse needs to line a piece up above that place, where holding a
/// direction to the wall is one. Half turns are left out, so that no one is faulted for not using them.
pub(crate) fn finesse(goal: Pose) -> u32 {
    let open = Board::default();
    let steps = |pose: Pose| {
        let walls = [(Key::Left, -1), (Key::Right, 1)];
        let walls = walls.map(|(key, dx)| (key, plain(pose.slid(&open, dx, 0))));
        open.taps(pose, Kicks::Srs).chain(walls)
    };
    let goal_cells = Pose { y: 0, ..goal }.cells();
    let is_there = |at: Move| Pose { y: 0, ..at.pose }.cells() == goal_cells;
    search(plain(Pose::spawn(goal.piece)), steps, is_there).map_or(0, |keys| keys.len() as u32)
}

fn plain(pose: Pose) -> Move {
    Move { pose, spin: Spin::None }
}

fn search<Steps: Iterator<Item = Step>>(
    from: Move,
    steps: impl Fn(Pose) -> Steps,
    is_there: impl Fn(Move) -> bool,
) -> Option<Vec<Key>> {
    let mut seen = [[[false; ROWS]; COLUMNS]; 4];
    let mut open = VecDeque::from([(from, Vec::new())]);
    while let Some((at, keys)) = open.pop_front() {
        // Before the test for having been here, since another way in may have another spin.
        if is_there(at) {
            return Some(keys);
        }
        let Pose { orientation, x, y, .. } = at.pose;
        if !std::mem::replace(&mut seen[orientation as usize][x as usize][y as usize], true) {
            open.extend(steps(at.pose).map(|(key, to)| (to, [&keys[..], &[key]].concat())));
        }
    }
    None
}
