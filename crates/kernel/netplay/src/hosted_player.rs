//! One player as the host sees them: their side as accepted, and what their lateness has cost.

use asobiba_core::{Act, Frame, FrameGame, IncomingAttack, Input, ROUND_LIMIT, Schedule, Side};

use crate::{
    Violation,
    timing::{BANK, BANK_REFILL, GRACE, MAX_INPUTS, MAX_INPUTS_A_FRAME, Millis},
};

/// Whether a side has run its last frame.
pub(crate) fn has_stopped<G: FrameGame>(side: &Side<G>) -> bool {
    side.game().has_lost() || side.frame() >= ROUND_LIMIT
}

pub(crate) struct HostedPlayer<G: FrameGame> {
    pub(crate) side: Side<G>,
    pub(crate) log: Vec<Input<G::Key>>,
    /// The attacks on this side, and the last frame in which each may go unseen.
    pub(crate) notices: Vec<(IncomingAttack<G::Pattern>, Frame)>,
    pub(crate) bank: u32,
    /// Rises with each snapshot sent to this player.
    pub(crate) epoch: u32,
    pub(crate) heard_at: Millis,
    pub(crate) away_since: Option<Millis>,
    pub(crate) may_pause: bool,
    /// The round is paused for this player.
    pub(crate) is_awaited: bool,
}

impl<G: FrameGame> HostedPlayer<G> {
    pub(crate) fn new(side: Side<G>, now: Millis) -> Self {
        Self {
            side,
            log: Vec::new(),
            notices: Vec::new(),
            bank: BANK,
            epoch: 0,
            heard_at: now,
            away_since: None,
            may_pause: true,
            is_awaited: false,
        }
    }

    /// `clock` is the frame in which the notice is sent.
    pub(crate) fn attack(&mut self, notice: IncomingAttack<G::Pattern>, clock: Frame) {
        let deadline = notice.attack.schedule.due.max(clock + GRACE);
        self.side.deliver(notice.clone());
        self.notices.push((notice, deadline));
    }

    /// Checks what a player claims for the coming frame.
    pub(crate) fn check(&self, inputs: &[Input<G::Key>]) -> Result<(), Violation> {
        if inputs.len() > MAX_INPUTS_A_FRAME || self.log.len() + inputs.len() > MAX_INPUTS {
            return Err(Violation::TooManyInputs);
        }
        let seeable = self.side.seeable().unwrap_or(self.seen());
        let foresees = |input: &Input<_>| matches!(input.act, Act::Seen(count) if count > seeable);
        if inputs.iter().any(foresees) { Err(Violation::Foresight) } else { Ok(()) }
    }

    /// Logs and runs one frame. An attack that is past its deadline counts, seen or not.
    pub(crate) fn step(
        &mut self,
        inputs: &[Input<G::Key>],
        pieces: &[G::Piece],
    ) -> Option<Schedule> {
        let (frame, seen, logged) = (self.side.frame(), self.seen(), self.log.len());
        let unseen = self.notices[seen as usize..].iter();
        let overdue = unseen.take_while(|(_, deadline)| *deadline < frame).last();
        let mut count = overdue.map_or(seen, |(notice, _)| notice.number);
        for input in inputs {
            match input.act {
                Act::Seen(claimed) => count = count.max(claimed),
                _ => self.log.push(*input),
            }
        }
        self.log.extend((count > seen).then_some(Input { frame, act: Act::Seen(count) }));
        if (frame + 1).is_multiple_of(BANK_REFILL) {
            self.bank = BANK.min(self.bank + 1);
        }
        self.side.step(&self.log[logged..], pieces, &mut Vec::new())
    }

    fn seen(&self) -> u32 {
        self.side.delivered() - self.side.unseen().count() as u32
    }
}
