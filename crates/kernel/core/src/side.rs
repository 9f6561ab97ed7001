//! One player's game, with its own frame count, its place in the round's pieces and its incoming
//! attacks.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{Act, Attack, Digest, Frame, FrameGame, Input, KeyChange, Rng, Schedule};

/// An attack on its way to a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IncomingAttack<P> {
    /// Its number among its sender's attacks, counted from 1.
    pub number: u32,
    /// The sender's frame in which it began. It can be seen from the next one.
    pub frame: Frame,
    /// The attack itself.
    pub attack: Attack<P>,
}

/// One player's game, stepped on that player's input log.
///
/// It holds no piece beyond its previews, so it can be sent to anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Side<G: FrameGame> {
    game: G,
    frame: Frame,
    fed: u32,
    /// The attacks that have arrived, and that the log has not yet marked as seen.
    inbox: VecDeque<IncomingAttack<G::Pattern>>,
    delivered: u32,
}

impl<G: FrameGame> Side<G> {
    /// Creates a side from the round's first `pieces`, which must cover the previews.
    pub fn new(rules: &G::Rules, seat: &G::PlayerOptions, pieces: &[G::Piece]) -> Self {
        let game = G::new(rules, seat);
        let mut side = Self { game, frame: 0, fed: 0, inbox: VecDeque::new(), delivered: 0 };
        side.feed(pieces);
        side
    }

    /// Returns the game's own state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns the frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// Returns how many of the round's pieces this side has shown, as previews or in play.
    pub fn shown(&self) -> usize {
        self.game.spawned() as usize + G::PREVIEWS
    }

    /// Returns the most pieces that it can have shown after one more frame.
    pub fn wanted(&self) -> usize {
        self.shown() + G::PREVIEWS
    }

    /// Returns how many attacks have arrived.
    pub fn delivered(&self) -> u32 {
        self.delivered
    }

    /// Returns the attacks that have arrived, and that the log has not yet marked as seen.
    pub fn unseen(&self) -> impl Iterator<Item = &IncomingAttack<G::Pattern>> {
        self.inbox.iter()
    }

    /// Returns the count for an [`Act::Seen`] of every attack that can be seen in the next frame,
    /// or `None` if there is no new one.
    pub fn seeable(&self) -> Option<u32> {
        self.unseen()
            .take_while(|incoming| incoming.frame < self.frame)
            .last()
            .map(|last| last.number)
    }

    /// Adds an attack to the unseen ones. An attack that was delivered before is ignored.
    pub fn deliver(&mut self, incoming: IncomingAttack<G::Pattern>) {
        if incoming.number == self.delivered + 1 {
            self.delivered += 1;
            self.inbox.push_back(incoming);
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
        let (keys, waits) = self.apply_inputs(inputs);
        let schedule = self.game.step(&keys, waits, events);
        self.frame += 1;
        self.feed(pieces);
        schedule
    }

    /// Returns the view `ms` into the next frame, given that frame's inputs so far. Drawing it
    /// shows a key at once, even on a display that is faster than the rules.
    pub fn peek(&self, inputs: &[Input<G::Key>], pieces: &[G::Piece], ms: u8) -> G::View {
        let mut side = self.clone();
        let (keys, waits) = side.apply_inputs(inputs);
        side.game.step_partly(&keys, waits, ms);
        side.feed(pieces);
        side.game.view()
    }

    /// Returns a hash that shows whether two simulations of this side agree.
    pub fn checksum(&self) -> u32 {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        digest.short()
    }

    pub(crate) fn init_solo(&mut self, rng: &mut Rng) {
        self.game.init_solo(rng);
    }

    /// Passes the attacks that the inputs mark as seen to the game. Returns the keys, and whether
    /// the side waits.
    fn apply_inputs(&mut self, inputs: &[Input<G::Key>]) -> (Vec<KeyChange<G::Key>>, bool) {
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
        while let Some(incoming) = self.inbox.pop_front_if(|incoming| incoming.number <= count) {
            self.game.receive(incoming.attack);
        }
    }

    fn feed(&mut self, pieces: &[G::Piece]) {
        for &piece in pieces.iter().take(self.shown()).skip(self.fed as usize) {
            self.game.feed(piece);
            self.fed += 1;
        }
    }
}
