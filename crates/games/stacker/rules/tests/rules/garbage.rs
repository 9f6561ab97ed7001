//! Attacks between two boards.

use asobiba_core::{FrameGame, KeyChange, Round, Seed, Setup};
use asobiba_stacker::{Event, GameMode, Key, Player, Rules};

use crate::support::{TestGame, rows, seat};

/// Returns a board on which an upright I clears four lines without a perfect clear.
fn well() -> String {
    rows("#####.####", 5)
}

fn meter(game: &TestGame) -> Vec<u32> {
    game.view().meter.iter().map(|incoming| incoming.lines).collect()
}

#[test]
fn each_attack_has_its_own_hole_and_at_most_8_lines_enter_a_lock() {
    let mut game = TestGame::new("", "II");
    game.receive(3, 0);
    game.receive(7, 9);
    let expected = ["...IIII...".into(), rows(".#########", 3), rows("#########.", 5)];
    assert_eq!(game.tap("!").board(), expected.join(" "));
    assert_eq!(meter(&game), [2]);
    assert!(game.tap("!").board().ends_with(&rows("#########.", 7)));
}

#[test]
fn garbage_waits_while_locks_clear() {
    let mut game = TestGame::new("#......... ###....###", "IO");
    game.receive(2, 0);
    assert_eq!(game.tap("!").board(), "#.........");
    assert_eq!(game.tap("!").view().board.rows().len(), 4);
}

#[test]
fn attack_cancels_the_oldest_waiting_lines_first_and_sends_the_rest() {
    let split = |waiting: &[u32]| {
        let mut game = TestGame::new(&well(), "I");
        waiting.iter().for_each(|&lines| game.receive(lines, 0));
        let Some(&Event::Locked { cancelled, sent, .. }) = game.tap("x!").events.last() else {
            panic!("no lock");
        };
        (cancelled, sent, meter(&game))
    };
    assert_eq!(split(&[3, 5]), (4, 0, vec![4]));
    assert_eq!(split(&[1]), (1, 3, vec![]));
}

#[test]
fn garbage_travels_for_20_frames() {
    let entered = |frames| {
        let seats = vec![seat(&well(), "I"), seat("", "I")];
        let mut round = Round::<Player>::new(Setup::new(Rules::default(), seats, Seed::from(1)));
        let mut run = |seat, keys: &[Key]| {
            keys.iter().flat_map(|&key| KeyChange::tap(key)).for_each(|key| round.input(seat, key));
            round.step(&mut Vec::new());
        };
        run(0, &[Key::TurnRight, Key::HardDrop]);
        (1..frames).for_each(|_| run(1, &[]));
        run(1, &[Key::HardDrop]);
        (round.side(1).view().board.rows().len() - 1, round.side(1).tray())
    };
    assert_eq!([19, 20].map(entered), [(0, 4), (4, 0)]);
}

#[test]
fn garbage_that_pushes_a_cell_past_row_40_tops_out() {
    let loses = |lines| {
        let mut game = TestGame::new(&rows("#.........", 36), "O");
        game.receive(lines, 5);
        game.tap("!").player.has_lost()
    };
    assert_eq!([4, 5].map(loses), [false, true]);
}

/// Survives for `seconds` by clearing lines with Os, and then makes a perfect clear. Returns that
/// clear's attack and the level.
fn attack_and_level_after(mode: GameMode, seconds: u32) -> (u32, u32) {
    let mut game = TestGame::in_mode(mode, "", "");
    let places = ["<<<<!", "<<!", "!", ">>!", ">>>>!"];
    for place in places.iter().cycle().take(seconds as usize) {
        game.tap(place).wait(59);
    }
    let before = game.player.stats().attack;
    game.tap(&places.join(" "));
    (game.player.stats().attack - before, game.view().level)
}

#[test]
fn versus_speeds_up_after_two_minutes_and_hits_harder_after_three() {
    let after = |seconds| attack_and_level_after(GameMode::Versus, seconds);
    let expected = [(10, 1), (10, 2), (10, 3), (10, 5), (20, 6), (30, 10)];
    assert_eq!([115, 120, 135, 175, 180, 240].map(after), expected);
    assert_eq!(attack_and_level_after(GameMode::Practice { gravity: true }, 240), (10, 1));
}
