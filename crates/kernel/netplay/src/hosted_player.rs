//! One player as the host sees them: their side as far as it has been accepted, and their lag
//! budget.

use asobiba_core::{Act, Frame, FrameGame, IncomingAttack, Input, ROUND_LIMIT, Schedule, Side};

use crate::{
    Violation,
    timing::{GRACE, LAG_BUDGET, LAG_BUDGET_REFILL, MAX_INPUTS, MAX_INPUTS_PER_FRAME, Millis},
};

/// Returns whether a side has run its last frame.
pub(crate) fn has_stopped<G: FrameGame>(side: &Side<G>) -> bool {
    side.game().has_lost() || side.frame() >= ROUND_LIMIT
}

pub(crate) struct HostedPlayer<G: FrameGame> {
    pub(crate) side: Side<G>,
    pub(crate) log: Vec<Input<G::Key>>,
    /// The attacks on this side, each with the last frame in which it may be unseen.
    pub(crate) attacks: Vec<(IncomingAttack<G::Pattern>, Frame)>,
    pub(crate) lag_budget: u32,
    /// Counts the snapshots sent to this player.
    pub(crate) epoch: u32,
    pub(crate) last_message_at: Millis,
    pub(crate) away_since: Option<Millis>,
    pub(crate) may_pause: bool,
    /// Whether the round is paused for this player.
    pub(crate) is_pausing: bool,
}

impl<G: FrameGame> HostedPlayer<G> {
    pub(crate) fn new(side: Side<G>, now: Millis) -> Self {
        Self {
            side,
            log: Vec::new(),
            attacks: Vec::new(),
            lag_budget: LAG_BUDGET,
            epoch: 0,
            last_message_at: now,
            away_since: None,
            may_pause: true,
            is_pausing: false,
        }
    }

    /// `clock` is the frame in which the attack is sent to the player.
    pub(crate) fn receive_attack(&mut self, incoming: IncomingAttack<G::Pattern>, clock: Frame) {
        let deadline = incoming.attack.schedule.due.max(clock + GRACE);
        self.side.deliver(incoming.clone());
        self.attacks.push((incoming, deadline));
    }

    /// Checks the inputs that a player reports for the next frame.
    pub(crate) fn check(&self, inputs: &[Input<G::Key>]) -> Result<(), Violation> {
        if inputs.len() > MAX_INPUTS_PER_FRAME || self.log.len() + inputs.len() > MAX_INPUTS {
            return Err(Violation::TooManyInputs);
        }
        let seeable = self.side.seeable().unwrap_or(self.seen());
        let is_too_early =
            |input: &Input<_>| matches!(input.act, Act::Seen(count) if count > seeable);
        if inputs.iter().any(is_too_early) { Err(Violation::Foresight) } else { Ok(()) }
    }

    /// Logs and runs one frame. An attack that is past its deadline counts, seen or not.
    pub(crate) fn step(
        &mut self,
        inputs: &[Input<G::Key>],
        pieces: &[G::Piece],
    ) -> Option<Schedule> {
        let frame = self.side.frame();
        let seen = self.seen();
        let logged = self.log.len();
        let unseen = self.attacks[seen as usize..].iter();
        let overdue = unseen.take_while(|(_, deadline)| *deadline < frame).last();
        let mut count = overdue.map_or(seen, |(incoming, _)| incoming.number);
        for input in inputs {
            match input.act {
                Act::Seen(claimed) => count = count.max(claimed),
                _ => self.log.push(*input),
            }
        }
        if count > seen {
            self.log.push(Input { frame, act: Act::Seen(count) });
        }
        if (frame + 1).is_multiple_of(LAG_BUDGET_REFILL) {
            self.lag_budget = LAG_BUDGET.min(self.lag_budget + 1);
        }
        self.side.step(&self.log[logged..], pieces, &mut Vec::new())
    }

    fn seen(&self) -> u32 {
        self.side.delivered() - self.side.unseen().count() as u32
    }
}
