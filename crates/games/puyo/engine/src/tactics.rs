//! Playing by rules, with no eye on the opponent: answer garbage, fire a ripe chain, or else build.

use std::cmp::Reverse;

use asobiba_puyo::{COLUMNS, ColumnOrder, MAX_GARBAGE_DROP, Placement, SPAWN};

use crate::{
    Position, SearchOptions, SearchResult,
    evaluate::{Evaluator, Judge},
    level::{Awareness, Style},
    moves::{first_moves, play, survives},
    search::Search,
    shots::{self, Shot},
};

const ROW: u32 = COLUMNS as u32;

pub(crate) struct Mind<'a> {
    position: &'a Position,
    style: &'a Style,
    effort: &'a SearchOptions<'a>,
    evaluator: Evaluator<'a>,
    first_moves: Vec<Placement>,
    /// How many pairs it looks at.
    sight: usize,
    shots: Vec<Shot>,
}

impl<'a> Mind<'a> {
    pub(crate) fn new(position: &'a Position, style: &'a Style, effort: &'a SearchOptions) -> Self {
        let first_moves = first_moves(position);
        let sight = style.pairs.min(position.pairs.len());
        let judge = match style.budget.imagined {
            0 => Judge::Intuition(style.goal),
            _ => Judge::Network(effort.network),
        };
        Self {
            evaluator: Evaluator { set: position.rules, palette: position.palette(), judge },
            shots: shots::find(
                position.field,
                &position.pairs[..sight],
                &first_moves,
                position.rules,
            ),
            position,
            style,
            effort,
            first_moves,
            sight,
        }
    }

    pub(crate) fn think(&self) -> SearchResult {
        if self.is_threatened() { self.defend() } else { self.build(usize::MAX, self.ripe_shot()) }
    }

    pub(crate) fn shots(&self) -> impl Iterator<Item = &Shot> {
        self.shots.iter()
    }

    pub(crate) fn is_threatened(&self) -> bool {
        self.style.awareness != Awareness::OwnField && self.position.garbage > self.bearable()
    }

    /// Ranks the moves by a search at most `horizon` pairs deep, but puts the `shot` first.
    pub(crate) fn build(&self, horizon: usize, shot: Option<&Shot>) -> SearchResult {
        let (evaluator, effort, budget) = (&self.evaluator, self.effort, self.style.budget);
        let (field, pairs) = (self.position.field, &self.position.pairs[..self.sight]);
        let mut thought =
            Search { evaluator, effort, budget, horizon }.run(field, pairs, &self.first_moves);
        thought.prefer(|first| survives(self.position, first));
        thought.prefer(|first| shot.is_some_and(|shot| shot.first == first));
        thought
    }

    fn attack(&self, shot: &Shot) -> u32 {
        self.position.attack(shot.chain.score, self.position.all_clear)
    }

    /// The strongest of these shots, where waiting for another pair must be worth a tenth more.
    pub(crate) fn strongest<'s>(shots: impl Iterator<Item = &'s Shot>) -> Option<&'s Shot> {
        shots.min_by_key(|shot| Reverse(shot.chain.score * (11 - u32::from(shot.pairs))))
    }

    /// A chain that is as long as this level wants.
    fn ripe_shot(&self) -> Option<&Shot> {
        let field = &self.position.field;
        let filled = field.occupied().count();
        if self.style.budget.imagined == 0 {
            // With no foresight, it settles for less as the stacks near the top.
            let alarm = (filled.saturating_sub(42) / 5) as u8
                + field.height(SPAWN.column).saturating_sub(8);
            let goal = self.style.goal.saturating_sub(alarm);
            return Self::strongest(self.shots.iter().filter(|shot| shot.chain.links >= goal));
        }
        // Beyond its goal, the search itself weighs firing against waiting.
        let is_content =
            |shot: &&Shot| self.position.opponent.is_some() && shot.chain.links >= self.style.goal;
        Self::strongest(self.shots.iter()).filter(is_content)
    }

    /// How much garbage is not worth spending a chain on.
    fn bearable(&self) -> u32 {
        match self.position.field.height(SPAWN.column) {
            0..=3 => ROW + ROW / 2,
            4..=7 => ROW - 1,
            8..=9 => 2,
            _ => 0,
        }
    }

    fn defend(&self) -> SearchResult {
        let incoming = self.position.garbage;
        let is_falling = self.position.settled_garbage > self.bearable();
        let frames = if is_falling { 0 } else { self.position.garbage_frames };
        let pairs_left = 1 + (frames / self.style.frames_per_pair()) as usize;
        let in_time =
            || self.shots.iter().filter(move |shot| usize::from(shot.pairs) <= pairs_left);
        let cancels = |shot: &&Shot| self.attack(shot) + self.bearable() >= incoming;

        // A small attack gets a small answer, which leaves the main chain standing.
        let filled = self.position.field.occupied().count();
        let is_cheap = |shot: &&Shot| shot.after.occupied().count() * 2 > filled;
        let cheap = in_time().filter(cancels).filter(is_cheap);
        if let Some(shot) = cheap.max_by_key(|shot| self.evaluator.field(&shot.after)) {
            return self.build(usize::MAX, Some(shot));
        }
        // While their chain runs there is time to make ours longer.
        let strongest = Self::strongest(in_time());
        if pairs_left > self.sight {
            let wins =
                |shot: &&Shot| self.attack(shot) >= incoming.saturating_add(2 * MAX_GARBAGE_DROP);
            let shot = strongest.filter(wins).or_else(|| self.ripe_shot().filter(cancels));
            return self.build(pairs_left, shot);
        }
        // Popping a little is worse than keeping the puyos to dig with.
        let helps = |shot: &&Shot| self.attack(shot) * 3 >= incoming.min(3 * MAX_GARBAGE_DROP);
        let shot = strongest.filter(helps);
        let mut thought = self.build(usize::MAX, shot);
        if pairs_left == 1 && shot.is_none() {
            thought.prefer(|first| self.survives_garbage(first));
        }
        thought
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
