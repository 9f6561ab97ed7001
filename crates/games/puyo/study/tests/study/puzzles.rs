//! Goals, the solver, and the puzzles and lessons that are shipped.

use asobiba_core::{FrameGame, KeyChange, Record, Seed};
use asobiba_local::headless::step;
use asobiba_puyo::{self as puyo, Diagram};
use asobiba_puyo_study::{Puzzle, STUDY};
use asobiba_review::{Catalogue, Exercise, GameJson, Solution};

use crate::support::{field, json, start_match};

const NEVER: &dyn Fn() -> bool = &|| false;

/// `pairs` and `goal` are as in an ishikawapuyo link.
fn puzzle(rows: &str, pairs: &[&str], goal: &str) -> Puzzle {
    let moves = pairs.iter().map(|pair| puyo::Move::Pair(pair.parse().unwrap(), None)).collect();
    let code = Diagram { field: field(rows), moves, goal: None }.code();
    Puzzle(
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
        let goal = puzzle(rows, &["YY"], goal).0.goal.unwrap();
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
        puzzle("RRR.GG", &["RB", "GG", "YY"], goal)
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
    assert_eq!(puzzle("RRR...", &["RB", "GG"], "v02").solve(&[], NEVER), Solution::Impossible);
    let hard = puzzle(
        "RGBY.. GBYR.. BYRG..",
        &["RG", "BY", "RB", "GY", "RY", "GB", "RG", "BY", "RB"],
        "v05",
    );
    assert_eq!(hard.solve(&[], &|| true), Solution::OutOfTime);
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
    for code in shipped() {
        let (exercise, player) = (Exercise::Puzzle(code.clone()), GameJson(serde_json::json!({})));
        let mut game =
            start_match(&STUDY.exercise_setup(&exercise, &player, Seed::from(1)).unwrap());
        let table = game.table_mut();
        for placement in Puzzle(Diagram::from_code(&code).unwrap()).script() {
            let play = json(&Record::of(table.round()));
            assert_eq!(STUDY.assess(&exercise, &play).unwrap().is_solved, None, "{code}");
            let view = table.round().side(0).view();
            let routes = view.space().routes(puyo::Pose::SPAWN);
            for &key in &routes.iter().find(|route| route.placement == placement).unwrap().keys {
                KeyChange::tap(key).into_iter().for_each(|change| table.input(0, change));
                step(table);
            }
            table.input(0, KeyChange::press(puyo::Key::Down));
            while table.round().side(0).view().pair.is_some() {
                step(table);
            }
            table.input(0, KeyChange::release(puyo::Key::Down));
            while table.round().outcome().is_none() && table.round().side(0).turns() == view.spawned
            {
                step(table);
            }
        }
        let play = json(&Record::of(table.round()));
        assert_eq!(STUDY.assess(&exercise, &play).unwrap().is_solved, Some(true), "{code}");
    }
}
