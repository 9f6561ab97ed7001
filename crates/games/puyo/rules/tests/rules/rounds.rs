use std::collections::BTreeSet;

use asobiba_core::{
    FrameGame, KeyChange, ROUND_LIMIT, Record, ReplayError, Rng, Round, Seed, Setup, Stream,
    conformance,
};
use asobiba_puyo::{Colour, Key, Pair, Player, PlayerOptions, RuleSet, Rules};

use crate::support::{Harness, field, towers};

fn rules(set: RuleSet, colours: u8) -> Rules {
    Rules { set, colours: colours.try_into().unwrap() }
}

fn deal(rules: Rules, seed: u64, count: usize) -> Vec<Pair> {
    let (mut rng, mut dealt) = (Rng::new(Seed::from(seed), Stream::Pieces), Vec::new());
    while dealt.len() < count {
        Player::deal(&rules, &Default::default(), &mut rng, &mut dealt);
    }
    dealt
}

fn puyos(pairs: &[Pair]) -> impl Iterator<Item = Colour> {
    pairs.iter().flat_map(|pair| [pair.pivot, pair.other])
}

fn versus(seat: &PlayerOptions, seed: u64) -> Round<Player> {
    Round::new(Setup::new(Rules::default(), vec![seat.clone(); 2], Seed::from(seed)))
}

fn finish(mut round: Round<Player>) -> (usize, u32) {
    while round.outcome().is_none() {
        round.step(&mut Vec::new());
    }
    (round.outcome().unwrap().winner.unwrap(), round.frame())
}

#[test]
fn both_rule_sets_conform() {
    conformance::check::<Player>(&rules(RuleSet::Tsu, 3), 60);
    conformance::check::<Player>(&rules(RuleSet::Classic, 4), 60);
}

#[test]
fn golden_records_replay_to_their_hash() {
    for text in [include_str!("../records/tsu.json"), include_str!("../records/classic.json")] {
        let record: Record<Player> = serde_json::from_str(text).unwrap();
        assert!(record.replay().unwrap().outcome().is_some());
        let newer = Record { rules_version: 2, ..record };
        assert_eq!(newer.replay().err(), Some(ReplayError::TooNew { format: 1, rules: 2 }));
    }
}

#[test]
fn the_tsu_pool_has_equal_shares_loops_and_opens_with_at_most_3_colours() {
    for (colours, seed) in (3..=5).flat_map(|colours| (0..100).map(move |seed| (colours, seed))) {
        let pairs = deal(rules(RuleSet::Tsu, colours), seed, 256);
        assert_eq!(pairs[..128], pairs[128..]);
        assert!(puyos(&pairs[..2]).collect::<BTreeSet<_>>().len() <= 3);
        for &colour in &Colour::ALL[..colours.into()] {
            let share = puyos(&pairs[..128]).filter(|&other| other == colour).count();
            assert!(
                (256 / usize::from(colours)..=256_usize.div_ceil(colours.into())).contains(&share)
            );
        }
    }
}

#[test]
fn classic_colours_are_drawn_independently() {
    let deals: Vec<_> = (0..100).map(|seed| deal(rules(RuleSet::Classic, 4), seed, 256)).collect();
    assert!(deals.iter().all(|pairs| pairs[..128] != pairs[128..]));
    assert!(deals.iter().any(|pairs| puyos(&pairs[..2]).collect::<BTreeSet<_>>().len() == 4));
}

#[test]
fn both_players_get_the_same_pairs_at_their_own_pace() {
    let mut round = versus(&PlayerOptions { gravity: 3, ..PlayerOptions::default() }, 1);
    round.input(0, KeyChange::press(Key::Down));
    let mut seen = [Vec::new(), Vec::new()];
    while round.outcome().is_none() {
        round.step(&mut Vec::new());
        for (side, seen) in round.sides().zip(&mut seen) {
            seen.extend(
                side.view()
                    .pair
                    .filter(|_| side.spawned() as usize > seen.len())
                    .map(|pair| pair.colours),
            );
        }
    }
    assert!(seen[1].len() >= 2 && seen[0].len() > seen[1].len() && seen[0].starts_with(&seen[1]));
}

#[test]
fn a_double_top_out_goes_to_the_higher_score_then_to_a_random_tiebreak() {
    let doomed = PlayerOptions { field: towers([0, 0, 10, 0, 0, 0]), ..PlayerOptions::default() };
    let winners: BTreeSet<_> = (0..20).map(|seed| finish(versus(&doomed, seed)).0).collect();
    assert_eq!(winners, BTreeSet::from([0, 1]));

    for (scorer, seed) in (0..2).flat_map(|scorer| (0..10).map(move |seed| (scorer, seed))) {
        // Both lock in frame 30. Only one crosses the row with Down held, which scores a point.
        let mut round = versus(&doomed, seed);
        for frame in 0..=30 {
            let dropping = (0..2).filter(|&seat| frame == 30 || (seat == scorer && frame == 12));
            for seat in dropping {
                for key in KeyChange::tap(Key::Down) {
                    round.input(seat, key);
                }
            }
            round.step(&mut Vec::new());
        }
        assert_eq!(finish(round), (scorer, 47));
    }
}

#[test]
fn a_stalled_round_ends_after_20_minutes() {
    let mut round = versus(&PlayerOptions { gravity: 0, ..PlayerOptions::default() }, 1);
    round.input(1, KeyChange::press(Key::Down));
    for _ in 0..6 {
        round.step(&mut Vec::new());
    }
    round.input(1, KeyChange::release(Key::Down));
    assert_eq!(finish(round), (1, ROUND_LIMIT));
}

#[test]
fn a_score_attack_ends_once_its_last_pair_has_run_its_chain() {
    assert_eq!(Player::trial("attack", &PlayerOptions::default()).unwrap().seat.pairs, Some(50));
    let seat = PlayerOptions { field: field("RRR..."), pairs: Some(2), ..PlayerOptions::default() };
    let mut game = Harness::new(RuleSet::Tsu, &seat, "GB RY");
    game.play(&[Key::Right, Key::Right]);
    game.lock(&[]);
    assert_eq!((game.view().pairs_left, game.player.has_finished()), (Some(0), false));
    game.wait(200);
    assert!(game.player.has_finished() && game.view().pair.is_none());
    assert_eq!(game.player.stats().best_chain, 1);
}

#[test]
fn peeking_shows_a_key_before_its_frame_has_run() {
    let mut round = versus(&PlayerOptions::default(), 1);
    round.step(&mut Vec::new());
    round.input(0, KeyChange::press(Key::Left));
    let peeked = round.peek(0, 0);
    assert_eq!(peeked.pair.as_ref().unwrap().pose.column, 1);
    round.step(&mut Vec::new());
    assert_eq!(round.side(0).view(), peeked);
}

#[test]
fn a_pair_that_can_be_seen_can_be_turned() {
    let mut round = versus(&PlayerOptions::default(), 1);
    round.input(0, KeyChange::press(Key::Down));
    for turn in 1..=3 {
        let seen = loop {
            let view = round.peek(0, 16);
            match view.pair.filter(|_| view.spawned == turn) {
                Some(pair) => break pair.pose,
                None => round.step(&mut Vec::new()),
            };
        };
        round.input(0, KeyChange::press(Key::TurnRight));
        round.input(0, KeyChange::release(Key::TurnRight));
        round.step(&mut Vec::new());
        assert_ne!(round.side(0).view().pair.unwrap().pose.rotation, seen.rotation, "turn {turn}");
    }
}
