//! The drills, played by real keys, and the chance of a perfect clear.

use asobiba_core::{FrameGame, KeyChange, Record, Seed};
use asobiba_local::{Match, headless::step};
use asobiba_review::{Attempt, Error, Exercise, GameJson, Step};
use asobiba_stacker::{Key, Matrix, Piece, PlayerOptions, Position, SoftDropTap, fumen::Fumen};
use asobiba_stacker_engine::{Bot, keys_for};
use asobiba_stacker_study::{Chance, STUDY, perfect_clear_chance};
use serde_json::json as value;

use crate::support::{json, start_match};

struct Task {
    exercise: Exercise,
    game: Match<Bot>,
}

impl Task {
    fn new(text: String) -> Self {
        let (exercise, player) = (Exercise::Puzzle(text), GameJson::new(&PlayerOptions::default()));
        Self {
            game: start_match(&STUDY.exercise_setup(&exercise, &player, Seed::from(1)).unwrap()),
            exercise,
        }
    }

    fn play(&self) -> String {
        json(&Record::of(self.game.table().round()))
    }

    fn press(&mut self, keys: &[Key]) -> Attempt {
        let table = self.game.table_mut();
        keys.iter().flat_map(|&key| KeyChange::tap(key)).for_each(|change| table.input(0, change));
        step(table);
        STUDY.assess(&self.exercise, &self.play()).unwrap()
    }

    fn hint(&self) -> Step {
        STUDY
            .guide(&self.exercise, &self.play(), &|| false)
            .unwrap()
            .moves()
            .unwrap()
            .swap_remove(0)
    }

    /// Plays each hint until the attempt ends.
    fn follow_the_guide(mut self) -> Attempt {
        loop {
            let (hint, view) = (self.hint(), self.game.table().round().side(0).view());
            let piece = Piece::from_letter(hint.cells[0].2).unwrap();
            let cells = Vec::from_iter(hint.cells.iter().map(|&(x, y, _)| (x as i8, y as i8)));
            let moves = view.board.board().moves(piece, view.rules.movement());
            let goal = moves.into_iter().find(|one| one.pose.cells()[..] == cells).unwrap();
            let keys = keys_for(&view, goal, SoftDropTap::OneRow).unwrap();
            assert_eq!(hint.name.ends_with("(hold)"), keys[0] == Key::Hold);
            let attempt = self.press(&keys);
            if attempt.is_solved.is_some() {
                return attempt;
            }
        }
    }
}

fn deal(drill: &str, option: &str, seed: u64) -> Task {
    Task::new(STUDY.deal(drill, option, Seed::from(seed)).unwrap())
}

fn fumen_of(rows: &str) -> String {
    Fumen::of_position(&Position { board: rows.parse().unwrap(), ..Position::default() })
        .to_string()
}

#[test]
fn the_guide_solves_every_opener_perfect_clear_and_four_wide_and_dropping_anyhow_fails() {
    let drills = STUDY.catalogue().unwrap().drills;
    assert!(drills.iter().any(|drill| drill.name == "openers" && drill.options.len() >= 8));
    for drill in
        drills.iter().filter(|drill| ["openers", "perfect", "fourWide"].contains(&drill.name))
    {
        for option in drill.options.iter().copied().chain(drill.options.is_empty().then_some("")) {
            for seed in 0..6 {
                assert_eq!(
                    deal(drill.name, option, seed).follow_the_guide().is_solved,
                    Some(true),
                    "{option} {seed}"
                );
            }
            let mut task = deal(drill.name, option, 0);
            assert_eq!(
                (0..15).find_map(|_| task.press(&[Key::HardDrop]).is_solved),
                Some(false),
                "{option}"
            );
        }
    }
    assert!(matches!(STUDY.deal("fourWide", "9999", Seed::from(1)), Err(Error::NoSuchDrill)));
}

#[test]
fn an_opener_with_a_slot_ends_with_its_spin() {
    let pieces = ["TKI", "Albatross", "Hachispin", "Pelican", "Stickspin"]
        .map(|name| deal("openers", name, 1).follow_the_guide().placed);
    assert_eq!(pieces, [7; 5]);
    assert_eq!(deal("openers", "DT Cannon", 1).follow_the_guide().placed, 6);
}

#[test]
fn finesse_wants_the_fewest_presses_and_names_them_after_a_miss() {
    let is_left_o = |seed: &u64| deal("finesse", "", *seed).hint().name == "O 4 north";
    let seed = (0..).find(is_left_o).unwrap();
    let attempt = |keys: &[Key]| deal("finesse", "", seed).press(keys);
    assert_eq!(attempt(&[Key::Left, Key::HardDrop]).is_solved, Some(true));
    for keys in
        [&[Key::HardDrop][..], &[Key::Left, Key::Left, Key::Right, Key::SoftDrop, Key::HardDrop]]
    {
        let Attempt { is_solved, remark, .. } = attempt(keys);
        assert_eq!(
            (is_solved, remark),
            (Some(false), Some(GameJson(value!([{ "key": "left", "isHeld": false }]))))
        );
    }
}

#[test]
fn a_fumen_becomes_a_drill_by_its_pieces_or_by_its_colours() {
    let (_, with_pieces) = STUDY.catalogue().unwrap().puzzles[500].text.split_once(':').unwrap();
    assert_eq!(deal("fumen", with_pieces, 1).follow_the_guide().is_solved, Some(true));
    // The J is split by a row that the I clears first.
    let coloured = fumen_of("JJJ....... ######IIII ##J#######");
    assert_eq!(deal("fumen", &coloured, 1).follow_the_guide(), Attempt::new(Some(true), 2));
    for impossible in ["####......", "TTTT......"] {
        assert!(matches!(
            STUDY.deal("fumen", &fumen_of(impossible), Seed::from(1)),
            Err(Error::NothingToBuild)
        ));
    }
}

#[test]
fn digging_fails_by_topping_out() {
    let mut task = deal("survival", "30", 1);
    assert_eq!(task.game.table().round().side(0).view().lines_left, Some(20));
    assert_eq!((0..30).find_map(|_| task.press(&[Key::HardDrop]).is_solved), Some(false));
    assert!(task.game.table().round().side(0).has_lost());
}

/// The figures are those that solution-finder gives for the perfect clear opener.
#[test]
fn the_chance_of_a_perfect_clear_counts_every_order_of_the_unseen_pieces() {
    let chance = |rows: &str, seen, bag| {
        let [seen, bag] = [seen, bag].map(|pieces| Piece::queue(pieces).unwrap());
        perfect_clear_chance(*rows.parse::<Matrix>().unwrap().board(), &seen, &bag, &|| false)
    };
    let counted = |solved, orders, unseen| Chance::Counted { solved, orders, unseen };
    assert_eq!(chance("####....## ####...### ####..#### ####...###", "", ""), counted(514, 840, 4));
    assert_eq!(
        chance("###.....## ###....### ###...#### ###....###", "I", ""),
        counted(711, 840, 4)
    );
    // Only the I fills the well. It is one of the next two pieces in 12 of a new bag's 42 orders.
    let well = "#########. #########. #########. #########.";
    assert_eq!(
        [chance(well, "", ""), chance(well, "O", "IT")],
        [counted(12, 42, 2), counted(1, 2, 1)]
    );
    assert_eq!([chance("#.........", "", ""), chance("", "", "")], [Chance::TooFar; 2]);
}
