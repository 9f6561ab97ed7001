//! Tests the notation, the catalogue, attempts and hints.

use std::collections::BTreeSet;

use asobiba_core::{Rng, Seed, Stream};
use asobiba_pentomino::{
    Action, Attempt, Error, Gesture, Orientation, Placement, Puzzle, Record, Search, Shape,
    Transform, boards, daily, find_hint, levels,
};

fn puzzle(rows: &str, pieces: &str) -> Puzzle {
    Puzzle::new(Shape::from_text(rows).unwrap(), Some(pieces), true).unwrap()
}

fn unrotated(piece: usize, at: [i32; 2]) -> Placement {
    Placement { piece, transform: Transform::default(), at }
}

#[test]
fn a_board_reads_the_same_however_it_was_typed() {
    let clean = Shape::from_rows(&["#...", "....", "..##"]).unwrap();
    for text in [
        "\u{feff}#...\r\n....\r\n..##\r\n\r\n",
        "#... \t\n....\u{3000}\n..",
        "\n   ...\n  ....\n  ..\n",
        "# . . .\n. . . .\n. .",
        "#...\r\r\n....\r\r\n..##\u{1a}",
        "＃．．．\r．．．．\r．．＃＃",
    ] {
        assert_eq!(Shape::from_text(text), Ok(clean.clone()), "{text:?}");
    }
    assert!(!Shape::from_text("..\n..\n\n..").unwrap().is_connected());
}

#[test]
fn the_area_of_the_pieces_decides_which_mark_is_a_cell() {
    let clean = puzzle("#...\n....\n...#", "LP");
    for (text, mark) in [
        ("*...\n....\n...*", '.'),
        ("x...\n....\n...x", '.'),
        (".###\n####\n###.", '#'),
        (" ###\n####\n###", '#'),
        ("0111\n1111\n1110", '1'),
        ("1 0 0 0\n0 0 0 0\n0 0 0 1", '0'),
        ("[[0, 1, 1, 1],\n [1, 1, 1, 1], [1, 1, 1, 0]]", '1'),
        (",1,1,1\r\n1,1,1,1\r\n1,1,1,\r\n", '1'),
        ("□■■■\n■■■■\n■■■□", '■'),
    ] {
        assert_eq!(Puzzle::from_text(text, Some("LP")), Ok((clean.clone(), mark)), "{text:?}");
    }
    let area = |text| Puzzle::from_text(text, Some("I")).map(|(read, _)| read.check_area());
    assert_eq!(area("0111"), Ok(Err(Error::Area { board: 3, pieces: 5 })));
    assert_eq!(area("##.#"), Ok(Err(Error::Area { board: 1, pieces: 5 })));
    assert_eq!(Puzzle::from_text(".....\n#####", Some("I")).map(|(_, mark)| mark), Ok('.'));
}

#[test]
fn a_bad_puzzle_is_refused_with_its_cause() {
    let new = |text: &str, pieces: &str| Puzzle::new(Shape::from_text(text)?, Some(pieces), true);
    assert_eq!(new("..\n.x", "F"), Err(Error::Cell { row: 2, column: 2, found: 'x' }));
    assert_eq!(new("###", "F"), Err(Error::Empty));
    assert_eq!(new(&".".repeat(257), "F"), Err(Error::TooLarge(257)));
    assert_eq!(new(&format!("..{}.", "#".repeat(2000)), "F"), Err(Error::TooWide));
    assert_eq!(new(".", "FQ"), Err(Error::Piece('Q')));
    assert_eq!(new(".", &"I".repeat(65)), Err(Error::TooManyPieces(65)));
    assert_eq!(new(".", "F,./#."), Err(Error::Scattered(1)));
    let mismatched = new("....", "I").unwrap();
    assert_eq!(mismatched.check_area(), Err(Error::Area { board: 4, pieces: 5 }));
    assert_eq!(Search::counting(&mismatched).finish().total, 0);
}

#[test]
fn a_link_round_trips_and_any_damage_is_detected() {
    let board = Shape::from_text("#....\n.....\n....#").unwrap();
    let made = Puzzle::new(board, Some("o,../.,P,."), false)
        .unwrap()
        .with_fixed(&[unrotated(0, [1, 0])])
        .unwrap();
    let link = made.link();
    assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-~".contains(&byte)));
    assert_eq!(Puzzle::from_link(&format!("{link}).")), Ok(made));
    for at in 0..link.len() {
        assert_eq!(Puzzle::from_link(&link[..at]), Err(Error::Link));
        assert_eq!(Puzzle::from_link(&[&link[..at], &link[at + 1..]].concat()), Err(Error::Link));
    }
}

#[test]
fn every_catalogue_entry_has_its_stated_number_of_solutions() {
    for entry in boards().chain(levels()) {
        let distinct = Search::counting(&entry.puzzle).finish().distinct;
        assert!(distinct > 0 && distinct == entry.distinct, "{}: {distinct}", entry.name);
    }
    let levels = Vec::from_iter(levels());
    assert!(boards().count() >= 26 && levels.len() >= 60);
    assert!(levels.is_sorted_by_key(|level| level.difficulty));
    assert_eq!(levels[0].puzzle.pieces().len(), 3);
}

#[test]
fn each_day_has_its_own_puzzle_with_one_solution() {
    let days = Vec::from_iter((20_800..20_830).map(daily));
    assert!(days.iter().all(|puzzle| Search::counting(puzzle).finish().total == 1));
    assert_eq!(BTreeSet::from_iter(days.iter().map(Puzzle::link)).len(), days.len());
    // A change here needs a new rules version.
    assert_eq!(days[0].link(), "_oooooooo-_oooooooo-ooooooooo-oooooo_oo-ooooooo.INPUVWXY.1..df6d");
}

#[test]
fn cycling_rotates_a_piece_fully_and_then_flips_it() {
    let cycled = |flips| {
        let next = |now: &Orientation| Some(now.after(Gesture::Cycle, flips));
        Vec::from_iter(
            std::iter::successors(Some(Orientation::default()), next)
                .take(9)
                .map(|now| now.transform.number()),
        )
    };
    assert_eq!(cycled(true), [0, 1, 2, 3, 4, 5, 6, 7, 0]);
    assert_eq!(cycled(false), [0, 1, 2, 3, 0, 1, 2, 3, 0]);
    for transform in Transform::all(true) {
        let [row, column] = transform.apply([1, 2]);
        assert_eq!(
            [transform.flipped(), transform.rotated(1)].map(|then| then.apply([1, 2])),
            [[row, -column], [column, -row]]
        );
    }
}

#[test]
fn an_attempt_refuses_misfits_undoes_everything_and_replays() {
    let mut attempt = Attempt::new(puzzle("....\n....", "oo"));
    attempt.act(10, Action::Place(unrotated(0, [0, 1]))).unwrap();
    for at in [[0, 2], [1, 0], [i32::MAX, i32::MIN]] {
        assert_eq!(attempt.act(20, Action::Place(unrotated(1, at))), Err(Error::Misfit(1)));
    }
    assert_eq!(attempt.act(20, Action::Place(unrotated(2, [0, 0]))), Err(Error::NoSuchPiece(2)));
    assert_eq!(attempt.act(9, Action::Undo), Err(Error::Time));
    let mut seen = vec![0, 1];
    for action in
        [Action::Place(unrotated(0, [0, 0])), Action::Place(unrotated(1, [0, 2])), Action::Clear]
    {
        attempt.act(30, action).unwrap();
        seen.push(attempt.placed().len());
    }
    attempt.act(40, Action::Help).unwrap();
    while attempt.act(50, Action::Undo).is_ok() {
        seen.pop();
        assert_eq!(Some(&attempt.placed().len()), seen.last());
    }
    (0..3).for_each(|_| attempt.act(60, Action::Redo).unwrap());
    assert!(attempt.is_solved() && attempt.is_assisted());

    let mut record = Record::of(&attempt);
    assert_eq!(record.replay().unwrap().placed(), attempt.placed());
    record.actions.retain(|&(_, action)| action != Action::Help);
    assert!(record.replay().is_err());
}

#[test]
fn symmetric_solutions_share_a_key_from_which_one_can_be_drawn() {
    let strip = Puzzle::named("3x20").unwrap();
    let keys = BTreeSet::from_iter(Search::listing(&strip).map(|solution| strip.key_of(&solution)));
    assert_eq!(keys.len(), 2);
    for key in &keys {
        assert_eq!(&strip.key_of(&strip.solution_of(key).unwrap()), key);
        assert_eq!(strip.solution_of(&key[1..]), None);
    }
}

#[test]
fn a_hint_keeps_the_placed_pieces_if_it_can_and_always_leads_to_a_solution() {
    let (puzzle, mut rng) =
        (Puzzle::named("6x10").unwrap(), Rng::new(Seed::from(1), Stream::Tiebreak));
    let mut kinds = BTreeSet::new();
    for round in 0..40 {
        let mut placed = Vec::new();
        while placed.len() <= round % 4 {
            let transform = rng.pick(&Vec::from_iter(Transform::all(true)));
            let placement =
                puzzle.anchored(placed.len() * 3, transform, 0, rng.pick(puzzle.board().cells()));
            if puzzle.check(placement, &placed).is_ok() {
                placed.push(placement);
            }
        }
        let hint = find_hint(&puzzle, &placed).unwrap().unwrap();
        let can_finish = Search::counting(&puzzle.with_fixed(&placed).unwrap()).finish().total > 0;
        assert_eq!(hint.take_back.is_empty(), can_finish);
        placed.retain(|one| !hint.take_back.contains(&one.piece));
        assert_eq!(
            puzzle.with_fixed(&[placed, hint.place].concat()).unwrap().loose_pieces().count(),
            0
        );
        kinds.insert(hint.take_back.len().min(2));
    }
    assert_eq!(kinds.len(), 3);
    assert_eq!(find_hint(&self::puzzle("......", "o,.."), &[]), Ok(None));
}

#[test]
fn a_review_finds_each_move_that_left_no_solution_and_says_why() {
    use asobiba_pentomino::{DeadEndCause, Placement, Search, Transform};
    let puzzle = Puzzle::named("6x10").unwrap();
    let solution = find_hint(&puzzle, &[]).unwrap().unwrap().place;
    let mut attempt = Attempt::new(puzzle.clone());
    solution[..8].iter().for_each(|&placement| attempt.act(0, Action::Place(placement)).unwrap());
    assert_eq!(attempt.dead_ends(), []);

    let (mut causes, piece) = (std::collections::HashSet::new(), solution[8].piece);
    let at_cell =
        |&at| Transform::all(true).map(move |transform| Placement { piece, transform, at });
    for placement in puzzle.board().cells().iter().flat_map(at_cell) {
        let mut tried = attempt.clone();
        if tried.act(1000, Action::Place(placement)).is_err() {
            continue;
        }
        let is_solvable =
            Search::counting(&puzzle.with_fixed(tried.placed()).unwrap()).finish().total > 0;
        tried.act(4000, Action::Undo).unwrap();
        let found = tried.dead_ends();
        assert_eq!(found.len(), usize::from(!is_solvable));
        for dead_end in found {
            assert_eq!(
                (dead_end.number, dead_end.piece, dead_end.lost_millis),
                (9, piece, Some(3000))
            );
            if let DeadEndCause::Pocket { cells } = &dead_end.cause {
                assert_ne!(cells.len() % 5, 0);
            }
            causes.insert(std::mem::discriminant(&dead_end.cause));
        }
    }
    assert!(causes.len() >= 2);
}
