//! A summary of one seat's verdicts.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::{Grade, Verdict};

/// A move with this loss counts as 50% accurate.
const HALF_LOSS: u32 = 100;
/// In the harmonic mean, no move counts as less accurate than this.
const LEAST_ACCURACY: u32 = 100;
const MAX_MOMENTS: usize = 3;

/// A summary of one seat's verdicts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Report {
    /// The accuracy in tenths of a percent, or `None` if every move was forced. It lies halfway
    /// between the moves' mean and their harmonic mean, so that a few ruinous moves weigh on it.
    pub accuracy: Option<u32>,
    /// The numbers of the moves that mattered most, in order. These are the worst marked moves, and
    /// failing those, the ones at which the outlook swung furthest.
    pub moments: Vec<usize>,
}

impl Report {
    /// Sums up a seat's verdicts, which are in order, with `None` for each move that was skipped.
    pub fn new<R>(verdicts: &[Option<Verdict<R>>]) -> Self {
        let judged =
            || (1..).zip(verdicts).filter_map(|(number, one)| Some((number, one.as_ref()?)));
        let unforced = || judged().filter(|(_, verdict)| verdict.grade != Grade::Forced);
        let accuracy = |loss: u32| 1000 * HALF_LOSS.pow(2) / (HALF_LOSS.pow(2) + loss.pow(2));
        let (each, count) =
            (|| unforced().map(|(_, verdict)| accuracy(verdict.loss)), unforced().count() as u32);
        let inverses: u64 = each().map(|one| 1_000_000 / u64::from(one.max(LEAST_ACCURACY))).sum();
        let harmonic = (1_000_000 * u64::from(count)).checked_div(inverses);
        let accuracy = harmonic.map(|harmonic| (each().sum::<u32>() / count + harmonic as u32) / 2);

        let mut before = None;
        let mut ranked =
            Vec::from_iter(judged().map(|(number, &Verdict { grade, loss, outlook, .. })| {
                let swing = before.replace(outlook).map_or(0, |before| outlook.abs_diff(before));
                (Reverse((if grade.is_marked() { loss } else { 0 }, swing)), number)
            }));
        ranked.sort_unstable();
        // A chance that is missed twice running is one moment, so a marked move beside another comes
        // after the other marked ones.
        let mut moments: Vec<usize> = Vec::new();
        for (least_loss, gap) in [(1, 2), (1, 1), (0, 2), (0, 1)] {
            for &(Reverse((loss, _)), number) in &ranked {
                if moments.len() < MAX_MOMENTS
                    && loss >= least_loss
                    && moments.iter().all(|one| one.abs_diff(number) >= gap)
                {
                    moments.push(number);
                }
            }
        }
        moments.sort_unstable();
        Self { accuracy, moments }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Step;

    #[test]
    fn a_report_ignores_forced_moves_and_picks_the_worst_moves_that_are_not_adjacent() {
        let verdict = |(grade, loss)| {
            Some(Verdict::<()> { grade, loss, outlook: 500, played: Step::default(), advice: None })
        };
        let (best, forced) = ((Grade::Best, 0), (Grade::Forced, 0));
        let moves = [
            best,
            (Grade::Blunder, 300),
            (Grade::Blunder, 200),
            best,
            (Grade::Mistake, 100),
            forced,
            (Grade::Inaccuracy, 50),
        ];
        let verdicts = Vec::from_iter(moves.map(verdict).into_iter().chain([None]));
        // The unforced moves are 100, 10, 20, 100, 50 and 80% accurate. Their mean is 60%,
        // and their harmonic mean 29.6%.
        assert_eq!(Report::new(&verdicts), Report { accuracy: Some(448), moments: vec![2, 5, 7] });
        let adjacent =
            [best, best, best, (Grade::Mistake, 100), (Grade::Blunder, 1000)].map(verdict);
        assert_eq!(Report::new(&adjacent).moments, [1, 4, 5]);
        assert_eq!(Report::new(&[verdict(forced)]).accuracy, None);
    }
}
