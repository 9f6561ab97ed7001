//! Self-play against an opponent, which generates the odds network's training samples.

use std::ops::RangeInclusive;

use asobiba_core::{Frame, Rng};
use asobiba_puyo::Placement;

use super::{Duel, Node, features::DuelFeatures};
use crate::{Level, Position, SearchOptions, level::LevelSettings, moves::first_moves};

/// Moves before this frame are random. Both seats get the same pairs, and would otherwise play
/// alike.
const RANDOM_OPENING: Frame = 70;
/// Out of 1,000 moves: how often it plays a random move, and how often it tries a small attack if
/// it has one. Without this exploration it would never learn what small attacks are good for.
const RANDOM_MOVE_RATE: u32 = 5;
const SMALL_ATTACK_RATE: u32 = 40;
const SMALL_ATTACK: RangeInclusive<u32> = 4..=60;

/// The settings of self-play against an opponent.
pub struct DuelSelfPlay<'a> {
    /// The options, which hold the network that is being trained.
    pub options: SearchOptions<'a>,
    /// The beam width.
    pub width: usize,
}

/// One move of self-play, with what can be learnt from it.
pub struct SelfPlayMove {
    /// The reachable placements, the chosen one first.
    pub moves: Vec<Placement>,
    /// The log-odds of the best variation, or `None` if every move loses.
    pub odds: Option<i32>,
    /// The features of the best variation that begins with the chosen move.
    pub features: Option<DuelFeatures>,
    /// Whether the chosen move is the best one, rather than exploration.
    pub is_best: bool,
    /// Some intermediate variations, each with the log-odds of its best next move. They are drawn
    /// at random, since on the best variation a move that looks bad always turns out well.
    pub steps: Vec<(DuelFeatures, i32)>,
}

impl DuelSelfPlay<'_> {
    /// Chooses a move, sometimes at random.
    ///
    /// # Panics
    /// Panics if the position has no opponent.
    pub fn think(&self, position: &Position, rng: &mut Rng) -> SelfPlayMove {
        // The opponent builds by the same network, so it hides no chain.
        let settings = &LevelSettings { is_wary: false, ..*Level::TOP.settings() };
        let mut moves = first_moves(position);
        let opponent = position.opponent.as_ref().expect("a duel has two seats");
        let duel = Duel::new(position, opponent, settings, &self.options);
        let mut plies = duel.search(&moves, self.width);
        let Some(best) = best_variation(&plies) else {
            return SelfPlayMove {
                moves,
                odds: None,
                features: None,
                is_best: true,
                steps: Vec::new(),
            };
        };
        let is_small_attack = |node: &&Node| {
            node.variation.outgoing_due > 0 && SMALL_ATTACK.contains(&node.variation.outgoing)
        };
        let exploration = match rng.below(1000) {
            roll if roll < RANDOM_MOVE_RATE || position.frame < RANDOM_OPENING => {
                Some(rng.pick(&plies[0]))
            }
            roll if roll < RANDOM_MOVE_RATE + SMALL_ATTACK_RATE && position.garbage == 0 => {
                plies[0].iter().filter(is_small_attack).max_by_key(|node| node.odds).copied()
            }
            _ => None,
        };
        let root = exploration.unwrap_or(best).root;
        moves.swap(0, root.into());
        if root != best.root {
            plies = duel.search(&moves[..1], self.width);
        }
        let step = |two: &[Vec<Node>]| {
            let Node { parent, odds, .. } = rng.pick(&two[1]);
            let children = two[1].iter().filter(|node| node.parent == parent);
            let best = children.fold(odds, |best, node| best.max(node.odds));
            (duel.features(&two[0][parent as usize].variation), best)
        };
        SelfPlayMove {
            moves,
            odds: Some(best.odds),
            features: best_variation(&plies).map(|node| duel.features(&node.variation)),
            is_best: root == best.root,
            steps: plies.windows(2).map(step).collect(),
        }
    }
}

fn best_variation(plies: &[Vec<Node>]) -> Option<Node> {
    plies.last()?.iter().max_by_key(|node| node.odds).copied()
}
