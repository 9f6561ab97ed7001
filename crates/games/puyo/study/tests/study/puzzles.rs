//! Goals, solvers, and the puzzles and lessons that are shipped.

use std::cell::Cell;

use asobiba_core::{FrameGame, KeyChange, Record, Seed};
use asobiba_puyo::{self as puyo, Diagram};
use asobiba_stacker::{self as stacker, Piece, SoftDropTap};
use asobiba_stacker_engine::keys_for;
use asobiba_study::{Catalogue, Exercise, Solution, puyo::Problem, stacker::perfect_clear};
use serde_json::to_value;

use crate::rig::{begun, field, step};

const NEVER: &dyn Fn() -> bool = &|| false;

/// `pairs` and `goal` are as in an ishikawapuyo link.
fn problem(rows: &str, pairs: &[&str], goal: &str) -> Problem {
    let moves = pairs.iter().map(|pair| puyo::Move::Pair(pair.parse().unwrap(), None)).collect();
    let code = Diagram { field: field(rows), moves, goal: None }.code();
    Problem(
        Diagram::from_link(&format!("https://ishikawapuyo.net/simu/pn.html?{code}__{goal}"))
            .unwrap(),
    )
}

#[test]
fn each_kind_of_goal_tells_exactly_from_at_least() {
    // The reds pop, and then five greens and four blues at once, with the garbage.
    let rows = ".G.... .GB... .RR... GRRBB. GGY#BY";
    let chain = field(rows).simulate(puyo::RuleSet::Tsu);
    assert_eq!(chain.links, 2);
    let meets = |goal: &str| {
        let goal = problem(rows, &["YY"], goal).0.goal.unwrap();
        goal.run(&mut field(rows), puyo::RuleSet::Tsu, &mut puyo::Tally::default())
    };
    let met = "210 220 260 u02 v01 v02 w12 x31 E02 F01 G04 G79 G0a G61 H25 I72 J01 Q25 R34 a03 b02 c7d c0e d14";
    let unmet = "200 240 270 u01 u03 v03 w02 w11 E03 G75 H7a H26 I73 J22 Q24 R06 a02 b04 c7c d0f";
    for goal in met.split(' ') {
        assert!(meets(goal), "{goal}");
    }
    for goal in unmet.split(' ') {
        assert!(!meets(goal), "{goal}");
    }
}

#[test]
fn totals_count_over_all_moves_and_the_shortest_solution_is_found() {
    let solved = |goal| {
        problem("RRR.GG", &["RB", "GG", "YY"], goal)
            .solve(&[], NEVER)
            .moves()
            .map(|moves| moves.len())
    };
    assert_eq!(
        [solved("a01"), solved("a02"), solved("c08"), solved("a03")],
        [Some(1), Some(2), Some(2), None]
    );
}

#[test]
fn a_solver_tells_no_solution_from_no_time() {
    assert_eq!(problem("RRR...", &["RB", "GG"], "v02").solve(&[], NEVER), Solution::Impossible);
    let hard = problem(
        "RGBY.. GBYR.. BYRG..",
        &["RG", "BY", "RB", "GY", "RY", "GB", "RG", "BY", "RB"],
        "v05",
    );
    assert_eq!(hard.solve(&[], &|| true), Solution::OutOfTime);
}

#[test]
fn a_goal_of_lines_is_met_by_one_piece_and_its_solver_uses_the_hold() {
    let solve = |lines, queue| {
        let board = "#######... #######... #########. #########.".parse().unwrap();
        let start = stacker::Position { board, hold: None, queue: Piece::queue(queue).unwrap() };
        let goal = asobiba_study::stacker::Goal::Lines { lines };
        let problem = asobiba_study::stacker::Problem { goal, start, script: Vec::new() };
        let moves = problem.solve(&[], NEVER).moves()?;
        assert_eq!(problem.assess(&moves).is_solved, Some(true));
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

fn shipped(game: &str) -> Vec<Exercise> {
    let Catalogue { puzzles, lessons } = Catalogue::of(game);
    assert!(puzzles.len() >= 100 && puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    assert_eq!((puzzles[0].grade, puzzles[puzzles.len() - 1].grade), (1, 5));
    let steps = lessons.into_iter().flat_map(|lesson| lesson.steps).map(|step| step.exercise);
    let all = Vec::from_iter(puzzles.into_iter().map(|puzzle| puzzle.exercise).chain(steps));
    assert!(all.iter().enumerate().all(|(at, one)| !all[..at].contains(one)), "one comes twice");
    all
}

#[test]
fn every_puyo_puzzle_and_lesson_is_solved_by_real_keys() {
    for exercise in shipped("puyo") {
        let Exercise::Puyo(code) = &exercise else { panic!("{exercise:?}") };
        let setup = asobiba_study::puyo::setup(&exercise, Seed::from(1)).unwrap();
        let mut game = begun::<asobiba_puyo_engine::Bot>(setup);
        let table = game.table_mut();
        for placement in Problem(Diagram::from_code(code).unwrap()).script() {
            let play = to_value(Record::of(table.round())).unwrap();
            assert_eq!(exercise.assess(&play).unwrap().is_solved, None, "{code}");
            let view = table.round().side(0).view();
            let routes = view.space().routes(puyo::Pose::SPAWN);
            for &key in &routes.iter().find(|route| route.placement == placement).unwrap().keys {
                KeyChange::tap(key).into_iter().for_each(|change| table.input(0, change));
                step(table);
            }
            table.input(0, KeyChange::press(puyo::Key::Down));
            while table.round().outcome().is_none() && table.round().side(0).turns() == view.spawned
            {
                step(table);
            }
            table.input(0, KeyChange::release(puyo::Key::Down));
        }
        let play = to_value(Record::of(table.round())).unwrap();
        assert_eq!(exercise.assess(&play).unwrap().is_solved, Some(true), "{code}");
    }
}

#[test]
fn every_stacker_puzzle_and_lesson_is_solved_by_real_keys() {
    for exercise in shipped("stacker") {
        let Exercise::Stacker(text) = &exercise else { panic!("{exercise:?}") };
        let seat = <asobiba_stacker_engine::Bot as asobiba_core::Cpu>::seat();
        let setup = asobiba_study::stacker::setup(&exercise, &seat, Seed::from(1)).unwrap();
        let mut game = begun::<asobiba_stacker_engine::Bot>(setup);
        let table = game.table_mut();
        for goal in text.parse::<asobiba_study::stacker::Problem>().unwrap().scripted(&[]) {
            let keys = keys_for(&table.round().side(0).view(), goal, SoftDropTap::ToTheFloor);
            let taps =
                keys.unwrap_or_else(|| panic!("{text}")).into_iter().flat_map(KeyChange::tap);
            taps.for_each(|change| table.input(0, change));
            step(table);
        }
        assert!(table.round().side(0).has_finished(), "{text}");
        let play = to_value(Record::of(table.round())).unwrap();
        assert_eq!(exercise.assess(&play).unwrap().is_solved, Some(true), "{text}");
    }
}
