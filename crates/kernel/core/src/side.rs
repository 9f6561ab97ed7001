//! One player's side with its own clock, its place in the pieces and its inbox.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Act, Attack, Digest, Frame, FrameGame, Input, KeyChange, Rng, Schedule};

/// An attack on its way to the other side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IncomingAttack<P> {
    /// Counts its sender's attacks, from 1.
    pub number: u32,
    /// The sender's frame in which it began. It can be seen from the next one.
    pub frame: Frame,
    pub attack: Attack<P>,
}

/// Holds no piece beyond its previews, so it can be sent to anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Side<G: FrameGame> {
    game: G,
    frame: Frame,
    fed: u32,
    /// Attacks that have arrived, and are not seen yet.
    inbox: VecDeque<IncomingAttack<G::Pattern>>,
    delivered: u32,
}

impl<G: FrameGame> Side<G> {
    /// `pieces` are the round's first ones, at least the previews.
    pub fn new(rules: &G::Rules, seat: &G::PlayerOptions, pieces: &[G::Piece]) -> Self {
        let game = G::new(rules, seat);
        let mut side = Self { game, frame: 0, fed: 0, inbox: VecDeque::new(), delivered: 0 };
        side.feed(pieces);
        side
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// How many of the round's pieces this side has shown, as previews or in hand.
    pub fn shown(&self) -> usize {
        self.game.spawned() as usize + G::PREVIEWS
    }

    /// How many it may have shown after one more frame.
    pub fn wanted(&self) -> usize {
        self.shown() + G::PREVIEWS
    }

    /// How many attacks have arrived.
    pub fn delivered(&self) -> u32 {
        self.delivered
    }

    pub fn unseen(&self) -> impl Iterator<Item = &IncomingAttack<G::Pattern>> {
        self.inbox.iter()
    }

    /// The count for the `Seen` that takes in all that can be seen in the coming frame.
    pub fn seeable(&self) -> Option<u32> {
        self.unseen().take_while(|notice| notice.frame < self.frame).last().map(|n| n.number)
    }

    /// A notice that has come before is ignored.
    pub fn deliver(&mut self, notice: IncomingAttack<G::Pattern>) {
        if notice.number == self.delivered + 1 {
            self.delivered += 1;
            self.inbox.push_back(notice);
        }
    }

    /// Runs one frame on its inputs. `pieces` must reach one beyond [`Side::shown`], unless the
    /// side waits. If they stop short of [`Side::wanted`], a preview may come a frame late.
    pub fn step(
        &mut self,
        inputs: &[Input<G::Key>],
        pieces: &[G::Piece],
        events: &mut Vec<G::Event>,
    ) -> Option<Schedule> {
        let (keys, waits) = self.take_in(inputs);
        let schedule = self.game.step(&keys, waits, events);
        self.frame += 1;
        self.feed(pieces);
        schedule
    }

    /// The view `ms` into the coming frame, given its inputs so far. Drawing this shows a key at
    /// once, even on a display that is faster than the rules.
    pub fn peek(&self, inputs: &[Input<G::Key>], pieces: &[G::Piece], ms: u8) -> G::View {
        let mut side = self.clone();
        let (keys, waits) = side.take_in(inputs);
        side.game.step_partly(&keys, waits, ms);
        side.feed(pieces);
        side.game.view()
    }

    /// Tells whether two simulations of this side agree.
    pub fn checksum(&self) -> u32 {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        digest.short()
    }

    pub(crate) fn init_solo(&mut self, rng: &mut Rng) {
        self.game.init_solo(rng);
    }

    /// Sees the attacks, and returns the keys and whether the side waits.
    fn take_in(&mut self, inputs: &[Input<G::Key>]) -> (Vec<KeyChange<G::Key>>, bool) {
        let (mut keys, mut waits) = (Vec::new(), false);
        for input in inputs {
            match input.act {
                Act::Key(change) => keys.push(change),
                Act::Seen(count) => self.see(count),
                Act::Wait => waits = true,
            }
        }
        (keys, waits)
    }

    fn see(&mut self, count: u32) {
        while let Some(notice) = self.inbox.pop_front_if(|notice| notice.number <= count) {
            self.game.receive(notice.attack);
        }
    }

    fn feed(&mut self, pieces: &[G::Piece]) {
        for &piece in pieces.iter().take(self.shown()).skip(self.fed as usize) {
            self.game.feed(piece);
            self.fed += 1;
        }
    }
}
