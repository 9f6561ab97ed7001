//! Samples the hidden hands by Metropolis sampling, in proportion to how well they explain the
//! game.

use asobiba_core::Rng;
use asobiba_sevens::{Card, Cards, Move, View};

use crate::evidence::{Evidence, Likelihood, OpponentModel, fraction};

pub(crate) struct HandSampler {
    /// The current sample, by seat.
    hands: Vec<Cards>,
    evidence: Vec<Evidence>,
    likelihoods: Vec<Likelihood>,
    /// The cards that may change hands, each with the seat that has it.
    movable: Vec<(Card, usize)>,
}

impl HandSampler {
    pub(crate) fn new(view: &View, rng: &mut Rng) -> Self {
        let seats = 0..view.players.len();
        let mut hands = vec![Cards::default(); seats.len()];
        let mut unseen = view.hidden();
        let held: usize = view.players.iter().map(|player| player.cards).sum();
        if held > unseen.len() + view.hand.len() {
            let last_joker = view.history.iter().rfind(|e| matches!(e.played, Move::Joker(_)));
            let has_room = |&seat: &usize| view.seat != Some(seat) && view.players[seat].cards > 0;
            match last_joker.and_then(|entry| entry.holder).filter(has_room) {
                Some(holder) => hands[holder] = Card::JOKER.into(),
                None => unseen = unseen | Card::JOKER,
            }
        }
        if let Some(own) = view.seat {
            hands[own] = view.hand;
        }
        let room =
            |seat: usize| std::iter::repeat_n(seat, view.players[seat].cards - hands[seat].len());
        let mut owners: Vec<_> = seats.clone().flat_map(room).collect();
        rng.shuffle(&mut owners);
        let movable: Vec<_> = unseen.iter().zip(owners).collect();
        for &(card, seat) in &movable {
            hands[seat] = hands[seat] | card;
        }
        let evidence: Vec<_> = seats.map(|seat| Evidence::of(view, seat)).collect();
        let likelihoods =
            evidence.iter().zip(&hands).map(|(moves, &hand)| moves.likelihood(hand)).collect();
        Self { hands, evidence, likelihoods, movable }
    }

    pub(crate) fn hands(&self) -> &[Cards] {
        &self.hands
    }

    /// Draws a model of how that seat plays, given its sampled hand.
    pub(crate) fn model(&self, seat: usize, rng: &mut Rng) -> OpponentModel {
        self.likelihoods[seat].draw(rng)
    }

    /// Proposes that many swaps of two cards, and accepts each by the Metropolis rule.
    pub(crate) fn propose_swaps(&mut self, steps: usize, rng: &mut Rng) {
        if self.movable.is_empty() {
            return;
        }
        for _ in 0..steps {
            let [one, other] = [(); 2].map(|()| rng.below(self.movable.len() as u32) as usize);
            let ((card, seat), (other_card, other_seat)) = (self.movable[one], self.movable[other]);
            if seat == other_seat {
                continue;
            }
            let hand = (self.hands[seat] - card) | other_card;
            let other_hand = (self.hands[other_seat] - other_card) | card;
            let (likelihood, other_likelihood) = (
                self.evidence[seat].likelihood(hand),
                self.evidence[other_seat].likelihood(other_hand),
            );
            let odds = likelihood.total() / self.likelihoods[seat].total()
                * (other_likelihood.total() / self.likelihoods[other_seat].total());
            if odds >= 1.0 || fraction(rng) < odds {
                (self.hands[seat], self.hands[other_seat]) = (hand, other_hand);
                (self.likelihoods[seat], self.likelihoods[other_seat]) =
                    (likelihood, other_likelihood);
                (self.movable[one].1, self.movable[other].1) = (other_seat, seat);
            }
        }
    }
}
