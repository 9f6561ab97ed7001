//! Checks every game's entry: its facts, its rooms and its links.

use std::collections::BTreeMap;

use asobiba_core::{Digest, Seed};
use asobiba_games::{
    Document, GAMES, GameKind, Handicap, RoundSetup, SeatSetup, find, find_study,
    link_of_another_game, recognise,
};
use serde_json::{Value, json};

#[test]
fn the_capabilities_of_each_game_fit_its_kind() {
    for game in GAMES {
        let name = game.info.name;
        assert!(std::ptr::eq(find(name).unwrap(), game), "{name} is listed twice");
        assert_eq!(game.client.is_some(), game.info.kind == GameKind::RealTime, "{name}");
        let Some(rooms) = game.rooms else {
            assert_eq!(
                game.require_rooms().err().unwrap().to_string(),
                "this game is played alone"
            );
            continue;
        };
        assert!(game.info.players.contains(&rooms.check_rules(&Value::Null).unwrap().seats()));
        let needed =
            if game.info.kind == GameKind::TurnBased { *game.info.players.end() } else { 0 };
        assert!(rooms.cpus(&[]).len() >= needed, "{name} cannot fill a table");
    }
}

#[test]
fn checked_rules_start_a_round_even_without_player_options() {
    for (game, rooms) in GAMES.into_iter().filter_map(|game| Some((game, game.rooms?))) {
        let rules = rooms.check_rules(&Value::Null).unwrap();
        let setup = RoundSetup {
            round: 1,
            seats: &vec![SeatSetup::new(game); rules.seats()],
            turn_ms: 1000,
            seed: Seed::from(1),
            timeouts: Default::default(),
        };
        let messages = rules.host(&setup, 0).take_messages();
        assert_eq!(messages.len(), rules.seats() + 1, "each seat and the spectators get a message");
    }
}

#[test]
fn a_round_is_played_with_the_checked_rules_and_options() {
    let rooms = find("stacker").unwrap().require_rooms().unwrap();
    let rules = rooms.check_rules(&json!({ "entryDelay": 7 })).unwrap();
    let options = [json!({ "handling": { "das": 50 } }), Value::Null]
        .map(|given| rooms.check_player_options(&given).unwrap());
    assert_ne!(options[0].json(), options[1].json());
    let setup = RoundSetup {
        round: 1,
        seats: &options
            .clone()
            .map(|options| SeatSetup { options, ..SeatSetup::new(find("stacker").unwrap()) }),
        turn_ms: 0,
        seed: Seed::from(1),
        timeouts: Default::default(),
    };
    let mut host = rules.host(&setup, 0);
    host.forfeit(1, 10);
    let body = host.take_result().unwrap().record;
    let record: Value = serde_json::from_str(&body).unwrap();
    assert_eq!((&record["setup"]["rules"], &rules.json()["entryDelay"]), (rules.json(), &json!(7)));
    assert_eq!(record["setup"]["seats"], json!([options[0].json(), options[1].json()]));
    assert!(Document { players: Vec::new(), date: None, body }.open().is_ok());
}

#[test]
fn a_room_plays_a_party_round_only_when_a_duel_will_not_do() {
    let [puyo, stacker] = ["puyo", "stacker"].map(|name| SeatSetup::new(find(name).unwrap()));
    let rules = puyo.game.require_rooms().unwrap().check_rules(&json!({ "colours": 5 })).unwrap();
    let faster =
        SeatSetup { handicap: Handicap { speed: 2, ..Handicap::default() }, ..puyo.clone() };
    let cpu = SeatSetup { cpu: Some(3), ..puyo.clone() };
    for (seats, game, colours) in [
        ([&puyo, &cpu], "puyo", "/setup/rules/colours"),
        ([&stacker, &stacker], "stacker", ""),
        ([&stacker, &puyo], "party", "/setup/rules/puyo/colours"),
        ([&puyo, &faster], "party", "/setup/rules/puyo/colours"),
    ] {
        let seats = &seats.map(SeatSetup::clone);
        let setup = RoundSetup {
            round: 1,
            seats,
            turn_ms: 0,
            seed: Seed::from(1),
            timeouts: Default::default(),
        };
        let mut host = rules.host(&setup, 0);
        host.forfeit(0, 10);
        let body = host.take_result().unwrap().record;
        let record: Value = serde_json::from_str(&body).unwrap();
        assert!(colours.is_empty() || record.pointer(colours) == Some(&json!(5)));
        let opened = Document { players: Vec::new(), date: None, body }.open().unwrap();
        assert_eq!([opened.game.info.name, rules.round_game(seats).info.name], [game; 2]);
        let summary = opened.replay.summary();
        assert_eq!((summary.places, summary.by_forfeit), (vec![2, 1], true));
        assert_eq!(summary.seats[0].game, seats[0].game.info.name);
    }
}

#[test]
fn sevens_accepts_exactly_the_numbers_of_players_that_it_declares() {
    let game = find("sevens").unwrap();
    for seats in 0..10 {
        let checked = game.require_rooms().unwrap().check_rules(&json!({ "seats": seats }));
        let expected = game.info.players.contains(&seats).then_some(seats);
        assert_eq!(checked.ok().map(|rules| rules.seats()), expected);
    }
}

#[test]
fn links_are_recognised_before_other_kinds_of_text() {
    for (text, id) in [
        ("https://fumen.zui.jp/?v115%40vhAAgH", json!("fumen")),
        ("v105@7eEfEbAAA", json!("oldFumen")),
        ("https://puyonexus.com/chainsim/image/abc12.png", json!("puyoLink")),
        ("https://example.org/board.png", json!("picture")),
        ("v115@\tBob\t0", Value::Null),
        (r#"{"players":[{"name":"v115@"}]}"#, Value::Null),
    ] {
        assert_eq!(json!(recognise(text.as_bytes())), id, "{text}");
    }
}

#[test]
fn a_link_belongs_to_another_game_only_if_the_text_has_none_of_this_game() {
    let id = |text, game| link_of_another_game(text, game).map(|link| link.id);
    assert_eq!(id("v115@vhAAgH", "puyo"), Some("fumen"));
    assert_eq!(id("puyop.com/s/990", "stacker"), Some("puyoLink"));
    assert_eq!(id("v115@vhAAgH", "stacker"), None);
    assert_eq!(id("puyop.com/s/990 v115@$", "stacker"), None);
}

#[test]
fn each_id_names_one_puzzle_and_the_released_ones_keep_theirs() {
    for (game, released) in [("puyo", "869191b7d41613cf"), ("stacker", "3661c745da6ce899")] {
        let puzzles = find_study(game).unwrap().catalogue().unwrap().puzzles;
        let by_id = BTreeMap::from_iter(puzzles.iter().map(|one| (one.id, &one.text)));
        assert_eq!(by_id.len(), puzzles.len(), "{game}");
        let mut digest = Digest::default();
        for id in 1..=120 {
            by_id[&*id.to_string()].bytes().for_each(|byte| digest.add(byte));
        }
        assert_eq!(digest.finish(), released, "{game}");
    }
}
