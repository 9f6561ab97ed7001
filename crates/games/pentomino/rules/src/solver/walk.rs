//! The search itself.
//!
//! A plain depth-first search spends most of its time on branches that the processor guesses
//! wrong. This one takes a batch of nodes off its stack, tries one slot in each, and writes every
//! result whether or not it is kept, so that the loops have no branch to guess.

use std::sync::{
    Arc,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    Aim, Progress,
    bits::Bits,
    cover::Cover,
    plan::Plan,
    scan::{Node, Tables},
    trail::Trail,
    tuned::tuned,
};
use crate::Placement;

const BATCH: usize = 128;
const STEPS_A_SLICE: u64 = 100_000;

pub(super) trait AnyWalk: Send {
    fn fork(&self) -> Box<dyn AnyWalk>;
    fn advance(&mut self) -> bool;
    fn take_solution(&mut self) -> Option<Vec<Placement>>;
    fn progress(&self) -> Progress;
    fn cover(&self) -> &Cover;
}

struct Shared<const C: usize, const S: usize, T> {
    plan: Plan<C, S, T>,
    lists: bool,
    next_job: AtomicUsize,
    found: AtomicU64,
    steps: AtomicU64,
    share_done: AtomicU64,
}

pub(super) struct Walk<const C: usize, const S: usize, T> {
    shared: Arc<Shared<C, S, T>>,
    job: usize,
    stack: Stack<C, S, T>,
    /// Each with its opening.
    solutions: Vec<(usize, T)>,
}

impl<const C: usize, const S: usize, T: Trail> Walk<C, S, T> {
    pub(super) fn new(cover: Cover, aim: Aim) -> Self {
        let (next_job, found, steps, share_done) = Default::default();
        Self::on(Arc::new(Shared {
            plan: Plan::new(cover, aim),
            lists: aim != Aim::Count,
            next_job,
            found,
            steps,
            share_done,
        }))
    }

    fn on(shared: Arc<Shared<C, S, T>>) -> Self {
        let children = vec![(Bits::EMPTY, Bits::EMPTY, T::EMPTY); BATCH];
        Self {
            shared,
            job: 0,
            stack: Stack { nodes: Vec::new(), len: 0, children },
            solutions: Vec::new(),
        }
    }
}

impl<const C: usize, const S: usize, T: Trail> AnyWalk for Walk<C, S, T> {
    fn fork(&self) -> Box<dyn AnyWalk> {
        Box::new(Self::on(self.shared.clone()))
    }

    fn advance(&mut self) -> bool {
        let Shared { plan, lists, next_job, found, steps, share_done } = &*self.shared;
        let is_new = self.stack.len == 0;
        if is_new {
            self.job = next_job.fetch_add(1, Relaxed);
        }
        let Some(job) = plan.jobs.get(self.job) else { return false };
        let mut solved = 0;
        let mut note = |trail| {
            solved += 1;
            self.solutions.extend(lists.then_some((job.opening, trail)));
        };
        if is_new && job.node.free.is_empty() && job.node.slots.is_empty() {
            note(job.trail);
        } else if is_new && !job.node.untried.is_empty() {
            self.stack.begin(job.node, job.trail);
        }
        let stepped = tuned(
            #[inline(always)]
            || {
                let (tables, mut stepped) = (plan.scan(job.opening).tables(), 0);
                // A wide node takes many times as long.
                while self.stack.len > 0 && stepped < STEPS_A_SLICE / (C * S) as u64 {
                    stepped += self.stack.step(&tables, &mut note);
                }
                stepped
            },
        );
        found.fetch_add(solved * plan.weight(job.opening), Relaxed);
        steps.fetch_add(stepped, Relaxed);
        share_done.fetch_add(if self.stack.len == 0 { job.share } else { 0 }, Relaxed);
        true
    }

    fn take_solution(&mut self) -> Option<Vec<Placement>> {
        self.solutions.pop().map(|(opening, trail)| self.shared.plan.solution(opening, trail))
    }

    fn progress(&self) -> Progress {
        let Shared { plan, found, steps, share_done, .. } = &*self.shared;
        let all: u128 = plan.jobs.iter().map(|job| u128::from(job.share)).sum();
        let per_mille =
            (1000 * u128::from(share_done.load(Relaxed))).checked_div(all).unwrap_or(1000);
        Progress {
            found: found.load(Relaxed),
            steps: steps.load(Relaxed),
            per_mille: per_mille as u64,
        }
    }

    fn cover(&self) -> &Cover {
        &self.shared.plan.cover
    }
}

struct Stack<const C: usize, const S: usize, T> {
    /// The first `len` each have a slot to try. There is room after them for a batch's children.
    nodes: Vec<(Node<C, S>, T)>,
    len: usize,
    children: Vec<(Bits<C>, Bits<S>, T)>,
}

impl<const C: usize, const S: usize, T: Trail> Stack<C, S, T> {
    fn begin(&mut self, node: Node<C, S>, trail: T) {
        self.nodes.resize(self.nodes.len().max(1), (node, trail));
        (self.nodes[0], self.len) = ((node, trail), 1);
    }

    /// Returns how many steps it took. The remainders tell the compiler that no index needs a check.
    #[inline(always)]
    fn step(&mut self, tables: &Tables<C, S>, mut solved: impl FnMut(T)) -> u64 {
        let taken = self.len.min(BATCH);
        let bottom = self.len - taken;
        if self.nodes.len() < bottom + 2 * BATCH {
            self.nodes.resize(bottom + 4 * BATCH, (Node::DEAD, T::EMPTY));
        }
        let (top, children) = (&mut self.nodes[bottom..][..2 * BATCH], &mut self.children[..BATCH]);
        let (mut kept, mut born) = (0, 0);
        for at in 0..taken {
            let (node, trail) = top[at];
            let (free, slots, is_alive) = tables.step(node);
            children[born % BATCH] = (free, slots, trail.then(node.untried.first()));
            born += usize::from(is_alive);
            let untried = node.untried.without_first();
            top[kept % BATCH] = (Node { untried, ..node }, trail);
            kept += usize::from(!untried.is_empty());
        }
        for &(free, slots, trail) in &children[..born] {
            if free.is_empty() {
                solved(trail);
            }
            let node = tables.node(free, slots);
            top[kept % (2 * BATCH)] = (node, trail);
            kept += usize::from(!node.untried.is_empty());
        }
        self.len = bottom + kept;
        taken as u64
    }
}
