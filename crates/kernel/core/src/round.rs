//! A round that is being played in one place, where news takes no time.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::{Act, FrameGame, Input, KeyChange, RoundState, SeatEvent, Setup};

/// Reads as its present [`RoundState`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Round<G: FrameGame> {
    setup: Setup<G>,
    pub(crate) logs: Vec<Vec<Input<G::Key>>>,
    now: RoundState<G>,
}

impl<G: FrameGame> Deref for Round<G> {
    type Target = RoundState<G>;

    fn deref(&self) -> &RoundState<G> {
        &self.now
    }
}

impl<G: FrameGame> Round<G> {
    /// # Panics
    /// Unless the setup has one or two seats.
    pub fn new(setup: Setup<G>) -> Self {
        Self { now: RoundState::first(&setup), logs: vec![Vec::new(); setup.seats.len()], setup }
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// Logs a key for the coming frame. Keys after the end, or of no seat, are dropped.
    pub fn input(&mut self, seat: usize, change: KeyChange<G::Key>) {
        if let (None, Some(log)) = (self.now.outcome, self.logs.get_mut(seat)) {
            log.push(Input { frame: self.now.frame(), act: Act::Key(change) });
        }
    }

    /// Runs one frame, unless the round is over.
    pub fn step(&mut self, events: &mut Vec<SeatEvent<G::Event>>) {
        self.now.step(&self.logs, events);
        if self.now.outcome.is_none() {
            for (side, log) in self.now.sides.iter().zip(&mut self.logs) {
                log.extend(
                    side.seeable().map(|n| Input { frame: side.frame(), act: Act::Seen(n) }),
                );
            }
        }
    }

    /// A seat's view `ms` into the coming frame, given the keys logged so far.
    pub fn peek(&self, seat: usize, ms: u8) -> G::View {
        if self.outcome().is_some() {
            return self.side(seat).view();
        }
        self.now.sides[seat].peek(
            Input::at(&self.logs[seat], self.frame()),
            self.now.deck.dealt(),
            ms,
        )
    }

    /// Takes back the first seat's last locked piece by truncating the log. False if there is none.
    pub fn undo(&mut self) -> bool {
        let piece = self.side(0).placed();
        if piece > 0 {
            self.rewind(piece);
        }
        piece > 0
    }

    /// Makes a round that was put aside playable again: from where the first seat's piece in hand
    /// appeared, or its last one if the round has ended.
    pub fn take_up(&mut self) {
        if self.outcome().is_none() {
            self.rewind(self.side(0).placed() + 1);
        }
        if self.outcome().is_some() {
            self.undo();
        }
    }

    /// To where the first seat's piece of that number appears, with no key down.
    fn rewind(&mut self, piece: u32) {
        let is_there = |moment: &RoundState<G>| moment.side(0).turns() >= piece;
        let mut spawn = RoundState::reach(&self.setup, &self.logs, is_there);
        let then = spawn.frame();
        self.logs.iter_mut().for_each(|log| log.retain(|input| input.frame < then));
        // The key that locked the piece may be as old as the frame in which it appeared.
        while (spawn.side(0).placed() >= piece || spawn.side(0).has_put_off_keys())
            && let Some(last) = self.logs[0].iter().rposition(|i| matches!(i.act, Act::Key(_)))
        {
            self.logs[0].remove(last);
            spawn = RoundState::reach(&self.setup, &self.logs, is_there);
        }
        // Keys that were down back then are let go just as the piece appears.
        let release = |&key| Input { frame: then - 1, act: Act::Key(KeyChange::release(key)) };
        self.logs.iter_mut().for_each(|log| log.extend(G::KEYS.iter().map(release)));
        self.now = RoundState::reach(&self.setup, &self.logs, is_there);
    }
}
