//! How a pair moves and rotates among the stacks, without regard to time.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{COLUMNS, Field, Key, Placement, ROWS, Rotation, RuleSet, SPAWN};

const ROW_14: i8 = ROWS as i8;

/// Where a steered pair is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pose {
    /// The pivot's column.
    pub column: i8,
    /// The pivot's row.
    pub row: i8,
    /// Where the other puyo is.
    pub rotation: Rotation,
    /// Whether a rotation was blocked on both sides, so that the next one swaps the two puyos.
    pub quick_turn_armed: bool,
}

impl Pose {
    /// The pose in which a pair appears.
    pub const SPAWN: Self = Self {
        column: SPAWN.column as i8,
        row: SPAWN.row as i8,
        rotation: Rotation::Up,
        quick_turn_armed: false,
    };

    /// Returns the placement that the pair would drop to.
    pub fn placement(self) -> Placement {
        Placement { column: self.column as u8, rotation: self.rotation }
    }

    pub(crate) fn other_row(self) -> i8 {
        self.row + self.rotation.offset().1
    }

    fn shifted(self, columns: i8, rows: i8) -> Self {
        Self { column: self.column + columns, row: self.row + rows, ..self }
    }
}

/// The fewest keys that bring a pair over a placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Where the route leads.
    pub placement: Placement,
    /// The keys to tap, in order.
    pub keys: Vec<Key>,
}

/// The free space in which a pair moves.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    set: RuleSet,
    heights: [u8; COLUMNS as usize],
    row_14: u8,
}

impl Space {
    /// Returns the space above a field. `row_14` has bit `column` set for each puyo stuck in row
    /// 14.
    pub fn new(field: &Field, row_14: u8, set: RuleSet) -> Self {
        Self { set, heights: field.heights(), row_14 }
    }

    fn is_free(&self, column: i8, row: i8) -> bool {
        let Some(&height) = self.heights.get(column as usize) else { return false };
        match row {
            ROW_14 => self.set == RuleSet::Tsu && self.row_14 >> column & 1 == 0,
            _ => (height as i8..ROW_14).contains(&row),
        }
    }

    fn fitting(&self, pose: Pose) -> Option<Pose> {
        let other_column = pose.column + pose.rotation.offset().0;
        let fits = pose.row < ROW_14
            && self.is_free(pose.column, pose.row)
            && self.is_free(other_column, pose.other_row());
        fits.then_some(pose)
    }

    /// Returns the pose after one press of a key, or `None` if it is blocked. Down moves one row.
    pub fn press(&self, pose: Pose, key: Key) -> Option<Pose> {
        match key {
            Key::Left => self.fitting(pose.shifted(-1, 0)),
            Key::Right => self.fitting(pose.shifted(1, 0)),
            Key::Down => self.fitting(pose.shifted(0, -1)),
            Key::TurnRight => self.turn(pose, 1),
            Key::TurnLeft => self.turn(pose, 3),
        }
    }

    fn turn(&self, pose: Pose, quarters: u8) -> Option<Pose> {
        let turned =
            Pose { rotation: pose.rotation.turned(quarters), quick_turn_armed: false, ..pose };
        let plain = self.fitting(turned);
        if plain.is_some() || self.set == RuleSet::Classic {
            return plain;
        }
        let (columns, rows) = turned.rotation.offset();
        match turned.rotation {
            Rotation::Up => None,
            Rotation::Down => self.fitting(turned.shifted(0, -rows)),
            Rotation::Left | Rotation::Right => {
                self.fitting(turned.shifted(-columns, 0)).or_else(|| self.quick_turn(pose))
            }
        }
    }

    fn quick_turn(&self, pose: Pose) -> Option<Pose> {
        if !pose.quick_turn_armed {
            return Some(Pose { quick_turn_armed: true, ..pose });
        }
        let rotation = pose.rotation.turned(2);
        self.fitting(Pose { row: pose.other_row(), rotation, quick_turn_armed: false, ..pose })
    }

    /// Returns a route to every placement that a pair can reach from `start` without falling, the
    /// shortest first. Climbing by floor kicks and quick turns is included.
    pub fn routes(&self, start: Pose) -> Vec<Route> {
        let mut routes: Vec<Route> = Vec::new();
        let mut seen = vec![start];
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((pose, keys)) = queue.pop_front() {
            for key in [Key::TurnRight, Key::TurnLeft, Key::Left, Key::Right] {
                if let Some(next) = self.press(pose, key).filter(|next| !seen.contains(next)) {
                    seen.push(next);
                    queue.push_back((next, [&keys[..], &[key]].concat()));
                }
            }
            if routes.iter().all(|route| route.placement != pose.placement()) {
                routes.push(Route { placement: pose.placement(), keys });
            }
        }
        routes
    }
}
