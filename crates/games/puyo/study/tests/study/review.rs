//! What the judge says, and that it is told what was really played.

use asobiba_core::{Seed, TurnGame};
use asobiba_puyo::{
    self as puyo, Placement, Rotation,
    kifu::{Kifu, Snapshot, snapshots},
};
use asobiba_puyo_engine::{Bot, MoveContext, Opponent, Position};
use asobiba_stacker::{self as stacker, Matrix, Orientation, Piece, Pose, Spin};
use asobiba_study::{Decision, Grade, Reason, Report, Step, Study, Turn, Verdict};
use serde_json::json;

use crate::rig::{field, play, study};

const STAIRS: &str = ".GBY.. .RGBY. .RGBY. .RGBY.";

fn puyo_move(position: Position, column: u8) -> asobiba_study::puyo::Decision {
    let played = Placement { column, rotation: Rotation::Up };
    let circumstances = MoveContext { frames_per_pair: 50, pairs_left: None };
    asobiba_study::puyo::Decision { position, later: None, circumstances, played }
}

fn facing(rows: &str, pairs: [&str; 3], garbage: u32) -> Position {
    let solo = Position::solo(field(rows), pairs.map(|pair| pair.parse().unwrap()).into());
    let opponent = Some(Opponent { field: field(STAIRS), ..Opponent::default() });
    Position { opponent, garbage, settled_garbage: garbage, ..solo }
}

fn reason(verdict: &Verdict) -> String {
    verdict.advice.as_ref().map(|advice| advice.reason.to_string()).unwrap_or_default()
}

#[test]
fn letting_garbage_fall_on_a_ready_chain_is_a_blunder_and_firing_is_best() {
    let position = facing(STAIRS, ["RG", "BY", "YB"], 30);
    let verdict = Decision::Puyo(puyo_move(position.clone(), 5)).judge().unwrap();
    assert_eq!(verdict.grade, Grade::Blunder);
    assert_eq!(reason(&verdict), "lets 30 garbage fall, which your 4-chain would answer");
    assert_eq!(verdict.advice.unwrap().line[0].clears, 4);
    assert!(Decision::Puyo(puyo_move(position, 0)).judge().unwrap().grade <= Grade::Good);
}

#[test]
fn spoiling_a_chain_says_how_long_it_was_and_what_is_left() {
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
    for turn in study(&play::<Bot>(&[9], 1, 26)).turns().into_iter().skip(10) {
        let Some(Decision::Puyo(seen)) = turn.decision else { panic!("a record is clear") };
        for column in 0..6 {
            let (mut after, decision) =
                (seen.position.field, puyo_move(seen.position.clone(), column));
            after.place(seen.position.pairs[0], decision.played);
            if longest(after) >= longest(seen.position.field) {
                continue;
            }
            let verdict = Decision::Puyo(decision).judge().unwrap();
            if let (Some(Reason::CutsChain { from, to }), 0) =
                (verdict.advice.map(|advice| advice.reason), verdict.played.clears)
            {
                assert_eq!([from, to], [seen.position.field, after].map(longest));
                cuts += 1;
            }
        }
    }
    assert!(cuts > 0);
}

#[test]
fn an_answer_to_an_attack_that_began_while_the_pair_fell_is_no_mistake() {
    let mut decision = puyo_move(facing(STAIRS, ["RG", "BY", "YB"], 0), 0);
    decision.position.opponent =
        Some(Opponent { field: field(".GBYR. .RGBYR .RGBYR .RGBYR"), ..Opponent::default() });
    assert!(Decision::Puyo(decision.clone()).judge().unwrap().grade.is_marked());
    decision.later = Some(facing(STAIRS, ["RG", "BY", "YB"], 30));
    assert!(!Decision::Puyo(decision).judge().unwrap().grade.is_marked());
}

#[test]
fn mirrored_openings_are_not_mistakes() {
    for column in [0, 1, 4, 5] {
        let position =
            Position { opponent: Some(Opponent::default()), ..facing("", ["RG", "BY", "YB"], 0) };
        assert!(!Decision::Puyo(puyo_move(position, column)).judge().unwrap().grade.is_marked());
    }
}

#[test]
fn covering_a_t_slot_is_named() {
    let board: Matrix = "####...... ###...#### ####.#####".parse().unwrap();
    let position = asobiba_stacker_engine::Position::solo(
        *board.board(),
        Piece::O,
        Piece::queue("TIJLS").unwrap(),
    );
    let pose = Pose { piece: Piece::O, orientation: Orientation::North, x: 4, y: 1 };
    let played = stacker::Move { pose, spin: Spin::None };
    let decision =
        asobiba_study::stacker::Decision { board, position, later: None, is_race: false, played };
    let verdict = Decision::Stacker(decision).judge().unwrap();
    assert!(verdict.grade >= Grade::Mistake, "{verdict:?}");
    assert_eq!(reason(&verdict), "covers the T-slot");
    assert!(
        verdict
            .advice
            .unwrap()
            .line
            .iter()
            .any(|step| step.name.starts_with('T') && step.clears == 2)
    );
}

fn sevens(seed: u64) -> asobiba_core::Turns<asobiba_sevens::Game> {
    let mut turns =
        asobiba_core::Turns::<asobiba_sevens::Game>::new(Default::default(), Seed::from(seed))
            .unwrap();
    while let Some(seat) = turns.game().turn() {
        turns.play(seat, turns.count(), turns.game().view(Some(seat)).moves()[0]).unwrap();
    }
    turns
}

#[test]
fn sevens_is_judged_on_the_seats_own_view_whatever_the_others_held() {
    let turns = sevens(3);
    let count = turns.last_move_of(0).unwrap().min(8);
    let seat = turns.rewound(count, None).game().turn().unwrap();
    let [verdict, redealt] = [None, Some((seat, Seed::from(9)))].map(|redeal| {
        let mut game = turns.rewound(count, redeal);
        game.play(seat, count, turns.record().moves[count]).unwrap();
        let turn =
            study(&game.record()).turns().into_iter().rfind(|turn| turn.seat == seat).unwrap();
        (game.game().view(Some((seat + 1) % 4)).hand, turn.decision.unwrap().judge().unwrap())
    });
    assert_ne!(verdict.0, redealt.0);
    assert_eq!(verdict.1, redealt.1);
}

#[test]
fn a_card_that_only_helps_the_others_says_how_many_it_frees() {
    let mut frees = 0;
    for Turn { decision, .. } in study(&sevens(3).record()).turns().into_iter().take(24) {
        let Some(Decision::Sevens(seen)) = &decision else {
            panic!("every turn of Sevens is clear")
        };
        let advice = decision.as_ref().unwrap().judge().unwrap().advice;
        if let (Some(Reason::FreesTheirs { theirs, own: 0 }), asobiba_sevens::Move::Card(card)) =
            (advice.map(|advice| advice.reason), seen.played)
        {
            assert_eq!(theirs, (card.half_suit() - seen.view.table).len() - 1);
            frees += 1;
        }
    }
    assert!(frees > 0);
}

/// Each of that seat's fields, as its pair appeared and once it had landed.
fn puyo_fields(turns: &[Turn], seat: usize) -> Vec<Option<[puyo::Field; 2]>> {
    let fields = |turn: &Turn| {
        let Decision::Puyo(decision) = turn.decision.as_ref()? else { return None };
        let mut after = decision.position.field;
        after.place(decision.position.pairs[0], decision.played);
        Some([decision.position.field, after])
    };
    turns.iter().filter(|turn| turn.seat == seat).map(fields).collect()
}

fn of_kifu(positions: &[Snapshot]) -> Vec<Turn> {
    Study::of(&json!({ "game": "puyo", "positions": positions })).unwrap().turns()
}

#[test]
fn a_kifu_gives_the_very_moves_of_the_round_that_it_was_written_from() {
    for seed in 1..=6 {
        let record = play::<Bot>(&[6, 5], seed, 200);
        let (known, inferred) = (study(&record).turns(), of_kifu(&snapshots(&record)));
        for seat in [0, 1] {
            let (known, inferred) = (puyo_fields(&known, seat), puyo_fields(&inferred, seat));
            let clear = Vec::from_iter(inferred.iter().flatten());
            // A puyo that is lost above the field leaves a move unclear.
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
    let text = include_str!("../../../../games/puyo/rules/tests/cases/kifu/20240105-213922.txt");
    let mut positions = text.parse::<Kifu>().unwrap().snapshots;
    let whole = puyo_fields(&of_kifu(&positions), 0);
    assert!(whole.len() > 15 && whole.iter().all(Option::is_some), "{whole:?}");
    positions.drain(6..14);
    let gapped = puyo_fields(&of_kifu(&positions), 0);
    assert!(gapped.contains(&None));
    assert!(gapped.iter().flatten().all(|&fields| whole.contains(&Some(fields))));
    assert_eq!(gapped.last(), whole.last());
}

#[test]
fn each_stacker_move_is_seen_on_the_board_that_the_last_one_left() {
    let turns = study(&play::<asobiba_stacker_engine::Bot>(&[7], 1, 40)).turns();
    let decisions = Vec::from_iter(turns.iter().map(|turn| match &turn.decision {
        Some(Decision::Stacker(decision)) => decision,
        other => panic!("{other:?}"),
    }));
    assert_eq!(decisions.len(), 40);
    for two in decisions.windows(2) {
        let position = &two[0].position;
        assert_eq!(two[0].board.after(two[0].played.pose), two[1].board);
        assert!(
            [position.piece, position.hold.unwrap_or(position.next[0])]
                .contains(&two[0].played.pose.piece)
        );
    }
}

#[test]
fn a_stacker_move_says_when_it_takes_the_hold() {
    let turns = study(&play::<asobiba_stacker_engine::Bot>(&[7], 1, 10)).turns();
    let holds = Vec::from_iter(turns.iter().flat_map(|turn| &turn.decision).map(|decision| {
        let Decision::Stacker(stacker) = decision else { panic!("{decision:?}") };
        let has_held = stacker.played.pose.piece != stacker.position.piece;
        assert_eq!(decision.judge().unwrap().played.name.ends_with(" (hold)"), has_held);
        has_held
    }));
    assert!(holds.contains(&true) && holds.contains(&false));
}

#[test]
fn a_report_counts_only_real_choices_and_picks_the_worst_moments_apart() {
    let verdict = |(grade, loss)| {
        Some(Verdict { grade, loss, outlook: 500, played: Step::default(), advice: None })
    };
    let (best, forced) = ((Grade::Best, 0), (Grade::Forced, 0));
    let moves = [
        best,
        (Grade::Blunder, 300),
        (Grade::Blunder, 200),
        best,
        (Grade::Mistake, 100),
        forced,
        (Grade::Inaccuracy, 50),
    ];
    let verdicts = Vec::from_iter(moves.map(verdict).into_iter().chain([None]));
    // 100, 10, 20, 100, 50 and 80%.
    assert_eq!(Report::of(&verdicts), Report { accuracy: Some(600), moments: vec![2, 5, 7] });
    assert_eq!(Report::of(&[verdict(forced)]).accuracy, None);
}
