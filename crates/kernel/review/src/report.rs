//! One seat's verdicts at a glance.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::{Grade, Verdict};

/// A move with this loss is half accurate.
const HALF_LOSS: u32 = 100;
const MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Report {
    /// In tenths of a percent. `None` if there was nothing to choose.
    pub accuracy: Option<u32>,
    /// The moves that mattered most, by their numbers and in their order: the worst, and failing
    /// those the ones at which the outlook swung furthest.
    pub moments: Vec<usize>,
}

impl Report {
    /// Takes a seat's moves in order, with `None` for those that are not judged.
    pub fn of(verdicts: &[Option<Verdict>]) -> Self {
        let judged =
            || (1..).zip(verdicts).filter_map(|(number, one)| Some((number, one.as_ref()?)));
        let chosen = || judged().filter(|(_, verdict)| verdict.grade != Grade::Forced);
        let accuracy = |loss: u32| 1000 * HALF_LOSS.pow(2) / (HALF_LOSS.pow(2) + loss.pow(2));
        let sum: u32 = chosen().map(|(_, verdict)| accuracy(verdict.loss)).sum();

        let mut before = None;
        let mut weighed =
            Vec::from_iter(judged().map(|(number, &Verdict { grade, loss, outlook, .. })| {
                let swing = before.replace(outlook).map_or(0, |before| outlook.abs_diff(before));
                (Reverse((if grade.is_marked() { loss } else { 0 }, swing)), number)
            }));
        weighed.sort_unstable();
        // A chance that is missed twice running is one moment.
        let mut moments: Vec<usize> = Vec::new();
        for gap in [2, 1] {
            for &(_, number) in &weighed {
                if moments.len() < MOMENTS && moments.iter().all(|one| one.abs_diff(number) >= gap)
                {
                    moments.push(number);
                }
            }
        }
        moments.sort_unstable();
        Self { accuracy: sum.checked_div(chosen().count() as u32), moments }
    }
}
