//! A search cut into jobs, each in the order of cells that suits its opening.

use super::{
    Aim,
    cover::{Cover, Spot},
    openings::{Opening, openings},
    scan::{Node, Scan},
    trail::Trail,
};
use crate::{Placement, Transform};

/// Nodes kept at each depth of an estimate.
const SAMPLE: usize = 48;
/// An opening with fewer steps than this is done before a better order could be found.
const WORTH_CHOOSING: u64 = 20_000;
const STEPS_A_JOB: u64 = 200_000;
/// For an opening. It may get one more level of them.
const MOST_JOBS: u64 = 200;

pub(super) struct Job<const C: usize, const S: usize, T> {
    pub(super) opening: usize,
    pub(super) node: Node<C, S>,
    pub(super) trail: T,
    /// Of the whole search, by the estimate. It is never 0.
    pub(super) share: u64,
}

pub(super) struct Plan<const C: usize, const S: usize, T> {
    pub(super) cover: Cover,
    scans: Vec<Scan<C, S>>,
    /// Each with its scan.
    openings: Vec<(Opening, usize)>,
    pub(super) jobs: Vec<Job<C, S, T>>,
}

impl<const C: usize, const S: usize, T: Trail> Plan<C, S, T> {
    pub(super) fn new(cover: Cover, aim: Aim) -> Self {
        // Trying every order takes longer than finding one solution.
        let transforms = Transform::all(true).take(if aim == Aim::FindOne { 2 } else { 8 });
        let (mut scans, mut chosen, mut jobs) = (Vec::new(), Vec::new(), Vec::new());
        for (number, opening) in openings(&cover).into_iter().enumerate() {
            let mut best = (u64::MAX, 0);
            for (at, transform) in transforms.clone().enumerate() {
                if at == scans.len() {
                    scans.push(Scan::new(&cover, transform));
                }
                best = best.min((estimate(&scans[at], scans[at].start(&cover, &opening)), at));
                if best.0 < WORTH_CHOOSING {
                    break;
                }
            }
            let (steps, scan) = (best.0, &scans[best.1]);
            let parts =
                split(scan, scan.start(&cover, &opening), (steps / STEPS_A_JOB).min(MOST_JOBS));
            let share = steps / parts.len().max(1) as u64 + 1;
            jobs.extend(parts.into_iter().map(|(node, trail)| Job {
                opening: number,
                node,
                trail,
                share,
            }));
            chosen.push((opening, best.1));
        }
        Self { cover, scans, openings: chosen, jobs }
    }

    pub(super) fn scan(&self, opening: usize) -> &Scan<C, S> {
        &self.scans[self.openings[opening].1]
    }

    pub(super) fn weight(&self, opening: usize) -> u64 {
        self.openings[opening].0.weight
    }

    pub(super) fn solution(&self, opening: usize, trail: T) -> Vec<Placement> {
        let (cover, scan, opening) = (&self.cover, self.scan(opening), &self.openings[opening].0);
        let mut free = scan.start(cover, opening).free;
        let rest = trail.slots().into_iter().map(|slot| {
            let ([kind, copy, _], (numbered, area)) = (scan.slots[slot], scan.area(free, slot));
            free = free - numbered;
            (kind, copy, area)
        });
        let all =
            opening.spot.map(|Spot { kind, area, .. }| (kind, 0, area)).into_iter().chain(rest);
        all.map(|(kind, copy, area)| cover.placement(cover.kinds[kind].pieces[copy], area))
            .collect()
    }
}

/// Knuth's estimate of a tree's size, with many probes at once.
fn estimate<const C: usize, const S: usize>(scan: &Scan<C, S>, start: Node<C, S>) -> u64 {
    const ONE: u64 = 256;
    /// Far beyond any search that ends, and low enough for sums of them.
    const MOST: u64 = 1 << 44;
    let (tables, mut level, mut weight, mut steps) = (scan.tables(), vec![start], ONE, 0);
    let mut next = Vec::new();
    while !level.is_empty() {
        for node in level.drain(..).flat_map(Node::each_try) {
            let (free, slots, is_alive) = tables.step(node);
            next.extend(
                is_alive
                    .then(|| tables.node(free, slots))
                    .filter(|child| !child.untried.is_empty()),
            );
            steps += weight;
        }
        let kept = next.len().min(SAMPLE);
        level.extend((0..kept).map(|at| next[(2 * at + 1) * next.len() / (2 * kept)]));
        weight = (weight * next.len() as u64 / kept.max(1) as u64).min(MOST);
        next.clear();
    }
    (steps / ONE).min(MOST)
}

/// Goes down level by level, until there are that many nodes. A full board stays as it is.
fn split<const C: usize, const S: usize, T: Trail>(
    scan: &Scan<C, S>,
    start: Node<C, S>,
    wanted: u64,
) -> Vec<(Node<C, S>, T)> {
    let (tables, mut parts) = (scan.tables(), vec![(start, T::EMPTY)]);
    while (parts.len() as u64) < wanted && parts.iter().any(|(node, _)| !node.free.is_empty()) {
        let children = |(node, trail): (Node<C, S>, T)| {
            node.each_try().filter_map(move |one| {
                let (free, slots, is_alive) = scan.tables().step(one);
                is_alive.then(|| (free, slots, trail.then(one.untried.first())))
            })
        };
        parts = parts
            .into_iter()
            .flat_map(children)
            .map(|(free, slots, trail)| (tables.node(free, slots), trail))
            .collect();
    }
    parts
}
