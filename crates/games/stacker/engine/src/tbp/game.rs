//! The game as a frontend describes it, message by message.

use std::{array, collections::VecDeque};

use asobiba_stacker::{Bag, Board, Move, Piece, ROWS, Streak};

use super::{Randomizer, Start};
use crate::Position;

/// Only this much of a queue is searched.
const HORIZON: usize = 16;

/// Why a message was ignored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MessageError {
    #[error("no game is running: send `start` first")]
    NoGame,
    #[error("a board has at most {ROWS} rows")]
    Rows,
    #[error("{0} is neither in hand nor one hold away")]
    Piece(Piece),
    #[error("the move overlaps the stack or leaves the board")]
    Overlap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    hold: Option<Piece>,
    queue: VecDeque<Piece>,
    bag: Option<Bag>,
    streak: Streak,
}

impl Game {
    pub fn new(start: Start) -> Result<Self, MessageError> {
        if start.board.len() > ROWS {
            return Err(MessageError::Rows);
        }
        // A full row would be cleared by a piece that had no part in it.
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
        })
    }

    pub fn add(&mut self, piece: Piece) {
        self.queue.push_back(piece);
        self.bag = self.bag.filter(|bag| bag.has(piece)).map(|bag| bag.after(piece));
    }

    /// A hold is inferred from the piece. A move that cannot be played changes nothing.
    pub fn play(&mut self, Move { pose, spin }: Move) -> Result<(), MessageError> {
        let in_hand = self.queue.front().copied();
        let (taken, hold) = match self.hold {
            _ if in_hand == Some(pose.piece) => (1, self.hold),
            Some(held) if held == pose.piece && in_hand.is_some() => (1, in_hand),
            None if self.queue.get(1) == Some(&pose.piece) => (2, in_hand),
            _ => return Err(MessageError::Piece(pose.piece)),
        };
        if !self.board.fits(pose) {
            return Err(MessageError::Overlap);
        }
        self.queue.drain(..taken);
        self.hold = hold;
        let lines = self.board.place(pose).count_ones() as u8;
        self.streak.lock(lines, spin, self.board.is_empty());
        Ok(())
    }

    /// `None` with no piece in hand.
    pub fn position(&self) -> Option<Position> {
        let next = self.queue.iter().skip(1).take(HORIZON).copied().collect();
        let position = Position::solo(self.board, *self.queue.front()?, next);
        Some(Position { hold: self.hold, bag: self.bag, streak: self.streak, ..position })
    }

    pub fn queue(&self) -> &VecDeque<Piece> {
        &self.queue
    }
}
