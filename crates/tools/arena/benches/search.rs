//! Measures how well the timed searches keep to their limit, and what a second thread adds.
//!
//! Two cores may be halves of one, so two separate searches at once show the most that a second
//! thread could add on this machine. The three setups alternate on each position, since speed
//! drifts.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use asobiba_arena::questions;
use asobiba_core::{Cpu, on_threads};
use asobiba_puyo_engine::{self as puyo, Level};
use asobiba_stacker_engine as stacker;

const POSITIONS: usize = 100;
/// Each time limit, with the step between the positions that it is measured on.
const TIMES: [(Duration, usize); 2] =
    [(Duration::from_millis(50), 1), (Duration::from_millis(200), 4)];

fn measure<P: Sync>(
    name: &str,
    positions: &[P],
    search: impl Fn(&P, NonZero<usize>, Duration) -> u64 + Sync,
) {
    let [one, two] = [1, 2].map(|threads| NonZero::new(threads).unwrap());
    for (time, step) in TIMES {
        let (mut nodes, mut times) = ([0; 3], Vec::new());
        for position in positions.iter().step_by(step) {
            let start = Instant::now();
            nodes[0] += search(position, one, time);
            times.push(100.0 * start.elapsed().div_duration_f64(time));
            nodes[1] += search(position, two, time);
            nodes[2] += on_threads(two, || search(position, one, time)).iter().sum::<u64>();
        }
        times.sort_by(f64::total_cmp);
        let [median, longest] = [times[times.len() / 2], times[times.len() - 1]];
        let [single, shared, separate] = nodes.map(|count| count as f64 / times.len() as f64);
        println!(
            "{name}: {single:.0} nodes in {time:?}, of which it takes {median:.0}% and at most {longest:.0}%; \
             {:.2} times as many on two threads, and {:.2} times in two searches",
            shared / single,
            separate / single
        );
    }
}

fn main() {
    let think = |position: &puyo::Position, threads, time| {
        let options =
            puyo::SearchOptions { threads, ..Default::default() }.with_time_limit(Some(time));
        puyo::think(position, Level::TOP, &options).nodes
    };
    let asked = questions::<puyo::Bot>(puyo::Bot::LEVELS, POSITIONS).into_iter();
    let mut positions = Vec::from_iter(asked.map(|question| question.position));
    measure("puyo, versus", &positions, think);
    for position in &mut positions {
        position.opponent = None;
        position.garbage = 0;
    }
    measure("puyo, solo", &positions, think);
    let asked = questions::<stacker::Bot>(stacker::Bot::LEVELS, POSITIONS);
    measure("stacker", &asked, |question, threads, time| {
        let options =
            stacker::SearchOptions { threads, ..stacker::SearchOptions::with_time_limit(time) };
        stacker::think(&question.position, &options).nodes
    });
}
