//! A guess at the hidden hands, which wanders among them as often as each explains the game so far.

use asobiba_core::Rng;
use asobiba_sevens::{Card, Cards, Move, View};

use crate::evidence::{Evidence, Fit, Model, fraction};

pub(crate) struct Guess {
    /// By seat.
    hands: Vec<Cards>,
    evidence: Vec<Evidence>,
    fits: Vec<Fit>,
    /// The cards that may change hands, each with the seat that has it.
    loose: Vec<(Card, usize)>,
}

impl Guess {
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
        view.seat.into_iter().for_each(|own| hands[own] = view.hand);
        let room =
            |seat: usize| std::iter::repeat_n(seat, view.players[seat].cards - hands[seat].len());
        let mut owners: Vec<_> = seats.clone().flat_map(room).collect();
        rng.shuffle(&mut owners);
        let loose: Vec<_> = unseen.iter().zip(owners).collect();
        loose.iter().for_each(|&(card, seat)| hands[seat] = hands[seat] | card);
        let evidence: Vec<_> = seats.map(|seat| Evidence::of(view, seat)).collect();
        let fits = evidence.iter().zip(&hands).map(|(moves, &hand)| moves.fit(hand)).collect();
        Self { hands, evidence, fits, loose }
    }

    pub(crate) fn hands(&self) -> &[Cards] {
        &self.hands
    }

    /// How that seat plays, if it has the hand that is guessed.
    pub(crate) fn model(&self, seat: usize, rng: &mut Rng) -> Model {
        self.fits[seat].draw(rng)
    }

    /// Tries that many swaps of two cards, and keeps each by the Metropolis rule.
    pub(crate) fn wander(&mut self, steps: usize, rng: &mut Rng) {
        if self.loose.is_empty() {
            return;
        }
        for _ in 0..steps {
            let [one, other] = [(); 2].map(|()| rng.below(self.loose.len() as u32) as usize);
            let ((card, seat), (other_card, other_seat)) = (self.loose[one], self.loose[other]);
            if seat == other_seat {
                continue;
            }
            let hand = (self.hands[seat] - card) | other_card;
            let other_hand = (self.hands[other_seat] - other_card) | card;
            let (fit, other_fit) =
                (self.evidence[seat].fit(hand), self.evidence[other_seat].fit(other_hand));
            let odds = fit.total() / self.fits[seat].total()
                * (other_fit.total() / self.fits[other_seat].total());
            if odds >= 1.0 || fraction(rng) < odds {
                (self.hands[seat], self.hands[other_seat]) = (hand, other_hand);
                (self.fits[seat], self.fits[other_seat]) = (fit, other_fit);
                (self.loose[one].1, self.loose[other].1) = (other_seat, seat);
            }
        }
    }
}
