//! Two toy games whose rules changed: a point in version 1 is worth two in version 2.

mod toys;

use asobiba_core::{
    FrameGame, KeyChange, Record, ReplayError, Round, RoundState, Seed, Setup, TurnGame,
    TurnRecord, Turns, Versioned, conformance,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toys::{Rules, Tally, Tapper};

/// Records as version 1 wrote them, before `Rules` had a version. Each scores three times.
const OLD_TAPPER: &str = r#"{
    "format": 1, "game": "tapper", "rulesVersion": 1, "frames": 10, "hash": "fea3ba7392d1e95c",
    "setup": { "rules": {}, "seats": [null], "seed": "0000000000000000000000000000000000000000000000000000000000000001" },
    "inputs": [[[0, 0, "tap", true], [1, 0, "tap", true], [2, 0, "tap", true]]]
}"#;
const OLD_TALLY: &str = r#"{
    "format": 1, "game": "tally", "rulesVersion": 1, "hash": "ed202287f403d086",
    "setup": { "rules": {}, "seed": "0000000000000000000000000000000000000000000000000000000000000001" },
    "moves": [1, 1, 1]
}"#;

fn labelled<T: DeserializeOwned>(record: &str, version: u16) -> T {
    let mut record: Value = serde_json::from_str(record).unwrap();
    record["rulesVersion"] = json!(version);
    serde_json::from_value(record).unwrap()
}

fn tapper(version: u16) -> Record<Tapper> {
    labelled(OLD_TAPPER, version)
}

fn tally(version: u16) -> TurnRecord<Tally> {
    labelled(OLD_TALLY, version)
}

/// Returns both games' errors for their old records under that label.
fn errors(version: u16) -> [ReplayError; 2] {
    [tapper(version).replay().err().unwrap(), tally(version).replay(|_| {}).err().unwrap()]
}

fn tap_once(setup: Setup<Tapper>) -> Round<Tapper> {
    let mut round = Round::new(setup);
    round.input(0, KeyChange::press(Tapper::KEYS[0]));
    round.step(&mut Vec::new());
    round
}

#[test]
fn an_old_record_replays_under_the_old_rules() {
    assert_eq!(tapper(1).replay().unwrap().side(0).score(), 3);
    assert_eq!(tally(1).replay(|_| {}).unwrap().game().view(None), 3);
}

#[test]
fn an_old_record_fails_if_it_is_labelled_with_the_new_version() {
    for error in errors(2) {
        assert!(matches!(error, ReplayError::Diverged { .. }), "{error}");
    }
}

#[test]
fn version_0_and_versions_from_the_future_are_refused() {
    assert_eq!(errors(0), [0, 0].map(ReplayError::UnknownRulesVersion));
    assert_eq!(errors(3), [3, 3].map(|rules| ReplayError::TooNew { format: 1, rules }));
}

#[test]
fn a_label_that_the_rules_did_not_take_is_refused() {
    let relabelled = Record { rules_version: 2, ..tapper(1) };
    assert_eq!(relabelled.replay().err(), Some(ReplayError::UnknownRulesVersion(2)));
    let relabelled = TurnRecord { rules_version: 2, ..tally(1) };
    assert_eq!(relabelled.replay(|_| {}).err(), Some(ReplayError::UnknownRulesVersion(2)));
}

#[test]
fn a_new_round_is_played_and_recorded_under_the_new_rules() {
    let round = tap_once(Setup::new(Rules::default(), vec![()], Seed::from(1)));
    assert_eq!((round.side(0).score(), Record::of(&round).rules_version), (2, 2));

    let mut turns = Turns::<Tally>::new(Rules::default(), Seed::from(1)).unwrap();
    turns.play(0, 0, 1).unwrap();
    assert_eq!((turns.game().view(None), turns.record().rules_version), (2, 2));
}

#[test]
fn a_record_that_is_replayed_and_written_again_keeps_its_version() {
    let old = tapper(1);
    let joined = Record::play(old.setup.clone(), old.inputs.clone(), old.frames);
    assert_eq!(json!(joined)["rulesVersion"], 1);
    assert_eq!(
        serde_json::from_value::<Record<Tapper>>(json!(joined)).unwrap(),
        Record { format: 2, ..old }
    );

    let written = json!(tally(1).replay(|_| {}).unwrap().record());
    assert_eq!(written["rulesVersion"], 1);
    assert!(serde_json::from_value::<TurnRecord<Tally>>(written).unwrap().replay(|_| {}).is_ok());
}

#[test]
fn a_review_that_steps_through_an_old_record_sees_the_old_rules() {
    let record = tapper(1);
    let mut state = RoundState::first(&record.setup);
    state.step(&record.inputs, &mut Vec::new());
    assert_eq!((record.setup.rules.version(), state.side(0).score()), (1, 1));

    let mut totals = Vec::new();
    tally(1).replay(|game| totals.push(game.view(None))).unwrap();
    assert_eq!(totals, [0, 1, 2, 3]);
}

#[test]
fn an_old_record_is_taken_over_under_the_old_rules() {
    let round = tap_once(Setup { seed: Seed::from(2), ..tapper(1).setup });
    assert_eq!((round.side(0).score(), Record::of(&round).rules_version), (1, 1));

    let mut turns = tally(1).replay(|_| {}).unwrap().rewound(1, Some((1, Seed::from(2))));
    turns.play(1, 1, 2).unwrap();
    assert_eq!((turns.game().view(None), turns.record().rules_version), (3, 1));
}

#[test]
fn both_versions_of_both_games_pass_the_conformance_suite() {
    for rules in [1, 2].map(|version| Rules::default().with_version(version)) {
        conformance::check::<Tapper>(&rules, 2);
        conformance::check_turns::<Tally>(&rules, 2);
    }
}
