//! What the review says, and that it is told what was really played.

use asobiba_local::headless::play;
use asobiba_review::{Grade, Review};
use asobiba_stacker::{Matrix, Move, Orientation, Piece, Pose, Spin};
use asobiba_stacker_engine::Bot;
use asobiba_stacker_engine::Position;
use asobiba_stacker_study::{Decision, StackerReview};

use crate::support::json;

/// Returns a CPU's first decisions in a solo round.
fn decisions(count: u32) -> Vec<Decision> {
    let turns = StackerReview::turns(&json(&play::<Bot>(&[7], 1, count))).unwrap();
    turns.into_iter().map(|turn| turn.decision.unwrap()).collect()
}

#[test]
fn covering_a_t_slot_is_named() {
    let board: Matrix = "####...... ###...#### ####.#####".parse().unwrap();
    let position = Position::solo(*board.board(), Piece::O, Piece::queue("TIJLS").unwrap());
    let pose = Pose { piece: Piece::O, orientation: Orientation::North, x: 4, y: 1 };
    let played = Move { pose, spin: Spin::None };
    let decision = Decision { board, position, later: None, is_race: false, played };
    let verdict = StackerReview::judge(&decision).unwrap();
    assert!(verdict.grade >= Grade::Mistake, "{verdict:?}");
    let advice = verdict.advice.unwrap();
    assert_eq!(advice.reason.to_string(), "covers the T-slot");
    assert!(advice.line.iter().any(|step| step.name.starts_with('T') && step.clears == 2));
}

#[test]
fn each_move_is_seen_on_the_board_that_the_last_one_left() {
    let decisions = decisions(40);
    assert_eq!(decisions.len(), 40);
    for two in decisions.windows(2) {
        let position = &two[0].position;
        assert_eq!(two[0].board.after(two[0].played.pose), two[1].board);
        assert!(
            [position.piece, position.hold.unwrap_or(position.next[0])]
                .contains(&two[0].played.pose.piece)
        );
    }
}

#[test]
fn a_move_says_when_it_takes_the_hold() {
    let holds = Vec::from_iter(decisions(10).iter().map(|decision| {
        let has_held = decision.played.pose.piece != decision.position.piece;
        let name = StackerReview::judge(decision).unwrap().played.name;
        assert_eq!(name.ends_with(" (hold)"), has_held);
        has_held
    }));
    assert!(holds.contains(&true) && holds.contains(&false));
}
