//! The clients' measurements.

use std::{cell::RefCell, collections::BTreeMap, fmt, time::Duration};

#[derive(Default)]
pub(crate) struct Counts {
    /// The times from one player sending inputs to the other receiving them.
    pub(crate) relays: Vec<Duration>,
    /// Snapshots in the middle of a round, by which the server corrects a client.
    pub(crate) corrections: u64,
    /// The bytes a second that a player in a large room received, for each player and few seconds.
    pub(crate) traffic: Vec<f64>,
    pub(crate) pauses: u64,
    pub(crate) lost_sockets: u64,
    /// The times from asking for a room to being told that the server is busy.
    pub(crate) refusals: Vec<Duration>,
    /// The number of responses to other requests, by status.
    pub(crate) answers: BTreeMap<u16, u64>,
}

#[derive(Default)]
pub(crate) struct Stats(RefCell<Counts>);

impl Stats {
    pub(crate) fn record(&self, change: impl FnOnce(&mut Counts)) {
        change(&mut self.0.borrow_mut());
    }

    /// Returns the counts since the last call.
    pub(crate) fn take(&self) -> Counts {
        let mut counts = self.0.take();
        counts.relays.sort_unstable();
        counts.refusals.sort_unstable();
        counts
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { relays, corrections, pauses, lost_sockets, refusals, answers, traffic } = self;
        if let Some(most) = traffic.iter().copied().reduce(f64::max) {
            let mean = traffic.iter().sum::<f64>() / traffic.len() as f64;
            write!(f, "in a large room a player receives {mean:.0} B/s, and at most {most:.0}; ")?;
        }
        if relays.is_empty() {
            return write!(f, "{lost_sockets} lost sockets");
        }
        let rank =
            |times: &[Duration], rank: usize| times[times.len() * rank / 1000].as_secs_f64() * 1e3;
        if !refusals.is_empty() {
            let [median, p99] = [500, 990].map(|at| rank(refusals, at));
            write!(
                f,
                "{} rooms refused: median {median:.1} ms, p99 {p99:.1} ms; ",
                refusals.len()
            )?;
        }
        let [median, p99, p999] = [500, 990, 999].map(|at| rank(relays, at));
        write!(
            f,
            "{} inputs: median {median:.1} ms, p99 {p99:.1} ms, p99.9 {p999:.1} ms; \
             {corrections} corrections, {pauses} pauses, {lost_sockets} lost sockets; other answers {answers:?}",
            relays.len()
        )
    }
}
