//! The numbers by which a player's progress is followed.

use std::collections::BTreeMap;

use serde::Serialize;

/// One seat's figures in one round, by name. The server and the browser store them, so a name keeps
/// its meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figures(BTreeMap<&'static str, f64>);

impl Figures {
    /// Adds a whole number, if there is one.
    pub(crate) fn count(mut self, name: &'static str, count: Option<u32>) -> Self {
        self.0.extend(count.map(|count| (name, count.into())));
        self
    }

    /// Adds `amount / per` to two decimals, unless `per` is zero.
    pub(crate) fn ratio(mut self, name: &'static str, amount: u32, per: f64) -> Self {
        if per > 0.0 {
            self.0.insert(name, (f64::from(amount) / per * 100.0).round() / 100.0);
        }
        self
    }
}
