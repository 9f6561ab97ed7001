//! What the review says, and that it sees only the player's own cards.

use asobiba_core::{Seed, TurnGame, Turns};
use asobiba_review::{Review, Turn};
use asobiba_sevens::{Game, Move};
use asobiba_sevens_study::{Decision, Reason, SevensReview};

use crate::support::finished_game;

fn turns_of(game: &Turns<Game>) -> Vec<Turn<Decision>> {
    SevensReview::turns(&serde_json::to_string(&game.record()).unwrap()).unwrap()
}

#[test]
fn a_move_is_judged_on_the_seats_own_view_whatever_the_others_held() {
    let turns = finished_game();
    let count = turns.last_move_of(0).unwrap().min(8);
    let seat = turns.rewound(count, None).game().turn().unwrap();
    let [verdict, redealt] = [None, Some((seat, Seed::from(9)))].map(|redeal| {
        let mut game = turns.rewound(count, redeal);
        game.play(seat, count, turns.record().moves[count]).unwrap();
        let turn = turns_of(&game).into_iter().rfind(|turn| turn.seat == seat).unwrap();
        (
            game.game().view(Some((seat + 1) % 4)).hand,
            SevensReview::judge(&turn.decision.unwrap()).unwrap(),
        )
    });
    assert_ne!(verdict.0, redealt.0);
    assert_eq!(verdict.1, redealt.1);
}

#[test]
fn a_card_that_only_helps_the_others_says_how_many_it_frees() {
    let mut frees = 0;
    for turn in turns_of(&finished_game()).into_iter().take(24) {
        let decision = turn.decision.unwrap();
        let reason = SevensReview::judge(&decision).unwrap().advice.map(|advice| advice.reason);
        if let (Some(Reason::FreesTheirs { theirs, own: 0 }), Move::Card(card)) =
            (reason, decision.played)
        {
            assert_eq!(theirs, (card.half_suit() - decision.view.table).len() - 1);
            frees += 1;
        }
    }
    assert!(frees > 0);
}
