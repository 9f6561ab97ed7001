//! A game that is taken over goes on from where the record stood.

use asobiba_core::{Seed, TurnGame, Turns};
use asobiba_local::Series;
use asobiba_sevens_engine::Style;

use crate::support::finished_game;

#[test]
fn a_game_goes_on_in_any_seat_with_the_same_or_fresh_hands_and_undoes_only_its_own_moves() {
    let turns = finished_game();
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
