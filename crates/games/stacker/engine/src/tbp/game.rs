//! The state of a game, as a frontend's messages describe it.

use std::{array, collections::VecDeque};

use asobiba_stacker::{Bag, Board, Lock, Move, Piece, ROWS, RuleSet, Streak};

use super::{Randomizer, Row, Start, Versus};
use crate::{IncomingGarbage, Position};

/// Only this many pieces of a queue are passed to the search.
const MAX_SEARCHED_QUEUE: usize = 16;

/// The reason why a message was ignored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MessageError {
    /// The message needs a game, and none has been started.
    #[error("no game is running: send `start` first")]
    NoGame,
    /// The starting board is too tall.
    #[error("a board has at most {ROWS} rows")]
    Rows,
    /// The move's piece is not available.
    #[error("{0} is neither in hand nor one hold away")]
    Piece(Piece),
    /// The move's piece does not fit on the board.
    #[error("the move overlaps the stack or leaves the board")]
    Overlap,
}

/// A game that is kept up to date from `start`, `play` and `new_piece` messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    hold: Option<Piece>,
    queue: VecDeque<Piece>,
    bag: Option<Bag>,
    streak: Streak,
    set: RuleSet,
    /// These two hold for one turn.
    incoming: Vec<IncomingGarbage>,
    garbage_rows: u8,
}

impl Game {
    /// Begins a game from a `start` message. Rows that are already full are removed.
    pub fn new(start: Start) -> Result<Self, MessageError> {
        if start.board.len() > ROWS {
            return Err(MessageError::Rows);
        }
        // A full row would otherwise count as a clear for the next piece.
        let rows = start.board.iter().filter(|row| row.contains(&None));
        let column = |x: usize| {
            rows.clone().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x].is_some()))
        };
        Ok(Self {
            board: Board::from_columns(array::from_fn(column)),
            hold: start.hold,
            queue: start.queue.into(),
            bag: match start.randomizer {
                Some(Randomizer::SevenBag { bag_state }) => Some(bag_state.into()),
                _ => None,
            },
            streak: Streak { clears: start.combo, difficult: start.back_to_back.into() },
            set: RuleSet::default(),
            incoming: Vec::new(),
            garbage_rows: 0,
        })
    }

    /// Appends a piece to the queue. If the bag could not have dealt it, the bag is no longer
    /// tracked.
    pub fn add(&mut self, piece: Piece) {
        self.queue.push_back(piece);
        self.bag = self.bag.filter(|bag| bag.has(piece)).map(|bag| bag.after(piece));
    }

    /// Plays a move, with a hold if its piece is not the current one. A move that cannot be played
    /// changes nothing.
    pub fn play(&mut self, Move { pose, spin }: Move) -> Result<(), MessageError> {
        let current = self.queue.front().copied();
        let (taken, hold) = match self.hold {
            _ if current == Some(pose.piece) => (1, self.hold),
            Some(held) if held == pose.piece && current.is_some() => (1, current),
            None if self.queue.get(1) == Some(&pose.piece) => (2, current),
            _ => return Err(MessageError::Piece(pose.piece)),
        };
        if !self.board.fits(pose) {
            return Err(MessageError::Overlap);
        }
        self.queue.drain(..taken);
        self.hold = hold;
        let lines = self.board.place(pose).count_ones() as u8;
        let lock = Lock { lines, spin, garbage: false, perfect: self.board.is_empty() };
        self.streak.lock(self.set, lock);
        (self.incoming, self.garbage_rows) = Default::default();
        Ok(())
    }

    /// Pushes rows in from below, the first one first. What leaves the top is lost.
    pub fn raise(&mut self, rows: &[Row]) {
        for row in rows.iter().filter(|row| row.contains(&None)) {
            let column = |x: usize| self.board.columns()[x] << 1 | u64::from(row[x].is_some());
            self.board = Board::from_columns(array::from_fn(column));
        }
    }

    /// Takes in a `versus` message.
    pub fn inform(&mut self, Versus { rules, incoming, streak, garbage_rows }: Versus) {
        (self.set, self.incoming, self.garbage_rows) = (rules, incoming, garbage_rows);
        self.streak.difficult = streak;
    }

    /// Returns the position to search, or `None` if the queue is empty.
    pub fn position(&self) -> Option<Position> {
        let next = self.queue.iter().skip(1).take(MAX_SEARCHED_QUEUE).copied().collect();
        let position = Position::solo(self.board, *self.queue.front()?, next);
        let Self { hold, bag, streak, set, garbage_rows, .. } = *self;
        let (incoming, kicks) =
            (self.incoming.clone(), set.table().kicks.unwrap_or(position.kicks));
        Some(Position { hold, bag, streak, set, kicks, incoming, garbage_rows, ..position })
    }

    /// Returns the known pieces, beginning with the current one.
    pub fn queue(&self) -> &VecDeque<Piece> {
        &self.queue
    }
}
