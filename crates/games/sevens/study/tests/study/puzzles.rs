use asobiba_review::{Exercise, Solution};
use asobiba_sevens::Move;
use asobiba_sevens_engine::Endgame;
use asobiba_sevens_study::STUDY;

/// The player must lay the 2 of hearts first, since the ace behind it is their own. The queen would
/// free the second seat's last card.
const PUZZLE: &str = "HA.H2.SQ-0_SK-3_CA.C2.DA.DK-3";

fn is_solved(moves: &str) -> Option<bool> {
    let play = serde_json::to_string(&Vec::from_iter(moves.split_whitespace())).unwrap();
    STUDY.assess(&Exercise::Puzzle(PUZZLE.into()), &play).unwrap().is_solved
}

#[test]
fn an_attempt_fails_with_the_first_move_that_lets_another_seat_win() {
    assert_eq!(is_solved(""), None);
    assert_eq!(is_solved("SQ"), Some(false));
    assert_eq!(is_solved("H2 pass C2 HA"), None);
    assert_eq!(is_solved("H2 pass C2 HA pass CA SQ"), Some(true));
}

#[test]
fn a_hint_is_the_winning_move_and_a_lost_position_has_none() {
    let guide = |play| STUDY.guide(&Exercise::Puzzle(PUZZLE.into()), play, &|| false).unwrap();
    let names = guide("[]").moves().unwrap().into_iter().map(|step| step.name);
    assert_eq!(Vec::from_iter(names), ["H2", "HA", "SQ"]);
    assert_eq!(guide(r#"["SQ"]"#), Solution::Impossible);
}

#[test]
fn texts_that_are_no_endgame_are_refused() {
    for text in
        ["", "H8-1_H9-1", "H8-1_H8-1_S2-1", "H7-1_H9-1_S2-1", "H8-4_H9-1_S2-1", "joker-1_H9-1_S2-1"]
    {
        assert!(STUDY.task(&Exercise::Puzzle(text.into())).is_err(), "{text}");
    }
}

/// Tries every move of every seat, with none of the solver's code.
fn wins_against_any_defence(endgame: &Endgame) -> bool {
    let Some(seat) = endgame.turn() else { return endgame.is_won() == Some(true) };
    let mut results = after_each_move(endgame, seat).map(|after| wins_against_any_defence(&after));
    if seat == 0 { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

fn after_each_move(endgame: &Endgame, seat: usize) -> impl Iterator<Item = Endgame> {
    endgame.hands()[seat].iter().map(Move::Card).chain([Move::Pass]).filter_map(|played| {
        let mut after = endgame.clone();
        after.play(played).ok().map(|()| after)
    })
}

#[test]
fn each_shipped_puzzle_has_exactly_one_winning_first_move() {
    let puzzles = STUDY.catalogue().unwrap().puzzles;
    assert!(puzzles.len() >= 200);
    for puzzle in puzzles {
        let endgame: Endgame = puzzle.text.parse().unwrap();
        assert_eq!(endgame.to_string(), puzzle.text);
        let winning = after_each_move(&endgame, 0).filter(wins_against_any_defence).count();
        assert_eq!(winning, 1, "{}", puzzle.text);
    }
}
