//! Values a position and the move that led to it, with a network or with weighted terms.

use asobiba_stacker::{Bag, Clear, Piece, RuleSet};

use crate::{
    Style, Weights,
    features::{self, Upcoming},
    network::{DISCOUNT, Network, NetworkOf},
    node::Node,
};

/// The network has never met an opponent, and would hold a surge for ever. Each line of one beyond
/// this many earns a bonus when it is sent, since so much at once ends rounds.
const LARGE_SURGE: u32 = 6;
const SURGE_BONUS: i32 = 600;
/// The network was trained under lighter garbage than a strong opponent sends. So under the
/// guideline rules, a stack pays for the square of its rows above this height.
const SAFE_HEIGHT: i32 = 10;
const HEIGHT_COST: i32 = 80;

/// How a search values positions.
#[derive(Clone, Copy)]
pub enum Evaluator {
    /// By weighted terms, for attack in this style.
    Terms(Weights, Style),
    /// By the board alone, for a mode in which attack is worth nothing.
    Race,
    /// By the network that this function returns for the rule set. This is the strongest.
    Network(NetworkOf),
}

/// An evaluator, set up for the positions after one piece of a search.
pub(crate) enum PlyEvaluator {
    Terms {
        weights: Weights,
        /// It is `None` in a race.
        style: Option<Style>,
        pieces_left: i32,
        upcoming_ts: u32,
    },
    Network {
        network: &'static Network,
        upcoming: Upcoming,
        /// What the move's reward and the position's value count for, in 1,024ths.
        discounts: [i32; 2],
    },
}

/// Where in a search a piece is played.
pub(crate) struct PlyContext<'a> {
    pub(crate) set: RuleSet,
    /// The number of pieces played before it.
    pub(crate) index: usize,
    /// The number of pieces that are searched after it.
    pub(crate) pieces_left: i32,
    /// The known pieces after it, and what the bag has left after those.
    pub(crate) later: &'a [Piece],
    pub(crate) bag: Bag,
}

impl Evaluator {
    pub(crate) fn for_ply(self, context: PlyContext) -> PlyEvaluator {
        let PlyContext { set, index, pieces_left, later, bag } = context;
        let ts = later.iter().filter(|&&piece| piece == Piece::T).count() as u32;
        let upcoming_ts = (ts + u32::from(bag.has(Piece::T))).max(1);
        let terms =
            |weights, style| PlyEvaluator::Terms { weights, style, pieces_left, upcoming_ts };
        let discount = |pieces| (0..pieces).fold(1024, |share, _| share * DISCOUNT / 1024);
        match self {
            Self::Terms(weights, style) => terms(style.adapt(weights), Some(style)),
            Self::Race => terms(Style::Greedy.adapt(Weights::TUNED), None),
            Self::Network(network_of) => PlyEvaluator::Network {
                network: network_of(set),
                upcoming: Upcoming::new(later, bag),
                discounts: [index, index + 1].map(discount),
            },
        }
    }
}

impl PlyEvaluator {
    /// Returns the reward for playing `piece`, which leads from one position to the other.
    #[inline(always)]
    pub(crate) fn reward(&self, before: &Node, piece: Piece, clear: Clear, after: &Node) -> i32 {
        match *self {
            Self::Terms { style: None, .. } => 0,
            Self::Terms { ref weights, style: Some(style), pieces_left, .. } => {
                let dug = before.garbage_rows - after.garbage_rows;
                weights.reward(piece, clear, pieces_left) + style.reward(clear, dug)
            }
            Self::Network { discounts, .. } => {
                let bonus = SURGE_BONUS * clear.surge.saturating_sub(LARGE_SURGE) as i32;
                scaled(before.earnings(after, clear) + bonus, discounts[0])
            }
        }
    }

    #[inline(always)]
    pub(crate) fn value(&self, node: &Node) -> i32 {
        match *self {
            Self::Terms { ref weights, style, upcoming_ts, .. } => {
                weights.evaluate(node, upcoming_ts, style == Some(Style::Combos))
            }
            Self::Network { network, ref upcoming, discounts } => {
                let predicted = network.value(&features::of(node, upcoming));
                scaled(predicted - height_cost(node), discounts[1])
            }
        }
    }
}

#[inline(always)]
fn height_cost(node: &Node) -> i32 {
    let excess = (node.board.height() as i32 + node.garbage() - SAFE_HEIGHT).max(0);
    if node.set == RuleSet::Guideline { HEIGHT_COST * excess * excess } else { 0 }
}

#[inline(always)]
fn scaled(value: i32, share: i32) -> i32 {
    ((i64::from(value) * i64::from(share)) >> 10) as i32
}
