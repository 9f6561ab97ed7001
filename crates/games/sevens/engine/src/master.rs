//! The master: it guesses the hidden hands, and plays each move out to the end on every guess.

use asobiba_core::Rng;
use asobiba_sevens::{Move, Position, View};

use crate::{Baseline, evidence::Model, guess::Guess, luck::Luck, outlook::Outlook};

/// A move's thinking, in turns played out. It is the same early in a game, when they run long.
const EFFORT: usize = 150_000;
/// Guesses that start afresh, since one may get stuck among hands that are alike.
pub(crate) const CHAINS: usize = 5;
/// Swaps that are tried before a guess is first used, and between its uses.
pub(crate) const SETTLING: usize = 400;
pub(crate) const BETWEEN_USES: usize = 5;
/// What a swap costs of the effort.
const SWAP_EFFORT: usize = 4;
/// A move is dropped once it trails by this times the root of the guesses used: about three sigma.
const HOPELESS: f32 = 1.0;
/// What last place costs beside second, where first place is worth 1.
const OTHER_RANKS: f32 = 0.1;
/// By how much a move must beat the rule of thumb, or it may only have been lucky.
const MARGIN: f32 = 0.005;

pub(crate) fn choose(view: &View, rng: &mut Rng, is_late: &dyn Fn() -> bool) -> Move {
    let mut worths: Vec<_> = view.moves().into_iter().map(|one| (one, 0.0)).collect();
    if worths.len() < 2 {
        return worths.first().map_or(Move::Pass, |&(only, _)| only);
    }
    let usual = Baseline::Blocker.choose(view, rng);
    let (mut models, mut guesses) = (Vec::new(), 0.0_f32);
    for _ in 0..CHAINS {
        let (mut guess, mut effort) = (Guess::new(view, rng), SETTLING * SWAP_EFFORT);
        guess.wander(SETTLING, rng);
        while effort < EFFORT / CHAINS {
            guess.wander(BETWEEN_USES, rng);
            (effort, guesses) = (effort + BETWEEN_USES * SWAP_EFFORT, guesses + 1.0);
            models.clear();
            models.extend((0..view.players.len()).map(|seat| guess.model(seat, rng)));
            let (position, luck) = (Position::determinize(view, guess.hands()), Luck::new(rng));
            for (first, value) in &mut worths {
                let rank = play_out(position, *first, &models, luck, |_, _| effort += 1);
                let beaten = (models.len() - 1 - rank) as f32 / (models.len() - 1) as f32;
                let result = f32::from(rank == 0) + OTHER_RANKS * beaten;
                *value += result + if *first == usual { MARGIN } else { 0.0 };
            }
        }
        let best = worths.iter().fold(0.0, |best, &(_, value)| value.max(best));
        worths.retain(|&(_, value)| best - value <= HOPELESS * guesses.sqrt());
        if worths.len() == 1 || is_late() {
            break;
        }
    }
    worths.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(usual, |(best, _)| best)
}

/// The rank of the seat that makes the `first` move, and goes on as a blocker. `visit` is shown each
/// move with its seat.
pub(crate) fn play_out(
    mut position: Position,
    first: Move,
    models: &[Model],
    luck: Luck,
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
        let outlook = Outlook::of_seat(&position, seat);
        let player = match seat == own {
            true => Baseline::Blocker,
            false => models[seat].habit_now(|| luck.fraction(outlook.hand, seat)),
        };
        next = player.decide(&outlook, luck);
    }
}
