//! From the turn itself to a T-spin double on an empty board.

use asobiba_stacker::{Orientation, Piece, Pose, Position};

use super::{Goal, Problem};
use crate::{Exercise, Lesson};

/// The rows from the top, and the moves: a piece, where it points, and its leftmost column and lowest
/// row from 0.
const STEPS: [(&str, &str); 4] = [
    ("####...... ###...#### ####.#####", "Ts30"),
    ("###...#### ####.#####", "In02 Ts30"),
    ("", "In00 Jn01 Ln70 Sn50 Ze81 Zn12 Ts30"),
    ("####...### #####.####", "Jn62 Ts40"),
];

pub(crate) fn lessons() -> Vec<Lesson> {
    let steps = STEPS.map(|step| exercise(step).expect("it is tested"));
    vec![Lesson::new("spin", STEPS[0].0, steps.into())]
}

fn exercise((rows, moves): (&str, &str)) -> Option<Exercise> {
    let read = |text: &str| {
        let &[piece, points, x, y] = text.as_bytes() else { return None };
        let orientation = Orientation::ALL[b"nesw".iter().position(|&letter| letter == points)?];
        let [x, y] = [x, y].map(|digit| (digit - b'0') as i8);
        Some(Pose { piece: Piece::from_letter(piece.into())?, orientation, x, y })
    };
    let script: Vec<_> = moves.split(' ').map(read).collect::<Option<_>>()?;
    let queue = script.iter().map(|pose| pose.piece).collect();
    let start = Position { board: rows.parse().ok()?, hold: None, queue };
    Some(Exercise::Stacker(Problem { goal: Goal::Spin { lines: 2 }, start, script }.to_string()))
}
