//! Gravity and the lock delay.

use asobiba_core::FrameGame;
use asobiba_stacker::{GameMode, PlayerOptions, Rules};

use crate::support::{TestGame, rows, seat};

fn at_level(level: u8, board: &str, queue: &str) -> TestGame {
    TestGame::with_rules(
        Rules::default(),
        &PlayerOptions { extra_levels: level - 1, ..seat(board, queue) },
    )
}

#[test]
fn gravity_is_a_row_a_second_at_level_1_and_20_rows_a_frame_at_most() {
    let mut game = TestGame::new("", "T");
    assert_eq!([58, 1, 60].map(|frames| game.wait(frames).y()), [19, 18, 17]);
    assert_eq!(at_level(10, "", "T").wait(59).y(), 19 - 15);
    assert_eq!(at_level(19, "", "T").y(), 0);
}

#[test]
fn a_piece_locks_after_30_frames_on_the_ground() {
    assert_eq!(TestGame::new("", "T").tap("_").frames_to_lock(&[""]), 29);
}

#[test]
fn a_shift_or_a_rotation_resets_the_lock_delay_15_times() {
    for keys in [["<", ">"], ["x", "z"]] {
        let mut game = TestGame::new("", "O");
        game.tap("_");
        for key in keys.iter().cycle().take(15) {
            game.wait(25).tap(key);
        }
        assert_eq!(game.player.placed(), 0);
        assert_eq!(game.frames_to_lock(&keys), 29);
    }
}

#[test]
fn a_blocked_move_does_not_reset_the_lock_delay() {
    assert_eq!(TestGame::new("", "O").tap("<<<<_").frames_to_lock(&["<"]), 29);
}

#[test]
fn only_a_new_lowest_row_restores_the_lock_resets() {
    let mut game = TestGame::new("######....", "O");
    game.tap("_").tap(&"< > ".repeat(8)).tap(">>v");
    assert_eq!(game.y(), 0);
    assert_eq!(game.frames_to_lock(&[">", "<"]), 14 + 30);
}

#[test]
fn a_piece_cannot_slide_over_a_gap_for_ever() {
    // Every other frame it hangs over the gap, for too short a time to fall.
    let mut game = TestGame::new("#####..###", "O");
    assert_eq!(game.tap("_").frames_to_lock(&[">", "<"]), 74);
}

#[test]
fn kicks_cannot_keep_a_piece_up_for_ever() {
    for piece in ["I", "T", "S", "Z", "J", "L"] {
        for keys in [&["x"][..], &["z"], &["a"], &["x", "z"], &["x<", "z>"], &["xv", "z"]] {
            let frames = TestGame::new("##.#..#.##", piece).tap("_").frames_to_lock(keys);
            assert!(frames < 600, "{piece} {keys:?}: {frames}");
        }
    }
}

#[test]
fn an_upward_kick_restarts_the_fall() {
    let mut game = TestGame::new("", "T");
    // It has hung for 50 frames when it is kicked off the floor and turned back in the air.
    game.tap(&"v".repeat(18)).wait(49).tap("vxz");
    assert_eq!([0, 58, 1].map(|frames| game.wait(frames).y()), [1, 1, 0]);
}

#[test]
fn rotating_against_a_wall_never_stops_the_fall() {
    let mut game = TestGame::new("", "T");
    game.tap("x<<<<").tap(&"z x< ".repeat(150)).tap("z");
    assert_eq!(game.y(), 19 - 5);
}

#[test]
fn the_rows_above_the_visible_ones_are_legal_space() {
    let mut game = TestGame::new(&rows("...#####..", 20), "I");
    assert_eq!(game.tap("x").view().piece.unwrap().cells.map(|(_, y)| y), [20, 21, 22, 23]);
    assert_eq!(game.tap(">>>>!").board().split(' ').next_back(), Some("...#####.I"));
}

#[test]
fn practice_can_do_without_gravity() {
    let fallen =
        |gravity| 19 - TestGame::in_mode(GameMode::Practice { gravity }, "", "T").wait(300).y();
    assert_eq!([true, false].map(fallen), [5, 0]);
}

#[test]
fn a_piece_that_waits_for_its_drop_rests_for_ever() {
    let resumed = Some(asobiba_stacker::Resumed { waits_for_drop: true, ..Default::default() });
    let mut game =
        TestGame::with_rules(Rules::default(), &PlayerOptions { resumed, ..seat("", "T") });
    assert_eq!(game.tap("_").wait(600).view().piece.unwrap().locking, 0);
    assert_eq!(game.tap("!").view().stats.pieces, 1);
}
