//! The lessons, which lead from a first pop to a 4-chain of three kinds.

use asobiba_puyo::{Aim, Diagram, Goal, Move, Placement, Rotation, Target};
use asobiba_review::Lesson;

/// The rows from the top, the moves and the links to reach. A move is a pair, the pivot's column from
/// 1, and `^` or `>` for where the other puyo goes.
type Script = (&'static str, &'static str, u8);

const LESSONS: [(&str, &[Script]); 4] = [
    (
        "chain",
        &[
            ("RRR...", "RG4^", 1),
            (".G.... .RG... .RG... .RG...", "RB1^", 2),
            ("...BY. ...BY.", "BY4^ YG5^ BR3^", 2),
        ],
    ),
    (
        "stairs",
        &[
            (".GBY.. .RGBY. .RGBY. .RGBY.", "RR1^", 4),
            ("", "RR2^ GG3^ BB4^ YY5^ RG2^ GB3^ BY4^ YB5^ RB1^", 4),
            (".G.... .RG... .RGBY. .RGBY.", "BB3> YY4> RG1^", 4),
        ],
    ),
    (
        "sandwich",
        &[
            (".G.... .R.... .R.... .RG... .GG...", "BR1^", 2),
            ("", "GR2^ BG3^ YB4^ YY5^ RR2^ GB3^ BY4^ GY2^ BR1^", 4),
            (".R.... .RG... .RGBY. .GBYY.", "GB2> BY4^ BR1^", 4),
        ],
    ),
    (
        "gtr",
        &[
            ("RG.... RRG... GGB...", "RY1^", 2),
            ("", "GG1> RR1> BB3> RG1> GB3^ BY4^ YY5> YG5> RB1^", 4),
            ("RG.... RRG... GGBBYY", "BB3> YY4> RB1^", 4),
        ],
    ),
];

pub(crate) fn lessons() -> Vec<Lesson> {
    let steps = |scripts: &[Script]| {
        scripts.iter().map(|step| write_puzzle(step).expect("the lessons are valid")).collect()
    };
    LESSONS.map(|(name, scripts)| Lesson::new(name, scripts[0].0, steps(scripts))).into()
}

fn write_puzzle(&(rows, moves, number): &Script) -> Option<String> {
    let read = |text: &str| {
        let rotation = if text.ends_with('>') { Rotation::Right } else { Rotation::Up };
        let column = text[2..3].parse::<u8>().ok()? - 1;
        Some(Move::Pair(text[..2].parse().ok()?, Some(Placement { column, rotation })))
    };
    let diagram = Diagram {
        field: rows.replace(' ', "\n").parse().ok()?,
        moves: moves.split(' ').map(read).collect::<Option<_>>()?,
        goal: Some(Goal { aim: Aim::Chain, target: Target::All, number, or_more: true }),
    };
    Some(diagram.code())
}
