//! The sequential probability ratio test, over pairs of games with the seats swapped.

use std::str::FromStr;

use serde::Serialize;

/// ln(0.95 / 0.05): either verdict is wrong at most once in twenty times.
const BOUND: f64 = 2.944;
/// A pseudo-count for each kind of pair, so that a few equal results do not pass for certainty.
const PRIOR: f64 = 0.5;

/// Decides whether the first engine's lead is the lower or the higher of two Elo differences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt([f64; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Lower,
    Higher,
    Undecided,
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        let both = text.split_once(',').and_then(|(low, high)| elo(low).zip(elo(high)));
        let (low, high) = both
            .filter(|(low, high)| low < high)
            .ok_or("give two Elo differences within 1000, the lower first, such as 0,30")?;
        Ok(Self([low, high]))
    }
}

impl Sprt {
    /// `pairs` counts those in which the first engine won no game, one and both.
    pub(crate) fn verdict(self, pairs: [usize; 3]) -> Verdict {
        let [lost, split, won] = pairs.map(|count| count as f64 + PRIOR);
        let all = lost + split + won;
        let mean = (split / 2.0 + won) / all;
        let variance = (split / 4.0 + won) / all - mean * mean;
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        match all * (high - low) * (2.0 * mean - low - high) / (2.0 * variance) {
            BOUND.. => Verdict::Higher,
            ratio if ratio <= -BOUND => Verdict::Lower,
            _ => Verdict::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use asobiba_core::{Rng, Seed, Stream};

    use super::*;

    #[test]
    fn errs_about_once_in_twenty_times_at_either_bound() {
        let (sprt, mut rng) = (Sprt([0.0, 70.4]), Rng::new(Seed::from(1), Stream::Tiebreak));
        for (percent, wrong) in [(50, Verdict::Higher), (60, Verdict::Lower)] {
            let mut trial = || {
                let mut pairs = [0; 3];
                while sprt.verdict(pairs) == Verdict::Undecided {
                    pairs[usize::from(rng.chance(percent)) + usize::from(rng.chance(percent))] += 1;
                }
                sprt.verdict(pairs)
            };
            let errors = (0..1000).filter(|_| trial() == wrong).count();
            assert!((25..70).contains(&errors), "{errors}");
        }
    }
}
