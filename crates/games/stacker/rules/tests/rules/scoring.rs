//! Spins, points and attack.

use asobiba_stacker::{
    GameMode, Lock, PlayerOptions, RuleSet, Rules,
    Spin::{self, Full, Mini},
    Streak,
};

use crate::support::{TestGame, rows, seat};

const DOUBLE_SLOT: &str = "####...... ###...#### ####.#####";

fn last_clear(board: &str, keys: &str) -> (Spin, u8) {
    let clear = TestGame::new(board, "T").tap(keys).clears()[0];
    (clear.spin, clear.lines)
}

/// Plays these locks in order, and returns the points and the attack of each.
fn points_and_attack(locks: &[(u8, Spin)]) -> Vec<(u32, u32)> {
    let mut streak = Streak::default();
    let clears = locks.iter().map(|&(lines, spin)| {
        streak.lock(RuleSet::Guideline, Lock { lines, spin, ..Lock::default() })
    });
    clears.map(|clear| (clear.points(), clear.attack)).collect()
}

#[test]
fn a_t_spin_is_full_when_both_corners_that_it_points_between_are_blocked() {
    assert_eq!(last_clear(DOUBLE_SLOT, "x_x!"), (Full, 2));
    assert_eq!(last_clear(".#########", "<<<_x!"), (Mini, 1));
}

#[test]
fn the_fifth_kick_makes_a_mini_full() {
    // Of the corners that it points between, only the upper one is blocked.
    let board = "##........ #......... #.######## #..####### #..#######";
    let mut game = TestGame::new(board, "T");
    assert_eq!(game.tap("_<<x").view().piece.unwrap().cells, [(1, 0), (1, 1), (1, 2), (2, 1)]);
    assert_eq!(game.tap("!").clears()[0].spin, Full);
}

#[test]
fn a_spin_needs_a_t_whose_last_successful_move_was_a_rotation() {
    assert_eq!(last_clear(".#########", "x<<<<!"), (Spin::None, 1));
    assert_eq!(last_clear(DOUBLE_SLOT, "x_x<>v!"), (Full, 2));
    assert_eq!(last_clear("", "_x!"), (Spin::None, 0));
    let s_spin = TestGame::new("####..#### ###..#####", "S").tap("x<_x!").clears()[0];
    assert_eq!((s_spin.spin, s_spin.lines), (Spin::None, 2));
}

#[test]
fn each_clear_has_its_points_and_its_attack() {
    let alone = |spin| move |lines| points_and_attack(&[(lines, spin)])[0];
    let plain = [(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)];
    assert_eq!([0, 1, 2, 3, 4].map(alone(Spin::None)), plain);
    assert_eq!([0, 1, 2].map(alone(Mini)), [(100, 0), (200, 0), (400, 1)]);
    assert_eq!([0, 1, 2, 3].map(alone(Full)), [(400, 0), (800, 2), (1200, 4), (1600, 6)]);
}

#[test]
fn only_an_easy_clear_breaks_back_to_back() {
    let [nothing, single, quad] = [0, 1, 4].map(|lines| (lines, Spin::None));
    let last = |locks: &[_]| points_and_attack(locks).pop().unwrap();
    assert_eq!(last(&[quad, nothing, quad]), (1200, 5));
    assert_eq!(last(&[(1, Mini), (0, Full), (2, Full)]), (1800, 5));
    assert_eq!(last(&[quad, single, nothing, quad]), (800, 4));
    assert_eq!(last(&[(0, Full), quad]), (800, 4));
    assert_eq!(last(&[quad, (0, Full)]), (400, 0));
}

#[test]
fn a_combo_adds_points_and_lines_until_a_lock_clears_nothing() {
    let single = (1, Spin::None);
    let (points, attacks): (Vec<_>, Vec<_>) = points_and_attack(&[single; 14]).into_iter().unzip();
    assert_eq!(points, Vec::from_iter((0..14).map(|combo| 100 + 50 * combo)));
    assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(points_and_attack(&[single, single, (0, Spin::None), single])[3], (100, 0));
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_sends_10_in_place_of_the_rest() {
    let perfect = |(lines, back_to_back)| {
        let mut streak = Streak { clears: 0, difficult: u16::from(back_to_back) };
        let clear =
            streak.lock(RuleSet::Guideline, Lock { lines, perfect: true, ..Lock::default() });
        (clear.points(), clear.attack)
    };
    let clears = [(1, false), (2, false), (3, false), (4, false), (4, true)];
    assert_eq!(clears.map(perfect), [900, 1500, 2300, 2800, 4400].map(|points| (points, 10)));
    assert!(TestGame::new(&rows("####..####", 2), "O").tap("!").clears()[0].perfect);
    assert!(!TestGame::new(&rows("####..####", 3), "O").tap("!").clears()[0].perfect);
}

#[test]
fn the_level_multiplies_clears_and_not_drops() {
    let (mode, board) = (GameMode::Marathon { lines: None }, "#......... ###....###");
    let mut game = TestGame::with_rules(
        Rules::default(),
        &PlayerOptions { mode, extra_levels: 2, ..seat(board, "I") },
    );
    assert_eq!(game.tap("vvvv!").view().score, 4 + 2 * 15 + 3 * 100);
}
