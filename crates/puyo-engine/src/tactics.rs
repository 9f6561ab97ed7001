//! Deciding what a move is for: to answer an attack, to finish the opponent, to fire or to build.

use std::{cell::Cell, cmp::Reverse};

use asobiba_core::{Rng, Seed, Stream};
use asobiba_puyo::{COLUMNS, ColumnOrder, MAX_GARBAGE_DROP, Placement, SPAWN, timing};

use crate::{
    Effort, Level, Position,
    evaluate::{Evaluator, Judge},
    level::{Awareness, Style},
    mistakes,
    moves::{first_moves, play},
    reading::Reading,
    search::{Prospect, Search},
    shots::{self, Shot},
};

const ROW: u32 = COLUMNS as u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// The reachable placements, the chosen one first. The rest are in order of merit, for a pair
    /// that has fallen too far by the time it is steered.
    pub moves: Vec<Placement>,
    pub nodes: u64,
}

/// # Panics
/// On a position that [`Position::checked`] refuses.
pub fn think(position: &Position, level: Level, effort: &Effort) -> Thought {
    let style = level.style();
    let mind = Mind::new(position, style, effort);
    let (prospects, shot) = mind.decide();
    let mut ranked: Vec<_> = prospects.iter().map(|prospect| prospect.placement).collect();
    let promote =
        |ranked: &mut Vec<Placement>, chosen| ranked.sort_by_key(|&other| other != chosen);
    if let Some(shot) = shot {
        promote(&mut ranked, shot.first);
    }
    let mut rng = Rng::new(Seed::from(position.field.key() ^ effort.seed), Stream::Cpu);
    if rng.chance(style.mistakes) {
        let mistake = mistakes::make(&ranked, &mut rng);
        if ranked.contains(&mistake) && mind.survives(mistake) {
            promote(&mut ranked, mistake);
        }
    }
    Thought { moves: ranked, nodes: mind.nodes.get() }
}

struct Mind<'a> {
    position: &'a Position,
    style: &'a Style,
    effort: &'a Effort<'a>,
    evaluator: Evaluator<'a>,
    first_moves: Vec<Placement>,
    /// How many pairs it looks at.
    sight: usize,
    shots: Vec<Shot>,
    nodes: Cell<u64>,
}

impl<'a> Mind<'a> {
    fn new(position: &'a Position, style: &'a Style, effort: &'a Effort) -> Self {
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
            nodes: Cell::new(0),
        }
    }

    /// The moves in order of merit for building, and a shot to take instead, if there is one.
    fn decide(&self) -> (Vec<Prospect>, Option<&Shot>) {
        if self.style.awareness >= Awareness::Tray && self.position.garbage > self.bearable() {
            return self.defend();
        }
        let prospects = self.build(usize::MAX);
        let shot = self.finishing_shot().or_else(|| self.ripe_shot());
        (prospects, shot)
    }

    /// Searches at most `horizon` pairs deep.
    fn build(&self, horizon: usize) -> Vec<Prospect> {
        let (evaluator, effort, budget) = (&self.evaluator, self.effort, self.style.budget);
        let (field, pairs) = (self.position.field, &self.position.pairs[..self.sight]);
        let (mut prospects, nodes) =
            Search { evaluator, effort, budget, horizon }.run(field, pairs, &self.first_moves);
        self.nodes.update(|before| before + nodes);
        prospects.sort_by_key(|prospect| !self.survives(prospect.placement));
        prospects
    }

    fn survives(&self, placement: Placement) -> bool {
        play(self.position.field, self.position.pairs[0], placement, self.position.rules).is_some()
    }

    fn attack(&self, shot: &Shot) -> u32 {
        self.position.attack(shot.chain.score, self.position.all_clear)
    }

    /// The strongest of these shots, where waiting for another pair must be worth a tenth more.
    fn strongest<'s>(shots: impl Iterator<Item = &'s Shot>) -> Option<&'s Shot> {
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

    fn defend(&self) -> (Vec<Prospect>, Option<&Shot>) {
        let incoming = self.position.garbage;
        let pairs_left = 1 + (self.position.garbage_frames / self.style.frames_per_pair()) as usize;
        let in_time =
            || self.shots.iter().filter(move |shot| usize::from(shot.pairs) <= pairs_left);
        let cancels = |shot: &&Shot| self.attack(shot) + self.bearable() >= incoming;

        // A small attack gets a small answer, which leaves the main chain standing.
        let filled = self.position.field.occupied().count();
        let is_cheap = |shot: &&Shot| shot.after.occupied().count() * 2 > filled;
        let cheap = in_time().filter(cancels).filter(is_cheap);
        if let Some(shot) = cheap.max_by_key(|shot| self.evaluator.field(&shot.after)) {
            return (self.build(usize::MAX), Some(shot));
        }
        // While their chain runs there is time to make ours longer.
        let strongest = Self::strongest(in_time());
        if pairs_left > self.sight {
            let prospects = self.build(pairs_left);
            let wins =
                |shot: &&Shot| self.attack(shot) >= incoming.saturating_add(2 * MAX_GARBAGE_DROP);
            let shot = strongest.filter(wins).or_else(|| self.ripe_shot().filter(cancels));
            return (prospects, shot);
        }
        // Popping a little is worse than keeping the puyos to dig with.
        let helps = |shot: &&Shot| self.attack(shot) * 3 >= incoming.min(3 * MAX_GARBAGE_DROP);
        let mut prospects = self.build(usize::MAX);
        if pairs_left == 1 {
            prospects.sort_by_key(|prospect| !self.survives_garbage(prospect.placement));
        }
        (prospects, strongest.filter(helps))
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

    /// The quickest chain that buries the opponent, whatever they can build while it runs.
    fn finishing_shot(&self) -> Option<&Shot> {
        let watches = self.style.awareness >= Awareness::Opponent;
        let opponent = self.position.opponent.as_ref().filter(|_| watches)?;
        let reading = Reading::new(opponent, self.position, &self.evaluator.palette);
        if reading.is_buried_by(0, 0) {
            return None;
        }
        let finishes = |shot: &&Shot| {
            let steering = u32::from(shot.pairs) * self.style.frames_per_pair();
            let frames = steering + u32::from(shot.chain.links) * timing::link(2);
            reading.is_buried_by(self.attack(shot).saturating_sub(self.position.garbage), frames)
        };
        self.shots
            .iter()
            .filter(finishes)
            .min_by_key(|shot| (shot.pairs, Reverse(shot.chain.score)))
    }
}
