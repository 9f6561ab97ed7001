//! What the league rule set does differently, and the settings for garbage and gravity.

use asobiba_stacker::{Event, Lock, RuleSet, Rules, Spin, Streak};

use crate::support::{TestGame, rows, seat};

fn game(set: RuleSet, board: &str, queue: &str) -> TestGame {
    TestGame::with_rules(Rules { set, ..Rules::default() }, &seat(board, queue))
}

fn last_lock(game: &TestGame) -> (u32, u32) {
    let split = |event: &Event| {
        if let Event::Locked { cancelled, sent, .. } = *event {
            Some((cancelled, sent))
        } else {
            None
        }
    };
    game.events.iter().filter_map(split).next_back().unwrap()
}

/// A well for two quads, on a row that is no garbage.
fn well() -> String {
    rows("OOOOO.OOOO", 8) + " .OOOOOOOOO"
}

#[test]
fn any_piece_that_cannot_move_after_a_turn_is_a_mini() {
    let spin = |set, board, keys| game(set, board, "S").tap(keys).clears()[0].spin;
    assert_eq!(spin(RuleSet::League, "####..#### ###..#####", "x<_x!"), Spin::Mini);
    assert_eq!(spin(RuleSet::Guideline, "####..#### ###..#####", "x<_x!"), Spin::None);
    assert_eq!(spin(RuleSet::League, "", "_x!"), Spin::None);
}

#[test]
fn a_long_combo_of_singles_sends_its_logarithm() {
    let mut streak = Streak::default();
    for combo in 0..300 {
        let least = if combo > 1 { (1.25 * f64::from(combo)).ln_1p() as u32 } else { 0 };
        assert_eq!(
            streak.lock(RuleSet::League, Lock { lines: 1, ..Lock::default() }).attack,
            least
        );
    }
}

#[test]
fn the_first_14_pieces_cancel_double_while_more_is_waiting_than_was_sent() {
    let quad_against = |set, waiting| {
        let mut game = game(set, &well(), "I");
        game.receive(waiting, 0);
        last_lock(game.tap("x!"))
    };
    assert_eq!(
        [3, 6, 10].map(|waiting| quad_against(RuleSet::League, waiting)),
        [(3, 1), (6, 0), (8, 0)]
    );
    assert_eq!(quad_against(RuleSet::Guideline, 10), (4, 0));

    // Os go on both sides of the well, so that the quad is the piece of that number.
    let cancelled_by_piece = |number: usize| {
        let mut game = game(RuleSet::League, &well(), &("O".repeat(number - 1) + "I"));
        let columns = ["<<<<!", "<<!", ">>!", ">>>>!"];
        columns.iter().cycle().take(number - 1).for_each(|keys| _ = game.tap(keys));
        game.receive(10, 0);
        last_lock(game.tap("x!")).0
    };
    assert_eq!([14, 15].map(cancelled_by_piece), [8, 4]);
}

#[test]
fn a_piece_that_locks_above_the_board_does_not_lose() {
    let tall = |set| game(set, &rows("######....", 20), "O").tap("<<<<!").view().has_lost;
    assert_eq!([tall(RuleSet::Guideline), tall(RuleSet::League)], [true, false]);
}

#[test]
fn garbage_and_gravity_follow_their_settings() {
    let rules = Rules { garbage_percent: 150, gravity: 10, ..Rules::default() };
    let mut game = TestGame::with_rules(rules, &seat(&well(), "I"));
    assert_eq!(last_lock(game.tap("x!")), (0, 6));
    let top = game.y();
    // At level 10 a row takes 64 ms.
    assert_eq!(top - game.wait(30).y(), 8);
}
