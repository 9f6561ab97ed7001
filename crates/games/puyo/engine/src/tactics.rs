//! Fixed tactics that ignore the opponent's field: answer garbage, fire a long enough chain, or
//! build.

use std::cmp::Reverse;

use asobiba_puyo::{COLUMNS, ColumnOrder, MAX_GARBAGE_DROP, Placement, SPAWN};

use crate::{
    Position, SearchOptions, SearchResult,
    evaluator::{Evaluator, EvaluatorKind},
    firing::{self, FiringPlan},
    level::{Awareness, LevelSettings},
    moves::{first_moves, play, survives},
    search::Search,
};

const ROW: u32 = COLUMNS as u32;

pub(crate) struct Tactics<'a> {
    position: &'a Position,
    settings: &'a LevelSettings,
    options: &'a SearchOptions<'a>,
    evaluator: Evaluator<'a>,
    first_moves: Vec<Placement>,
    /// How many pairs it looks at.
    visible_pairs: usize,
    plans: Vec<FiringPlan>,
}

impl<'a> Tactics<'a> {
    pub(crate) fn new(
        position: &'a Position,
        settings: &'a LevelSettings,
        options: &'a SearchOptions,
    ) -> Self {
        let first_moves = first_moves(position);
        let visible_pairs = settings.pairs.min(position.pairs.len());
        let kind = match settings.budget.extra_depth {
            0 => EvaluatorKind::Heuristic(settings.goal),
            _ => EvaluatorKind::Network(options.network),
        };
        Self {
            evaluator: Evaluator { set: position.rules, palette: position.palette(), kind },
            plans: firing::find_plans(
                position.field,
                &position.pairs[..visible_pairs],
                &first_moves,
                position.rules,
            ),
            position,
            settings,
            options,
            first_moves,
            visible_pairs,
        }
    }

    pub(crate) fn think(&self) -> SearchResult {
        if self.is_threatened() {
            return self.defend();
        }
        self.build(usize::MAX, self.goal_plan().or_else(|| self.digging_plan()))
    }

    pub(crate) fn plans(&self) -> impl Iterator<Item = &FiringPlan> {
        self.plans.iter()
    }

    pub(crate) fn is_threatened(&self) -> bool {
        self.settings.awareness != Awareness::OwnField
            && self.position.garbage > self.tolerated_garbage()
    }

    /// Ranks the moves by a search at most `horizon` pairs deep, but puts the `plan`'s move first.
    pub(crate) fn build(&self, horizon: usize, plan: Option<&FiringPlan>) -> SearchResult {
        let (evaluator, options, budget) = (&self.evaluator, self.options, self.settings.budget);
        let (field, pairs) = (self.position.field, &self.position.pairs[..self.visible_pairs]);
        let mut result =
            Search { evaluator, options, budget, horizon }.run(field, pairs, &self.first_moves);
        result.prefer(|first| survives(self.position, first));
        result.prefer(|first| plan.is_some_and(|plan| plan.first == first));
        result
    }

    fn attack(&self, plan: &FiringPlan) -> u32 {
        self.position.attack(plan.chain.score, self.position.all_clear)
    }

    /// Returns the strongest plan. One that waits for another pair must score a tenth more.
    pub(crate) fn strongest<'s>(
        plans: impl Iterator<Item = &'s FiringPlan>,
    ) -> Option<&'s FiringPlan> {
        plans.min_by_key(|plan| Reverse(plan.chain.score * (11 - u32::from(plan.pairs))))
    }

    /// Returns a plan whose chain meets this level's goal.
    fn goal_plan(&self) -> Option<&FiringPlan> {
        let field = &self.position.field;
        let filled = field.occupied().count();
        if self.settings.budget.extra_depth == 0 {
            // A level that does not search ahead settles for less as the stacks near the top.
            let alarm = (filled.saturating_sub(42) / 5) as u8
                + field.height(SPAWN.column).saturating_sub(8);
            let goal = self.settings.goal.saturating_sub(alarm);
            return Self::strongest(self.plans.iter().filter(|plan| plan.chain.links >= goal));
        }
        // Beyond its goal, the search itself weighs firing against waiting.
        let meets_goal = |plan: &&FiringPlan| {
            self.position.opponent.is_some() && plan.chain.links >= self.settings.goal
        };
        Self::strongest(self.plans.iter()).filter(meets_goal)
    }

    /// Returns a digger's plan that clears the most garbage for the pairs that it takes.
    fn digging_plan(&self) -> Option<&FiringPlan> {
        let buried = self.position.field.garbage().count();
        let dug = |plan: &FiringPlan| buried - plan.after.garbage().count();
        let digs = self.plans.iter().filter(|plan| self.settings.is_digger && dug(plan) >= 3);
        digs.max_by_key(|plan| (6 * dug(plan) / u32::from(plan.pairs), plan.chain.score))
    }

    /// Returns how much garbage is too little to spend a chain on.
    fn tolerated_garbage(&self) -> u32 {
        match self.position.field.height(SPAWN.column) {
            0..=3 => ROW + ROW / 2,
            4..=7 => ROW - 1,
            8..=9 => 2,
            _ => 0,
        }
    }

    fn defend(&self) -> SearchResult {
        let incoming = self.position.garbage;
        let is_falling = self.position.settled_garbage > self.tolerated_garbage();
        let frames = if is_falling { 0 } else { self.position.garbage_frames };
        let pairs_left = 1 + (frames / self.settings.frames_per_pair()) as usize;
        let in_time =
            || self.plans.iter().filter(move |plan| usize::from(plan.pairs) <= pairs_left);
        let offsets = |plan: &&FiringPlan| self.attack(plan) + self.tolerated_garbage() >= incoming;

        // A small attack gets a small answer, which leaves the main chain intact.
        let filled = self.position.field.occupied().count();
        let is_cheap = |plan: &&FiringPlan| plan.after.occupied().count() * 2 > filled;
        let cheap = in_time().filter(offsets).filter(is_cheap);
        if let Some(plan) = cheap.max_by_key(|plan| self.evaluator.field(&plan.after)) {
            return self.build(usize::MAX, Some(plan));
        }
        // While their chain runs there is time to make ours longer.
        let strongest = Self::strongest(in_time());
        if pairs_left > self.visible_pairs {
            let wins = |plan: &&FiringPlan| {
                self.attack(plan) >= incoming.saturating_add(2 * MAX_GARBAGE_DROP)
            };
            let plan = strongest.filter(wins).or_else(|| self.goal_plan().filter(offsets));
            return self.build(pairs_left, plan);
        }
        // Popping a little is worse than keeping the puyos to dig with.
        let helps =
            |plan: &&FiringPlan| self.attack(plan) * 3 >= incoming.min(3 * MAX_GARBAGE_DROP);
        let plan = strongest.filter(helps);
        let mut result = self.build(usize::MAX, plan);
        if pairs_left == 1 && plan.is_none() {
            result.prefer(|first| self.survives_garbage(first));
        }
        result
    }

    fn survives_garbage(&self, placement: Placement) -> bool {
        let Position { field, pairs, rules, garbage, all_clear, .. } = self.position;
        play(*field, pairs[0], placement, *rules).is_some_and(|(mut after, chain)| {
            let left = garbage.saturating_sub(self.position.attack(chain.score, *all_clear));
            let rows = left.min(MAX_GARBAGE_DROP).div_ceil(ROW);
            after.drop_garbage(*rules, rows * ROW, ColumnOrder::FROM_THE_LEFT);
            !after.is_topped_out()
        })
    }
}
