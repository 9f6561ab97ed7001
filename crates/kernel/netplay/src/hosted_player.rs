//! One seat as the host sees it: its deck, its log as far as that has been accepted, and its lag
//! budget.

use std::collections::VecDeque;

use asobiba_core::{
    Act, Attack, Deck, Frame, FrameGame, IncomingAttack, Input, ROUND_LIMIT, Setup, Side,
};

use crate::{
    Audience, Change, Violation,
    feed::Feeds,
    timing::{
        GRACE, LAG_BUDGET, LAG_BUDGET_REFILL, MAX_INPUTS, MAX_INPUTS_PER_FRAME, Millis,
        SPARE_PIECES,
    },
};

/// Returns whether a side has run its last frame.
pub(crate) fn has_stopped<G: FrameGame>(side: &Side<G>) -> bool {
    side.is_out() || side.frame() >= ROUND_LIMIT
}

/// Returns whether the side's next frame, on those inputs, lets garbage fall or a piece spawn.
fn begins_turn<G: FrameGame>(
    side: &Side<G>,
    inputs: &[Input<G::Key>],
    pieces: &[G::Piece],
) -> bool {
    let wait = Input { frame: side.frame(), act: Act::Wait };
    !inputs.contains(&wait) && {
        let mut held_back = side.clone();
        held_back.step(&[inputs, &[wait]].concat(), pieces, &mut Vec::new());
        held_back.game().is_waiting()
    }
}

pub(crate) struct HostedPlayer<G: FrameGame> {
    deck: Deck<G>,
    pub(crate) log: Vec<Input<G::Key>>,
    /// All attacks on this side.
    attacks: Vec<IncomingAttack<G::Pattern>>,
    /// The rival and the number of each attack that may be unseen, and the last frame in which it
    /// may be.
    deadlines: VecDeque<(u8, u32, Frame)>,
    /// How much of the log, and how many shown pieces, have been published.
    published: (usize, usize),
    pub(crate) lag_budget: u32,
    /// Counts the snapshots of this player. A report that builds on an older one is ignored.
    pub(crate) epoch: u32,
    pub(crate) last_message_at: Millis,
    pub(crate) away_since: Option<Millis>,
    pub(crate) may_pause: bool,
    /// Whether the round is paused for this player.
    pub(crate) is_pausing: bool,
    /// Whether the host has run the side since the player's last snapshot.
    pub(crate) needs_snapshot: bool,
}

impl<G: FrameGame> HostedPlayer<G> {
    pub(crate) fn new(setup: &Setup<G>, seat: usize, now: Millis) -> (Self, Side<G>) {
        let mut deck = Deck::of_seat(setup, seat);
        let side = Side::new(setup, seat, &mut deck);
        let player = Self {
            deck,
            log: Vec::new(),
            attacks: Vec::new(),
            deadlines: VecDeque::new(),
            published: (0, side.shown()),
            lag_budget: LAG_BUDGET,
            epoch: 0,
            last_message_at: now,
            away_since: None,
            may_pause: setup.seats.len() == 2,
            is_pausing: false,
            needs_snapshot: false,
        };
        (player, side)
    }

    /// Returns the pieces of this seat that an audience may know: those on its screen, and for its
    /// own player some spares.
    pub(crate) fn pieces_for(&mut self, side: &Side<G>, audience: Audience) -> &[G::Piece] {
        let spares = if audience == Audience::Seat(side.seat()) { SPARE_PIECES } else { 0 };
        self.deck.pieces(side.shown() + spares)
    }

    /// `clock` is the frame in which the attack is sent to the player.
    pub(crate) fn note_attack(&mut self, incoming: IncomingAttack<G::Pattern>, clock: Frame) {
        let deadline = incoming.attack.schedule.due.max(clock + GRACE);
        self.deadlines.push_back((incoming.rival, incoming.number, deadline));
        self.attacks.push(incoming);
    }

    /// Checks the inputs that a player reports for the next frame.
    pub(crate) fn check(&self, side: &Side<G>, inputs: &[Input<G::Key>]) -> Result<(), Violation> {
        if inputs.len() > MAX_INPUTS_PER_FRAME || self.log.len() + inputs.len() > MAX_INPUTS {
            return Err(Violation::TooManyInputs);
        }
        inputs.iter().try_for_each(|input| match input.act {
            Act::Seen { rival, count } if count > side.seen(rival) => {
                let covers = |act| matches!(act, Act::Seen { rival: r, count: c } if r == rival && c >= count);
                side.seeable().any(covers).then_some(()).ok_or(Violation::Foresight)
            }
            Act::Leave => Err(Violation::Malformed),
            _ => Ok(()),
        })
    }

    /// Logs and runs one frame, and returns its attacks with their receivers.
    ///
    /// An attack on this side that is past its deadline counts before the next turn, seen or not. An
    /// honest client has seen it by then or waits, so the two never differ in what an attack offsets.
    pub(crate) fn step(
        &mut self,
        side: &mut Side<G>,
        inputs: &[Input<G::Key>],
    ) -> Vec<(usize, Attack<G::Pattern>)> {
        let (frame, logged) = (side.frame(), self.log.len());
        self.log.extend(inputs);
        self.deadlines.retain(|&(rival, number, _)| number > side.seen(rival));
        let overdue = self.deadlines.iter().filter(|&&(.., deadline)| deadline < frame);
        if overdue.clone().next().is_some()
            && begins_turn(side, inputs, self.deck.pieces(side.wanted()))
        {
            self.log.extend(
                overdue.map(|&(rival, count, _)| Input { frame, act: Act::Seen { rival, count } }),
            );
        }
        if (frame + 1).is_multiple_of(LAG_BUDGET_REFILL) {
            self.lag_budget = LAG_BUDGET.min(self.lag_budget + 1);
        }
        let sent = side.step(&self.log[logged..], self.deck.pieces(side.wanted()), &mut Vec::new());
        let attack = |(receiver, schedule)| (receiver, Attack::new(schedule, self.deck.pattern()));
        sent.into_iter().map(attack).collect()
    }

    /// Publishes the frames that the side has run, and the pieces that it has been dealt since the
    /// last call.
    pub(crate) fn publish(&mut self, side: &Side<G>, feeds: &mut Feeds<G>) {
        let (seat, own) = (side.seat(), Audience::Seat(side.seat()));
        let (logged, first) =
            std::mem::replace(&mut self.published, (self.log.len(), side.shown()));
        if first < side.shown() {
            for is_own in [false, true] {
                let audience = if is_own { own } else { Audience::Spectators };
                let pieces = self.pieces_for(side, audience)[first..].into();
                feeds.publish(&Change::Dealt { seat, first, pieces }, |to| (to == own) == is_own);
            }
            feeds.note_dealt(seat, side.shown() - first);
        }
        let inputs = self.log[logged..].into();
        feeds.publish(&Change::Ran { seat, through: side.frame(), inputs }, |to| to != own);
    }

    /// Runs the side again from the start, for that many frames.
    pub(crate) fn rerun(&mut self, setup: &Setup<G>, seat: usize, frames: Frame) -> Side<G> {
        let mut side = Side::new(setup, seat, &mut self.deck);
        for incoming in self.attacks.iter().filter(|incoming| incoming.frame < frames) {
            side.deliver(incoming.clone());
        }
        let mut events = Vec::new();
        for frame in 0..frames {
            side.step(Input::at(&self.log, frame), self.deck.pieces(side.wanted()), &mut events);
            events.clear();
        }
        side.leave_if_logged(&self.log);
        side
    }
}
