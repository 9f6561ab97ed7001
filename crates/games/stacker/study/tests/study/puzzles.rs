//! Goals, the solver, and the puzzles and lessons that are shipped.

use std::cell::Cell;

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, Seed};
use asobiba_local::headless::step;
use asobiba_review::{Catalogue, Exercise, GameJson, Solution};
use asobiba_stacker::{self as stacker, Piece, SoftDropTap};
use asobiba_stacker_engine::{Bot, keys_for};
use asobiba_stacker_study::{Goal, Puzzle, STUDY, perfect_clear};

use crate::support::{json, start_match};

const NEVER: &dyn Fn() -> bool = &|| false;

#[test]
fn a_goal_of_lines_is_met_by_one_piece_and_its_solver_uses_the_hold() {
    let solve = |lines, queue| {
        let board = "#######... #######... #########. #########.".parse().unwrap();
        let start = stacker::Position { board, hold: None, queue: Piece::queue(queue).unwrap() };
        let goal = Goal::Lines { lines };
        let puzzle = Puzzle { goal, start, script: Vec::new() };
        let moves = puzzle.solve(&[], NEVER).moves()?;
        assert_eq!(puzzle.assess(&moves).is_solved, Some(true));
        Some(String::from_iter(moves.iter().map(|step| step.pose.piece.letter())))
    };
    assert_eq!(solve(2, "IO").as_deref(), Some("I"));
    assert_eq!(solve(4, "IO").as_deref(), Some("OI"));
    assert_eq!(solve(4, "IS"), None);
}

#[test]
fn the_finder_clears_four_lines_from_an_empty_board_and_knows_when_it_cannot() {
    let find = |rows: &str, queue, is_late| {
        let position = stacker::Position {
            board: rows.parse().unwrap(),
            hold: None,
            queue: Piece::queue(queue).unwrap(),
        };
        perfect_clear(&position, is_late)
    };
    let looks = Cell::new(0);
    let budget = || looks.replace(looks.get() + 1) > 4000;
    let pages = find("", "IOTSZJLTIJO", &budget).moves().unwrap();
    assert_eq!(pages.len(), 10);
    assert!(pages[9].next().position.board.board().is_empty());
    assert_eq!(find("######....", "SZOSZO", NEVER), Solution::Impossible);
    assert_eq!(find("", "SZSZSZSZSZS", &|| true), Solution::OutOfTime);
}

/// Returns the site's puzzles and the steps of its lessons.
fn shipped() -> Vec<String> {
    let Catalogue { puzzles, lessons, .. } = STUDY.catalogue().unwrap();
    assert!(puzzles.len() >= 1000 && puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    assert_eq!((puzzles[0].grade, puzzles[puzzles.len() - 1].grade), (1, 5));
    let steps = lessons.into_iter().flat_map(|lesson| lesson.steps).map(|step| step.text);
    let all = Vec::from_iter(puzzles.into_iter().map(|puzzle| puzzle.text.into()).chain(steps));
    assert!(all.iter().enumerate().all(|(at, one)| !all[..at].contains(one)), "one comes twice");
    all
}

#[test]
fn every_puzzle_and_lesson_is_solved_by_real_keys() {
    let player = GameJson(serde_json::to_value(Bot::seat()).unwrap());
    for text in shipped() {
        let exercise = Exercise::Puzzle(text.clone());
        let mut game =
            start_match(&STUDY.exercise_setup(&exercise, &player, Seed::from(1)).unwrap());
        let table = game.table_mut();
        for goal in text.parse::<Puzzle>().unwrap().scripted(&[]) {
            let keys = keys_for(&table.round().side(0).view(), goal, SoftDropTap::ToTheFloor);
            let taps =
                keys.unwrap_or_else(|| panic!("{text}")).into_iter().flat_map(KeyChange::tap);
            taps.for_each(|change| table.input(0, change));
            step(table);
        }
        assert!(table.round().side(0).has_finished(), "{text}");
        let play = json(&Record::of(table.round()));
        assert_eq!(STUDY.assess(&exercise, &play).unwrap().is_solved, Some(true), "{text}");
    }
}
