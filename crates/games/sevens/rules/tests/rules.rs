//! Each rule on chosen hands.

use asobiba_core::TurnGame;
use asobiba_sevens::{Card, Cards, Game, Link, Move, MoveError, Rules, RulesError, Status, View};
use serde_json::{from_value, json, to_value};

const THREE: Rules = Rules {
    seats: 3,
    passes: 3,
    joker: true,
    joker_leaves: false,
    joker_fouls: false,
    link: Link::None,
};

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

/// Deals these hands, with the rest of the deck to one more seat, and plays the moves. Seat 0
/// starts.
fn after(rules: Rules, hands: &[&str], moves: &str) -> Game {
    let mut hands: Vec<_> = hands.iter().map(|hand| cards(hand)).collect();
    hands[0] = hands[0] | cards("D7");
    hands.push(hands.iter().fold(Cards::DECK | Card::JOKER, |rest, &hand| rest - hand));
    let mut game = Game::with_hands(rules, hands).unwrap();
    for played in moves.split_whitespace() {
        game.play(game.turn().unwrap(), played.parse().unwrap()).unwrap();
    }
    game
}

fn open_spades(link: Link, table: &str) -> Cards {
    link.places(Cards::SEVENS | cards(table)) - cards("H6 H8 D6 D8 C6 C8")
}

#[test]
fn a_run_jumps_past_an_island_once_it_reaches_it() {
    assert_eq!(open_spades(Link::None, "S8 S9 SQ"), cards("S6 ST"));
    assert_eq!(open_spades(Link::None, "S8 S9 ST SJ SQ"), cards("S6 SK"));
}

#[test]
fn a_run_to_one_end_opens_the_other_but_an_island_there_opens_nothing() {
    let open = |table| [Link::None, Link::Open, Link::Tunnel].map(|link| open_spades(link, table));
    assert_eq!(open("S8 S9 ST SJ SQ SK"), ["S6", "SA S6", "SA"].map(cards));
    assert_eq!(open("SA S2 S3 S4 S5 S6 SK"), ["S8", "S8 SQ", "SQ"].map(cards));
    assert_eq!(open("SA SK"), ["S6 S8"; 3].map(cards));
}

#[test]
fn an_illegal_move_has_its_reason_and_changes_nothing() {
    let game = after(Rules { passes: 0, ..THREE }, &["S6 S4 joker", "H6"], "");
    let card = |text: &str| text.parse().unwrap();
    for (seat, played, error) in [
        (1, "H6", MoveError::Turn(0)),
        (0, "H6", MoveError::NotHeld(card("H6"))),
        (0, "S4", MoveError::NotOpen(card("S4"))),
        (0, "joker:H5", MoveError::NotOpen(card("H5"))),
        (0, "joker:S6", MoveError::OwnPlace(card("S6"))),
        (0, "pass", MoveError::MustPlay),
    ] {
        let mut tried = game.clone();
        assert_eq!((tried.play(seat, played.parse().unwrap()), &tried), (Err(error), &game));
    }
}

#[test]
fn a_fourth_pass_lays_the_hand_out_and_discards_the_joker_which_forces_no_play() {
    let view = after(THREE, &["SA HK joker", "C6 CK"], &"pass ".repeat(10)).view(Some(0));
    assert_eq!((view.players[0].status, view.hand.len()), (Status::Out, 0));
    assert_eq!(view.table - Cards::SEVENS, cards("SA HK"));
    let last = to_value(view.history.last()).unwrap();
    assert_eq!(last, json!({ "seat": 0, "move": "pass", "laid": ["SA", "HK"] }));
}

#[test]
fn the_joker_forces_its_card_out_and_goes_to_the_holder_who_keeps_their_turn() {
    let game = after(THREE, &["SA joker", "H6"], "joker:H6");
    let view = game.view(Some(1));
    assert_eq!((game.turn(), view.hand), (Some(1), cards("joker")));
    assert_eq!((view.table - Cards::SEVENS, view.history[0].holder), (cards("H6"), Some(1)));
}

#[test]
fn a_joker_that_leaves_can_finish_two_at_once_its_player_first() {
    let mut game = after(Rules { joker_leaves: true, ..THREE }, &["joker", "H6"], "joker:H6");
    assert_eq!(game.ranking(), Some(vec![0, 1, 2]));
    assert_eq!(game.play(2, Move::Pass), Err(MoveError::Over));
}

#[test]
fn the_first_out_ranks_last_unless_someone_fouls() {
    let rules = Rules { seats: 4, passes: 0, ..THREE };
    assert_eq!(after(rules, &["SA", "HA", "C6"], "pass pass C6").ranking(), Some(vec![2, 3, 1, 0]));
    let ranking = |joker_fouls| {
        let rules = Rules { joker_fouls, ..rules };
        after(rules, &["SA", "joker", "C6"], "pass joker:H6 C6").ranking()
    };
    assert_eq!([false, true].map(ranking), [Some(vec![1, 2, 3, 0]), Some(vec![2, 3, 0, 1])]);
}

#[test]
fn invalid_rules_and_deals_are_rejected() {
    let faults = [
        Rules { seats: 7, ..THREE },
        Rules { passes: 6, ..THREE },
        Rules { joker: false, joker_fouls: true, ..THREE },
    ];
    let expected = [RulesError::Seats(7), RulesError::Passes(6), RulesError::NoJoker];
    assert_eq!(faults.map(|rules| rules.check()), expected.map(Err));
    let doubled = vec![Cards::DECK, cards("joker"), cards("SA")];
    assert_eq!(Game::with_hands(THREE, doubled), Err(RulesError::Hands));
}

#[test]
fn a_view_reads_from_json_and_a_bad_card_is_named() {
    let read = |hand| {
        from_value::<View>(json!({
            "seat": 0, "hand": hand, "table": ["S7", "H7", "D7", "C7"],
            "players": [{ "cards": 2, "passes": 0, "status": "playing" }],
            "history": [{ "seat": 2, "move": "pass" }], "rules": { "joker": false },
        }))
    };
    assert_eq!(to_value(read(["S6", "HK"]).unwrap().moves()).unwrap(), json!(["S6", "pass"]));
    for (hand, cause) in [(["S6", "S1"], "\"S1\" is no card"), (["S6", "s6"], "S6 is listed twice")]
    {
        assert!(read(hand).unwrap_err().to_string().contains(cause), "{cause}");
    }
}
