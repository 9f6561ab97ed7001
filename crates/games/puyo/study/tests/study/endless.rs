//! Endless practice on the numbered deals.

use asobiba_core::{FrameGame, Record};
use asobiba_local::Match;
use asobiba_puyo::{Placement, Player, PlayerOptions, Rotation, numbered_deal};
use asobiba_puyo_engine::Bot;
use asobiba_puyo_study::{Endless, STUDY, deal_with_opening, potential};
use asobiba_review::Report;

use crate::support::{json, place, start_match};

fn start(deal: u16, garbage: u16, has_rival: bool, from: Option<&Record<Player>>) -> Match<Bot> {
    start_match(&json(
        &Endless { deal, garbage, has_rival }.setup(from, PlayerOptions::default()).unwrap(),
    ))
}

fn upright(column: u8) -> Placement {
    Placement { column, rotation: Rotation::Up }
}

#[test]
fn garbage_falls_on_the_same_field_and_the_deal_goes_on() {
    let mut game = start(34066, 0, false, None);
    [0, 5, 1].into_iter().for_each(|column| place(&mut game, upright(column)));
    let before = game.table().round().side(0).view();
    let mut game = start(34066, 6, false, Some(&Record::of(game.table().round())));
    let after = game.table().round().side(0).view();
    assert_eq!((after.field, after.pair.unwrap().colours), (before.field, numbered_deal(34066)[3]));
    place(&mut game, upright(4));
    assert_eq!(game.table().round().side(0).view().field.garbage().count(), 6);
}

#[test]
fn a_rival_gets_the_same_pairs_and_the_deal_repeats_after_128() {
    let game = start(7, 0, true, None);
    for seat in 0..2 {
        let mut deck = asobiba_core::Deck::of_seat(game.table().round().setup(), seat);
        assert_eq!(deck.pieces(256), numbered_deal(7).repeat(2));
    }
}

#[test]
fn an_opening_finds_its_next_deal_in_any_colours() {
    // Deal 0 begins RR GR GB, and deal 34066 with three of RY.
    assert_eq!(deal_with_opening("aa ab bc", u16::MAX), Some(0));
    assert_eq!(deal_with_opening("AB,BA,AB", 34065), Some(34066));
    assert_ne!(deal_with_opening("AAAB BC", 0), Some(0));
    assert_eq!(["", "ABC"].map(|opening| deal_with_opening(opening, 0)), [None; 2]);
}

#[test]
fn the_potential_is_the_longest_chain_with_its_trigger() {
    // Three of RY stand in the first three columns, so one more puyo pops a row of them.
    let mut game = start(34066, 0, false, None);
    assert_eq!(potential(&Record::of(game.table().round())).unwrap(), None);
    (0..3).for_each(|column| place(&mut game, upright(column)));
    let found = potential(&Record::of(game.table().round())).unwrap().unwrap();
    assert_eq!((found.links, found.points, found.trigger.len()), (1, 40, 1));
}

#[test]
fn a_review_marks_a_tower_in_column_3_and_its_moments_are_marked_moves() {
    let mut game = start(34066, 0, true, None);
    while game.table().round().outcome().is_none() {
        place(&mut game, upright(2));
    }
    let turns = STUDY.turns(&json(&Record::of(game.table().round()))).unwrap();
    let own = turns.into_iter().filter(|turn| turn.seat == 0);
    let verdicts = Vec::from_iter(own.map(|turn| STUDY.judge(&turn.decision?).ok()));
    let marked =
        Vec::from_iter(verdicts.iter().map(|verdict| verdict.as_ref().unwrap().grade.is_marked()));
    let Report { accuracy, moments } = Report::new(&verdicts);
    assert!(marked[2..].iter().all(|&is_marked| is_marked), "{marked:?}");
    assert!(
        accuracy.unwrap() < 400 && moments.iter().all(|&number| marked[number - 1]),
        "{accuracy:?} {moments:?}"
    );
}
