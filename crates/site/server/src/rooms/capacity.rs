//! How many rooms a node takes, which follows from how late its tasks run.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::time::{Instant, sleep_until};

use crate::sync::lock;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);
/// The samples cover 4 s, which is about the time from a room's opening until it is played in.
const SAMPLES: usize = 160;
/// The lag is that of the sample which this many are later than, so a single stall is none.
const OUTLIERS: usize = SAMPLES / 20;
/// Beyond this lag, more rooms would soon delay the running matches.
const MAX_LAG: Duration = Duration::from_millis(5);

/// Limits on a node's rooms.
#[derive(Clone, Copy)]
pub struct RoomLimits {
    /// This many are taken at any lag, since so few cannot be its cause.
    pub assured: usize,
    /// Beyond those, this many more are taken before their effect on the lag has been measured.
    pub step: usize,
    /// No more than this many are taken.
    pub max: usize,
}

pub(crate) struct Capacity {
    limits: RoomLimits,
    /// How late a timer ran, and how many rooms were open then.
    samples: Mutex<VecDeque<(Duration, usize)>>,
}

impl Capacity {
    pub(super) fn new(limits: RoomLimits) -> Arc<Self> {
        Arc::new(Self { limits, samples: Mutex::new([(Duration::ZERO, 0); SAMPLES].into()) })
    }

    /// Measures the lag for as long as the node runs.
    pub(super) async fn watch(self: Arc<Self>, rooms: impl Fn() -> usize) {
        loop {
            let due = Instant::now() + SAMPLE_INTERVAL;
            sleep_until(due).await;
            self.record(due.elapsed(), rooms());
        }
    }

    fn record(&self, lag: Duration, rooms: usize) {
        let mut samples = lock(&self.samples);
        samples.pop_front();
        samples.push_back((lag, rooms));
    }

    /// Returns how long a task has lately waited for its turn, at the 95th percentile.
    pub(crate) fn lag(&self) -> Duration {
        let mut lags = Vec::from_iter(lock(&self.samples).iter().map(|&(lag, _)| lag));
        *lags.select_nth_unstable(SAMPLES - 1 - OUTLIERS).1
    }

    /// Returns the most rooms that may be open now.
    pub(crate) fn limit(&self) -> usize {
        let RoomLimits { assured, step, max } = self.limits;
        let measured = lock(&self.samples)[0].1;
        let by_lag = if self.lag() > MAX_LAG { 0 } else { measured + step };
        by_lag.max(assured).min(max)
    }

    /// Returns how many more rooms the node could come to hold. It is 0 while it takes none.
    pub(super) fn vacancies(&self, rooms: usize) -> usize {
        if rooms < self.limit() { self.limits.max - rooms } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMITS: RoomLimits = RoomLimits { assured: 50, step: 20, max: 100 };

    fn sample(capacity: &Capacity, times: usize, lag_ms: u64, rooms: usize) {
        (0..times).for_each(|_| capacity.record(Duration::from_millis(lag_ms), rooms));
    }

    #[test]
    fn a_quick_node_takes_more_rooms_step_by_step_up_to_its_maximum() {
        let capacity = Capacity::new(LIMITS);
        for limit in [50, 70, 90, 100, 100] {
            sample(&capacity, SAMPLES - 1, 1, limit);
            assert_eq!((capacity.limit(), capacity.vacancies(limit)), (limit, 0));
            sample(&capacity, 1, 1, limit);
        }
    }

    #[test]
    fn a_lagging_node_takes_only_the_assured_rooms_until_it_has_recovered() {
        let capacity = Capacity::new(LIMITS);
        sample(&capacity, SAMPLES, 1, 60);
        sample(&capacity, 2, 500, 60);
        assert_eq!(capacity.vacancies(60), 40);
        sample(&capacity, 10, 30, 60);
        assert_eq!([capacity.vacancies(60), capacity.vacancies(49)], [0, 51]);
        sample(&capacity, SAMPLES, 1, 60);
        assert_eq!(capacity.vacancies(60), 40);
    }

    #[tokio::test]
    async fn a_runtime_that_is_kept_busy_is_seen_to_lag() {
        let capacity = Capacity::new(LIMITS);
        tokio::spawn(capacity.clone().watch(|| 60));
        for _ in 0..3 * OUTLIERS {
            std::thread::sleep(SAMPLE_INTERVAL + 2 * MAX_LAG);
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        assert!(capacity.lag() > MAX_LAG && capacity.vacancies(60) == 0);
    }
}
