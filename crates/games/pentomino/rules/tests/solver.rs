//! Compares the solver with known counts, and with a naive solver.

use std::collections::BTreeSet;

use asobiba_core::{Rng, Seed, Stream};
use asobiba_pentomino::{Cell, Count, Placement, Puzzle, Search, Shape, Transform};
use serde_json::Value;

/// A solution as the cells of its pieces, so that pieces of the same shape are not told apart.
type Tiling = BTreeSet<BTreeSet<Cell>>;

fn naive(puzzle: &Puzzle, placed: &mut Vec<Placement>, found: &mut BTreeSet<Tiling>) {
    let all = [puzzle.fixed(), placed].concat();
    let Some(free) = puzzle.owners(&all).iter().position(Option::is_none) else {
        found.insert(all.iter().map(|&one| puzzle.cells(one).collect()).collect());
        return;
    };
    let mut tried = BTreeSet::new();
    for piece in
        (0..puzzle.pieces().len()).filter(|&piece| all.iter().all(|one| one.piece != piece))
    {
        for (transform, anchor) in Transform::all(puzzle.flips()).flat_map(|transform| {
            (0..puzzle.pieces()[piece].area()).map(move |anchor| (transform, anchor))
        }) {
            let placement = puzzle.anchored(piece, transform, anchor, puzzle.board().cells()[free]);
            if tried.insert(BTreeSet::from_iter(puzzle.cells(placement)))
                && puzzle.check(placement, placed).is_ok()
            {
                placed.push(placement);
                naive(puzzle, placed, found);
                placed.pop();
            }
        }
    }
}

/// Counts the tilings up to the transforms of the whole picture, including its fixed pieces.
fn classes(puzzle: &Puzzle, tilings: &BTreeSet<Tiling>) -> usize {
    let fixed: Tiling = puzzle.fixed().iter().map(|&one| puzzle.cells(one).collect()).collect();
    let image = |tiling: &Tiling, transform: Transform| -> Tiling {
        let least = |axis: usize| {
            puzzle.board().cells().iter().map(|&cell| transform.apply(cell)[axis]).min().unwrap()
        };
        let moved = |&cell| [0, 1].map(|axis| transform.apply(cell)[axis] - least(axis));
        tiling.iter().map(|piece| piece.iter().map(moved).collect()).collect()
    };
    let least = |tiling| {
        Transform::all(puzzle.flips())
            .map(|transform| (image(&fixed, transform), image(tiling, transform)))
            .min()
    };
    tilings.iter().map(least).collect::<BTreeSet<_>>().len()
}

/// Cuts a small rectangle into random pieces, and drops some of them together with their cells.
fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let (height, width) = (rng.below(3) as i32 + 2, rng.below(3) as i32 + 2);
    let mut free = BTreeSet::from_iter((0..height * width).map(|at| [at / width, at % width]));
    let (mut board, mut pieces) = (Vec::new(), Vec::new());
    while let Some(first) = free.pop_first() {
        let mut piece = vec![first];
        for _ in 0..rng.pick(&[2, 5, 8, 12]) {
            let ([row, column], [down, right]) =
                (rng.pick(&piece), rng.pick(&[[0, 1], [1, 0], [0, -1]]));
            piece.extend(free.take(&[row + down, column + right]));
        }
        if board.is_empty() || rng.chance(88) {
            pieces.push(Shape::from_iter(piece.iter().copied()).rows().join("/"));
            board.extend(piece);
        }
    }
    let puzzle =
        Puzzle::new(board.into_iter().collect(), Some(&pieces.join(",")), rng.chance(70)).unwrap();
    let fixed = puzzle.anchored(0, Transform::default(), 0, rng.pick(puzzle.board().cells()));
    puzzle.with_fixed(&[fixed]).ok().filter(|_| rng.chance(40)).unwrap_or(puzzle)
}

#[test]
fn every_case_has_its_counts() {
    for line in include_str!("cases/pentomino-tilings.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let Count { total, distinct } =
            Search::counting(&serde_json::from_str(line).unwrap()).finish();
        assert_eq!([&case["total"], &case["distinct"]], [total, distinct], "{}", case["name"]);
    }
}

#[test]
fn the_solver_counts_and_lists_what_a_naive_one_finds() {
    let mut rng = Rng::new(Seed::from(1), Stream::Tiebreak);
    let mut with_symmetric_tilings = 0;
    for _ in 0..400 {
        let (puzzle, mut tilings) = (random_puzzle(&mut rng), BTreeSet::new());
        naive(&puzzle, &mut Vec::new(), &mut tilings);
        let known =
            Count { total: tilings.len() as u64, distinct: classes(&puzzle, &tilings) as u64 };
        assert_eq!(Search::counting(&puzzle).finish(), known, "{}", puzzle.link());

        let listed: Vec<_> = Search::listing(&puzzle).collect();
        assert!(
            listed.iter().all(|one| puzzle.with_fixed(one).unwrap().loose_pieces().count() == 0)
        );
        let keys = BTreeSet::from_iter(listed.iter().map(|solution| puzzle.key_of(solution)));
        assert_eq!(keys.len() as u64, known.distinct, "{}", puzzle.link());
        with_symmetric_tilings +=
            u32::from(known.distinct * puzzle.symmetries().count() as u64 > known.total);
    }
    assert!(with_symmetric_tilings > 20);
}

fn rectangle(height: usize, width: usize, pieces: &str) -> Puzzle {
    Puzzle::new(Shape::from_rows(&vec![".".repeat(width); height]).unwrap(), Some(pieces), true)
        .unwrap()
}

#[test]
fn boards_too_large_for_one_word_are_solved_up_to_the_limit() {
    // Domino tilings of a strip are Fibonacci numbers, and those of the 6×6 are known.
    assert_eq!(Search::counting(&rectangle(2, 24, &"..,".repeat(24))).finish().total, 75_025);
    assert_eq!(
        Search::counting(&rectangle(6, 6, &"..,".repeat(18))).finish(),
        Count { total: 6728, distinct: 930 }
    );
    assert_eq!(
        Search::counting(&rectangle(16, 16, &"o".repeat(64))).finish(),
        Count { total: 1, distinct: 1 }
    );
    let wide = rectangle(2, 128, &"o".repeat(64));
    assert_eq!(Search::listing(&wide).next().map(|solution| solution.len()), Some(64));
    let many = rectangle(16, 16, &("P".repeat(48) + "oooo"));
    assert!(
        many.with_fixed(&Search::listing(&many).next().unwrap()).unwrap().loose_pieces().count()
            == 0
    );
}

#[test]
fn forks_share_the_work_and_progress_rises_to_the_end() {
    let mut search = Search::counting(&Puzzle::named("6x10").unwrap());
    let (mut fork, mut seen) = (search.fork(), vec![0]);
    while fork.advance() | search.advance() {
        seen.push(search.progress().per_mille);
    }
    assert!(
        seen.is_sorted() && seen.len() > 10 && seen[1] < 200 && seen.last() == Some(&1000),
        "{seen:?}"
    );
    assert_eq!(search.finish(), Count { total: 9356, distinct: 2339 });
}
