//! A player's puzzle rating, and the misses that are due again. Both follow from the list of tries,
//! so the lists of two devices merge into the same result.

use std::collections::BTreeMap;

use asobiba_core::{Rng, Seed, Stream};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Catalogue, CataloguePuzzle};

const FIRST_RATING: f64 = 1000.0;
/// Elo's K-factor falls from the first of these to the second as tries add up.
const K_FACTORS: [f64; 2] = [200.0, 24.0];
const SECONDS_A_DAY: u32 = 24 * 60 * 60;
/// A missed puzzle comes back after each of these intervals in turn. Another miss starts them over.
const INTERVALS: [u32; 5] =
    [10 * 60, SECONDS_A_DAY, 3 * SECONDS_A_DAY, 7 * SECONDS_A_DAY, 21 * SECONDS_A_DAY];
/// The next puzzle is drawn from this many that are nearest to the rating.
const CHOICES: usize = 20;

/// One go at a puzzle. A failed attempt, a hint or a skip makes it a miss.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleTry {
    /// The puzzle's id.
    pub id: String,
    /// Its time, in seconds since 1970.
    pub at: u32,
    /// Whether it was solved.
    pub is_solved: bool,
}

/// How a player stands in one game's puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Training {
    /// The player's rating.
    pub rating: i32,
    /// The time of each first try at a puzzle, and the rating after it. Later tries are not rated.
    pub curve: Vec<(u32, i32)>,
    /// The ids of the missed puzzles that are due again, the longest overdue first.
    pub due: Vec<&'static str>,
}

impl Catalogue {
    /// Sums up the tries, which may be in any order.
    pub fn training(&self, mut tries: Vec<PuzzleTry>, now: u32) -> Training {
        tries.sort_by(|a, b| (a.at, &a.id, a.is_solved).cmp(&(b.at, &b.id, b.is_solved)));
        let ratings =
            BTreeMap::from_iter(self.puzzles.iter().map(|puzzle| (puzzle.id, puzzle.rating)));
        let (mut rating, mut curve) = (FIRST_RATING, Vec::new());
        // For each puzzle that was tried: the interval that it has reached, and since when.
        let mut reviews = BTreeMap::<&'static str, (usize, u32)>::new();
        for PuzzleTry { id, at, is_solved } in tries {
            let Some((&id, &against)) = ratings.get_key_value(id.as_str()) else { continue };
            let review = match reviews.get(id) {
                _ if !is_solved => (0, at),
                None => (INTERVALS.len(), at),
                Some(&(step, since)) if is_due((step, since), at) => (step + 1, at),
                Some(&early) => early,
            };
            if reviews.insert(id, review).is_none() {
                let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(against) - rating) / 400.0));
                let k_factor = (K_FACTORS[0] / (1.0 + curve.len() as f64 / 5.0)).max(K_FACTORS[1]);
                rating += k_factor * (f64::from(u8::from(is_solved)) - expected);
                curve.push((at, rating.round() as i32));
            }
        }
        let mut due =
            Vec::from_iter(reviews.into_iter().filter(|&(_, review)| is_due(review, now)));
        due.sort_by_key(|&(_, (step, since))| since.saturating_add(INTERVALS[step]));
        Training {
            rating: rating.round() as i32,
            curve,
            due: due.into_iter().map(|(id, _)| id).collect(),
        }
    }

    /// Draws a puzzle near that rating. One that was `tried` comes only when no other is left.
    pub fn puzzle_near(
        &self,
        rating: i32,
        tried: &[String],
        seed: Seed,
    ) -> Option<CataloguePuzzle> {
        let mut fresh = Vec::from_iter(
            self.puzzles.iter().filter(|puzzle| !tried.iter().any(|id| id == puzzle.id)),
        );
        if fresh.is_empty() {
            fresh.extend(&self.puzzles);
        }
        fresh.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        fresh.truncate(CHOICES);
        (!fresh.is_empty()).then(|| Rng::new(seed, Stream::Tiebreak).pick(&fresh).clone())
    }
}

fn is_due((step, since): (usize, u32), now: u32) -> bool {
    INTERVALS.get(step).is_some_and(|&interval| since.saturating_add(interval) <= now)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn catalogue() -> Catalogue {
        let list = String::from_iter((0..181).map(|number| format!("p{number} 1 text\n")));
        Catalogue::read(list.leak(), Vec::new(), Vec::new())
    }

    fn tried(id: &str, at: u32, is_solved: bool) -> PuzzleTry {
        PuzzleTry { id: id.into(), at, is_solved }
    }

    #[test]
    fn only_the_first_try_at_a_puzzle_is_rated_in_whatever_order_the_tries_are_listed() {
        // This puzzle is rated 1,000, as a new player is.
        let rating = |tries| catalogue().training(tries, 0).rating;
        assert_eq!(rating(vec![tried("p40", 1, true), tried("unknown", 2, true)]), 1100);
        assert_eq!(rating(vec![tried("p40", 9, true), tried("p40", 1, false)]), 900);
    }

    #[test]
    fn the_rating_finds_a_players_strength_and_the_next_puzzle_fits_it() {
        let (catalogue, mut tries) = (catalogue(), Vec::<PuzzleTry>::new());
        for at in 0..60 {
            let rating = catalogue.training(tries.clone(), at).rating;
            let ids = Vec::from_iter(tries.iter().map(|one| one.id.clone()));
            let next = catalogue.puzzle_near(rating, &ids, Seed::from(u64::from(at))).unwrap();
            assert!(!ids.contains(&next.id.into()) && next.rating.abs_diff(rating) < 400);
            tries.push(tried(next.id, at, next.rating <= 1700));
        }
        assert!(catalogue.training(tries, 60).rating.abs_diff(1700) < 150);
    }

    #[test]
    fn a_miss_comes_back_at_growing_intervals_until_it_is_learnt() {
        let (catalogue, mut tries, mut now) =
            (catalogue(), vec![tried("p1", 0, false), tried("p2", 0, true)], 0);
        for interval in INTERVALS {
            // Solving it before it is due counts for nothing.
            tries.push(tried("p1", now + 1, true));
            now += interval;
            assert!(catalogue.training(tries.clone(), now - 1).due.is_empty());
            assert_eq!(catalogue.training(tries.clone(), now).due, ["p1"]);
            tries.push(tried("p1", now, true));
        }
        assert!(catalogue.training(tries.clone(), u32::MAX).due.is_empty());
        tries.push(tried("p1", now + 5, false));
        assert_eq!(catalogue.training(tries, now + 5 + INTERVALS[0]).due, ["p1"]);
    }
}
