//! How well a guess at one opponent's hand explains the moves that they have made.

use asobiba_core::Rng;
use asobiba_sevens::{Card, Cards, Move, View};

use crate::{Baseline, outlook::Outlook};

/// A way in which an opponent might play.
#[derive(Clone, Copy)]
pub(crate) struct Model {
    habit: Baseline,
    /// How often they make any legal move instead.
    slips: f32,
    /// How likely it is before they have moved.
    prior: f32,
}

impl Model {
    /// For one turn of a game that is played out, in which rare slips would only add noise.
    pub(crate) fn habit_now(self, fraction: impl Fn() -> f32) -> Baseline {
        if self.slips > RARE && fraction() < self.slips { Baseline::Random } else { self.habit }
    }
}

const RARE: f32 = 0.01;
/// Three keep to a habit. People are more like the last two.
const MODELS: [Model; 5] = [
    Model { habit: Baseline::Random, slips: RARE, prior: 0.2 },
    Model { habit: Baseline::Eager, slips: RARE, prior: 0.3 },
    Model { habit: Baseline::Blocker, slips: RARE, prior: 0.3 },
    Model { habit: Baseline::Eager, slips: 0.3, prior: 0.1 },
    Model { habit: Baseline::Blocker, slips: 0.3, prior: 0.1 },
];
/// How likely a pass is from someone who could play the joker, beside one who could not.
const PASS_WITH_JOKER: f32 = 0.3;

/// For each model, the chance that it is the true one and makes those moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fit([f32; MODELS.len()]);

impl Fit {
    pub(crate) fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    pub(crate) fn draw(&self, rng: &mut Rng) -> Model {
        let mut left = fraction(rng) * self.total();
        let drawn = self.0.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        MODELS[drawn.unwrap_or(MODELS.len() - 1)]
    }
}

/// Uniform, from 0 to below 1.
pub(crate) fn fraction(rng: &mut Rng) -> f32 {
    const STEPS: u32 = 1 << 20;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// One of the opponent's past turns, as far as everyone knows it.
struct Turn {
    /// Its hand has only the cards that they have laid since.
    outlook: Outlook,
    played: Move,
}

pub(crate) struct Evidence(Vec<Turn>);

impl Evidence {
    pub(crate) fn of(view: &View, seat: usize) -> Self {
        let mut passes_left = view.rules.passes.saturating_sub(view.players[seat].passes);
        let (mut laid_since, mut turns) = (Cards::default(), Vec::new());
        for (entry, table) in view.history.iter().zip(view.tables()).rev() {
            let is_joker = matches!(entry.played, Move::Joker(_));
            if if is_joker { entry.holder } else { Some(entry.seat) } == Some(seat) {
                laid_since = laid_since | entry.cards();
            }
            if entry.seat == seat && !is_joker {
                passes_left += u8::from(entry.played == Move::Pass);
                let outlook = Outlook {
                    hand: laid_since,
                    hidden: Cards::DECK - table - laid_since,
                    places: view.rules.link.places(table),
                    passes_left,
                    joker_fouls: view.rules.joker_fouls,
                };
                turns.push(Turn { outlook, played: entry.played });
            }
        }
        Self(turns)
    }

    /// `hand` is what they would hold now.
    pub(crate) fn fit(&self, hand: Cards) -> Fit {
        let mut chances = MODELS.map(|model| model.prior);
        for &Turn { outlook, played } in &self.0 {
            let outlook =
                Outlook { hand: outlook.hand | hand, hidden: outlook.hidden - hand, ..outlook };
            if played == Move::Pass && hand.has(Card::JOKER) {
                chances = chances.map(|chance| chance * PASS_WITH_JOKER);
            }
            let Some((best, score)) = outlook.best_card() else { continue };
            let cards = outlook.playable().len() as f32;
            let any_move = 1.0 / (cards + f32::from(outlook.passes_left > 0));
            let by_habit = |habit| match habit {
                Baseline::Random => f32::from(played != Move::Pass) / cards,
                Baseline::Blocker if outlook.would_rather_pass(score) => {
                    (played == Move::Pass).into()
                }
                _ => (played == Move::Card(best)).into(),
            };
            let by_habit = Baseline::ALL.map(by_habit);
            for (chance, Model { habit, slips, .. }) in chances.iter_mut().zip(MODELS) {
                *chance *= (1.0 - slips) * by_habit[habit as usize] + slips * any_move;
            }
        }
        Fit(chances)
    }
}
