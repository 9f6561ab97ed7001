//! A round that is taken over goes on from where the record stood, and is a valid record itself.

use asobiba_core::{FrameGame, Record, Seed, Setup};
use asobiba_local::Match;
use asobiba_local::headless::{place, play, state_at};
use asobiba_review::{Review, TakeOverOptions, TakeOvers};
use asobiba_stacker::{Key, Player, View};
use asobiba_stacker_engine::Bot;
use asobiba_stacker_study::StackerReview;

use crate::support::{json, start_match};

/// Returns the options for playing on with the same pieces, against a CPU.
fn same(frame: u32, seat: usize) -> TakeOverOptions {
    TakeOverOptions { frame, seat, is_fresh: false, has_rival: true }
}

fn take_over(record: &str, options: TakeOverOptions, seed: u64) -> Setup<Player> {
    StackerReview::take_over(record, options, &Default::default(), Seed::from(seed)).unwrap()
}

#[test]
fn a_round_goes_on_with_its_hold_its_streak_its_meter_and_whole_bags() {
    let record = play::<Bot>(&[7, 8], 2, 60);
    let (text, mut threatened) = (json(&record), 0);
    for turn in StackerReview::turns(&text).unwrap().iter().step_by(3) {
        let was = state_at(&record, turn.frame).side(turn.seat).view();
        for is_fresh in [false, true] {
            let options = TakeOverOptions { is_fresh, ..same(turn.frame, turn.seat) };
            let setup = take_over(&text, options, 7);
            let dealt = was.stats.pieces as usize
                + usize::from(was.hold.is_some())
                + setup.seats[0].start.queue.len();
            assert_eq!(dealt % 7, 0);
            let is = start_match(&json(&setup)).table().round().side(0).view();
            let lines = |view: &View| Vec::from_iter(view.meter.iter().map(|one| one.lines));
            assert_eq!(
                (is.position(), is.streak, lines(&is)),
                (was.position(), was.streak, lines(&was))
            );
        }
        threatened += usize::from(!was.meter.is_empty());
    }
    assert!(threatened > 0);
}

#[test]
fn undo_against_a_cpu_turns_both_sides_back_and_leaves_a_record_that_can_be_taken_over_again() {
    let setup = take_over(&json(&play::<Bot>(&[7, 7], 2, 20)), same(300, 1), 7);
    let mut game = start_match(&json(&setup));
    let positions = |game: &Match<Bot>| {
        Vec::from_iter(game.table().round().sides().map(|side| side.view().position()))
    };
    let start = positions(&game);
    place(&mut game, Key::HardDrop);
    assert_ne!(positions(&game)[1], start[1]);
    assert!(game.undo() && !game.undo());
    assert_eq!(positions(&game), start);
    place(&mut game, Key::HardDrop);
    assert_ne!(positions(&game)[1], start[1], "the CPU plays on");

    let again = take_over(&json(&Record::of(game.table().round())), same(0, 0), 8);
    assert_eq!(positions(&start_match(&json(&again))), start);
}
