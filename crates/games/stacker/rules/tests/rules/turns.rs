//! Spawning, holding, rotating and topping out.

use std::collections::BTreeSet;

use asobiba_core::{FrameGame, Rng, Seed, Stream};
use asobiba_stacker::{
    Board, Coord, Kicks,
    Orientation::{self, East, North, South, West},
    Piece, Player, Pose, Rotation, Rules,
};

use crate::support::{TestGame, rows, seat};

/// Returns the hold, the current piece and the previews, written as `[T]SZJLIO`.
fn pieces(game: &TestGame) -> String {
    let position = game.view().position();
    let queue: String = position.queue.iter().map(|piece| piece.letter()).collect();
    format!("[{}]{queue}", position.hold.map_or('.', Piece::letter))
}

#[test]
fn pieces_spawn_flat_side_down_and_one_row_lower_at_once() {
    let landed = |piece| TestGame::new("", piece).tap("!").board();
    let shapes = [
        "...IIII...",
        "....OO.... ....OO....",
        "....T..... ...TTT....",
        "....SS.... ...SS.....",
        "...ZZ..... ....ZZ....",
        "...J...... ...JJJ....",
        ".....L.... ...LLL....",
    ];
    assert_eq!(["I", "O", "T", "S", "Z", "J", "L"].map(landed), shapes);
    assert_eq!(TestGame::new("", "T").y(), 19);
    assert_eq!(TestGame::new(&rows("....#.....", 20), "T").y(), 20);
}

#[test]
fn every_seven_pieces_are_one_of_each() {
    let (mut rng, mut dealt) = (Rng::new(Seed::from(1), Stream::Pieces), Vec::new());
    (0..50)
        .for_each(|_| Player::deal(&Rules::default(), &Default::default(), &mut rng, &mut dealt));
    assert!(dealt.chunks(7).all(|bag| BTreeSet::from_iter(bag).len() == 7));
    assert!(BTreeSet::from_iter(dealt.chunks(7)).len() > 45);
}

#[test]
fn an_empty_hold_takes_the_next_piece_and_a_full_one_leaves_the_queue_alone() {
    let mut game = TestGame::new("", "TSZJLI");
    assert_eq!(pieces(&game), "[.]TSZJLI");
    assert_eq!(pieces(game.tap("c")), "[T]SZJLIO");
    assert_eq!(pieces(game.tap("!")), "[T]ZJLIOO");
    assert_eq!(pieces(game.tap("x<vvc")), "[Z]TJLIOO");
    assert_eq!(game.pose(), (North, 3, 19));
}

#[test]
fn there_is_one_hold_until_the_next_lock() {
    let mut game = TestGame::new("", "TS");
    assert_eq!(pieces(game.tap("c c")), "[T]SOOOOO");
    assert!(!game.view().can_hold);
    assert!(game.tap("!").view().can_hold);
}

#[test]
fn a_hold_into_a_blocked_spawn_tops_out() {
    let tower = rows("......#...", 21);
    assert!(!TestGame::new(&tower, "TS").tap("c").player.has_lost());
    assert!(TestGame::new(&tower, "TI").tap("c").player.has_lost());
}

#[test]
fn a_blocked_spawn_tops_out_and_no_key_acts_after_it() {
    let mut game = TestGame::new(&rows("....#.....", 19), "OO");
    let lost = game.tap("!").view();
    assert!(lost.has_lost);
    let later = game.tap("< x c ! v").view();
    assert_eq!(
        (later.position(), later.score, later.stats),
        (lost.position(), lost.score, lost.stats)
    );
}

#[test]
fn only_a_lock_wholly_above_the_visible_rows_tops_out() {
    let loses =
        |height| TestGame::new(&rows("#####.....", height), "O").tap("<<<<!").player.has_lost();
    assert_eq!([19, 20].map(loses), [false, true]);
}

/// Checks which kick is taken on every board that has room for just two of the places nearby.
fn assert_kick_order(
    kicks: Kicks,
    piece: Piece,
    orientation: Orientation,
    rotation: Rotation,
    tests: [Coord; 5],
) {
    let pose = Pose { piece, orientation, x: 4, y: 10 };
    let free = pose.rotated(&Board::default(), kicks, rotation).unwrap().pose;
    let places = || (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| free.moved(dx, dy)));
    for pair in places().flat_map(|one| places().map(move |other| [one, other])) {
        let mut columns = [u64::MAX; 10];
        let cells = pair.iter().flat_map(|place| place.cells());
        cells.for_each(|(x, y)| columns[x as usize] &= !(1 << y));
        let board = Board::from_columns(columns);
        let first = tests.map(|(dx, dy)| free.moved(dx, dy)).into_iter().find(|&at| board.fits(at));
        assert_eq!(
            pose.rotated(&board, kicks, rotation).map(|to| to.pose),
            first,
            "{pose:?} {rotation:?}"
        );
    }
}

#[test]
fn rotations_try_the_srs_kicks_in_order_and_the_reverse_rotation_negates_them() {
    let jlstz = [
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let i_kicks = [
        [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ];
    for piece in Piece::queue("IJLSTZ").unwrap() {
        for (from, tests) in if piece == Piece::I { i_kicks } else { jlstz }.iter().enumerate() {
            let [from, to] = [from, (from + 1) % 4].map(|index| Orientation::ALL[index]);
            assert_kick_order(Kicks::Srs, piece, from, Rotation::Clockwise, *tests);
            assert_kick_order(
                Kicks::Srs,
                piece,
                to,
                Rotation::Anticlockwise,
                tests.map(|(x, y)| (-x, -y)),
            );
        }
    }
}

#[test]
fn srs_plus_kicks_the_i_symmetrically() {
    for (from, mirrored, tests) in [
        (North, North, [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)]),
        (East, West, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, South, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, East, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ] {
        assert_kick_order(Kicks::SrsPlus, Piece::I, from, Rotation::Clockwise, tests);
        assert_kick_order(
            Kicks::SrsPlus,
            Piece::I,
            mirrored,
            Rotation::Anticlockwise,
            tests.map(|(x, y)| (-x, y)),
        );
    }
}

#[test]
fn the_i_rotates_about_the_middle_of_its_box_and_the_o_stays() {
    let mut game = TestGame::new("", "I");
    let poses = ["x"; 4].map(|key| game.tap(key).pose());
    assert_eq!(poses, [(East, 5, 17), (South, 3, 18), (West, 4, 17), (North, 3, 19)]);
    assert_eq!(TestGame::new("", "O").tap("x").pose(), (East, 4, 19));
}

#[test]
fn half_rotations_are_an_option() {
    assert_eq!(TestGame::new("", "T").tap("a").pose(), (South, 3, 18));
    assert_eq!(TestGame::new("", "T").tap("_a").pose(), (South, 3, 0));
    let without = Rules { half_turns: false, ..Rules::default() };
    assert_eq!(TestGame::with_rules(without, &seat("", "T")).tap("a").pose(), (North, 3, 19));
}

#[test]
fn the_next_piece_comes_at_once_unless_delays_are_chosen() {
    let frames_without = |rules, board| {
        let mut game = TestGame::with_rules(rules, &seat(board, "I"));
        game.tap("!");
        let start = game.view().frame;
        while game.view().piece.is_none() {
            game.wait(1);
        }
        game.view().frame - start
    };
    let delayed = Rules { entry_delay: 6, clear_delay: 20, ..Rules::default() };
    assert_eq!(frames_without(Rules::default(), "###....###"), 0);
    // A piece that is due as a frame ends is in that frame's view.
    assert_eq!(["", "###....###"].map(|board| frames_without(delayed, board)), [5, 25]);
}
