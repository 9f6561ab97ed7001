//! What the review says, and that it is told what was really played.

use asobiba_local::headless::play;
use asobiba_puyo::{
    self as puyo, Placement, Rotation,
    kifu::{Kifu, Snapshot, snapshots},
};
use asobiba_puyo_engine::Bot;
use asobiba_puyo_engine::{MoveContext, Opponent, Position};
use asobiba_puyo_study::{Decision, PuyoReview, Reason, STUDY};
use asobiba_review::{Grade, Review, Turn, Verdict};
use serde_json::json;

use crate::support::{field, json};

const STAIRS: &str = ".GBY.. .RGBY. .RGBY. .RGBY.";

fn judge(decision: Decision) -> Verdict<Reason> {
    PuyoReview::judge(&decision).unwrap()
}

fn upright_move(position: Position, column: u8) -> Decision {
    let played = Placement { column, rotation: Rotation::Up };
    let context = MoveContext { frames_per_pair: 50, pairs_left: None };
    Decision { position, later: None, context, played }
}

fn versus(rows: &str, pairs: [&str; 3], garbage: u32) -> Position {
    let solo = Position::solo(field(rows), pairs.map(|pair| pair.parse().unwrap()).into());
    let opponent = Some(Opponent { field: field(STAIRS), ..Opponent::default() });
    Position { opponent, garbage, settled_garbage: garbage, ..solo }
}

#[test]
fn letting_garbage_fall_on_a_ready_chain_is_a_blunder_and_firing_is_best() {
    let position = versus(STAIRS, ["RG", "BY", "YB"], 30);
    let verdict = judge(upright_move(position.clone(), 5));
    assert_eq!(verdict.grade, Grade::Blunder);
    let advice = verdict.advice.unwrap();
    assert_eq!(advice.reason.to_string(), "lets 30 garbage fall, which your 4-chain would answer");
    assert_eq!(advice.line[0].clears, 4);
    assert!(judge(upright_move(position, 0)).grade <= Grade::Good);
}

#[test]
fn a_quick_player_may_hold_a_chain_back_from_a_field_that_could_hide_a_longer_one() {
    let own = "Y..... B..... YB..Y. BGG.Y. YBG.YG YBRBBR YGRYRR BGBRGG BRYBBG BYBGGB RYBBRB RYGGGR \
        RBBY##";
    let theirs =
        "G....G RB.B.B RYBG.G #BBGBB #BGRRB #RRYYG #YYBGG GGYBB# YYG### RR##GG RGRRGY BBGRYY";
    let pairs = ["RR", "RB"].map(|pair| pair.parse().unwrap()).into();
    let opponent =
        Opponent { field: field(theirs), pairs, chain_frames: 60, ..Opponent::default() };
    let position = Position {
        opponent: Some(opponent),
        frame: 2171,
        settled_garbage: 0,
        garbage_frames: 60,
        ..versus(own, ["GR", "YY", "YY"], 2)
    };
    assert!(!judge(upright_move(position, 1)).grade.is_marked());
}

/// Spoils the chains of a CPU's round, until that many cuts have been reported and checked.
fn check_cut_chains(max_cuts: usize) {
    let longest = |field: puyo::Field| {
        let trials = puyo::Colour::ALL
            .into_iter()
            .flat_map(|colour| (0..6).map(move |column| (colour, column)));
        let links = |(colour, column)| {
            let mut field = field;
            let mut drop = || {
                field.drop(column, colour);
                field.simulate(puyo::RuleSet::Tsu).links
            };
            (0..3).map(|_| drop()).find(|&links| links > 0)
        };
        trials.filter_map(links).max().unwrap_or(0)
    };
    let mut cuts = 0;
    for turn in PuyoReview::turns(&json(&play::<Bot>(&[9], 1, 26))).unwrap().into_iter().skip(10) {
        let seen = turn.decision.unwrap();
        for column in 0..6 {
            let (mut after, decision) =
                (seen.position.field, upright_move(seen.position.clone(), column));
            after.place(seen.position.pairs[0], decision.played);
            if longest(after) >= longest(seen.position.field) {
                continue;
            }
            let verdict = judge(decision);
            if let (Some(Reason::CutsChain { from, to }), 0) =
                (verdict.advice.map(|advice| advice.reason), verdict.played.clears)
            {
                assert_eq!([from, to], [seen.position.field, after].map(longest));
                cuts += 1;
                if cuts == max_cuts {
                    return;
                }
            }
        }
    }
    assert!(cuts > 0);
}

#[test]
fn spoiling_a_chain_says_how_long_it_was_and_what_is_left() {
    check_cut_chains(1);
}

mod slow {
    #[test]
    fn every_spoilt_chain_of_a_round_is_measured_right() {
        super::check_cut_chains(usize::MAX);
    }
}

#[test]
fn an_answer_to_an_attack_that_began_while_the_pair_fell_is_no_mistake() {
    let mut decision = upright_move(versus(STAIRS, ["RG", "BY", "YB"], 0), 0);
    decision.position.opponent =
        Some(Opponent { field: field(".GBYR. .RGBYR .RGBYR .RGBYR"), ..Opponent::default() });
    assert!(judge(decision.clone()).grade.is_marked());
    decision.later = Some(versus(STAIRS, ["RG", "BY", "YB"], 30));
    assert!(!judge(decision).grade.is_marked());
}

#[test]
fn mirrored_openings_are_not_mistakes() {
    for column in [0, 1, 4, 5] {
        let position =
            Position { opponent: Some(Opponent::default()), ..versus("", ["RG", "BY", "YB"], 0) };
        assert!(!judge(upright_move(position, column)).grade.is_marked());
    }
}

/// Returns each of that seat's fields as its pair appeared, and after it had landed.
fn fields_of(turns: &[Turn<Decision>], seat: usize) -> Vec<Option<[puyo::Field; 2]>> {
    let fields = |turn: &Turn<Decision>| {
        let decision = turn.decision.as_ref()?;
        let mut after = decision.position.field;
        after.place(decision.position.pairs[0], decision.played);
        Some([decision.position.field, after])
    };
    turns.iter().filter(|turn| turn.seat == seat).map(fields).collect()
}

fn kifu_turns(positions: &[Snapshot]) -> Vec<Turn<Decision>> {
    PuyoReview::turns(&json!({ "game": "puyo", "positions": positions }).to_string()).unwrap()
}

#[test]
fn a_kifu_gives_the_very_moves_of_the_round_that_it_was_written_from() {
    for seed in 1..=6 {
        let record = play::<Bot>(&[6, 5], seed, 200);
        let (known, inferred) =
            (PuyoReview::turns(&json(&record)).unwrap(), kifu_turns(&snapshots(&record)));
        for seat in [0, 1] {
            let (known, inferred) = (fields_of(&known, seat), fields_of(&inferred, seat));
            let clear = Vec::from_iter(inferred.iter().flatten());
            // A puyo that is lost above the field pages a move unclear.
            assert!(
                clear.len() + 3 >= known.len(),
                "seed {seed}: {} of {}",
                clear.len(),
                known.len()
            );
            let wrong = clear.iter().filter(|&&&fields| !known.contains(&Some(fields))).count();
            assert_eq!(wrong, 0, "seed {seed}, seat {seat}");
        }
    }
}

#[test]
fn a_gap_in_a_kifu_is_skipped_visibly_and_the_rest_is_still_read() {
    let text = include_str!("../../../rules/tests/cases/kifu/20240105-213922.txt");
    let mut positions = text.parse::<Kifu>().unwrap().snapshots;
    let whole = fields_of(&kifu_turns(&positions), 0);
    assert!(whole.len() > 15 && whole.iter().all(Option::is_some), "{whole:?}");
    positions.drain(6..14);
    let gapped = fields_of(&kifu_turns(&positions), 0);
    assert!(gapped.contains(&None));
    assert!(gapped.iter().flatten().all(|&fields| whole.contains(&Some(fields))));
    assert_eq!(gapped.last(), whole.last());
}

#[test]
fn a_stored_decision_keeps_its_keys_and_gets_the_same_verdict() {
    let record = json(&play::<Bot>(&[6], 1, 2));
    let stored = STUDY.turns(&record).unwrap().remove(1).decision.unwrap();
    let keys =
        |value: &serde_json::Value| Vec::from_iter(value.as_object().unwrap().keys().cloned());
    assert_eq!(keys(&stored.0), ["puyo"]);
    assert_eq!(keys(&stored.0["puyo"]), ["position", "later", "circumstances", "played"]);
    let direct = judge(PuyoReview::turns(&record).unwrap().remove(1).decision.unwrap());
    assert_eq!(STUDY.judge(&stored).unwrap().map_reason(drop), direct.map_reason(drop));
}
