//! DAS, ARR and drops, to the millisecond.

use asobiba_core::FrameGame;
use asobiba_stacker::{
    Handling,
    Orientation::{East, North},
    Piece, Player, Rules,
};
use serde_json::json;

use crate::support::{TestGame, down, rows, seat, up};

fn timed(das: u16, arr: u16) -> Handling {
    Handling { das, arr, ..Handling::default() }
}

/// Returns the column of an O after Right has been down for `ms`, from the start of a frame.
fn after_holding(handling: Handling, ms: u32) -> i8 {
    let mut game = TestGame::with_handling(handling, "", "O");
    let (frames, rest) = (ms * 60 / 1000, ms * 60 % 1000 / 60);
    game.step(&[down('>', 0)]);
    game.wait(frames - 1).step(&[up('>', rest as u8)]);
    game.wait(20).x()
}

#[test]
fn a_direction_moves_at_once_and_repeats_after_das_every_arr() {
    let places = [166, 168, 199, 200, 232, 234].map(|ms| after_holding(Handling::default(), ms));
    assert_eq!(places, [5, 6, 6, 7, 7, 8]);
}

#[test]
fn das_and_arr_hold_within_a_frame() {
    let places = [102, 103, 106, 107, 111].map(|ms| after_holding(timed(103, 4), ms));
    assert_eq!(places, [5, 6, 6, 7, 8]);
}

#[test]
fn an_arr_of_0_goes_to_the_wall() {
    assert_eq!([102, 103].map(|ms| after_holding(timed(103, 0), ms)), [5, 8]);
}

#[test]
fn das_counts_from_the_millisecond_of_the_press() {
    let reached = |pressed| {
        let mut game = TestGame::with_handling(timed(20, 0), "", "O");
        game.step(&[down('>', pressed)]);
        game.wait(1).x()
    };
    assert_eq!([13, 14].map(reached), [8, 5]);
}

#[test]
fn keys_keep_their_order_within_a_frame() {
    assert_eq!(TestGame::new("", "OO").tap("<!").board(), rows("...OO.....", 2));
    let mut game = TestGame::new("", "OO");
    assert_eq!(game.tap("!<").board(), rows("....OO....", 2));
    assert_eq!(game.x(), 3);
}

#[test]
fn two_hard_drops_in_one_frame_both_count() {
    let mut game = TestGame::new("", "OO");
    assert_eq!(game.tap("<<!>>!").wait(1).board(), rows("..OO..OO..", 2));
}

#[test]
fn the_later_direction_wins_and_releasing_it_resumes_the_other() {
    let mut game = TestGame::with_handling(timed(100, 0), "", "O");
    game.step(&[down('<', 0)]);
    assert_eq!(game.wait(10).x(), 0);
    game.step(&[down('>', 0)]);
    assert_eq!([0, 10].map(|frames| game.wait(frames).x()), [1, 8]);
    game.step(&[up('>', 0)]);
    assert_eq!([0, 10].map(|frames| game.wait(frames).x()), [8, 0]);
}

#[test]
fn releasing_the_earlier_direction_keeps_the_later_ones_charge() {
    let mut game = TestGame::with_handling(timed(100, 0), "", "O");
    game.step(&[down('<', 0), down('>', 0)]);
    game.wait(4).step(&[up('<', 0)]);
    assert_eq!(game.x(), 8);
}

#[test]
fn das_stays_charged_for_the_next_piece_unless_it_is_cut() {
    let places = |das_cut| {
        let mut game = TestGame::with_handling(Handling { das_cut, ..timed(100, 0) }, "", "OO");
        game.step(&[down('<', 0)]);
        game.wait(10).tap("!");
        [0, 1, 1].map(|frames| game.wait(frames).x())
    };
    assert_eq!([0, 40].map(places), [[0, 0, 0], [4, 4, 0]]);
}

#[test]
fn das_cut_also_applies_after_a_rotation() {
    let after_rotation = |das_cut| {
        let mut game = TestGame::with_handling(Handling { das_cut, ..timed(100, 0) }, "", "T");
        game.step(&[down('<', 0)]);
        game.wait(10).tap("x").x()
    };
    assert_eq!([0, 40].map(after_rotation), [0, 1]);
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    let mut player = Player::new(&Rules::default(), &seat("", "O"));
    player.step(&[down('<', 0)], false, &mut Vec::new());
    (0..7).for_each(|_| _ = player.step(&[], false, &mut Vec::new()));
    assert_eq!(player.view().piece.unwrap().at.pose.x, 0);
}

#[test]
fn the_soft_drop_is_20_times_gravity_or_instant_and_never_locks() {
    let fallen = |handling| {
        let mut game = TestGame::with_handling(handling, "", "T");
        game.step(&[down('v', 0)]);
        (19 - game.wait(14).y(), game.view().score, game.player.placed())
    };
    assert_eq!(fallen(Handling::default()), (1 + 5, 6, 0));
    assert_eq!(fallen(Handling { instant_soft_drop: true, ..Handling::default() }), (19, 19, 0));
}

#[test]
fn initial_rotation_and_initial_hold_are_options() {
    let spawned = |is_on| {
        let handling = Handling { initial_turn: is_on, initial_hold: is_on, ..Handling::default() };
        let mut game = TestGame::with_handling(handling, "", "OOTS");
        game.step(&[down('c', 0), down('x', 0)]);
        let at = game.tap("!").view().piece.unwrap().at.pose;
        (at.piece, at.orientation)
    };
    assert_eq!([false, true].map(spawned), [(Piece::T, North), (Piece::O, East)]);
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_an_automatic_lock() {
    let placed = |drop_guard, frames| {
        let mut game =
            TestGame::with_handling(Handling { drop_guard, ..Handling::default() }, "", "OO");
        game.tap("_").frames_to_lock(&[""]);
        game.wait(frames).tap("!").player.placed()
    };
    assert_eq!([placed(true, 5), placed(true, 6), placed(false, 0)], [1, 2, 2]);
    assert_eq!(TestGame::new("", "OO").tap("! !").player.placed(), 2);
}

#[test]
fn values_out_of_range_are_clamped() {
    let read = |value| serde_json::from_value::<Handling>(value).unwrap();
    let low = read(json!({ "das": -5, "arr": -1, "softDrop": 0 }));
    assert_eq!((low.das, low.arr, low.soft_drop), (17, 0, 2));
    let high = read(json!({ "das": 1e9, "arr": 32.6, "dasCut": 999, "softDrop": 41 }));
    assert_eq!((high.das, high.arr, high.das_cut, high.soft_drop), (500, 33, 300, 40));
    let sent = postcard::to_allocvec(&timed(0, 9999)).unwrap();
    assert_eq!(postcard::from_bytes(&sent), Ok(timed(17, 200)));
}

#[test]
fn a_piece_dropped_in_after_needless_presses_is_a_finesse_fault() {
    let faults = |keys| TestGame::new("", "T").tap(keys).player.stats().faults;
    assert_eq!(["!", "<<!", "x>!", "xx!", "<_!"].map(faults), [0; 5]);
    assert_eq!(["<>!", "<<<!", "xxx!", "<>v!", "<><_!"].map(faults), [1; 5]);
    assert_eq!(TestGame::new("", "T").tap("xxx!").player.stats().keys, 4);
}
