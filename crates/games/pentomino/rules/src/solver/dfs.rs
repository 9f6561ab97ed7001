//! The depth-first search.
//!
//! A plain depth-first search spends most of its time on mispredicted branches. This one takes a
//! batch of nodes off its stack, tries one variant in each, and writes every result whether or not
//! it is kept, so that its loops have no branch to predict.

use std::sync::{
    Arc,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use asobiba_core::with_avx2;

use super::{
    Goal, Progress,
    bits::Bits,
    exact_cover::ExactCover,
    fill_order::{Node, Tables},
    path::Path,
    plan::Plan,
};
use crate::Placement;

const BATCH: usize = 128;
const STEPS_PER_SLICE: u64 = 100_000;

/// A [`Dfs`] with any sizes of bit sets.
pub(super) trait AnyDfs: Send {
    fn fork(&self) -> Box<dyn AnyDfs>;
    fn advance(&mut self) -> bool;
    fn take_solution(&mut self) -> Option<Vec<Placement>>;
    fn progress(&self) -> Progress;
    fn cover(&self) -> &ExactCover;
}

struct Shared<const C: usize, const S: usize, T> {
    plan: Plan<C, S, T>,
    keeps_solutions: bool,
    next_job: AtomicUsize,
    found: AtomicU64,
    steps: AtomicU64,
    share_done: AtomicU64,
}

pub(super) struct Dfs<const C: usize, const S: usize, T> {
    shared: Arc<Shared<C, S, T>>,
    job: usize,
    stack: Stack<C, S, T>,
    /// The solutions that have not been taken yet, each with the index of its opening.
    solutions: Vec<(usize, T)>,
}

impl<const C: usize, const S: usize, T: Path> Dfs<C, S, T> {
    pub(super) fn new(cover: ExactCover, goal: Goal) -> Self {
        let (next_job, found, steps, share_done) = Default::default();
        Self::with_shared(Arc::new(Shared {
            plan: Plan::new(cover, goal),
            keeps_solutions: goal != Goal::Count,
            next_job,
            found,
            steps,
            share_done,
        }))
    }

    fn with_shared(shared: Arc<Shared<C, S, T>>) -> Self {
        let children = vec![(Bits::EMPTY, Bits::EMPTY, T::EMPTY); BATCH];
        Self {
            shared,
            job: 0,
            stack: Stack { nodes: Vec::new(), len: 0, children },
            solutions: Vec::new(),
        }
    }
}

impl<const C: usize, const S: usize, T: Path> AnyDfs for Dfs<C, S, T> {
    fn fork(&self) -> Box<dyn AnyDfs> {
        Box::new(Self::with_shared(self.shared.clone()))
    }

    fn advance(&mut self) -> bool {
        let Shared { plan, keeps_solutions, next_job, found, steps, share_done } = &*self.shared;
        let is_new = self.stack.len == 0;
        if is_new {
            self.job = next_job.fetch_add(1, Relaxed);
        }
        let Some(job) = plan.jobs.get(self.job) else { return false };
        let mut solved = 0;
        let mut record_solution = |path| {
            solved += 1;
            if *keeps_solutions {
                self.solutions.push((job.opening, path));
            }
        };
        if is_new && job.node.free.is_empty() && job.node.variants.is_empty() {
            record_solution(job.path);
        } else if is_new && !job.node.untried.is_empty() {
            self.stack.begin(job.node, job.path);
        }
        let stepped = with_avx2(
            #[inline(always)]
            || {
                let (tables, mut stepped) = (plan.fill_order(job.opening).tables(), 0);
                // A node with wider bit sets takes many times as long.
                while self.stack.len > 0 && stepped < STEPS_PER_SLICE / (C * S) as u64 {
                    stepped += self.stack.step(&tables, &mut record_solution);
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
        self.solutions.pop().map(|(opening, path)| self.shared.plan.solution(opening, path))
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

    fn cover(&self) -> &ExactCover {
        &self.shared.plan.cover
    }
}

struct Stack<const C: usize, const S: usize, T> {
    /// The first `len` nodes each have a variant to try. After them there is room for a batch's
    /// children.
    nodes: Vec<(Node<C, S>, T)>,
    len: usize,
    children: Vec<(Bits<C>, Bits<S>, T)>,
}

impl<const C: usize, const S: usize, T: Path> Stack<C, S, T> {
    fn begin(&mut self, node: Node<C, S>, path: T) {
        self.nodes.resize(self.nodes.len().max(1), (node, path));
        self.nodes[0] = (node, path);
        self.len = 1;
    }

    /// Expands one batch, and returns its size. The `%` operations let the compiler drop the bounds
    /// checks.
    #[inline(always)]
    fn step(&mut self, tables: &Tables<C, S>, mut solved: impl FnMut(T)) -> u64 {
        let taken = self.len.min(BATCH);
        let bottom = self.len - taken;
        if self.nodes.len() < bottom + 2 * BATCH {
            self.nodes.resize(bottom + 4 * BATCH, (Node::EMPTY, T::EMPTY));
        }
        let (top, children) = (&mut self.nodes[bottom..][..2 * BATCH], &mut self.children[..BATCH]);
        let (mut kept, mut child_count) = (0, 0);
        for at in 0..taken {
            let (node, path) = top[at];
            let (free, variants, is_viable) = tables.step(node);
            children[child_count % BATCH] = (free, variants, path.pushed(node.untried.first()));
            child_count += usize::from(is_viable);
            let untried = node.untried.without_first();
            top[kept % BATCH] = (Node { untried, ..node }, path);
            kept += usize::from(!untried.is_empty());
        }
        for &(free, variants, path) in &children[..child_count] {
            if free.is_empty() {
                solved(path);
            }
            let node = tables.node(free, variants);
            top[kept % (2 * BATCH)] = (node, path);
            kept += usize::from(!node.untried.is_empty());
        }
        self.len = bottom + kept;
        taken as u64
    }
}
