//! Random games under every combination of house rules.

use asobiba_core::{Rng, Seed, Stream, TurnGame, conformance};
use asobiba_sevens::{Card, Cards, Game, Link, Move, Rules, Status, View};

fn all_rules() -> Vec<Rules> {
    let jokers =
        [[false; 3], [true, false, false], [true, true, false], [true, false, true], [true; 3]];
    let mut all = Vec::new();
    for (seats, passes) in (3..=6).flat_map(|seats| (0..=5).map(move |passes| (seats, passes))) {
        for link in [Link::None, Link::Open, Link::Tunnel] {
            all.extend(jokers.map(|[joker, joker_leaves, joker_fouls]| Rules {
                seats,
                passes,
                joker,
                joker_leaves,
                joker_fouls,
                link,
            }));
        }
    }
    all
}

/// Calls `check` with every position of three games for each set of rules.
fn each_position(mut check: impl FnMut(&Game, &[View])) {
    for (seed, rules) in (0..).map(Seed::from).zip(all_rules().repeat(3)) {
        let (mut game, mut rng) = (Game::deal(rules, seed).unwrap(), Rng::new(seed, Stream::Cpu));
        loop {
            let views: Vec<_> = (0..rules.seats.into()).map(|seat| game.view(Some(seat))).collect();
            check(&game, &views);
            let Some(seat) = game.turn() else { break };
            game.play(seat, rng.pick(&views[seat].moves())).unwrap();
        }
    }
}

#[test]
fn each_card_is_in_one_place_and_each_game_ends_with_a_rank_for_every_seat() {
    each_position(|game, views| {
        let View { table, history, rules, .. } = &views[0];
        let places = || views.iter().map(|view| view.hand).chain([*table]);
        let all = places().fold(Cards::default(), |all, place| all | place);
        assert_eq!((all - Card::JOKER, all.len()), (Cards::DECK, places().map(Cards::len).sum()));
        assert!(!table.has(Card::JOKER));
        // A turn lays a card or is one of a seat's passes.
        assert!(history.len() <= 48 + usize::from(rules.seats * (rules.passes + 1)));
        if let Some(mut ranking) = game.ranking() {
            ranking.sort();
            assert_eq!(ranking, Vec::from_iter(0..views.len()));
            assert!(views[0].players.iter().all(|player| player.status != Status::Playing));
        }
    });
}

#[test]
fn the_joker_is_lost_only_with_a_hand_or_by_the_house_rule() {
    let mut holder = None;
    each_position(|_, views| {
        let (rules, now) =
            (views[0].rules, views.iter().position(|view| view.hand.has(Card::JOKER)));
        match views[0].history.last() {
            None => assert_eq!(now.is_some(), rules.joker),
            Some(last) if matches!(last.played, Move::Joker(_)) => {
                assert_eq!(now, last.holder.filter(|_| !rules.joker_leaves));
            }
            Some(last) => {
                assert_eq!(now, holder.filter(|&seat| seat != last.seat || last.laid.is_none()))
            }
        }
        holder = now;
    });
}

#[test]
fn a_spectator_is_told_of_no_card_that_is_in_a_hand() {
    each_position(|game, views| {
        if views[0].history.len() % 16 == 0 {
            let text = serde_json::to_string(&game.view(None)).unwrap();
            let mut hidden = views.iter().flat_map(|view| (view.hand - Card::JOKER).iter());
            assert!(hidden.all(|card| !text.contains(&card.to_string())), "{text}");
        }
    });
}

#[test]
fn the_seat_to_move_has_a_valid_view_and_only_players_who_are_out_leave_islands() {
    each_position(|game, views| {
        let View { table, rules, history, .. } = &views[0];
        if let Some(seat) = game.turn() {
            views[seat].check().unwrap();
        }
        let laid = history.iter().filter_map(|entry| entry.laid);
        assert!(laid.fold(rules.link.islands(*table), |left, laid| left - laid).is_empty());
    });
}

#[test]
fn the_game_passes_the_conformance_suite() {
    for rules in all_rules().iter().step_by(7) {
        conformance::check_turns::<Game>(rules, 2);
    }
}
