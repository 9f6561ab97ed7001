//! Who plays whom in quick match.

use std::time::Duration;

/// Where someone without a rating is taken to stand.
pub(super) const UNRATED: i64 = 1500;
/// The gap in rating that is accepted at once, and how much more with each second of waiting.
const FIRST_GAP: i64 = 100;
const GAP_A_SECOND: i64 = 40;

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
    fn the_closest_are_paired_first_and_the_gap_widens_with_waiting() {
        assert_eq!(pairs(vec![(1590, 0), (1500, 0), (1560, 0), (2000, 0)]), [[1560, 1590]]);
        assert_eq!(pairs(vec![(1500, 9), (2000, 0)]), [[0; 2]; 0]);
        assert_eq!(pairs(vec![(1500, 10), (2000, 0)]), [[1500, 2000]]);
    }
}
