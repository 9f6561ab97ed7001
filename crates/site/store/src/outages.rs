//! When the site last failed someone.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

#[derive(Clone, Debug, Default)]
pub struct Outages(Arc<Mutex<Option<Instant>>>);

impl Outages {
    pub fn note(&self) {
        *self.0.lock().expect("nothing panics under the lock") = Some(Instant::now());
    }

    pub fn any_within(&self, time: Duration) -> bool {
        self.0.lock().expect("nothing panics under the lock").is_some_and(|at| at.elapsed() <= time)
    }
}
