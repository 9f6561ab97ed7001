//! The state of a whole round at one frame.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Attack, Deck, Digest, Frame, FrameGame, Input, Outcome, Rng, SeatStatus, Setup, Side, Stream,
};

/// An event of one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SeatEvent<E> {
    /// The seat of that side.
    pub seat: usize,
    /// What happened.
    pub event: E,
}

/// A round's sides and their decks. Every side that is not out is at the round's frame.
///
/// It holds no input log, so a copy is cheap enough to keep for seeking.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct RoundState<G: FrameGame> {
    pub(crate) sides: Vec<Side<G>>,
    pub(crate) decks: Vec<Deck<G>>,
    frame: Frame,
    /// The seat that ranks first where nothing else decides.
    tiebreak: usize,
    pub(crate) outcome: Option<Outcome>,
}

impl<G: FrameGame> RoundState<G> {
    /// Returns the state before the first frame.
    ///
    /// # Panics
    /// If the setup fails its [check](Setup::check).
    pub fn first(setup: &Setup<G>) -> Self {
        assert!(setup.check().is_ok(), "a round's setup is checked before it is played");
        let seats = setup.seats.len();
        let mut decks = Vec::from_iter((0..seats).map(|seat| Deck::of_seat(setup, seat)));
        let side = |(seat, deck)| Side::new(setup, seat, deck);
        let sides = decks.iter_mut().enumerate().map(side).collect();
        let percent = Rng::new(setup.seed, Stream::Tiebreak).below(100) as usize;
        Self { sides, decks, frame: 0, tiebreak: seats - 1 - percent * seats / 100, outcome: None }
    }

    /// Returns the state of a round whose sides were run separately, each for `frame` frames or
    /// until it went out.
    pub fn of_sides(setup: &Setup<G>, sides: Vec<Side<G>>, frame: Frame) -> Self {
        let mut state = Self { sides, frame, ..Self::first(setup) };
        state.judge();
        state
    }

    /// Returns the frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// Returns `None` until the round has ended.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Returns each seat's game.
    pub fn sides(&self) -> impl ExactSizeIterator<Item = &G> {
        self.sides.iter().map(Side::game)
    }

    /// Returns one seat's game.
    pub fn side(&self, seat: usize) -> &G {
        self.sides[seat].game()
    }

    /// Returns the sides, with their clocks, targets and unseen attacks.
    pub fn seated(&self) -> &[Side<G>] {
        &self.sides
    }

    /// Returns each seat's status if the game is played in a crowd, and otherwise nothing.
    pub fn crowd(&self) -> Vec<SeatStatus> {
        SeatStatus::of_all(&self.sides, self.outcome())
    }

    /// Returns the hash that a record stores.
    pub fn hash(&self) -> String {
        let mut digest = Digest::default();
        digest.add(self.frame);
        self.sides.iter().for_each(|side| side.digest(&mut digest));
        digest.finish()
    }

    /// Runs one frame with the inputs that the logs have for it, unless the round is over.
    pub fn step(&mut self, logs: &[Vec<Input<G::Key>>], events: &mut Vec<SeatEvent<G::Event>>) {
        if self.frame == 0 {
            self.settle(logs);
        }
        if self.outcome.is_some() {
            return;
        }
        let frame = self.frame;
        let mut announced = Vec::new();
        let mut own_events = Vec::new();
        for ((side, deck), log) in self.sides.iter_mut().zip(&mut self.decks).zip(logs) {
            if side.is_out() {
                continue;
            }
            let seat = side.seat();
            let inputs = Input::at(log, frame);
            for (receiver, schedule) in side.step(inputs, deck.dealt(), &mut own_events) {
                announced.push((seat, receiver, Attack::new(schedule, deck.pattern())));
            }
            events.extend(own_events.drain(..).map(|event| SeatEvent { seat, event }));
            deck.pieces(side.wanted());
        }
        // Attacks are delivered after all sides have stepped, so that no seat has an advantage.
        for (sender, receiver, attack) in announced {
            if let Some(side) = self.sides.get_mut(receiver).filter(|side| !side.is_out()) {
                side.deliver(side.address(sender, frame, attack));
            }
        }
        self.frame += 1;
        self.settle(logs);
    }

    /// Plays the logs from the start, until the round ends or `should_stop` returns true.
    pub(crate) fn play_until(
        setup: &Setup<G>,
        logs: &[Vec<Input<G::Key>>],
        should_stop: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut state = Self::first(setup);
        state.settle(logs);
        while state.outcome.is_none() && !should_stop(&state) {
            state.step(logs, &mut Vec::new());
        }
        state
    }

    /// Puts a seat out before the next frame, unless the round is over.
    pub(crate) fn forfeit(&mut self, seat: usize) {
        if self.outcome.is_none() {
            self.sides[seat].leave();
            self.judge();
        }
    }

    /// Puts out the seats that leave before the next frame, and sees whether the round is over.
    fn settle(&mut self, logs: &[Vec<Input<G::Key>>]) {
        self.sides.iter_mut().zip(logs).for_each(|(side, log)| side.leave_if_logged(log));
        self.judge();
    }

    fn judge(&mut self) {
        self.outcome = Outcome::judge(&self.sides, self.frame, self.tiebreak);
    }
}
