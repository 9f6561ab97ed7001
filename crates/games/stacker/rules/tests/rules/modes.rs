//! The solo modes, and whole rounds.

use asobiba_core::{FrameGame, KeyChange, Record, Round, Seed, Setup, conformance};
use asobiba_stacker::{
    Cell, GameMode, Handling, Key, Kicks, Move, Piece, Player, PlayerOptions, Rules, SoftDropTap,
    fumen::Fumen,
};

use crate::support::{TestGame, down};

/// Five Os that clear two lines.
const TWO_LINES: &str = "<<<<! <<! ! >>! >>>>!";

fn trial(name: &str) -> TestGame {
    TestGame::with_rules(
        Rules::default(),
        &Player::trial(name, &PlayerOptions::default()).unwrap().seat,
    )
}

fn clear_lines(game: &mut TestGame, lines: u32) -> &mut TestGame {
    (0..lines / 2).fold(game, |game, _| game.tap(TWO_LINES))
}

fn solo(seat: PlayerOptions, seed: u64) -> Round<Player> {
    Round::new(Setup::new(Rules::default(), vec![seat], Seed::from(seed)))
}

fn tap(round: &mut Round<Player>, keys: &[Key]) {
    keys.iter().flat_map(|&key| KeyChange::tap(key)).for_each(|key| round.input(0, key));
    round.step(&mut Vec::new());
}

fn golden() -> Record<Player> {
    serde_json::from_str(include_str!("../records/versus.json")).unwrap()
}

#[test]
fn the_rules_conform_with_and_without_their_options() {
    conformance::check::<Player>(&Rules::default(), 40);
    let options = Rules {
        kicks: Kicks::SrsPlus,
        half_turns: false,
        entry_delay: 6,
        clear_delay: 20,
        set: asobiba_stacker::RuleSet::League,
        garbage_percent: 150,
        gravity: 3,
    };
    conformance::check::<Player>(&options, 40);
}

#[test]
fn the_golden_record_replays_to_its_hash() {
    assert!(golden().replay().unwrap().outcome().is_some());
}

#[test]
fn a_whole_game_is_a_fumen_with_a_page_for_each_piece() {
    let end = golden().replay().unwrap();
    for (seat, side) in end.sides().enumerate() {
        let fumen: Fumen = Fumen::of_game(&golden(), seat).to_string().parse().unwrap();
        let (last, pieces) = fumen.pages.split_last().unwrap();
        assert_eq!(pieces.len() as u32, side.placed());
        assert!(
            pieces
                .iter()
                .flat_map(|page| page.piece.map(|pose| (page, pose)))
                .all(|(page, pose)| page.board.board().fits(pose)
                    && pose.dropped(page.board.board()) == pose)
        );
        assert!(side.view().board.rows().starts_with(last.board.rows()));
        assert!(last.board.rows().len() >= side.view().board.rows().len().min(23));
    }
}

#[test]
fn marathon_rises_a_level_every_10_lines_and_ends_after_150() {
    let mut game = trial("marathon");
    assert_eq!([8, 2, 138].map(|lines| clear_lines(&mut game, lines).view().level), [1, 2, 15]);
    assert!(!game.player.has_finished());
    assert!(clear_lines(&mut game, 2).player.has_finished());
    assert_eq!((game.view().level, game.player.race_time()), (15, None));
    assert_eq!(clear_lines(&mut trial("endless"), 160).view().level, 17);
}

#[test]
fn forty_lines_is_timed_by_the_key_that_clears_the_last() {
    let mut game = trial("sprint");
    clear_lines(&mut game, 38).tap("<<<<! <<! ! >>! >>>>").wait(19);
    assert_eq!((game.view().frame, game.view().lines_left), (120, Some(2)));
    game.step(&[down('!', 7)]);
    assert_eq!(game.wait(10).player.race_time(), Some(2007));
    assert_eq!(game.player.stats().splits, [416, 833, 1250, 2007]);
}

#[test]
fn ultra_ends_after_two_minutes() {
    let mut game = trial("ultra");
    for _ in 0..119 {
        game.tap(TWO_LINES).wait(55);
    }
    assert!(!game.wait(58).player.has_finished());
    assert!(game.wait(1).player.has_finished());
    assert_eq!((game.player.stats().millis, game.player.race_time()), (120_000, None));
}

#[test]
fn dig_shows_10_rows_at_most_with_no_hole_above_another_and_ends_with_the_last() {
    for (name, total) in [("dig10", 10), ("dig18", 18), ("dig100", 100)] {
        let mut seat = Player::trial(name, &PlayerOptions::default()).unwrap().seat;
        seat.start.queue = vec![Piece::I; 2000];
        let mut round = solo(seat, 3);
        let holes = |round: &Round<Player>| -> Vec<usize> {
            let board = round.side(0).view().board;
            let garbage = board.rows().iter().filter(|row| row.contains(&Cell::Garbage));
            garbage.filter_map(|row| row.iter().position(|&cell| cell != Cell::Garbage)).collect()
        };
        assert_eq!(holes(&round).len(), 10);
        tap(&mut round, &[]);
        while round.outcome().is_none() {
            assert!(holes(&round).len() <= 10 && holes(&round).is_sorted_by(|a, b| a != b));
            let view = round.side(0).view();
            let board = view.board.board();
            let lowest = |found: &Move| (found.pose.y, found.pose.cells()[3].1);
            let goal = board.moves(Piece::I, Kicks::Srs).into_iter().min_by_key(lowest).unwrap();
            let keys = board.route(view.piece.unwrap().at, goal, Kicks::Srs, SoftDropTap::OneRow);
            tap(&mut round, &keys.unwrap());
        }
        assert_eq!(round.side(0).stats().dug, total);
        assert!(round.side(0).race_time().is_some());
    }
}

#[test]
fn undo_gives_back_the_piece_the_hold_and_the_score() {
    let mut round = solo(
        PlayerOptions { mode: GameMode::Practice { gravity: false }, ..PlayerOptions::default() },
        1,
    );
    let state = |round: &Round<Player>| (round.side(0).view().position(), round.side(0).score());
    tap(&mut round, &[]);
    let mut before = Vec::new();
    for keys in [&[Key::HardDrop][..], &[Key::Hold, Key::Left, Key::HardDrop], &[Key::HardDrop]] {
        before.push(state(&round));
        tap(&mut round, keys);
        tap(&mut round, &[]);
    }
    while let Some(expected) = before.pop() {
        assert!(round.undo());
        assert_eq!(state(&round), expected);
    }
    assert!(!round.undo());
}

#[test]
fn undo_takes_back_hard_drops_of_one_frame_one_at_a_time() {
    let practice =
        PlayerOptions { mode: GameMode::Practice { gravity: false }, ..PlayerOptions::default() };
    // With no frame before them, the first drop comes in the frame in which its piece appears.
    for frames_before in [0, 1] {
        let mut round = solo(practice.clone(), 1);
        (0..frames_before).for_each(|_| tap(&mut round, &[]));
        let settled = |round: &mut Round<Player>| {
            (0..5).for_each(|_| tap(round, &[]));
            round.side(0).placed()
        };
        tap(&mut round, &[Key::HardDrop; 3]);
        assert_eq!(settled(&mut round), 3);
        for left in [2, 1, 0] {
            assert!(round.undo());
            assert_eq!(settled(&mut round), left);
            assert!(Record::of(&round).replay().is_ok());
        }
        assert!(!round.undo());
    }
}

#[test]
fn online_and_in_trials_a_seat_keeps_only_its_handling() {
    let handling = Handling { arr: 0, ..Handling::default() };
    let with_advantages =
        PlayerOptions { handling, extra_levels: 3, ..crate::support::seat("#########.", "IIII") };
    assert_eq!(
        Player::for_online(&with_advantages),
        PlayerOptions { handling, ..PlayerOptions::default() }
    );
    let mode = GameMode::Sprint { lines: 40 };
    let sprint = Player::trial("sprint", &with_advantages).unwrap();
    assert_eq!(sprint.seat, PlayerOptions { handling, mode, ..PlayerOptions::default() });
}

#[test]
fn in_survival_rows_rise_at_the_rate_until_all_have_come() {
    let seat = PlayerOptions {
        mode: GameMode::Survival { rows: 9, rate: 60 },
        ..PlayerOptions::default()
    };
    let mut round = Round::<Player>::new(Setup::new(Rules::default(), vec![seat], Seed::from(1)));
    let mut rows_after = |frames| {
        (0..frames).for_each(|_| round.step(&mut Vec::new()));
        KeyChange::tap(Key::HardDrop).into_iter().for_each(|change| round.input(0, change));
        (0..2).for_each(|_| round.step(&mut Vec::new()));
        round.side(0).view().board.garbage_rows()
    };
    assert_eq!([1, 130, 300].map(&mut rows_after), [6, 8, 9]);
}

#[test]
fn redo_places_what_was_undone_until_another_piece_is_placed() {
    let mut round = Round::<Player>::new(Setup::new(
        Rules::default(),
        vec![PlayerOptions::default()],
        Seed::from(1),
    ));
    let place = |round: &mut Round<Player>, key| {
        round.step(&mut Vec::new());
        [key, Key::HardDrop]
            .into_iter()
            .flat_map(KeyChange::tap)
            .for_each(|change| round.input(0, change));
        (0..3).for_each(|_| round.step(&mut Vec::new()));
        round.side(0).view().position()
    };
    let positions = [Key::Left, Key::Right, Key::TurnLeft].map(|key| place(&mut round, key));
    assert!(!round.redo() && round.undo() && round.undo());
    for position in &positions[1..] {
        assert!(round.redo());
        assert_eq!(&round.side(0).view().position(), position);
    }
    assert!(!round.redo() && round.undo() && round.undo());
    let other = place(&mut round, Key::TurnRight);
    assert!(!round.redo() && round.undo() && round.redo() && !round.redo());
    assert_eq!(round.side(0).view().position(), other);
}
