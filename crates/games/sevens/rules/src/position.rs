//! Where every card is, and how a move changes that.

use asobiba_core::Rng;

use crate::{Card, Cards, Move, MoveError, Player, Rules, Status, View, rules::MAX_SEATS};

/// A game without its history, cheap enough to copy for a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    hands: [Cards; MAX_SEATS],
    passes: [u8; MAX_SEATS],
    /// How each seat left play, and how many had left in that way before it.
    exits: [Option<(Exit, u8)>; MAX_SEATS],
    table: Cards,
    /// The open places are cached, since every turn needs them.
    places: Cards,
    turn: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Finished,
    Out,
    Foul,
}

impl Position {
    pub(crate) fn new(rules: Rules, hands: &[Cards], table: Cards, turn: Option<usize>) -> Self {
        Self {
            rules,
            hands: std::array::from_fn(|seat| hands.get(seat).copied().unwrap_or_default()),
            passes: [0; MAX_SEATS],
            exits: [None; MAX_SEATS],
            table,
            places: rules.link.places(table),
            turn: turn.map(|seat| seat as u8),
        }
    }

    /// Fills in the hidden cards of a view with the given hands. The view must be valid, and its
    /// seat moves next. Seats that have left play may rank in another order among themselves.
    pub fn determinize(view: &View, hands: &[Cards]) -> Self {
        let mut position = Self::new(view.rules, hands, view.table, view.seat);
        for (seat, &Player { passes, status, .. }) in view.players.iter().enumerate() {
            position.passes[seat] = passes;
            match status {
                Status::Playing => {}
                Status::Finished => position.leave(seat, Exit::Finished),
                Status::Out => position.leave(seat, Exit::Out),
            }
        }
        position
    }

    /// Returns the house rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the cards on the table.
    pub fn table(&self) -> Cards {
        self.table
    }

    /// Returns the places where a card may be laid next.
    pub fn places(&self) -> Cards {
        self.places
    }

    /// Returns a seat's hand.
    pub fn hand(&self, seat: usize) -> Cards {
        self.hands[seat]
    }

    /// Returns how many free passes a seat has left.
    pub fn passes_left(&self, seat: usize) -> u8 {
        self.rules.passes.saturating_sub(self.passes[seat])
    }

    /// Returns the seat to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.turn.map(usize::from)
    }

    /// Returns a seat's rank, from 0, once it has left play. A later foul lifts those who are out
    /// by one.
    pub fn rank(&self, seat: usize) -> Option<usize> {
        let last = self.rules.seats - 1;
        Some(usize::from(match self.exits[seat]? {
            (Exit::Finished, before) => before,
            (Exit::Out, before) => last - self.count(Exit::Foul) - before,
            (Exit::Foul, before) => last - before,
        }))
    }

    /// Plays a move for the seat whose turn it is. An illegal move changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), MoveError> {
        let seat = self.turn().ok_or(MoveError::Over)?;
        let has_free_pass = self.passes_left(seat) > 0;
        played.check(self.hands[seat], self.places, has_free_pass)?;
        match played {
            Move::Card(card) => self.lay(seat, card),
            Move::Joker(place) => self.play_joker(seat, place),
            Move::Pass if has_free_pass => self.passes[seat] += 1,
            Move::Pass => self.put_out(seat),
        }
        self.end_turn(seat);
        Ok(())
    }

    /// Shuffles the `movable` cards among the hands other than that seat's.
    pub(crate) fn redeal(&mut self, seat: usize, movable: Cards, rng: &mut Rng) {
        let others = (0..MAX_SEATS).filter(|&other| other != seat);
        let held = others.clone().flat_map(|other| (self.hands[other] & movable).iter());
        let mut pile = Vec::from_iter(held);
        rng.shuffle(&mut pile);
        for other in others {
            let hand = &mut self.hands[other];
            let drawn: Cards = pile.drain(..(*hand & movable).len()).collect();
            *hand = (*hand - movable) | drawn;
        }
    }

    pub(crate) fn holder(&self, card: Card) -> Option<usize> {
        self.hands.iter().position(|hand| hand.has(card))
    }

    /// Returns what everyone knows of a seat that was dealt these 7s.
    pub fn player(&self, seat: usize, sevens: Cards) -> Player {
        Player {
            cards: self.hands[seat].len(),
            passes: self.passes[seat],
            status: match self.exits[seat] {
                None => Status::Playing,
                Some((Exit::Finished, _)) => Status::Finished,
                Some(_) => Status::Out,
            },
            rank: self.rank(seat),
            sevens,
        }
    }

    fn count(&self, exit: Exit) -> u8 {
        self.exits.iter().flatten().filter(|(way, _)| *way == exit).count() as u8
    }

    fn leave(&mut self, seat: usize, exit: Exit) {
        self.exits[seat] = Some((exit, self.count(exit)));
    }

    fn add_to_table(&mut self, cards: Cards) {
        self.table = self.table | cards;
        self.places = self.rules.link.places(self.table);
    }

    fn lay(&mut self, seat: usize, card: Card) {
        self.hands[seat] = self.hands[seat] - card;
        self.add_to_table(card.into());
        if self.hands[seat].is_empty() {
            self.leave(seat, Exit::Finished);
        }
    }

    fn play_joker(&mut self, seat: usize, place: Card) {
        let holder = self.holder(place).expect("a card that is not on the table is in a hand");
        self.hands[seat] = self.hands[seat] - Card::JOKER;
        if self.hands[seat].is_empty() {
            self.leave(seat, if self.rules.joker_fouls { Exit::Foul } else { Exit::Finished });
        }
        if !self.rules.joker_leaves {
            self.hands[holder] = self.hands[holder] | Card::JOKER;
        }
        self.lay(holder, place);
    }

    fn put_out(&mut self, seat: usize) {
        let laid = std::mem::take(&mut self.hands[seat]) - Card::JOKER;
        self.add_to_table(laid);
        self.leave(seat, Exit::Out);
    }

    fn end_turn(&mut self, seat: usize) {
        let around = (seat + 1..self.rules.seats.into()).chain(0..=seat);
        let mut playing = around.filter(|&other| self.exits[other].is_none());
        let (next, another) = (playing.next(), playing.next());
        self.turn = another.and(next).map(|next| next as u8);
        if let (Some(last), None) = (next, another) {
            self.leave(last, Exit::Finished);
        }
    }
}
