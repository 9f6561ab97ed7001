//! Who plays whom in quick match.

use std::time::Duration;

use crate::timeouts::Timeouts;

/// The rating gap that is accepted at once. It widens with each second of waiting.
const FIRST_GAP: i64 = 100;
const GAP_PER_SECOND: i64 = 40;

/// How long players wait for a table to fill.
#[derive(Clone, Copy)]
pub(super) struct TableWaits {
    several: Duration,
    alone: Duration,
}

impl From<&Timeouts> for TableWaits {
    fn from(timeouts: &Timeouts) -> Self {
        Self {
            several: Duration::from_millis(timeouts.table_wait),
            alone: Duration::from_millis(timeouts.lone_table_wait),
        }
    }
}

/// Removes the players of each table that is due from `waiting`, which is in order of arrival. The
/// last table may have empty seats, which CPUs will take.
pub(super) fn take_tables<T>(
    waiting: &mut Vec<T>,
    seats: usize,
    waits: TableWaits,
    waited: impl Fn(&T) -> Duration,
) -> Vec<Vec<T>> {
    let mut tables = Vec::new();
    while let Some(first) = waiting.first() {
        let max_wait = if waiting.len() > 1 { waits.several } else { waits.alone };
        if waiting.len() < seats && waited(first) < max_wait {
            break;
        }
        tables.push(waiting.drain(..seats.min(waiting.len())).collect());
    }
    tables
}

/// Removes pairs from `waiting`, the closest in rating first. `describe` returns a player's rating
/// and how long they have waited.
pub(super) fn take_pairs<T>(
    waiting: &mut Vec<T>,
    describe: impl Fn(&T) -> (i64, Duration),
) -> Vec<[T; 2]> {
    waiting.sort_by_key(|waiter| describe(waiter).0);
    let accepted_gap = |two: &[T]| {
        let ((low, first), (high, second)) = (describe(&two[0]), describe(&two[1]));
        let widest = FIRST_GAP + GAP_PER_SECOND * first.max(second).as_secs() as i64;
        Some(high - low).filter(|&gap| gap <= widest)
    };
    let mut pairs = Vec::new();
    while let Some((_, at)) =
        waiting.windows(2).zip(0..).filter_map(|(two, at)| Some((accepted_gap(two)?, at))).min()
    {
        pairs.push([waiting.remove(at), waiting.remove(at)]);
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(mut waiting: Vec<(i64, u64)>) -> Vec<[i64; 2]> {
        let pairs =
            take_pairs(&mut waiting, |&(rating, seconds)| (rating, Duration::from_secs(seconds)));
        pairs.into_iter().map(|pair| pair.map(|(rating, _)| rating)).collect()
    }

    #[test]
    fn a_full_table_begins_at_once_and_a_smaller_one_after_a_wait() {
        let waits = TableWaits::from(&Timeouts::default());
        let tables = |mut seconds: Vec<u64>| {
            take_tables(&mut seconds, 4, waits, |&s| Duration::from_secs(s))
        };
        assert_eq!(tables(vec![4, 3, 2, 1, 0]), [[4, 3, 2, 1]]);
        assert_eq!([tables(vec![7, 0]), tables(vec![19])].concat(), [[0; 0]; 0]);
        assert_eq!([tables(vec![8, 0]), tables(vec![20])].concat(), [vec![8, 0], vec![20]]);
    }

    #[test]
    fn the_closest_are_paired_first_and_the_gap_widens_with_waiting() {
        assert_eq!(pairs(vec![(1590, 0), (1500, 0), (1560, 0), (2000, 0)]), [[1560, 1590]]);
        assert_eq!(pairs(vec![(1500, 9), (2000, 0)]), [[0; 2]; 0]);
        assert_eq!(pairs(vec![(1500, 10), (2000, 0)]), [[1500, 2000]]);
    }
}
