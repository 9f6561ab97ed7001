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

impl TableWaits {
    pub(super) fn never_alone(self) -> Self {
        Self { alone: Duration::MAX, ..self }
    }
}

impl From<&Timeouts> for TableWaits {
    fn from(timeouts: &Timeouts) -> Self {
        Self {
            several: Duration::from_millis(timeouts.table_wait),
            alone: Duration::from_millis(timeouts.lone_table_wait),
        }
    }
}

/// Removes the players of each table that is due from `waiting`, which is in order of arrival. A
/// table may have empty seats, which CPUs will take.
pub(super) fn take_tables<T>(
    waiting: &mut Vec<T>,
    seats: usize,
    waits: TableWaits,
    waited: impl Fn(&T) -> Duration,
    may_meet: impl Fn(&T, &T) -> bool,
) -> Vec<Vec<T>> {
    let (mut tables, mut first) = (Vec::new(), 0);
    while first < waiting.len() {
        let mut table = vec![first];
        for next in first + 1..waiting.len() {
            if table.len() < seats && table.iter().all(|&at| may_meet(&waiting[at], &waiting[next]))
            {
                table.push(next);
            }
        }
        let max_wait = if table.len() > 1 { waits.several } else { waits.alone };
        if table.len() < seats && waited(&waiting[first]) < max_wait {
            first += 1;
        } else {
            let seated = table.into_iter().enumerate();
            tables.push(seated.map(|(removed, at)| waiting.remove(at - removed)).collect());
        }
    }
    tables
}

/// Removes pairs from `waiting`, the closest in rating first. `describe` returns a player's rating
/// and how long they have waited.
pub(super) fn take_pairs<T>(
    waiting: &mut Vec<T>,
    describe: impl Fn(&T) -> (i64, Duration),
    may_meet: impl Fn(&T, &T) -> bool,
) -> Vec<[T; 2]> {
    waiting.sort_by_key(|waiter| describe(waiter).0);
    // Each player is tried with the next one up whom they may meet.
    let candidate = |waiting: &[T], at: usize| {
        let other =
            (at + 1..waiting.len()).find(|&other| may_meet(&waiting[at], &waiting[other]))?;
        let ((low, first), (high, second)) = (describe(&waiting[at]), describe(&waiting[other]));
        let widest = FIRST_GAP + GAP_PER_SECOND * first.max(second).as_secs() as i64;
        (high - low <= widest).then_some((high - low, at, other))
    };
    let mut pairs = Vec::new();
    while let Some((_, at, other)) =
        (0..waiting.len()).filter_map(|at| candidate(waiting, at)).min()
    {
        pairs.push([waiting.remove(at), waiting.remove(other - 1)]);
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(mut waiting: Vec<(i64, u64)>) -> Vec<[i64; 2]> {
        let pairs = take_pairs(
            &mut waiting,
            |&(rating, seconds)| (rating, Duration::from_secs(seconds)),
            |_, _| true,
        );
        pairs.into_iter().map(|pair| pair.map(|(rating, _)| rating)).collect()
    }

    #[test]
    fn a_full_table_begins_at_once_and_a_smaller_one_after_a_wait() {
        let waits = TableWaits::from(&Timeouts::default());
        let tables = |mut seconds: Vec<u64>| {
            take_tables(&mut seconds, 4, waits, |&s| Duration::from_secs(s), |_, _| true)
        };
        assert_eq!(tables(vec![4, 3, 2, 1, 0]), [[4, 3, 2, 1]]);
        assert_eq!([tables(vec![7, 0]), tables(vec![19])].concat(), [[0; 0]; 0]);
        assert_eq!([tables(vec![8, 0]), tables(vec![20])].concat(), [vec![8, 0], vec![20]]);
    }

    #[test]
    fn those_who_may_not_meet_get_other_opponents_and_other_tables() {
        let may_meet = |a: &i64, b: &i64| a + b != 3;
        let mut waiting = vec![1, 2, 50];
        assert_eq!(take_pairs(&mut waiting, |&at| (at, Duration::ZERO), may_meet), [[2, 50]]);
        let tables = |mut waiting: Vec<i64>, seconds| {
            let waits = TableWaits::from(&Timeouts::default());
            take_tables(&mut waiting, 4, waits, |_| Duration::from_secs(seconds), may_meet)
        };
        assert_eq!(tables(vec![1, 2, 4, 5, 6], 0), [[1, 4, 5, 6]]);
        assert_eq!(tables(vec![1, 2, 4], 20), [vec![1, 4], vec![2]]);
    }

    #[test]
    fn the_closest_are_paired_first_and_the_gap_widens_with_waiting() {
        assert_eq!(pairs(vec![(1590, 0), (1500, 0), (1560, 0), (2000, 0)]), [[1560, 1590]]);
        assert_eq!(pairs(vec![(1500, 9), (2000, 0)]), [[0; 2]; 0]);
        assert_eq!(pairs(vec![(1500, 10), (2000, 0)]), [[1500, 2000]]);
    }
}
