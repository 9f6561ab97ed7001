//! Compares the flood fill with a naive search that tries one key at a time.

use std::collections::{BTreeMap, BTreeSet};

use asobiba_stacker::{
    Board, Coord, Key, Kicks, Move, Movement, Piece, Pose, Rotation, SoftDropTap, Spin, Spins,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn press(board: &Board, movement: Movement, pose: Pose, key: Key) -> Option<Move> {
    let shift = |dx, dy| pose.shifted(board, dx, dy).map(|pose| Move { pose, spin: Spin::None });
    let rotate = |rotation| {
        pose.rotated(board, movement, rotation).map(|to| Move { pose: to.pose, spin: to.spin })
    };
    match key {
        Key::Left => shift(-1, 0),
        Key::Right => shift(1, 0),
        Key::SoftDrop => shift(0, -1),
        Key::TurnLeft => rotate(Rotation::Anticlockwise),
        Key::TurnRight => rotate(Rotation::Clockwise),
        _ => None,
    }
}

/// Returns the move with the best spin for each set of cells on which the piece can lock.
fn search(board: &Board, piece: Piece, movement: Movement) -> BTreeMap<[Coord; 4], Move> {
    let spawn = Some(Move { pose: Pose::spawn(piece), spin: Spin::None });
    let mut open = Vec::from_iter(spawn.filter(|at| board.fits(at.pose)));
    let (mut seen, mut resting) = (BTreeSet::new(), BTreeMap::<_, Move>::new());
    while let Some(at) = open.pop() {
        if at.pose.shifted(board, 0, -1).is_none() {
            let best = resting.entry(at.pose.cells()).or_insert(at);
            best.spin = best.spin.max(at.spin);
        }
        if seen.insert(at.pose) {
            let keys = [Key::Left, Key::Right, Key::SoftDrop, Key::TurnLeft, Key::TurnRight];
            open.extend(keys.into_iter().filter_map(|key| press(board, movement, at.pose, key)));
        }
    }
    resting
}

fn naive_perft(board: &Board, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let after = |found: Move| {
        let mut board = *board;
        board.place(found.pose);
        naive_perft(&board, rest)
    };
    search(board, piece, Kicks::Srs.into()).into_values().map(after).sum()
}

/// Generates boards from sparse to dense and from flat to full height, with no full row.
fn boards() -> impl Strategy<Value = Board> {
    let heights = prop_oneof![0..8_u32, 6..24_u32, 0..=40_u32];
    (heights, 0..3, any::<[[u64; 2]; 10]>()).prop_map(|(height, density, noise)| {
        let mut columns = noise.map(|[one, other]| {
            [one & other, one, one | other][density as usize] & ((1 << height) - 1)
        });
        columns[3] &= !columns.iter().fold(u64::MAX, |full, column| full & column);
        Board::from_columns(columns)
    })
}

fn pieces() -> impl Strategy<Value = Piece> {
    select(&Piece::ALL[..])
}

fn movement() -> impl Strategy<Value = Movement> {
    (select(&[Kicks::Srs, Kicks::SrsPlus][..]), select(&[Spins::TOnly, Spins::AllMini][..]))
        .prop_map(|(kicks, spins)| Movement { kicks, spins })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_flood_fill_finds_the_same_placements_and_spins(
        board in boards(),
        piece in prop_oneof![pieces(), Just(Piece::T)],
        movement in movement(),
    ) {
        let summary = |found: Move| (found.pose.cells(), found.spin);
        let mut flooded: Vec<_> = board.moves(piece, movement).into_iter().map(summary).collect();
        flooded.sort();
        let searched: Vec<_> = search(&board, piece, movement).into_values().map(summary).collect();
        prop_assert_eq!(flooded, searched);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn perft_counts_the_same_sequences(board in boards(), queue in [pieces(), pieces()]) {
        prop_assert_eq!(board.perft(&queue), naive_perft(&board, &queue));
    }

    #[test]
    fn every_move_has_keys_that_lead_to_it(board in boards(), piece in pieces(), movement in movement()) {
        let spawn = Move { pose: Pose::spawn(piece), spin: Spin::None };
        for goal in board.moves(piece, movement) {
            let keys = board.route(spawn, goal, movement, SoftDropTap::OneRow).unwrap();
            let (&last, taps) = keys.split_last().unwrap();
            let end = taps.iter().fold(spawn, |at, &key| press(&board, movement, at.pose, key).unwrap());
            prop_assert_eq!(last, Key::HardDrop);
            prop_assert_eq!(end.pose.dropped(&board).cells(), goal.pose.cells());
            prop_assert!(goal.spin == Spin::None || (end.pose.cells(), end.spin) == (goal.pose.cells(), goal.spin));
        }
    }
}
