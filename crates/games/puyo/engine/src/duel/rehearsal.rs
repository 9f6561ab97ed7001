//! A move in a game that the odds play against themselves, to learn from.

use std::ops::RangeInclusive;

use asobiba_core::{Frame, Rng};
use asobiba_puyo::Placement;

use super::{Duel, Node, signs::Signs};
use crate::{Level, Position, SearchOptions, moves::first_moves};

/// Both seats get the same pairs, and would otherwise play the same moves.
const RANDOM_OPENING: Frame = 70;
/// In a thousand moves: how often it plays any move, and how often it sends a little garbage
/// if it can. Left to itself it would never find out what that is good for.
const WHIM_RATE: u32 = 5;
const POKE_RATE: u32 = 40;
const POKE: RangeInclusive<u32> = 4..=60;

pub struct Rehearsal<'a> {
    pub effort: SearchOptions<'a>,
    pub width: usize,
}

pub struct Rehearsed {
    pub moves: Vec<Placement>,
    /// Of the best line, in the unit of the odds. `None` if every move loses.
    pub odds: Option<i32>,
    /// Of the line that it sets out on, and whether that is the best one.
    pub signs: Option<Signs>,
    pub is_best: bool,
    /// Some lines on the way, with the odds of their best next move. They are drawn at random: on
    /// the best line, a move that looks bad is always one that turned out well.
    pub steps: Vec<(Signs, i32)>,
}

impl Rehearsal<'_> {
    /// # Panics
    /// On a position with no opponent.
    pub fn think(&self, position: &Position, rng: &mut Rng) -> Rehearsed {
        let (style, mut moves) = (Level::TOP.style(), first_moves(position));
        let opponent = position.opponent.as_ref().expect("a rehearsal has two seats");
        let duel = Duel::new(position, opponent, style, &self.effort);
        let mut plies = duel.search(&moves, self.width);
        let Some(best) = best_line(&plies) else {
            return Rehearsed { moves, odds: None, signs: None, is_best: true, steps: Vec::new() };
        };
        let is_poke = |node: &&Node| node.line.lands > 0 && POKE.contains(&node.line.sent);
        let trial = match rng.below(1000) {
            lot if lot < WHIM_RATE || position.frame < RANDOM_OPENING => Some(rng.pick(&plies[0])),
            lot if lot < WHIM_RATE + POKE_RATE && position.garbage == 0 => {
                plies[0].iter().filter(is_poke).max_by_key(|node| node.odds).copied()
            }
            _ => None,
        };
        let root = trial.unwrap_or(best).root;
        moves.swap(0, root.into());
        if root != best.root {
            plies = duel.search(&moves[..1], self.width);
        }
        let step = |two: &[Vec<Node>]| {
            let Node { parent, odds, .. } = rng.pick(&two[1]);
            let children = two[1].iter().filter(|node| node.parent == parent);
            let best = children.fold(odds, |best, node| best.max(node.odds));
            (duel.signs(&two[0][parent as usize].line), best)
        };
        Rehearsed {
            moves,
            odds: Some(best.odds),
            signs: best_line(&plies).map(|node| duel.signs(&node.line)),
            is_best: root == best.root,
            steps: plies.windows(2).map(step).collect(),
        }
    }
}

fn best_line(plies: &[Vec<Node>]) -> Option<Node> {
    plies.last()?.iter().max_by_key(|node| node.odds).copied()
}
