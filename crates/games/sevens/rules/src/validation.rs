//! Checks that a view from outside the program could arise in a game.

use crate::{Card, Cards, Entry, Move, RulesError, Status, View};

/// Why [`View::check`] rejects a view.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The rules are invalid.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The number of players differs from the rules.
    #[error("the rules have {seats} seats, but there are {players} players")]
    Players {
        /// The number in the rules.
        seats: u8,
        /// The length of the list of players.
        players: usize,
    },
    /// The view's seat is missing, or has left play.
    #[error("`seat` must be that of a player who is still playing")]
    Seat,
    /// Fewer than two players are still playing.
    #[error("the game is over: no one else is playing")]
    Over,
    /// This card is both in the hand and on the table.
    #[error("{0} is both in the hand and on the table")]
    Twice(Card),
    /// This 7 is not on the table.
    #[error("{0} is missing from the table, where the 7s are laid first")]
    Seven(Card),
    /// The joker is on the table.
    #[error("the joker never stays on the table")]
    JokerOnTable,
    /// The hand has a joker in a game without one.
    #[error("the hand has a joker, but the game has none")]
    NoJoker,
    /// No run has reached this card, and no one is out who could have laid it.
    #[error("{0} is an island, but no one is out")]
    Island(Card),
    /// The hand's size differs from its player's count of cards.
    #[error("seat {seat} is said to have {said} cards, but the hand has {found}")]
    Hand {
        /// The view's seat.
        seat: usize,
        /// The count in the list of players.
        said: usize,
        /// The size of the hand.
        found: usize,
    },
    /// This seat's status contradicts its count of cards.
    #[error("seat {0} has cards although it has left play, or none although it has not")]
    Status(usize),
    /// This seat's passes contradict the rules or the history.
    #[error("seat {0} has used more passes than are free, or fewer than the history shows")]
    Passes(usize),
    /// The other players' counts do not add up to the hidden cards.
    #[error("the others hold {held} cards, but {unseen} are unseen")]
    Count {
        /// The sum of their counts.
        held: usize,
        /// The cards that are neither on the table nor in the hand.
        unseen: usize,
    },
    /// The history's entry at this index cannot have been played.
    #[error("history[{0}] cannot have been played on the way to this table")]
    History(usize),
}

fn require(holds: bool, fault: ViewError) -> Result<(), ViewError> {
    if holds { Ok(()) } else { Err(fault) }
}

fn forbid(cards: Cards, fault: fn(Card) -> ViewError) -> Result<(), ViewError> {
    cards.first().map(fault).map_or(Ok(()), Err)
}

impl View {
    /// Checks that the view is consistent, and that its seat can move. The history may lack its
    /// beginning.
    pub fn check(&self) -> Result<(), ViewError> {
        self.rules.check()?;
        let (seats, players) = (self.rules.seats, self.players.len());
        require(players == usize::from(seats), ViewError::Players { seats, players })?;
        self.check_cards()?;
        self.check_players()?;
        self.check_counts()?;
        let mut moves = self.history.iter().zip(self.tables()).enumerate().rev();
        let mut after = self.table;
        moves.try_for_each(|(number, (entry, before))| {
            let is_on_table = (entry.cards() - std::mem::replace(&mut after, before)).is_empty();
            require(is_on_table && self.could_play(entry, before), ViewError::History(number))
        })
    }

    fn check_cards(&self) -> Result<(), ViewError> {
        require(!self.table.has(Card::JOKER), ViewError::JokerOnTable)?;
        require(self.rules.joker || !self.hand.has(Card::JOKER), ViewError::NoJoker)?;
        forbid(self.hand & self.table, ViewError::Twice)?;
        forbid(Cards::SEVENS - self.table, ViewError::Seven)?;
        if self.has_anyone_out() {
            return Ok(());
        }
        forbid(self.rules.link.islands(self.table), ViewError::Island)
    }

    fn check_players(&self) -> Result<(), ViewError> {
        require(self.own().is_some_and(|own| own.status == Status::Playing), ViewError::Seat)?;
        for (seat, player) in self.players.iter().enumerate() {
            let is_playing = player.status == Status::Playing;
            require(is_playing == (player.cards > 0), ViewError::Status(seat))?;
            let (said, found) = (player.cards, self.hand.len());
            require(
                self.seat != Some(seat) || said == found,
                ViewError::Hand { seat, said, found },
            )?;
            // The pass that puts a player out may be counted or not.
            let (used, fatal) =
                (usize::from(player.passes), usize::from(player.status == Status::Out));
            let shown = self.history.iter().filter(|e| (e.seat, e.played) == (seat, Move::Pass));
            let is_possible =
                used <= usize::from(self.rules.passes) + fatal && shown.count() <= used + fatal;
            require(is_possible, ViewError::Passes(seat))?;
        }
        let playing = self.players.iter().filter(|player| player.status == Status::Playing);
        require(playing.count() > 1, ViewError::Over)
    }

    fn check_counts(&self) -> Result<(), ViewError> {
        let all = self.players.iter().fold(0_usize, |all, player| all.saturating_add(player.cards));
        let held = all - self.hand.len();
        let unseen = (self.rules.deck() - self.table - self.hand).len();
        let joker_may_be_gone = self.rules.joker_leaves || self.has_anyone_out();
        let fits = held == unseen || (joker_may_be_gone && held == self.hidden().len());
        require(fits, ViewError::Count { held, unseen })
    }

    fn has_anyone_out(&self) -> bool {
        self.players.iter().any(|player| player.status == Status::Out)
    }

    fn could_play(&self, entry: &Entry, table: Cards) -> bool {
        let Some(player) = self.players.get(entry.seat) else { return false };
        let is_open = |place| self.rules.link.places(table).has(place);
        let is_other = |holder| holder != entry.seat && holder < self.players.len();
        (entry.cards() & Cards::SEVENS).is_empty()
            && match entry.played {
                Move::Card(card) => is_open(card),
                Move::Joker(place) => {
                    self.rules.joker && is_open(place) && entry.holder.is_none_or(is_other)
                }
                Move::Pass => entry.cards().is_empty() || player.status == Status::Out,
            }
    }
}
