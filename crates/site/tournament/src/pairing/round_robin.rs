//! A round robin, which goes on until everyone has met everyone.

use super::{
    history::PairCounts,
    matching::{all_pairs, cheapest_pairs},
    tables,
};
use crate::Tournament;

/// Follows the circle method, which needs the fewest rounds. After a late arrival, those with the most
/// matches left go first. Whoever has gone stays in the schedule, and loses by walkover.
pub(super) fn pair(event: &Tournament) -> Vec<Vec<usize>> {
    let (seeds, met) = (&event.seeds, PairCounts::of_meetings(event));
    let played = |one| seeds.iter().filter(|&&other| met.has(one, other)).count() as i32;
    let played = Vec::from_iter(seeds.iter().map(|&one| played(one)));
    let unmet = all_pairs(seeds.len()).filter(|&(a, b)| !met.has(seeds[a], seeds[b]));
    let cost = |a: usize, b: usize| {
        let is_due =
            b < event.starters && circle_round(a, b, event.starters) == event.round() as usize;
        100 * (played[a] + played[b]) + i32::from(!is_due)
    };
    let pairs = cheapest_pairs(unmet.map(|(a, b)| (a, b, cost(a, b))).collect());
    let mut groups = Vec::from_iter(pairs.iter().map(|pair| pair.map(|at| seeds[at]).to_vec()));
    if 2 * pairs.len() + 1 == seeds.len() {
        let resting = (0..seeds.len()).filter(|at| !pairs.as_flattened().contains(at));
        groups.extend(resting.map(|at| vec![seeds[at]]));
    }
    groups
}

/// Returns the round, from 0, in which two seeds meet. `upper` is the better. The top two meet last.
fn circle_round(upper: usize, lower: usize, count: usize) -> usize {
    let rounds = count.next_multiple_of(2) - 1;
    let sum = if lower == rounds { 2 * upper } else { upper + lower };
    (sum + 2 * rounds - 2) % rounds
}

/// Seats as many new pairs together as it finds. Returns no tables once all have met.
pub(super) fn seat(event: &Tournament, size: usize) -> Vec<Vec<usize>> {
    let (mut players, met) = (event.active(), PairCounts::of_meetings(event));
    let Some((a, b)) = all_pairs(players.len()).find(|&(a, b)| !met.has(players[a], players[b]))
    else {
        return Vec::new();
    };
    // These two begin at one table, so each round has a new pair, and the event ends.
    players.swap(0, a);
    players.swap(1, b);
    tables::improve(tables::split(&players, size), |one, other| met.has(one, other).into())
}
