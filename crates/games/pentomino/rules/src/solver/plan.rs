//! Chooses a fill order for each opening, and cuts the search into jobs.

use super::{
    Goal,
    exact_cover::{Candidate, ExactCover},
    fill_order::{FillOrder, Node},
    openings::{Opening, openings},
    path::Path,
};
use crate::{Placement, Transform};

/// The number of nodes that an estimate keeps at each depth.
const SAMPLE: usize = 48;
/// An opening with fewer steps than this is finished sooner than a better order could be found.
const CHEAP_OPENING_STEPS: u64 = 20_000;
const STEPS_PER_JOB: u64 = 200_000;
/// An opening is not split further once it has this many jobs.
const MAX_JOBS: u64 = 200;

pub(super) struct Job<const C: usize, const S: usize, T> {
    pub(super) opening: usize,
    pub(super) node: Node<C, S>,
    pub(super) path: T,
    /// The job's estimated number of steps, which is never 0.
    pub(super) share: u64,
}

pub(super) struct Plan<const C: usize, const S: usize, T> {
    pub(super) cover: ExactCover,
    fill_orders: Vec<FillOrder<C, S>>,
    /// Each opening, with the index of its fill order.
    openings: Vec<(Opening, usize)>,
    pub(super) jobs: Vec<Job<C, S, T>>,
}

impl<const C: usize, const S: usize, T: Path> Plan<C, S, T> {
    pub(super) fn new(cover: ExactCover, goal: Goal) -> Self {
        // Trying every order takes longer than finding one solution.
        let transforms = Transform::all(true).take(if goal == Goal::FindOne { 2 } else { 8 });
        let (mut fill_orders, mut chosen, mut jobs) = (Vec::new(), Vec::new(), Vec::new());
        for (number, opening) in openings(&cover).into_iter().enumerate() {
            let mut best = (u64::MAX, 0);
            for (at, transform) in transforms.clone().enumerate() {
                if at == fill_orders.len() {
                    fill_orders.push(FillOrder::new(&cover, transform));
                }
                best = best
                    .min((estimate(&fill_orders[at], fill_orders[at].start(&cover, &opening)), at));
                if best.0 < CHEAP_OPENING_STEPS {
                    break;
                }
            }
            let (steps, fill_order) = (best.0, &fill_orders[best.1]);
            let parts = split(
                fill_order,
                fill_order.start(&cover, &opening),
                (steps / STEPS_PER_JOB).min(MAX_JOBS),
            );
            let share = steps / parts.len().max(1) as u64 + 1;
            jobs.extend(parts.into_iter().map(|(node, path)| Job {
                opening: number,
                node,
                path,
                share,
            }));
            chosen.push((opening, best.1));
        }
        Self { cover, fill_orders, openings: chosen, jobs }
    }

    pub(super) fn fill_order(&self, opening: usize) -> &FillOrder<C, S> {
        &self.fill_orders[self.openings[opening].1]
    }

    pub(super) fn weight(&self, opening: usize) -> u64 {
        self.openings[opening].0.weight
    }

    pub(super) fn solution(&self, opening: usize, path: T) -> Vec<Placement> {
        let (cover, fill_order, opening) =
            (&self.cover, self.fill_order(opening), &self.openings[opening].0);
        let mut free = fill_order.start(cover, opening).free;
        let rest = path.variants().into_iter().map(|variant| {
            let ([kind, copy, _], (numbered, area)) =
                (fill_order.variants[variant], fill_order.area(free, variant));
            free = free - numbered;
            (kind, copy, area)
        });
        let all = opening
            .candidate
            .map(|Candidate { kind, area, .. }| (kind, 0, area))
            .into_iter()
            .chain(rest);
        all.map(|(kind, copy, area)| cover.placement(cover.kinds[kind].pieces[copy], area))
            .collect()
    }
}

/// Estimates the size of a tree by Knuth's method, with many probes at once.
fn estimate<const C: usize, const S: usize>(
    fill_order: &FillOrder<C, S>,
    start: Node<C, S>,
) -> u64 {
    const ONE: u64 = 256;
    /// This is far more than any search that ends, and low enough that sums do not overflow.
    const MAX_ESTIMATE: u64 = 1 << 44;
    let (tables, mut level, mut weight, mut steps) = (fill_order.tables(), vec![start], ONE, 0);
    let mut next = Vec::new();
    while !level.is_empty() {
        for node in level.drain(..).flat_map(Node::single_tries) {
            let (free, variants, is_viable) = tables.step(node);
            if is_viable {
                let child = tables.node(free, variants);
                if !child.untried.is_empty() {
                    next.push(child);
                }
            }
            steps += weight;
        }
        let kept = next.len().min(SAMPLE);
        level.extend((0..kept).map(|at| next[(2 * at + 1) * next.len() / (2 * kept)]));
        weight = (weight * next.len() as u64 / kept.max(1) as u64).min(MAX_ESTIMATE);
        next.clear();
    }
    (steps / ONE).min(MAX_ESTIMATE)
}

/// Expands the tree level by level, until it has `wanted` nodes or all of them are solutions.
fn split<const C: usize, const S: usize, T: Path>(
    fill_order: &FillOrder<C, S>,
    start: Node<C, S>,
    wanted: u64,
) -> Vec<(Node<C, S>, T)> {
    let (tables, mut parts) = (fill_order.tables(), vec![(start, T::EMPTY)]);
    while (parts.len() as u64) < wanted && parts.iter().any(|(node, _)| !node.free.is_empty()) {
        let children = |(node, path): (Node<C, S>, T)| {
            node.single_tries().filter_map(move |one| {
                let (free, variants, is_viable) = fill_order.tables().step(one);
                is_viable.then(|| (free, variants, path.pushed(one.untried.first())))
            })
        };
        parts = parts
            .into_iter()
            .flat_map(children)
            .map(|(free, variants, path)| (tables.node(free, variants), path))
            .collect();
    }
    parts
}
