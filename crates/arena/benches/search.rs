//! How the timed searches keep to their time, and what a second thread adds to them.
//!
//! Two cores may be halves of one, so two separate searches at once show the most that a second
//! thread could add on this machine. The ways take turns on each position, since speed drifts.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use asobiba_arena::questions;
use asobiba_core::{Cpu, on_threads};
use asobiba_puyo_engine::{self as puyo, Level};
use asobiba_stacker_engine as stacker;

const TIME: Duration = Duration::from_millis(50);
const POSITIONS: usize = 100;

fn measure<P: Sync>(
    name: &str,
    positions: &[P],
    search: impl Fn(&P, NonZero<usize>) -> u64 + Sync,
) {
    let [one, two] = [1, 2].map(|threads| NonZero::new(threads).unwrap());
    let (mut nodes, mut times) = ([0; 3], Vec::new());
    for position in positions {
        let start = Instant::now();
        nodes[0] += search(position, one);
        times.push(start.elapsed().div_duration_f64(TIME));
        nodes[1] += search(position, two);
        nodes[2] += on_threads(two, || search(position, one)).iter().sum::<u64>();
    }
    times.sort_by(f64::total_cmp);
    let [median, longest] = [times[times.len() / 2], times[times.len() - 1]].map(|x| 100.0 * x);
    let [single, shared, separate] = nodes.map(|count| count as f64 / positions.len() as f64);
    println!(
        "{name}: {single:.0} nodes in {TIME:?}, of which it takes {median:.0}% and at most {longest:.0}%; \
         {:.2} times as many on two threads, and {:.2} times in two searches",
        shared / single,
        separate / single
    );
}

fn main() {
    let think = |position: &puyo::Position, threads| {
        let effort = puyo::Effort { threads, ..Default::default() }.lasting(Some(TIME));
        puyo::think(position, Level::TOP, &effort).nodes
    };
    let asked = questions::<puyo::Pilot>(puyo::Pilot::LEVELS, POSITIONS).into_iter();
    let mut positions = Vec::from_iter(asked.map(|question| question.position));
    measure("puyo, versus", &positions, think);
    positions.iter_mut().for_each(|one| (one.opponent, one.garbage) = (None, 0));
    measure("puyo, solo", &positions, think);
    let asked = questions::<stacker::Pilot>(stacker::Pilot::LEVELS, POSITIONS);
    measure("stacker", &asked, |question, threads| {
        let effort = stacker::Effort { threads, ..stacker::Effort::lasting(TIME) };
        stacker::think(&question.position, &effort).nodes
    });
}
