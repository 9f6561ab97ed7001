//! Whether a view from outside could arise in a game.

use crate::{Card, Cards, Entry, Move, RulesError, Status, View};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the rules have {seats} seats, but there are {players} players")]
    Players { seats: u8, players: usize },
    #[error("`seat` must be that of a player who is still playing")]
    Seat,
    #[error("the game is over: no one else is playing")]
    Over,
    #[error("{0} is both in the hand and on the table")]
    Twice(Card),
    #[error("{0} is missing from the table, where the 7s are laid first")]
    Seven(Card),
    #[error("the joker never stays on the table")]
    JokerOnTable,
    #[error("the hand has a joker, but the game has none")]
    NoJoker,
    #[error("{0} is an island, but no one is out")]
    Island(Card),
    #[error("seat {seat} is said to have {said} cards, but the hand has {found}")]
    Hand { seat: usize, said: usize, found: usize },
    #[error("seat {0} has cards although it has left play, or none although it has not")]
    Status(usize),
    #[error("seat {0} has used more passes than are free, or fewer than the history shows")]
    Passes(usize),
    #[error("the others hold {held} cards, but {unseen} are unseen")]
    Count { held: usize, unseen: usize },
    #[error("history[{0}] cannot have been played on the way to this table")]
    History(usize),
}

fn require(holds: bool, fault: ViewError) -> Result<(), ViewError> {
    holds.then_some(()).ok_or(fault)
}

fn forbid(cards: Cards, fault: fn(Card) -> ViewError) -> Result<(), ViewError> {
    cards.first().map(fault).map_or(Ok(()), Err)
}

impl View {
    /// Checks that this is a seat with a move to make. The history may lack its beginning.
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
