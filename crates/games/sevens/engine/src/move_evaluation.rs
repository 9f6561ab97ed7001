//! Evaluates each move for a review, by playing all of them out on the same sampled hands.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_sevens::{Move, Position, View};

use crate::{
    common_random_numbers::CommonRandomNumbers,
    master::{BURN_IN, CHAINS, THINNING, play_out},
    sampler::HandSampler,
};

/// The value of one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEvaluation {
    /// The move.
    pub first: Move,
    /// Its value in thousandths: half for coming first, and half for the share of the others
    /// beaten.
    pub value: u32,
    /// The moves that follow, with their seats, in the first of the playouts that ranked best.
    pub continuation: Vec<(usize, Move)>,
}

/// Evaluates every legal move on about `samples` deals of the hidden cards. The view must be valid,
/// and its seat must be the one to move. The same arguments give the same result on every machine.
pub fn evaluate_moves(view: &View, samples: usize, seed: Seed) -> Vec<MoveEvaluation> {
    let (mut rng, seats) = (Rng::new(seed, Stream::Cpu), view.players.len());
    let blank = |first| (MoveEvaluation { first, value: 0, continuation: Vec::new() }, usize::MAX);
    let mut all = Vec::from_iter(view.moves().into_iter().map(blank));
    let samples_per_chain = samples.div_ceil(CHAINS).max(1);
    for _ in 0..CHAINS {
        let mut sampler = HandSampler::new(view, &mut rng);
        sampler.propose_swaps(BURN_IN, &mut rng);
        for _ in 0..samples_per_chain {
            sampler.propose_swaps(THINNING, &mut rng);
            let models = Vec::from_iter((0..seats).map(|seat| sampler.model(seat, &mut rng)));
            let (position, random) =
                (Position::determinize(view, sampler.hands()), CommonRandomNumbers::new(&mut rng));
            for (MoveEvaluation { first, value, continuation }, best_rank) in &mut all {
                let rank = play_out(position, *first, &models, random, |_, _| {});
                *value +=
                    500 * u32::from(rank == 0) + (500 * (seats - 1 - rank) / (seats - 1)) as u32;
                if rank < *best_rank {
                    *best_rank = rank;
                    continuation.clear();
                    play_out(position, *first, &models, random, |seat, next| {
                        continuation.push((seat, next))
                    });
                    continuation.remove(0);
                }
            }
        }
    }
    let games = (CHAINS * samples_per_chain) as u32;
    all.into_iter().map(|(one, _)| MoveEvaluation { value: one.value / games, ..one }).collect()
}
