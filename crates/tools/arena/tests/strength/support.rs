//! Checks that one player is stronger than another, in as few games as the evidence allows.

use std::ops::RangeInclusive;

use asobiba_arena::{Series, Style, Tally, versus};
use asobiba_core::{Cpu, Rng, Seed, Stream};

/// The win rate that is tested against a half. It is about what a level scores against the one
/// below. Another value would change how many games are needed, but not the error rate.
const STRONGER_RATE: f64 = 0.85;
/// Between equals, the likelihood ratio ever reaches this in at most one test of 20.
const PROOF: f64 = 20.0;
/// A player who wins three games of four nearly always has the proof by then.
const MAX_GAMES: u64 = 200;

/// Runs a one-sided sequential probability ratio test on seeds 1, 2, 3 and so on. It takes at least
/// six wins, and about two more for each loss.
fn is_stronger(mut wins: impl FnMut(u64) -> bool) -> bool {
    let mut likelihood_ratio = 1.0;
    (1..=MAX_GAMES).any(|seed| {
        likelihood_ratio *= 2.0 * if wins(seed) { STRONGER_RATE } else { 1.0 - STRONGER_RATE };
        likelihood_ratio >= PROOF
    })
}

/// Asserts that the first player is the stronger. `left_wins` plays a series of one game between
/// the players in the given seats.
///
/// Each game has a seed of its own, since a rematch on one seed mostly repeats the result. The
/// players alternate seats.
pub(crate) fn assert_stronger<P: Clone + std::fmt::Debug>(
    players: [P; 2],
    left_wins: impl Fn([P; 2], &Series) -> bool,
) {
    let mut results = String::new();
    let passed = is_stronger(|seed| {
        let is_left = seed % 2 == 1;
        let mut seats = players.clone();
        if !is_left {
            seats.reverse();
        }
        let has_won = left_wins(seats, &Series::quiet(1, seed)) == is_left;
        results.push(if has_won { 'W' } else { 'L' });
        has_won
    });
    println!("{players:?}: {results}");
    assert!(passed, "{players:?}: {results} does not show that the first is stronger");
}

pub(crate) fn assert_each_level_beats_the_one_below<C: Cpu<Game: Tally<Rules: Sync>>>(
    levels: RangeInclusive<u8>,
) {
    for level in levels {
        assert_stronger([level, level - 1], |levels, series| {
            versus::<C>(&Default::default(), levels, series).unwrap().wins.count == 1
        });
    }
}

/// Returns how a level plays against the one below.
pub(crate) fn style_of<C: Cpu<Game: Tally<Rules: Sync>>>(level: u8) -> Style {
    versus::<C>(&Default::default(), [level, level - 1], &Series::quiet(24, 1)).unwrap().styles[0]
}

#[test]
fn a_match_never_plays_a_seed_twice() {
    let seconds = |games, seed| {
        let series = Series::quiet(games, seed);
        versus::<asobiba_puyo_engine::Bot>(&Default::default(), [4, 4], &series)
            .unwrap()
            .mean_seconds
    };
    assert!((2.0 * seconds(2, 1) - seconds(1, 1) - seconds(1, 2)).abs() < 1e-6);
}

#[test]
fn a_coin_rarely_passes_for_stronger_and_a_strong_player_nearly_always_does() {
    let mut rng = Rng::new(Seed::from(1), Stream::Tiebreak);
    let mut passes = |percent| (0..2000).filter(|_| is_stronger(|_| rng.chance(percent))).count();
    let (coin, strong) = (passes(50), passes(80));
    assert!(coin < 100 && strong > 1950, "{coin} and {strong} of 2000");
}
