//! The master: a Monte Carlo search that samples the hidden hands, and plays out each move on every
//! sample.

use asobiba_core::Rng;
use asobiba_sevens::{Move, Position, View};

use crate::{
    Baseline, common_random_numbers::CommonRandomNumbers, evidence::OpponentModel,
    heuristic::Situation, sampler::HandSampler,
};

/// The budget for one move, in turns played out. It is the same early in a game, when playouts are
/// long.
const BUDGET: usize = 150_000;
/// The number of independent Markov chains, since one may get stuck among similar hands.
pub(crate) const CHAINS: usize = 5;
/// The swaps that are proposed before a chain's first sample, and between its samples.
pub(crate) const BURN_IN: usize = 400;
pub(crate) const THINNING: usize = 5;
/// What a swap costs of the budget.
const SWAP_COST: usize = 4;
/// A move is pruned once it trails by this times the root of the samples: about three sigma.
const PRUNING_MARGIN: f32 = 1.0;
/// The weight of the share of the others beaten, where first place is worth 1.
const OTHER_RANKS: f32 = 0.1;
/// A move must beat the heuristic's choice by this much, or it may only have been lucky.
const HEURISTIC_BONUS: f32 = 0.005;

pub(crate) fn choose(view: &View, rng: &mut Rng, is_late: &dyn Fn() -> bool) -> Move {
    let mut values: Vec<_> = view.moves().into_iter().map(|one| (one, 0.0)).collect();
    if values.len() < 2 {
        return values.first().map_or(Move::Pass, |&(only, _)| only);
    }
    let heuristic_move = Baseline::Blocker.choose(view, rng);
    let (mut models, mut samples) = (Vec::new(), 0.0_f32);
    for _ in 0..CHAINS {
        let (mut sampler, mut cost) = (HandSampler::new(view, rng), BURN_IN * SWAP_COST);
        sampler.propose_swaps(BURN_IN, rng);
        while cost < BUDGET / CHAINS {
            sampler.propose_swaps(THINNING, rng);
            cost += THINNING * SWAP_COST;
            samples += 1.0;
            models.clear();
            models.extend((0..view.players.len()).map(|seat| sampler.model(seat, rng)));
            let (position, random) =
                (Position::determinize(view, sampler.hands()), CommonRandomNumbers::new(rng));
            for (first, value) in &mut values {
                let rank = play_out(position, *first, &models, random, |_, _| cost += 1);
                let beaten = (models.len() - 1 - rank) as f32 / (models.len() - 1) as f32;
                let result = f32::from(rank == 0) + OTHER_RANKS * beaten;
                *value += result + if *first == heuristic_move { HEURISTIC_BONUS } else { 0.0 };
            }
        }
        let best = values.iter().fold(0.0, |best, &(_, value)| value.max(best));
        values.retain(|&(_, value)| best - value <= PRUNING_MARGIN * samples.sqrt());
        if values.len() == 1 || is_late() {
            break;
        }
    }
    values.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(heuristic_move, |(best, _)| best)
}

/// Returns the rank of the seat that makes the `first` move and then plays as a blocker. `visit` is
/// called with each move and its seat.
pub(crate) fn play_out(
    mut position: Position,
    first: Move,
    models: &[OpponentModel],
    random: CommonRandomNumbers,
    mut visit: impl FnMut(usize, Move),
) -> usize {
    let own = position.turn().expect("it is the seat's turn");
    let (mut seat, mut next) = (own, first);
    loop {
        visit(seat, next);
        position.play(next).expect("every player here makes legal moves");
        if let Some(rank) = position.rank(own) {
            return rank;
        }
        seat = position.turn().expect("the game goes on while a seat has no rank");
        let situation = Situation::of_seat(&position, seat);
        let player = match seat == own {
            true => Baseline::Blocker,
            false => models[seat].policy_for_turn(|| random.fraction(situation.hand, seat)),
        };
        next = player.decide(&situation, random);
    }
}
