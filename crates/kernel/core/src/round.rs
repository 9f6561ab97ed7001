//! A round that is played on one machine, where attacks arrive without delay.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::{Act, FrameGame, Input, KeyChange, RoundState, SeatEvent, Setup};

/// A round in play, with its input logs. It dereferences to its current [`RoundState`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Round<G: FrameGame> {
    setup: Setup<G>,
    pub(crate) logs: Vec<Vec<Input<G::Key>>>,
    now: RoundState<G>,
    /// What each undo took back, the latest last.
    #[serde(skip, default = "Vec::new")]
    undone: Vec<Undone<G::Key>>,
}

/// The logs before an undo, and the number of the piece that it took back.
#[derive(Clone, Debug)]
struct Undone<K> {
    piece: u32,
    logs: Vec<Vec<Input<K>>>,
}

impl<G: FrameGame> Deref for Round<G> {
    type Target = RoundState<G>;

    fn deref(&self) -> &RoundState<G> {
        &self.now
    }
}

impl<G: FrameGame> Round<G> {
    /// Starts a round.
    ///
    /// # Panics
    /// If the setup fails its [check](Setup::check).
    pub fn new(setup: Setup<G>) -> Self {
        Self {
            now: RoundState::first(&setup),
            logs: vec![Vec::new(); setup.seats.len()],
            setup,
            undone: Vec::new(),
        }
    }

    /// Returns what the round was started with.
    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// Logs a key for the next frame. It is ignored after the round's end, or if the seat is out
    /// or does not exist.
    pub fn input(&mut self, seat: usize, change: KeyChange<G::Key>) {
        self.log(seat, Act::Key(change));
    }

    /// Logs any input for the next frame, in the same way.
    pub fn log(&mut self, seat: usize, act: Act<G::Key>) {
        if let Some(log) = self.logs.get_mut(seat)
            && self.now.outcome.is_none()
            && !self.now.sides[seat].is_out()
        {
            log.push(Input { frame: self.now.frame(), act });
        }
    }

    /// Runs one frame, unless the round is over.
    pub fn step(&mut self, events: &mut Vec<SeatEvent<G::Event>>) {
        self.now.step(&self.logs, events);
        if self.now.outcome.is_none() {
            for (side, log) in self.now.sides.iter().zip(&mut self.logs) {
                if !side.is_out() {
                    log.extend(side.seeable().map(|act| Input { frame: side.frame(), act }));
                }
            }
        }
    }

    /// Returns a seat's view `ms` into the next frame, given the keys logged so far.
    pub fn peek(&self, seat: usize, ms: u8) -> G::View {
        if self.outcome().is_some() || self.now.sides[seat].is_out() {
            return self.side(seat).view();
        }
        self.now.sides[seat].peek(
            Input::at(&self.logs[seat], self.frame()),
            self.now.decks[seat].dealt(),
            ms,
        )
    }

    /// Takes back the first seat's last locked piece by truncating the logs. Returns false if there
    /// is none.
    pub fn undo(&mut self) -> bool {
        let piece = self.side(0).placed();
        if piece > 0 {
            if !self.can_redo() {
                self.undone.clear();
            }
            if self.outcome().is_none() {
                self.undone.push(Undone { piece, logs: self.logs.clone() });
            }
            self.rewind(piece);
        }
        piece > 0
    }

    /// Places again the piece that the last undo took back, unless it ended the round. Returns
    /// false if there is none, or another has been placed since.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        let Some(Undone { piece, logs }) = self.undone.pop_if(|_| can_redo) else { return false };
        self.logs = logs;
        self.rewind(piece + 1);
        if self.outcome().is_some() {
            self.undo();
        }
        self.side(0).placed() == piece
    }

    fn can_redo(&self) -> bool {
        self.undone.last().is_some_and(|undone| undone.piece == self.side(0).placed() + 1)
    }

    /// Makes an interrupted round playable again. It rewinds to the spawn of the first seat's
    /// current piece, or of its last piece if the round has ended.
    pub fn take_up(&mut self) {
        if self.outcome().is_none() {
            self.rewind(self.side(0).placed() + 1);
        }
        if self.outcome().is_some() {
            self.undo();
        }
    }

    /// Rewinds to the spawn of the first seat's piece of that number, with no key held.
    fn rewind(&mut self, piece: u32) {
        let should_stop = |state: &RoundState<G>| state.side(0).turns() >= piece;
        let mut spawn = RoundState::play_until(&self.setup, &self.logs, should_stop);
        let then = spawn.frame();
        for log in &mut self.logs {
            log.retain(|input| input.frame < then);
        }
        // The key that locked the piece may be as old as the frame in which it appeared.
        while (spawn.side(0).placed() >= piece || spawn.side(0).has_put_off_keys())
            && let Some(last) = self.logs[0].iter().rposition(|i| matches!(i.act, Act::Key(_)))
        {
            self.logs[0].remove(last);
            spawn = RoundState::play_until(&self.setup, &self.logs, should_stop);
        }
        // Keys that were held at that time are released just before the piece appears.
        let release = |&key| Input { frame: then - 1, act: Act::Key(KeyChange::release(key)) };
        for log in &mut self.logs {
            log.extend(G::KEYS.iter().map(release));
        }
        self.now = RoundState::play_until(&self.setup, &self.logs, should_stop);
    }
}
