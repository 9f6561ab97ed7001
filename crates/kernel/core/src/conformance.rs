//! The suite that every game must pass. Call [`check`] or [`check_turns`] from the game's tests.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    FrameGame, KeyChange, Record, Rng, Round, Seed, Setup, Stream, TurnGame, TurnRefusal, Turns,
    Versioned,
};

/// Frames between two saves of a running round.
const SAVE_INTERVAL: u32 = 257;

/// Plays `rounds` rounds with random keys, on each number of seats in turn.
///
/// # Panics
/// If the game breaks a promise of [`FrameGame`].
pub fn check<G: FrameGame>(rules: &G::Rules, rounds: u64) {
    rules_keep_every_version(rules, G::RULES_VERSION);
    for number in 0..rounds {
        let (fewest, counts) = if G::CROWD.is_some() { (2, crate::MAX_SEATS - 1) } else { (1, 2) };
        let seats = vec![G::PlayerOptions::default(); fewest + number as usize % counts];
        let setup = Setup::<G>::new(rules.clone(), seats, Seed::from(number));
        views_hide_unpreviewed_pieces(&setup);
        let round = random_play_ends_and_survives_saving(setup);
        record_replays(&round);
    }
}

fn rules_keep_every_version<R: Versioned + Clone + Default>(rules: &R, newest: u16) {
    assert_eq!(R::default().version(), newest, "the default rules are not the newest");
    for version in 1..=newest {
        let kept = rules.clone().with_version(version).version();
        assert_eq!(kept, version, "the rules forget their version");
    }
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let json = serde_json::to_string(value).expect("state serialises");
    serde_json::from_str(&json).expect("state deserialises")
}

fn random_play_ends_and_survives_saving<G: FrameGame>(setup: Setup<G>) -> Round<G> {
    let seats = setup.seats.len();
    let mut rng = Rng::new(setup.seed, Stream::Cpu);
    let mut round = Round::new(setup);
    let mut restored = round.clone();
    while round.outcome().is_none() {
        assert!(round.frame() < crate::ROUND_LIMIT, "random play does not end");
        if round.frame().is_multiple_of(SAVE_INTERVAL) {
            restored = through_json(&restored);
        }
        while rng.chance(30) {
            let seat = rng.below(seats as u32) as usize;
            let (key, down, ms) = (rng.pick(G::KEYS), rng.chance(45), rng.below(17) as u8);
            round.input(seat, KeyChange { key, down, ms });
            restored.input(seat, KeyChange { key, down, ms });
        }
        round.step(&mut Vec::new());
        restored.step(&mut Vec::new());
        assert!(round.sides().eq(restored.sides()), "a restored round went another way");
    }
    let has_winner = round.outcome().is_some_and(|outcome| outcome.winner.is_some());
    assert_eq!(has_winner, seats > 1, "a versus round has a winner, and only that");
    round
}

fn record_replays<G: FrameGame>(round: &Round<G>) {
    let mut record = through_json(&Record::of(round));
    let replayed = record.replay().expect("a record replays to its hash");
    assert!(replayed.sides().eq(round.sides()), "a replay ends in the same state");
    record.inputs.iter_mut().for_each(Vec::clear);
    assert!(record.replay().is_err(), "the hash notices other inputs");
}

/// Two sides whose feeds differ only beyond the previews must look the same.
fn views_hide_unpreviewed_pieces<G: FrameGame>(setup: &Setup<G>) {
    let mut rng = Rng::new(setup.seed, Stream::Pieces);
    let mut dealt = Vec::new();
    while dealt.len() < 32 {
        G::deal(&setup.rules, &setup.seats[0], &mut rng, &mut dealt);
    }
    let (seen, hidden) = dealt.split_at(1 + G::PREVIEWS);
    let [one, other] = [hidden, &hidden[1..]].map(|hidden| {
        let mut side = G::new(&setup.rules, &setup.seats[0]);
        seen.iter().chain(hidden).for_each(|&piece| side.feed(piece));
        side.step(&[], false, &mut Vec::new());
        side.view()
    });
    assert_eq!(one, other, "a view shows pieces beyond the previews");
}

/// Plays `games` games of a turn-based game with random moves.
///
/// # Panics
/// If the game breaks a promise of [`TurnGame`].
pub fn check_turns<G: TurnGame>(rules: &G::Rules, games: u64) {
    rules_keep_every_version(rules, G::RULES_VERSION);
    for seed in (0..games).map(Seed::from) {
        let mut turns = Turns::<G>::new(rules.clone(), seed).expect("the rules are valid");
        while let Some(seat) = turns.game().turn() {
            let (number, view) = (turns.count(), turns.game().view(Some(seat)));
            assert_eq!(through_json(&view), view, "a view survives sending");
            let played = Rng::new(turns.cpu_seed(), Stream::Cpu).pick(&G::moves(&view));
            let other = (seat + 1) % turns.seats();
            assert!(turns.play(other, number, played).is_err(), "a seat moves out of turn");
            assert_eq!(turns.game().view(Some(seat)), view, "a refused move changes the game");
            turns.play(seat, number, played).expect("a listed move is legal");
            assert!(matches!(turns.play(seat, number, played), Err(TurnRefusal::Doubled)));
        }
        let mut ranking = turns.game().ranking().expect("a game that is over has its ranks");
        ranking.sort_unstable();
        assert!(ranking.into_iter().eq(0..turns.seats()), "each seat has one rank");
        let mut record = through_json(&turns.record());
        let replayed = record.replay(|_| {}).expect("a record replays to its hash");
        assert_eq!(replayed.game().view(None), turns.game().view(None));
        record.moves.pop();
        assert!(record.replay(|_| {}).is_err(), "the hash notices other moves");
    }
}
