//! One game, from the deal to the ranks.

use asobiba_core::{Rng, Seed, Stream};

use crate::{
    Card, Cards, Entry, Move, Player, Refusal, Rules, RulesError, Status, Suit, View, view::check,
};

const STARTER: Card = Card::new(Suit::Diamonds, 7);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    hands: Vec<Cards>,
    passes: Vec<u8>,
    table: Cards,
    turn: Option<usize>,
    history: Vec<Entry>,
    /// Seats, each list in the order in which they left play.
    finished: Vec<usize>,
    out: Vec<usize>,
    fouled: Vec<usize>,
}

fn deck(rules: &Rules) -> Cards {
    if rules.joker { Cards::DECK | Card::JOKER } else { Cards::DECK }
}

impl Game {
    /// The seed also says where the dealing begins, and so who gets a card more.
    pub fn deal(rules: Rules, seed: Seed) -> Result<Self, RulesError> {
        rules.check()?;
        let (mut rng, mut cards) = (Rng::new(seed, Stream::Pieces), Vec::from(deck(&rules)));
        rng.shuffle(&mut cards);
        let seats = usize::from(rules.seats);
        let hand = |seat| cards.iter().copied().skip(seat).step_by(seats).collect();
        let mut hands: Vec<_> = (0..seats).map(hand).collect();
        hands.rotate_right(rng.below(rules.seats.into()) as usize);
        Self::with_hands(rules, hands)
    }

    /// The hands as they are dealt, 7s included. Each needs a card beside those.
    pub fn with_hands(rules: Rules, dealt: Vec<Cards>) -> Result<Self, RulesError> {
        rules.check()?;
        let all = dealt.iter().fold(Cards::default(), |all, &hand| all | hand);
        let hands: Vec<_> = dealt.iter().map(|&hand| hand - Cards::SEVENS).collect();
        if dealt.len() != usize::from(rules.seats)
            || all != deck(&rules)
            || dealt.iter().map(|hand| hand.len()).sum::<usize>() != all.len()
            || hands.iter().any(|hand| hand.is_empty())
        {
            return Err(RulesError::Hands);
        }
        Ok(Self {
            rules,
            passes: vec![0; hands.len()],
            hands,
            table: Cards::SEVENS,
            turn: dealt.iter().position(|hand| hand.has(STARTER)),
            history: Vec::new(),
            finished: Vec::new(),
            out: Vec::new(),
            fouled: Vec::new(),
        })
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn
    }

    /// The seats from first to last, once the game is over.
    pub fn ranking(&self) -> Option<Vec<usize>> {
        let bottom = self.out.iter().rev().chain(self.fouled.iter().rev());
        self.turn.is_none().then(|| self.finished.iter().chain(bottom).copied().collect())
    }

    /// A spectator's, without a seat at this table.
    pub fn view(&self, seat: Option<usize>) -> View {
        let seat = seat.filter(|&seat| seat < self.hands.len());
        let player = |seat: usize| Player {
            cards: self.hands[seat].len(),
            passes: self.passes[seat],
            status: self.status(seat),
        };
        View {
            seat,
            hand: seat.map(|seat| self.hands[seat]).unwrap_or_default(),
            table: self.table,
            players: (0..self.hands.len()).map(player).collect(),
            history: self.history.clone(),
            rules: self.rules,
        }
    }

    /// A refused move changes nothing.
    pub fn play(&mut self, seat: usize, played: Move) -> Result<(), Refusal> {
        let turn = self.turn.ok_or(Refusal::Over)?;
        if seat != turn {
            return Err(Refusal::Turn(turn));
        }
        let has_free_pass = self.passes[seat] < self.rules.passes;
        check(played, self.hands[seat], self.rules.link.places(self.table), has_free_pass)?;
        let mut entry = Entry { seat, played, laid: None, holder: None };
        match played {
            Move::Card(card) => self.lay(seat, card),
            Move::Joker(place) => entry.holder = Some(self.play_joker(seat, place)),
            Move::Pass if has_free_pass => self.passes[seat] += 1,
            Move::Pass => entry.laid = Some(self.put_out(seat)),
        }
        self.history.push(entry);
        self.end_turn(seat);
        Ok(())
    }

    fn status(&self, seat: usize) -> Status {
        if self.finished.contains(&seat) {
            Status::Finished
        } else if self.out.contains(&seat) || self.fouled.contains(&seat) {
            Status::Out
        } else {
            Status::Playing
        }
    }

    fn lay(&mut self, seat: usize, card: Card) {
        (self.hands[seat], self.table) = (self.hands[seat] - card, self.table | card);
        self.finished.extend(self.hands[seat].is_empty().then_some(seat));
    }

    /// Returns who held the place's card.
    fn play_joker(&mut self, seat: usize, place: Card) -> usize {
        let holder = self.hands.iter().position(|hand| hand.has(place));
        let holder = holder.expect("a card that is not on the table is in a hand");
        self.hands[seat] = self.hands[seat] - Card::JOKER;
        if self.hands[seat].is_empty() {
            if self.rules.joker_fouls { &mut self.fouled } else { &mut self.finished }.push(seat);
        }
        if !self.rules.joker_leaves {
            self.hands[holder] = self.hands[holder] | Card::JOKER;
        }
        self.lay(holder, place);
        holder
    }

    fn put_out(&mut self, seat: usize) -> Cards {
        let laid = std::mem::take(&mut self.hands[seat]) - Card::JOKER;
        self.table = self.table | laid;
        self.out.push(seat);
        laid
    }

    fn end_turn(&mut self, seat: usize) {
        let seats = self.hands.len();
        let around = (1..=seats).map(|step| (seat + step) % seats);
        let mut playing = around.filter(|&other| self.status(other) == Status::Playing);
        let (next, another) = (playing.next(), playing.next());
        self.turn = another.and(next);
        self.finished.extend(next.filter(|_| another.is_none()));
    }
}
