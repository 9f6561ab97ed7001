//! The lessons, which lead from a first line to a T-spin double on an empty board.

use asobiba_review::Lesson;
use asobiba_stacker::{Orientation, Piece, Pose, Position};

use crate::{Goal, Puzzle};

/// The goal, the rows from the top, the queue, and the moves: a piece, where it points, and its
/// leftmost column and lowest row from 0.
type Script = (Goal, &'static str, &'static str, &'static str);

const LINES: [Script; 4] = [
    (Goal::Lines { lines: 1 }, "##........ ######....", "I", "In60"),
    (Goal::Lines { lines: 2 }, "##........ ######...# #######.##", "T", "Ts60"),
    (Goal::Lines { lines: 4 }, "#######... #######... #########. #########.", "IO", "On72 Ie90"),
    (Goal::Lines { lines: 2 }, "###....### ###....###", "JJ", "Jn30 Js40"),
];

const DOUBLE: Goal = Goal::Spin { lines: 2 };
const SPIN: [Script; 4] = [
    (DOUBLE, "####...... ###...#### ####.#####", "T", "Ts30"),
    (DOUBLE, "###...#### ####.#####", "IT", "In02 Ts30"),
    (DOUBLE, "", "IJLSZZT", "In00 Jn01 Ln70 Sn50 Ze81 Zn12 Ts30"),
    (DOUBLE, "####...### #####.####", "JT", "Jn62 Ts40"),
];

pub(crate) fn lessons() -> Vec<Lesson> {
    let lesson = |(name, steps, pictured): (_, [Script; 4], usize)| {
        let puzzles = steps.map(|step| write_puzzle(step).expect("the lessons are valid"));
        Lesson::new(name, steps[pictured].1, puzzles.into())
    };
    [("lines", LINES, 1), ("spin", SPIN, 0)].map(lesson).into()
}

fn write_puzzle((goal, rows, queue, moves): Script) -> Option<String> {
    let read = |text: &str| {
        let &[piece, points, x, y] = text.as_bytes() else { return None };
        let orientation = Orientation::ALL[b"nesw".iter().position(|&letter| letter == points)?];
        let [x, y] = [x, y].map(|digit| (digit - b'0') as i8);
        Some(Pose { piece: Piece::from_letter(piece.into())?, orientation, x, y })
    };
    let script = moves.split(' ').map(read).collect::<Option<_>>()?;
    let start =
        Position { board: rows.parse().ok()?, hold: None, queue: Piece::queue(queue).ok()? };
    Some(Puzzle { goal, start, script }.to_string())
}
