//! Spawning, holding, turning and topping out.

use std::collections::BTreeSet;

use asobiba_core::{FrameGame, Rng, Seed, Stream};
use asobiba_stacker::{
    Board, Coord, Kicks,
    Orientation::{self, East, North, South, West},
    Piece, Player, Pose, Rotation, Rules,
};

use crate::rig::{Rig, rows, seat};

/// The piece in hand, the held one and the previews.
fn pieces(rig: &Rig) -> String {
    let position = rig.view().position();
    let queue: String = position.queue.iter().map(|piece| piece.letter()).collect();
    format!("[{}]{queue}", position.hold.map_or('.', Piece::letter))
}

#[test]
fn pieces_spawn_flat_side_down_and_one_row_lower_at_once() {
    let landed = |piece| Rig::new("", piece).tap("!").board();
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
    assert_eq!(Rig::new("", "T").y(), 19);
    assert_eq!(Rig::new(&rows("....#.....", 20), "T").y(), 20);
}

#[test]
fn every_seven_pieces_are_one_of_each() {
    let (mut rng, mut dealt) = (Rng::new(Seed::from(1), Stream::Pieces), Vec::new());
    (0..50).for_each(|_| Player::deal(&Rules::default(), &mut rng, &mut dealt));
    assert!(dealt.chunks(7).all(|bag| BTreeSet::from_iter(bag).len() == 7));
    assert!(BTreeSet::from_iter(dealt.chunks(7)).len() > 45);
}

#[test]
fn an_empty_hold_takes_the_next_piece_and_a_full_one_leaves_the_queue_alone() {
    let mut rig = Rig::new("", "TSZJLI");
    assert_eq!(pieces(&rig), "[.]TSZJLI");
    assert_eq!(pieces(rig.tap("c")), "[T]SZJLIO");
    assert_eq!(pieces(rig.tap("!")), "[T]ZJLIOO");
    assert_eq!(pieces(rig.tap("x<vvc")), "[Z]TJLIOO");
    assert_eq!(rig.pose(), (North, 3, 19));
}

#[test]
fn there_is_one_hold_until_the_next_lock() {
    let mut rig = Rig::new("", "TS");
    assert_eq!(pieces(rig.tap("c c")), "[T]SOOOOO");
    assert!(!rig.view().can_hold);
    assert!(rig.tap("!").view().can_hold);
}

#[test]
fn a_hold_into_a_blocked_spawn_tops_out() {
    let tower = rows("......#...", 21);
    assert!(!Rig::new(&tower, "TS").tap("c").player.has_lost());
    assert!(Rig::new(&tower, "TI").tap("c").player.has_lost());
}

#[test]
fn a_blocked_spawn_tops_out_and_no_key_acts_after_it() {
    let mut rig = Rig::new(&rows("....#.....", 19), "OO");
    let lost = rig.tap("!").view();
    assert!(lost.has_lost);
    let later = rig.tap("< x c ! v").view();
    assert_eq!(
        (later.position(), later.score, later.stats),
        (lost.position(), lost.score, lost.stats)
    );
}

#[test]
fn only_a_lock_wholly_above_the_visible_rows_tops_out() {
    let loses = |height| Rig::new(&rows("#####.....", height), "O").tap("<<<<!").player.has_lost();
    assert_eq!([19, 20].map(loses), [false, true]);
}

/// Checks which kick is taken on every board that has room for just two of the places nearby.
fn assert_tries(
    kicks: Kicks,
    piece: Piece,
    orientation: Orientation,
    turn: Rotation,
    tests: [Coord; 5],
) {
    let pose = Pose { piece, orientation, x: 4, y: 10 };
    let free = pose.rotated(&Board::default(), kicks, turn).unwrap().pose;
    let places = || (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| free.moved(dx, dy)));
    for pair in places().flat_map(|one| places().map(move |other| [one, other])) {
        let mut columns = [u64::MAX; 10];
        let cells = pair.iter().flat_map(|place| place.cells());
        cells.for_each(|(x, y)| columns[x as usize] &= !(1 << y));
        let board = Board::from_columns(columns);
        let first = tests.map(|(dx, dy)| free.moved(dx, dy)).into_iter().find(|&at| board.fits(at));
        assert_eq!(pose.rotated(&board, kicks, turn).map(|to| to.pose), first, "{pose:?} {turn:?}");
    }
}

#[test]
fn turns_try_the_kicks_of_srs_in_order_and_the_reverse_turn_negates_them() {
    let three_wide = [
        [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
        [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ];
    let long = [
        [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    ];
    for piece in Piece::queue("IJLSTZ").unwrap() {
        for (from, tests) in if piece == Piece::I { long } else { three_wide }.iter().enumerate() {
            let [from, to] = [from, (from + 1) % 4].map(|index| Orientation::ALL[index]);
            assert_tries(Kicks::Srs, piece, from, Rotation::Clockwise, *tests);
            assert_tries(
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
fn srs_plus_kicks_the_i_alike_to_either_side() {
    for (from, mirrored, tests) in [
        (North, North, [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)]),
        (East, West, [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (South, South, [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (West, East, [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ] {
        assert_tries(Kicks::SrsPlus, Piece::I, from, Rotation::Clockwise, tests);
        assert_tries(
            Kicks::SrsPlus,
            Piece::I,
            mirrored,
            Rotation::Anticlockwise,
            tests.map(|(x, y)| (-x, y)),
        );
    }
}

#[test]
fn the_i_turns_about_the_middle_of_its_box_and_the_o_stays() {
    let mut rig = Rig::new("", "I");
    let poses = ["x"; 4].map(|key| rig.tap(key).pose());
    assert_eq!(poses, [(East, 5, 17), (South, 3, 18), (West, 4, 17), (North, 3, 19)]);
    assert_eq!(Rig::new("", "O").tap("x").pose(), (East, 4, 19));
}

#[test]
fn half_turns_are_an_option() {
    assert_eq!(Rig::new("", "T").tap("a").pose(), (South, 3, 18));
    assert_eq!(Rig::new("", "T").tap("_a").pose(), (South, 3, 0));
    let without = Rules { half_turns: false, ..Rules::default() };
    assert_eq!(Rig::under(without, &seat("", "T")).tap("a").pose(), (North, 3, 19));
}

#[test]
fn the_next_piece_comes_at_once_unless_delays_are_chosen() {
    let frames_without = |rules, board| {
        let mut rig = Rig::under(rules, &seat(board, "I"));
        rig.tap("!");
        let start = rig.view().frame;
        while rig.view().piece.is_none() {
            rig.wait(1);
        }
        rig.view().frame - start
    };
    let delayed = Rules { entry_delay: 6, clear_delay: 20, ..Rules::default() };
    assert_eq!(frames_without(Rules::default(), "###....###"), 0);
    // A piece that is due as a frame ends is in that frame's view.
    assert_eq!(["", "###....###"].map(|board| frames_without(delayed, board)), [5, 25]);
}
