//! Remembers when the site last failed, so that no one loses rating because of an outage.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

#[derive(Clone, Debug, Default)]
pub struct Outages(Arc<Mutex<Option<Instant>>>);

impl Outages {
    pub fn record(&self) {
        *self.0.lock().expect("nothing panics under the lock") = Some(Instant::now());
    }

    pub fn any_within(&self, time: Duration) -> bool {
        self.0.lock().expect("nothing panics under the lock").is_some_and(|at| at.elapsed() <= time)
    }
}
