//! A round that is taken over goes on from where the record stood, and is a sound record itself.

use asobiba_core::{Cpu, FrameGame, KeyChange, Record, RoundState, Seed, TurnGame, Turns};
use asobiba_local::{Match, Series};
use asobiba_puyo::{self as puyo, kifu::snapshots};
use asobiba_puyo_engine::Bot as Puyo;
use asobiba_sevens_engine::Style;
use asobiba_stacker as stacker;
use asobiba_stacker_engine::Bot as Stacker;
use asobiba_study::{Decision, Study, TakeOver};
use serde_json::json;

use crate::rig::{begun, play, step, study};

fn at<G: FrameGame>(record: &Record<G>, frame: u32) -> RoundState<G> {
    let mut moment = RoundState::first(&record.setup);
    (0..frame).for_each(|_| moment.step(&record.inputs, &mut Vec::new()));
    moment
}

fn same(frame: u32, seat: usize) -> TakeOver {
    TakeOver { frame, seat, is_fresh: false, has_rival: true }
}

/// The person holds that key until a piece is placed, and then waits a second.
fn place<C: Cpu>(game: &mut Match<C>, key: <C::Game as FrameGame>::Key) {
    let table = game.table_mut();
    let placed = table.round().side(0).placed();
    table.input(0, KeyChange::press(key));
    while table.round().side(0).placed() == placed && table.round().outcome().is_none() {
        step(table);
    }
    table.input(0, KeyChange::release(key));
    (0..60).for_each(|_| step(table));
}

#[test]
fn puyo_goes_on_in_either_seat_with_the_same_pairs_and_the_garbage_on_its_way() {
    let record = play::<Puyo>(&[6, 6], 2, 200);
    let (study, mut threatened) = (study(&record), 0);
    let turns = study.turns();
    for (turn, following) in
        turns.iter().zip(&turns[3..]).filter(|(one, other)| one.seat == other.seat)
    {
        let setup = study
            .take_over_puyo(
                same(turn.frame, turn.seat),
                &puyo::PlayerOptions::default(),
                Seed::from(7),
            )
            .unwrap();
        let Some(Decision::Puyo(later)) = &following.decision else { panic!("a record is clear") };
        assert_eq!(setup.seats[0].resumed.as_ref().unwrap().queue[3..6], later.position.pairs);

        let (then, now) = (at(&record, turn.frame), begun::<Puyo>(setup));
        let [was, is] = [then.side(turn.seat), now.table().round().side(0)].map(FrameGame::view);
        let seen = |view: &puyo::View| {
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
    let record = play::<Puyo>(&[6, 6], 2, 30);
    let kifu = Study::of(&json!({ "game": "puyo", "positions": snapshots(&record) })).unwrap();
    let starts = [study(&record), kifu].map(|study| {
        let frame = study.turns()[10].frame;
        let how = TakeOver { is_fresh: true, has_rival: false, ..same(frame, 0) };
        let seats = study
            .take_over_puyo(how, &puyo::PlayerOptions::default(), Seed::from(7))
            .unwrap()
            .seats;
        assert_eq!(seats.len(), 1);
        (seats[0].field, seats[0].resumed.clone().unwrap().queue)
    });
    assert_eq!((starts[0].0, &starts[0].1[1..]), (starts[1].0, &starts[1].1[1..]));
    assert_eq!(starts[0].1.len(), 3);
}

#[test]
fn the_stacker_goes_on_with_its_hold_its_streak_its_meter_and_whole_bags() {
    let record = play::<Stacker>(&[7, 8], 2, 60);
    let (study, mut threatened) = (study(&record), 0);
    for turn in study.turns().iter().step_by(3) {
        let was = at(&record, turn.frame).side(turn.seat).view();
        for is_fresh in [false, true] {
            let how = TakeOver { is_fresh, ..same(turn.frame, turn.seat) };
            let setup = study
                .take_over_stacker(how, &stacker::PlayerOptions::default(), Seed::from(7))
                .unwrap();
            let dealt = was.stats.pieces as usize
                + usize::from(was.hold.is_some())
                + setup.seats[0].start.queue.len();
            assert_eq!(dealt % 7, 0);
            let is = begun::<Stacker>(setup).table().round().side(0).view();
            let lines =
                |view: &stacker::View| Vec::from_iter(view.meter.iter().map(|one| one.lines));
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
    let record = play::<Stacker>(&[7, 7], 2, 20);
    let setup = study(&record).take_over_stacker(
        same(300, 1),
        &stacker::PlayerOptions::default(),
        Seed::from(7),
    );
    let mut game = begun::<Stacker>(setup.unwrap());
    let positions = |game: &Match<Stacker>| {
        Vec::from_iter(game.table().round().sides().map(|side| side.view().position()))
    };
    let start = positions(&game);
    place(&mut game, stacker::Key::HardDrop);
    assert_ne!(positions(&game)[1], start[1]);
    assert!(game.undo() && !game.undo());
    assert_eq!(positions(&game), start);
    place(&mut game, stacker::Key::HardDrop);
    assert_ne!(positions(&game)[1], start[1], "the CPU plays on");

    let again = study(&Record::of(game.table().round())).take_over_stacker(
        same(0, 0),
        &stacker::PlayerOptions::default(),
        Seed::from(8),
    );
    assert_eq!(positions(&begun::<Stacker>(again.unwrap())), start);
}

#[test]
fn the_puyo_cpu_plays_on_after_an_undo() {
    let record = play::<Puyo>(&[5, 5], 2, 6);
    let setup =
        study(&record).take_over_puyo(same(200, 0), &puyo::PlayerOptions::default(), Seed::from(7));
    let mut game = begun::<Puyo>(setup.unwrap());
    (0..3).for_each(|_| place(&mut game, puyo::Key::Down));
    assert!(game.undo());
    let placed = game.table().round().side(1).placed();
    (0..240).for_each(|_| step(game.table_mut()));
    assert!(game.table().round().side(1).placed() >= placed + 2);
    assert!(Record::of(game.table().round()).replay().is_ok());
}

#[test]
fn sevens_goes_on_in_any_seat_with_the_same_or_fresh_hands_and_undoes_only_its_own_moves() {
    let mut turns = Turns::<asobiba_sevens::Game>::new(Default::default(), Seed::from(3)).unwrap();
    while let Some(seat) = turns.game().turn() {
        turns.play(seat, turns.count(), turns.game().view(Some(seat)).moves()[0]).unwrap();
    }
    let then = turns.rewound(9, None);
    let seat = then.game().turn().unwrap();
    for fresh in [None, Some(Seed::from(5))] {
        let mut series =
            Series::take_over(&turns.record(), (9, seat), (&[], Style::Hasty), fresh).unwrap();
        let view = series.scene().view;
        assert_eq!(view, then.game().view(Some(seat)));
        assert!(!series.undo());
        series.play(9, view.moves()[0]).unwrap();
        while let Some(question) = series.question() {
            series
                .answer(series.scene().number, Series::<Style>::think(&question, &|| false))
                .unwrap();
        }
        assert!(series.undo());
        assert_eq!(series.scene().view, view);
        let hand =
            |turns: &Turns<_>| asobiba_sevens::Game::view(turns.game(), Some((seat + 1) % 4)).hand;
        assert_eq!(hand(&series.record().replay(|_| {}).unwrap()) == hand(&then), fresh.is_none());
    }
}
