//! Rate limits. Each feature has its own. Those by address allow for a class of 40 behind one address.

use std::{hash::Hash, num::NonZeroU32, time::Duration};

use asobiba_api::ProblemCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{ApiError, ApiResult};

/// Allows a burst of `burst` requests, and refills one every `refill_ms` milliseconds.
pub(crate) fn quota(burst: u32, refill_ms: u64) -> Quota {
    let quota = Quota::with_period(Duration::from_millis(refill_ms)).expect("the period is not 0");
    quota.allow_burst(NonZeroU32::new(burst).expect("the burst is not 0"))
}

/// A separate [`quota`] for each key.
pub(crate) struct RateLimit<K: Clone + Eq + Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + Hash> RateLimit<K> {
    pub(crate) fn new(burst: u32, refill_ms: u64) -> Self {
        Self(RateLimiter::keyed(quota(burst, refill_ms)))
    }

    /// Counts one request, and fails if the key's quota is used up.
    pub(crate) fn check(&self, key: &K) -> ApiResult<()> {
        let error = |_| ApiError::new(ProblemCode::TooOften, "too many requests: wait a little");
        self.0.check_key(key).map_err(error)
    }

    /// Forgets the keys whose quota has been refilled completely.
    pub(crate) fn prune(&self) {
        self.0.retain_recent();
    }
}
