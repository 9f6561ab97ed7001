//! A proportion of games, with its confidence interval.

use std::fmt;

use serde::Serialize;

/// Standard deviations for 95% confidence.
pub(crate) const Z_95: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Proportion {
    pub count: usize,
    pub games: usize,
    pub rate: f64,
    /// Wilson's 95% interval, which stays accurate near 0 and 1.
    pub interval: [f64; 2],
}

impl Proportion {
    pub fn new(count: usize, games: usize) -> Self {
        let n = games as f64;
        let rate = count as f64 / n;
        let centre = rate + Z_95 * Z_95 / (2.0 * n);
        let spread = Z_95 * (rate * (1.0 - rate) / n + Z_95 * Z_95 / (4.0 * n * n)).sqrt();
        let bound =
            |side: f64| ((centre + side * spread) / (1.0 + Z_95 * Z_95 / n)).clamp(0.0, 1.0);
        Self { count, games, rate, interval: [bound(-1.0), bound(1.0)] }
    }
}

/// Returns the rating difference that a win rate implies, or `None` for a clean sweep.
pub(crate) fn elo(rate: f64) -> Option<f64> {
    (1e-9..1.0 - 1e-9).contains(&rate).then(|| 400.0 * (rate / (1.0 - rate)).log10())
}

impl fmt::Display for Proportion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rate, low, high] = [self.rate, self.interval[0], self.interval[1]].map(|x| 100.0 * x);
        let (Self { count, games, .. }, digits) = (self, f.precision().unwrap_or(0));
        write!(f, "{count} of {games} = {rate:.digits$}% (95%: {low:.digits$}–{high:.digits$})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_textbook_intervals() {
        assert_eq!(Proportion::new(80, 100).to_string(), "80 of 100 = 80% (95%: 71–87)");
        assert_eq!(Proportion::new(10, 10).to_string(), "10 of 10 = 100% (95%: 72–100)");
        assert_eq!(elo(0.75).map(f64::round), Some(191.0));
        assert_eq!(
            Proportion::new(10, 10).interval.map(|rate| elo(rate).map(f64::round)),
            [Some(166.0), None]
        );
    }
}
