//! A round that is taken over goes on from where the record stood, and is a valid record itself.

use asobiba_core::{FrameGame, Record, Seed, Setup};
use asobiba_local::headless::{place, play, state_at, step};
use asobiba_puyo::{Key, Player, View, kifu::snapshots};
use asobiba_puyo_engine::Bot;
use asobiba_puyo_study::PuyoReview;
use asobiba_review::{Review, TakeOverOptions, TakeOvers};

use crate::support::{json, start_match};

/// Returns the options for playing on with the same pieces, against a CPU.
fn same(frame: u32, seat: usize) -> TakeOverOptions {
    TakeOverOptions { frame, seat, is_fresh: false, has_rival: true }
}

fn take_over(record: &str, options: TakeOverOptions, seed: u64) -> Setup<Player> {
    PuyoReview::take_over(record, options, &Default::default(), Seed::from(seed)).unwrap()
}

#[test]
fn either_seat_goes_on_with_the_same_pairs_and_the_garbage_on_its_way() {
    let record = play::<Bot>(&[6, 6], 2, 200);
    let (text, mut threatened) = (json(&record), 0);
    let turns = PuyoReview::turns(&text).unwrap();
    for (turn, following) in
        turns.iter().zip(&turns[3..]).filter(|(one, other)| one.seat == other.seat)
    {
        let setup = take_over(&text, same(turn.frame, turn.seat), 7);
        let later = following.decision.as_ref().unwrap();
        assert_eq!(setup.seats[0].resumed.as_ref().unwrap().queue[3..6], later.position.pairs);

        let (then, now) = (state_at(&record, turn.frame), start_match(&json(&setup)));
        let [was, is] = [then.side(turn.seat), now.table().round().side(0)].map(FrameGame::view);
        let seen = |view: &View| {
            (view.field, view.pair.clone().unwrap().colours, view.next.clone(), view.all_clear)
        };
        assert_eq!(seen(&is), seen(&was));
        assert_eq!(is.threat.map(|threat| threat.garbage), was.threat.map(|threat| threat.garbage));
        threatened += usize::from(was.threat.is_some());
        let mut theirs = then.side(1 - turn.seat).view().field;
        theirs.simulate(record.setup.rules.set);
        assert_eq!(now.table().round().side(1).view().field, theirs);
    }
    assert!(threatened > 0);
}

#[test]
fn fresh_pairs_follow_those_in_sight_and_a_kifu_is_taken_over_too() {
    let record = play::<Bot>(&[6, 6], 2, 30);
    let kifu = serde_json::json!({ "game": "puyo", "positions": snapshots(&record) });
    let starts = [json(&record), json(&kifu)].map(|text| {
        let frame = PuyoReview::turns(&text).unwrap()[10].frame;
        let options = TakeOverOptions { is_fresh: true, has_rival: false, ..same(frame, 0) };
        let seats = take_over(&text, options, 7).seats;
        assert_eq!(seats.len(), 1);
        (seats[0].field, seats[0].resumed.clone().unwrap().queue)
    });
    assert_eq!((starts[0].0, &starts[0].1[1..]), (starts[1].0, &starts[1].1[1..]));
    assert_eq!(starts[0].1.len(), 3);
}

#[test]
fn the_cpu_plays_on_after_an_undo() {
    let setup = take_over(&json(&play::<Bot>(&[5, 5], 2, 6)), same(200, 0), 7);
    let mut game = start_match(&json(&setup));
    (0..3).for_each(|_| place(&mut game, Key::Down));
    assert!(game.undo());
    let placed = game.table().round().side(1).placed();
    // Level 5 takes up to three seconds for a pair.
    (0..360).for_each(|_| step(game.table_mut()));
    assert!(game.table().round().side(1).placed() >= placed + 2);
    assert!(Record::of(game.table().round()).replay().is_ok());
}
