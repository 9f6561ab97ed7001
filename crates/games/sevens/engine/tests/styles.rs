//! The personalities under the house rules, and what sets each apart.

use asobiba_core::{Rng, Seed, Stream, TurnCpu, TurnGame};
use asobiba_sevens::{Card, Game, Link, Move, Rules, View};
use asobiba_sevens_engine::{Baseline, Style};

/// Plays a game in which `choose` makes every move.
fn play(rules: Rules, seed: u64, mut choose: impl FnMut(&View, &mut Rng) -> Move) -> Game {
    let mut game = Game::deal(rules, seed.into()).unwrap();
    let mut rng = Rng::new(Seed::from(seed), Stream::Cpu);
    while let Some(seat) = game.turn() {
        let played = choose(&game.view(Some(seat)), &mut rng);
        game.play(seat, played).unwrap_or_else(|error| panic!("{rules:?}, {seed}: {error}"));
    }
    game
}

#[test]
fn each_style_plays_legally_under_any_rules_and_fouls_only_with_no_pass_left() {
    let mut rules_rng = Rng::new(Seed::from(1), Stream::Tiebreak);
    for seed in 0..90 {
        let joker = rules_rng.chance(80);
        let rules = Rules {
            seats: rules_rng.pick(&[3, 4, 5, 6]),
            passes: rules_rng.below(6) as u8,
            joker,
            joker_leaves: joker && rules_rng.chance(50),
            joker_fouls: joker && rules_rng.chance(50),
            link: rules_rng.pick(&[Link::None, Link::Open, Link::Tunnel]),
        };
        play(rules, seed, |view, rng| {
            let style = Style::ALL[(view.seat.unwrap() + seed as usize) % Style::ALL.len()];
            let played = style.choose(view, rng, &|| true);
            let fouls =
                rules.joker_fouls && view.hand.len() == 1 && matches!(played, Move::Joker(_));
            assert!(!fouls || view.passes_left() == 0, "{style:?}, {seed}");
            played
        });
    }
}

#[test]
fn the_styles_differ_in_passes_jokers_and_following_suit() {
    let habits = |style: Style| {
        let [mut passes, mut jokers, mut follows] = [0; 3];
        for seed in 0..200 {
            play(Rules::default(), seed, |view, rng| {
                if view.seat != Some(0) {
                    return Baseline::Eager.choose(view, rng);
                }
                let (played, has_card) =
                    (style.choose(view, rng, &|| true), !view.playable().is_empty());
                let suit = |card: Card| card.face().map(|(suit, _)| suit);
                let last = view.history.last().and_then(|entry| entry.cards().first());
                passes += u32::from(has_card && played == Move::Pass);
                jokers += u32::from(has_card && matches!(played, Move::Joker(_)));
                follows += u32::from(
                    matches!(played, Move::Card(card) if suit(card) == last.and_then(suit)),
                );
                played
            });
        }
        (passes, jokers, follows)
    };
    let [generous, copycat, hasty, blocker, gambler] =
        [Style::Generous, Style::Copycat, Style::Hasty, Style::Blocker, Style::Gambler].map(habits);
    assert_eq!([generous.0, copycat.0, hasty.0], [0; 3]);
    assert!(blocker.0 > gambler.0 && gambler.0 > 50, "{blocker:?} {gambler:?}");
    assert!(gambler.1 > 50 && gambler.1 > 2 * blocker.1, "{blocker:?} {gambler:?}");
    assert!(2 * copycat.2 > 3 * hasty.2, "{copycat:?} {hasty:?}");
}

mod slow {
    use super::*;

    #[test]
    fn the_master_wins_most_games_against_players_who_never_hold_back() {
        let wins = |&seed: &u64| {
            let game =
                play(Rules { joker: false, ..Rules::default() }, seed, |view, rng| {
                    match view.seat {
                        Some(0) => Style::Master.choose(view, rng, &|| true),
                        _ => Baseline::Eager.choose(view, rng),
                    }
                });
            game.ranking().unwrap()[0] == 0
        };
        // A fourth eager player would win about 45 of these games.
        assert!((0..180).filter(wins).count() > 108);
    }
}
