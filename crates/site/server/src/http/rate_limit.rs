//! How much and how often. Limits by address leave room for a class of 40 behind one.

use std::{hash::Hash, num::NonZeroU32, ops::RangeInclusive, time::Duration};

use asobiba_api::ProblemCode;
use asobiba_store::Quota;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, RateLimiter};

use crate::{
    extract::Address,
    problem::{Answer, Refusal},
};

pub(crate) const MAX_REQUEST_BYTES: usize = 16 << 10;
pub(crate) const MAX_UPLOAD_BYTES: usize = 4 << 20;
pub(crate) const MAX_SOCKET_MESSAGE_BYTES: usize = 16 << 10;

/// The memory that records on their way in and out may hold.
pub(crate) const TRANSFER_BYTES: usize = 96 << 20;
pub(crate) const TRANSFER_BYTES_BY_ADDRESS: usize = 24 << 20;

pub(crate) const PLAYER_QUOTA: Quota = Quota { records: 5000, bytes: 32 << 20 };
pub(crate) const GUEST_QUOTA: Quota = Quota { records: 50, bytes: 2 << 20 };

/// Connections, and apart from those sockets.
pub(crate) const MAX_OPEN_BY_ADDRESS: usize = 500;
/// For a request's head to arrive, and for a connection to stay idle.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(15);
/// After this a connection takes no more requests, and has as long again for its last answer.
pub(crate) const ANSWER_TIME: Duration = Duration::from_secs(600);
const SLOWEST_BYTES_A_SECOND: usize = 32 << 10;
/// An upload is read no faster.
pub(crate) const FASTEST_BYTES_A_SECOND: f64 = 4e6;

const ROOMS_A_CORE: usize = 500;
pub(crate) const MAX_WATCHERS: usize = 500;
pub(crate) const MAX_FIRST_TO: u32 = 30;
pub(crate) const TURN_SECONDS: RangeInclusive<u32> = 5..=300;

pub(crate) fn usual_max_rooms() -> usize {
    ROOMS_A_CORE * std::thread::available_parallelism().map_or(1, usize::from)
}

/// For a body of at most so many bytes.
pub(crate) fn body_time(limit: usize) -> Duration {
    REQUEST_TIME + Duration::from_secs((limit / SLOWEST_BYTES_A_SECOND) as u64)
}

/// So many at once, and then one more every so many milliseconds.
fn rate(burst: u32, every_ms: u64) -> governor::Quota {
    let quota = governor::Quota::with_period(Duration::from_millis(every_ms));
    quota
        .zip(NonZeroU32::new(burst))
        .map(|(quota, burst)| quota.allow_burst(burst))
        .expect("neither is 0")
}

pub(crate) struct Limit<K: Clone + Eq + Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + Hash> Limit<K> {
    fn new(burst: u32, every_ms: u64) -> Self {
        Self(RateLimiter::keyed(rate(burst, every_ms)))
    }

    pub(crate) fn admit(&self, key: &K) -> Answer<()> {
        let refusal = |_| Refusal::new(ProblemCode::TooOften, "too many requests: wait a little");
        self.0.check_key(key).map_err(refusal)
    }
}

pub(crate) struct Limits {
    /// All that checks a password or a recovery code.
    pub(crate) attempts: Limit<Address>,
    /// The same for one account, which no one elsewhere can use up.
    pub(crate) guesses: Limit<(Address, i64)>,
    /// In place of those two, by its token, for a browser that has logged in to the account before.
    pub(crate) own_guesses: Limit<(String, i64)>,
    /// For all such browsers at an address, since each log-in can make another.
    pub(crate) own_attempts: Limit<(Address, i64)>,
    pub(crate) registrations: Limit<Address>,
    pub(crate) guests: Limit<Address>,
    pub(crate) sockets: Limit<Address>,
    pub(crate) rooms_by_address: Limit<Address>,
    /// Requests that replay or convert a record.
    pub(crate) replays: Limit<Address>,
    /// By user.
    pub(crate) uploads: Limit<i64>,
    pub(crate) tickets: Limit<i64>,
    pub(crate) rooms: Limit<i64>,
    pub(crate) exports: Limit<i64>,
}

impl Limits {
    pub(crate) fn new() -> Self {
        Self {
            attempts: Limit::new(200, 2000),
            guesses: Limit::new(10, 30_000),
            own_guesses: Limit::new(10, 30_000),
            own_attempts: Limit::new(50, 10_000),
            registrations: Limit::new(150, 30_000),
            guests: Limit::new(200, 5000),
            sockets: Limit::new(600, 100),
            rooms_by_address: Limit::new(150, 5000),
            replays: Limit::new(1000, 100),
            uploads: Limit::new(60, 2000),
            tickets: Limit::new(60, 1000),
            rooms: Limit::new(10, 60_000),
            exports: Limit::new(3, 60_000),
        }
    }

    /// Forgets those whose allowance is whole again.
    pub(crate) fn sweep(&self) {
        let by_address = [
            &self.attempts,
            &self.registrations,
            &self.guests,
            &self.sockets,
            &self.rooms_by_address,
            &self.replays,
        ];
        by_address.iter().for_each(|limit| limit.0.retain_recent());
        let by_user = [&self.uploads, &self.tickets, &self.rooms, &self.exports];
        by_user.iter().for_each(|limit| limit.0.retain_recent());
        [&self.guesses, &self.own_attempts].iter().for_each(|limit| limit.0.retain_recent());
        self.own_guesses.0.retain_recent();
    }
}

/// For one socket. A round takes about 25 messages a second, and an outage delivers them in a heap.
pub(crate) fn binary_messages() -> DefaultDirectRateLimiter {
    RateLimiter::direct(rate(1000, 10))
}

pub(crate) fn text_messages() -> DefaultDirectRateLimiter {
    RateLimiter::direct(rate(60, 100))
}
