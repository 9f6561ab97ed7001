//! One player's game, with its own frame count, its place in its pieces and its incoming attacks.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{
    Act, Attack, Deck, Digest, Frame, FrameGame, Highlight, Input, KeyChange, Rng, Schedule, Setup,
    Stream, exchange::Exchange, input::rival_and_count,
};

/// An attack on its way to a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    from = "WrittenIncoming<P>",
    into = "WrittenIncoming<P>",
    bound(serialize = "P: Clone + Serialize")
)]
pub struct IncomingAttack<P> {
    /// Its sender, as [`Act::Seen`] names it.
    pub rival: u8,
    /// Its number among that sender's attacks on this side, counted from 1.
    pub number: u32,
    /// The sender's frame in which it began. It can be seen from the next one.
    pub frame: Frame,
    /// The attack itself.
    pub attack: Attack<P>,
}

/// An [`IncomingAttack`] as it is written: its rival and number as one, its frame and its attack.
type WrittenIncoming<P> = (u32, Frame, Attack<P>);

impl<P> From<IncomingAttack<P>> for WrittenIncoming<P> {
    fn from(IncomingAttack { rival, number, frame, attack }: IncomingAttack<P>) -> Self {
        (rival_and_count::join(rival, number), frame, attack)
    }
}

impl<P> From<WrittenIncoming<P>> for IncomingAttack<P> {
    fn from((both, frame, attack): WrittenIncoming<P>) -> Self {
        let (rival, number) = rival_and_count::split(both);
        Self { rival, number, frame, attack }
    }
}

/// The attacks from one other seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(serialize = "P: Clone + Serialize"))]
struct Inbox<P> {
    /// The attacks that the log has not yet marked as seen.
    unseen: VecDeque<IncomingAttack<P>>,
    delivered: u32,
}

/// One player's game, stepped on that player's input log.
///
/// It holds no piece beyond its previews, so it can be sent to anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Side<G: FrameGame> {
    game: G,
    seat: usize,
    frame: Frame,
    fed: u32,
    /// One for each other seat, from the next one on. A solo side has one, for an excerpt.
    inboxes: Vec<Inbox<G::Pattern>>,
    /// Only in a crowd. In a duel, the games' own totals are the counters of the one pair.
    exchange: Option<Box<Exchange>>,
    has_left: bool,
}

/// The parts of a [`Side`] that a duel's messages carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DuelSide<G: FrameGame> {
    game: G,
    frame: Frame,
    fed: u32,
    inbox: Inbox<G::Pattern>,
}

impl<G: FrameGame> DuelSide<G> {
    /// Returns those parts of a duel's side.
    pub fn of(Side { game, frame, fed, inboxes, .. }: &Side<G>) -> Self {
        Self { game: game.clone(), frame: *frame, fed: *fed, inbox: inboxes[0].clone() }
    }

    /// Returns the side that it is in that seat.
    pub fn in_seat(self, seat: usize) -> Side<G> {
        let Self { game, frame, fed, inbox } = self;
        Side { game, seat, frame, fed, inboxes: vec![inbox], exchange: None, has_left: false }
    }
}

impl<G: FrameGame> Side<G> {
    /// Creates the side of one of a round's seats, from that seat's deck.
    pub fn new(setup: &Setup<G>, seat: usize, deck: &mut Deck<G>) -> Self {
        let exchange = G::CROWD.map(|rules| {
            let roles = Vec::from_iter(setup.seats.iter().map(rules.role));
            let salt = Rng::new(setup.seed, Stream::Targets).below(1 << 24) << 4 | seat as u32;
            Box::new(Exchange::new(&roles, seat, salt))
        });
        let inbox = |_| Inbox { delivered: 0, unseen: VecDeque::new() };
        let mut side = Self {
            game: G::new(&setup.rules, &setup.seats[seat]),
            seat,
            frame: 0,
            fed: 0,
            inboxes: (1..setup.seats.len().max(2)).map(inbox).collect(),
            exchange,
            has_left: false,
        };
        side.feed(deck.pieces(side.wanted()));
        if setup.seats.len() == 1 {
            side.game.init_solo(&mut Rng::new(setup.seed, Stream::SoloSetup));
        }
        for attack in &setup.outside {
            side.deliver(side.address(1, 0, attack.clone()));
        }
        side
    }

    /// Returns the game's own state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns its seat in the round.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Returns the frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// Returns whether it has topped out or left. It then runs no more frames.
    pub fn is_out(&self) -> bool {
        self.has_left || self.game.has_lost()
    }

    /// Returns whether its player left before topping out.
    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// Puts the side out, because its player has left.
    pub fn leave(&mut self) {
        self.has_left |= !self.game.has_lost();
    }

    /// Puts the side out if its log says that it leaves before its next frame.
    pub fn leave_if_logged(&mut self, log: &[Input<G::Key>]) {
        let is_leave = |input: &Input<_>| input.act == Act::Leave;
        if G::CROWD.is_some() && Input::at(log, self.frame).iter().any(is_leave) {
            self.leave();
        }
    }

    /// Returns whether that seat is another one, and not a team mate.
    pub fn is_opponent(&self, seat: usize) -> bool {
        self.exchange().map_or(seat != self.seat, |exchange| exchange.is_opponent(seat))
    }

    /// Returns whether its attacks may go to every opponent at once.
    pub fn may_attack_all(&self) -> bool {
        self.exchange().is_some_and(Exchange::may_attack_all)
    }

    /// Returns how many of its pieces this side has shown, as previews or in play.
    pub fn shown(&self) -> usize {
        self.game.spawned() as usize + self.game.previews()
    }

    /// Returns the most pieces that it can have shown after one more frame.
    pub fn wanted(&self) -> usize {
        self.shown() + self.game.previews()
    }

    /// Returns how many of a rival's attacks the log has marked as seen.
    pub fn seen(&self, rival: u8) -> u32 {
        let inbox = self.inboxes.get(usize::from(rival));
        inbox.map_or(0, |inbox| inbox.delivered - inbox.unseen.len() as u32)
    }

    /// Returns an [`Act::Seen`] for each rival with new attacks that can be seen in the next frame.
    pub fn seeable(&self) -> impl Iterator<Item = Act<G::Key>> {
        self.inboxes.iter().filter_map(|inbox| {
            let last = inbox.unseen.iter().take_while(|one| one.frame < self.frame).last()?;
            Some(Act::Seen { rival: last.rival, count: last.number })
        })
    }

    /// Numbers the next attack on this side that `sender` began in that frame.
    pub fn address(
        &self,
        sender: usize,
        frame: Frame,
        attack: Attack<G::Pattern>,
    ) -> IncomingAttack<G::Pattern> {
        let rival = (sender + self.seats() - self.seat - 1) % self.seats();
        let number = self.inboxes[rival].delivered + 1;
        IncomingAttack { rival: rival as u8, number, frame, attack }
    }

    /// Adds an attack to the unseen ones. An attack that was delivered before is ignored.
    pub fn deliver(&mut self, incoming: IncomingAttack<G::Pattern>) {
        if let Some(inbox) = self.inboxes.get_mut(usize::from(incoming.rival))
            && incoming.number == inbox.delivered + 1
        {
            inbox.delivered += 1;
            inbox.unseen.push_back(incoming);
        }
    }

    /// Runs one frame on its inputs, and returns the seat and the schedule of each attack that
    /// begins in it.
    ///
    /// `pieces` must reach one beyond [`Side::shown`], unless the side waits. If they stop short of
    /// [`Side::wanted`], a preview may come a frame late.
    pub fn step(
        &mut self,
        inputs: &[Input<G::Key>],
        pieces: &[G::Piece],
        events: &mut Vec<G::Event>,
    ) -> Vec<(usize, Schedule)> {
        let (keys, waits) = self.apply_inputs(inputs);
        let earlier_events = events.len();
        let schedule = self.game.step(&keys, waits, events);
        self.frame += 1;
        self.feed(pieces);
        let Some((rules, exchange)) = G::CROWD.zip(self.exchange.as_mut()) else {
            return Vec::from_iter(schedule.map(|schedule| (1 - self.seat, schedule)));
        };
        let is_landing = |event| matches!(G::highlight(event), Some(Highlight::Garbage(_)));
        if events[earlier_events..].iter().any(is_landing) {
            exchange.note_landing((rules.garbage_total)(&self.game));
        }
        schedule
            .map_or_else(Vec::new, |own| exchange.send(&own, rules.memory, rules.to_shared_unit))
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
        self.digest(&mut digest);
        digest.short()
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
        self.game.digest(digest);
        if let Some(exchange) = self.exchange() {
            exchange.digest(digest);
        }
    }

    /// Asking the game first keeps the exchange's code out of the modules of games that have none.
    pub(crate) fn exchange(&self) -> Option<&Exchange> {
        G::CROWD.and(self.exchange.as_deref())
    }

    /// Takes the next of a rival's first `count` attacks that has garbage left for the game.
    pub(crate) fn take_seen(&mut self, rival: u8, count: u32) -> Option<Attack<G::Pattern>> {
        let sender = (self.seat + 1 + usize::from(rival)) % self.seats();
        let unseen = &mut self.inboxes.get_mut(usize::from(rival))?.unseen;
        let mut seen = std::iter::from_fn(|| unseen.pop_front_if(|one| one.number <= count));
        seen.find_map(|IncomingAttack { attack, .. }| match G::CROWD.zip(self.exchange.as_mut()) {
            Some((rules, exchange)) => exchange.receive(sender, attack, rules.from_shared_unit),
            None => Some(attack),
        })
    }

    fn seats(&self) -> usize {
        self.inboxes.len() + 1
    }

    /// Applies the inputs that the game does not see. Returns the keys, and whether the side waits.
    fn apply_inputs(&mut self, inputs: &[Input<G::Key>]) -> (Vec<KeyChange<G::Key>>, bool) {
        let (mut keys, mut waits) = (Vec::new(), false);
        for input in inputs {
            match input.act {
                Act::Key(change) => keys.push(change),
                Act::Seen { rival, count } => {
                    while let Some(attack) = self.take_seen(rival, count) {
                        self.game.receive(attack);
                    }
                }
                Act::Wait => waits = true,
                Act::Target(target) => {
                    if let Some(exchange) = G::CROWD.and(self.exchange.as_mut()) {
                        exchange.aim(target.map(usize::from));
                    }
                }
                Act::Leave => {}
            }
        }
        (keys, waits)
    }

    fn feed(&mut self, pieces: &[G::Piece]) {
        for &piece in pieces.iter().take(self.shown()).skip(self.fed as usize) {
            self.game.feed(piece);
            self.fed += 1;
        }
    }
}
