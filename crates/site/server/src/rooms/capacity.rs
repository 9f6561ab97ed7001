//! How many rooms a node takes, which follows from how busy it is and how late its tasks run.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    runtime::Handle,
    time::{Instant, sleep_until},
};

use crate::sync::lock;

const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);
/// The recent samples cover 4 s, which is about the time from a room's opening until it is played in.
const RECENT: usize = 160;
/// All samples cover 32 s. That includes the cost of storing rounds, and evens out quiet moments.
const SAMPLES: usize = 8 * RECENT;
/// The lag is that of the recent sample which this many are later than, so a single stall is none.
const OUTLIERS: usize = RECENT / 20;
/// Beyond this lag, more rooms would soon delay the running matches.
const MAX_LAG: Duration = Duration::from_millis(5);
/// Lag stays low until a node is nearly full, and then soars. Utilization grows with the rooms, so it
/// tells in time how many fit. The rest of the time is for polling, the database and bursts.
const MAX_UTILIZATION: f64 = 0.8;

/// Limits on a node's rooms.
#[derive(Clone, Copy)]
pub struct RoomLimits {
    /// This many are taken at any load, since so few cannot be its cause.
    pub assured: usize,
    /// Beyond those, this many more are taken before their effect on the load has been measured.
    pub step: usize,
    /// No more than this many are taken.
    pub max: usize,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    /// How late a timer ran.
    lag: Duration,
    /// How long the runtime's average thread has run tasks since the sample before.
    busy: Duration,
    rooms: usize,
}

pub(crate) struct Capacity {
    limits: RoomLimits,
    samples: Mutex<VecDeque<Sample>>,
}

impl Capacity {
    pub(super) fn new(limits: RoomLimits) -> Arc<Self> {
        Arc::new(Self { limits, samples: Mutex::new([Sample::default(); SAMPLES].into()) })
    }

    /// Takes samples for as long as the node runs.
    pub(super) async fn watch(self: Arc<Self>, rooms: impl Fn() -> usize) {
        let runtime = Handle::current().metrics();
        let threads = runtime.num_workers();
        let busy_so_far = || {
            let times = (0..threads).map(|thread| runtime.worker_total_busy_duration(thread));
            times.sum::<Duration>() / threads as u32
        };
        let mut busy_before = busy_so_far();
        loop {
            let due = Instant::now() + SAMPLE_INTERVAL;
            sleep_until(due).await;
            let busy = busy_so_far() - busy_before;
            busy_before += busy;
            self.record(Sample { lag: due.elapsed(), busy, rooms: rooms() });
        }
    }

    fn record(&self, sample: Sample) {
        let mut samples = lock(&self.samples);
        samples.pop_front();
        samples.push_back(sample);
    }

    /// Returns how long a task has lately waited for its turn, at the 95th percentile.
    pub(crate) fn lag(&self) -> Duration {
        let mut lags = Vec::from_iter(lock(&self.samples).range(SAMPLES - RECENT..).map(|s| s.lag));
        *lags.select_nth_unstable(RECENT - 1 - OUTLIERS).1
    }

    /// Returns the share of the time in which the runtime has run tasks, from 0 to 1.
    pub(crate) fn utilization(&self) -> f64 {
        let samples = lock(&self.samples);
        let busy: Duration = samples.iter().map(|sample| sample.busy).sum();
        busy.div_duration_f64(samples.iter().map(|sample| SAMPLE_INTERVAL + sample.lag).sum())
    }

    /// Returns how many rooms would bring the utilization to its maximum.
    fn affordable(&self) -> usize {
        let rooms: usize = lock(&self.samples).iter().map(|sample| sample.rooms).sum();
        (rooms as f64 / SAMPLES as f64 * MAX_UTILIZATION / self.utilization()) as usize
    }

    /// Returns the most rooms that may be open now.
    pub(crate) fn limit(&self) -> usize {
        let RoomLimits { assured, step, max } = self.limits;
        let measured = lock(&self.samples)[SAMPLES - RECENT].rooms;
        let by_load = if self.lag() > MAX_LAG { 0 } else { self.affordable().min(measured + step) };
        by_load.max(assured).min(max)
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
        let lag = Duration::from_millis(lag_ms);
        (0..times).for_each(|_| capacity.record(Sample { lag, busy: lag, rooms }));
    }

    #[test]
    fn a_quick_node_takes_more_rooms_step_by_step_up_to_its_maximum() {
        let capacity = Capacity::new(LIMITS);
        for limit in [50, 70, 90, 100, 100] {
            sample(&capacity, RECENT - 1, 1, limit);
            assert_eq!((capacity.limit(), capacity.vacancies(limit)), (limit, 0));
            sample(&capacity, 1, 1, limit);
        }
    }

    #[test]
    fn a_node_stops_short_of_full_however_long_it_is_asked_and_however_slow_it_is() {
        for full_at in [400, 1000, 3000] {
            let capacity = Capacity::new(RoomLimits { assured: 250, step: 250, max: 5000 });
            let mut rooms = 0;
            for _ in 0..4 * SAMPLES {
                rooms = capacity.limit().max(rooms);
                let busy = SAMPLE_INTERVAL * rooms as u32 / full_at;
                capacity.record(Sample { lag: Duration::ZERO, busy, rooms });
            }
            let share = rooms as f64 / f64::from(full_at);
            assert!((share - MAX_UTILIZATION).abs() < 0.01, "{rooms} of {full_at}");
        }
    }

    #[test]
    fn a_lagging_node_takes_only_the_assured_rooms_until_it_has_recovered() {
        let capacity = Capacity::new(LIMITS);
        sample(&capacity, RECENT, 1, 60);
        sample(&capacity, 2, 500, 60);
        assert_eq!(capacity.vacancies(60), 40);
        sample(&capacity, 10, 30, 60);
        assert_eq!([capacity.vacancies(60), capacity.vacancies(49)], [0, 51]);
        sample(&capacity, RECENT, 1, 60);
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
        assert!(capacity.utilization() > 0.01);
    }
}
