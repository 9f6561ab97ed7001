//! What each move is worth, for a review: all are played out on the same guesses at the hidden hands.

use asobiba_core::{Rng, Seed, Stream};
use asobiba_sevens::{Move, Position, View};

use crate::{
    guess::Guess,
    luck::Luck,
    master::{BETWEEN_USES, CHAINS, SETTLING, play_out},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEvaluation {
    pub first: Move,
    /// In thousandths: half for coming first, and half for the share of the others that it beats.
    pub value: u32,
    /// The moves that follow, with their seats, in the first of the games that went best.
    pub continuation: Vec<(usize, Move)>,
}

/// For a sound view in its own turn. The same arguments give the same result on every machine.
pub fn evaluate_moves(view: &View, guesses: usize, seed: Seed) -> Vec<MoveEvaluation> {
    let (mut rng, seats) = (Rng::new(seed, Stream::Cpu), view.players.len());
    let blank = |first| (MoveEvaluation { first, value: 0, continuation: Vec::new() }, usize::MAX);
    let mut all = Vec::from_iter(view.moves().into_iter().map(blank));
    let uses = guesses.div_ceil(CHAINS).max(1);
    for _ in 0..CHAINS {
        let mut guess = Guess::new(view, &mut rng);
        guess.wander(SETTLING, &mut rng);
        for _ in 0..uses {
            guess.wander(BETWEEN_USES, &mut rng);
            let models = Vec::from_iter((0..seats).map(|seat| guess.model(seat, &mut rng)));
            let (position, luck) =
                (Position::determinize(view, guess.hands()), Luck::new(&mut rng));
            for (MoveEvaluation { first, value, continuation }, best_rank) in &mut all {
                let rank = play_out(position, *first, &models, luck, |_, _| {});
                *value +=
                    500 * u32::from(rank == 0) + (500 * (seats - 1 - rank) / (seats - 1)) as u32;
                if rank < *best_rank {
                    (*best_rank, *continuation) = (rank, Vec::new());
                    play_out(position, *first, &models, luck, |seat, next| {
                        continuation.push((seat, next))
                    });
                    continuation.remove(0);
                }
            }
        }
    }
    let games = (CHAINS * uses) as u32;
    all.into_iter().map(|(one, _)| MoveEvaluation { value: one.value / games, ..one }).collect()
}
