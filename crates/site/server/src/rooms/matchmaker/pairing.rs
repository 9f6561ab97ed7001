//! Who plays whom in quick match.

use std::time::Duration;

/// The gap in rating that is accepted at once, and how much more with each second of waiting.
const FIRST_GAP: i64 = 100;
const GAP_A_SECOND: i64 = 40;
/// For a table: how long two or more wait for others, and how long one does.
const COMPANY_WAIT: Duration = Duration::from_secs(8);
const LONE_WAIT: Duration = Duration::from_secs(20);

/// Takes tables out of those who wait, who are in order of arrival. CPUs will fill up the last.
pub(super) fn gather<T>(
    waiting: &mut Vec<T>,
    seats: usize,
    waited: impl Fn(&T) -> Duration,
) -> Vec<Vec<T>> {
    let mut tables = Vec::new();
    while let Some(first) = waiting.first() {
        let patience = if waiting.len() > 1 { COMPANY_WAIT } else { LONE_WAIT };
        if waiting.len() < seats && waited(first) < patience {
            break;
        }
        tables.push(waiting.drain(..seats.min(waiting.len())).collect());
    }
    tables
}

/// Takes pairs out of those who wait, the closest in rating first. `describe` gives someone's
/// rating and how long they have waited.
pub(super) fn pair_up<T>(
    waiting: &mut Vec<T>,
    describe: impl Fn(&T) -> (i64, Duration),
) -> Vec<[T; 2]> {
    waiting.sort_by_key(|waiter| describe(waiter).0);
    let accepted_gap = |two: &[T]| {
        let ((low, first), (high, second)) = (describe(&two[0]), describe(&two[1]));
        let widest = FIRST_GAP + GAP_A_SECOND * first.max(second).as_secs() as i64;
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
            pair_up(&mut waiting, |&(rating, seconds)| (rating, Duration::from_secs(seconds)));
        pairs.into_iter().map(|pair| pair.map(|(rating, _)| rating)).collect()
    }

    #[test]
    fn a_full_table_begins_at_once_and_a_smaller_one_after_a_wait() {
        let tables = |mut seconds: Vec<u64>| gather(&mut seconds, 4, |&s| Duration::from_secs(s));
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
