//! The likelihood of an opponent's past moves, given a hand that they might hold.

use asobiba_core::Rng;
use asobiba_sevens::{Card, Cards, Move, View};

use crate::{Baseline, heuristic::Situation};

/// A way in which an opponent might play.
#[derive(Clone, Copy)]
pub(crate) struct OpponentModel {
    policy: Baseline,
    /// How often they make a random legal move instead.
    epsilon: f32,
    /// The model's probability before they have moved.
    prior: f32,
}

impl OpponentModel {
    /// Returns the policy for one turn of a playout. Rare deviations are left out, as mere noise.
    pub(crate) fn policy_for_turn(self, fraction: impl Fn() -> f32) -> Baseline {
        if self.epsilon > RARE && fraction() < self.epsilon {
            Baseline::Random
        } else {
            self.policy
        }
    }
}

const RARE: f32 = 0.01;
/// The first three follow a policy closely. People are more like the last two.
const MODELS: [OpponentModel; 5] = [
    OpponentModel { policy: Baseline::Random, epsilon: RARE, prior: 0.2 },
    OpponentModel { policy: Baseline::Eager, epsilon: RARE, prior: 0.3 },
    OpponentModel { policy: Baseline::Blocker, epsilon: RARE, prior: 0.3 },
    OpponentModel { policy: Baseline::Eager, epsilon: 0.3, prior: 0.1 },
    OpponentModel { policy: Baseline::Blocker, epsilon: 0.3, prior: 0.1 },
];
/// How likely a pass is from a player who could play the joker, relative to one who could not.
const PASS_WITH_JOKER: f32 = 0.3;

/// For each model, the probability that it is the true one and makes the observed moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Likelihood([f32; MODELS.len()]);

impl Likelihood {
    pub(crate) fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> OpponentModel {
        let mut left = fraction(rng) * self.total();
        let drawn = self.0.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        MODELS[drawn.unwrap_or(MODELS.len() - 1)]
    }
}

/// Returns a uniform number from 0 to below 1.
pub(crate) fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: u32 = 1 << 20;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// One of the opponent's past turns, as far as everyone knows it.
struct Turn {
    /// The hand in it has only the cards that they have laid since.
    situation: Situation,
    played: Move,
}

pub(crate) struct Evidence(Vec<Turn>);

impl Evidence {
    pub(crate) fn of(view: &View, seat: usize) -> Self {
        let mut passes_left = view.rules.passes.saturating_sub(view.players[seat].passes);
        let (mut laid_since, mut turns) = (Cards::default(), Vec::new());
        for (entry, table) in view.history.iter().zip(view.tables()).rev() {
            let is_joker = matches!(entry.played, Move::Joker(_));
            let laid_by = if is_joker { entry.holder } else { Some(entry.seat) };
            if laid_by == Some(seat) {
                laid_since = laid_since | entry.cards();
            }
            if entry.seat == seat && !is_joker {
                passes_left += u8::from(entry.played == Move::Pass);
                let situation = Situation {
                    hand: laid_since,
                    hidden: Cards::DECK - table - laid_since,
                    places: view.rules.link.places(table),
                    passes_left,
                    joker_fouls: view.rules.joker_fouls,
                };
                turns.push(Turn { situation, played: entry.played });
            }
        }
        Self(turns)
    }

    /// Returns the likelihood of their moves if they hold `hand` now.
    pub(crate) fn likelihood(&self, hand: Cards) -> Likelihood {
        let mut chances = MODELS.map(|model| model.prior);
        for &Turn { situation, played } in &self.0 {
            let situation = Situation {
                hand: situation.hand | hand,
                hidden: situation.hidden - hand,
                ..situation
            };
            if played == Move::Pass && hand.has(Card::JOKER) {
                chances = chances.map(|chance| chance * PASS_WITH_JOKER);
            }
            let Some((best, score)) = situation.best_card() else { continue };
            let cards = situation.playable().len() as f32;
            let any_move = 1.0 / (cards + f32::from(situation.passes_left > 0));
            let by_policy = |policy| match policy {
                Baseline::Random => f32::from(played != Move::Pass) / cards,
                Baseline::Blocker if situation.would_rather_pass(score) => {
                    (played == Move::Pass).into()
                }
                _ => (played == Move::Card(best)).into(),
            };
            let by_policy = Baseline::ALL.map(by_policy);
            for (chance, OpponentModel { policy, epsilon, .. }) in chances.iter_mut().zip(MODELS) {
                *chance *= (1.0 - epsilon) * by_policy[policy as usize] + epsilon * any_move;
            }
        }
        Likelihood(chances)
    }
}
