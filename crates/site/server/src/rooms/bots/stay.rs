//! A bot's stay in one room: when it sits down, gets ready and leaves.

use asobiba_api::{
    CloseReason, RoomPhase, RoomRefusal, RoomSeat, RoomState, Scores, ServerMessage,
};
use tokio::time::Instant;

use crate::rooms::socket::{CloseCause, close_cause};

pub(super) enum Step {
    Wait,
    /// This also takes a seat.
    GetReady(Scores),
    Leave(CloseCause),
}

pub(super) struct Stay {
    /// The room has called the bot, and so holds a seat for it.
    is_called: bool,
    has_asked_for_seat: bool,
    has_had_seat: bool,
    is_match_over: bool,
    /// When a bot that was called stops waiting for a match. An event decides that for itself.
    leave_at: Option<Instant>,
}

impl Stay {
    pub(super) fn new(is_called: bool) -> Self {
        Self {
            is_called,
            has_asked_for_seat: false,
            has_had_seat: is_called,
            is_match_over: false,
            leave_at: None,
        }
    }

    /// A bot that waits for a rematch leaves at once if it `is_wanted_elsewhere`.
    pub(super) fn at_tick(&self, is_wanted_elsewhere: bool) -> Step {
        let is_due = |at| at <= Instant::now() || self.is_match_over && is_wanted_elsewhere;
        if self.leave_at.is_some_and(is_due) { Step::Leave(None) } else { Step::Wait }
    }

    /// `deadline` is when the bot would leave if it began to wait now.
    pub(super) fn after(&mut self, message: &ServerMessage, deadline: Instant) -> Step {
        match message {
            ServerMessage::Room { seat: None, .. } if self.has_had_seat => {
                Step::Leave(close_cause(CloseReason::NoSeat, "the bot's seat was taken away"))
            }
            ServerMessage::Room { seat: None, .. } if !self.has_asked_for_seat => {
                self.has_asked_for_seat = true;
                Step::GetReady(Scores::Reset)
            }
            ServerMessage::Room { room, seat: Some(seat) } => {
                (self.has_had_seat, self.is_match_over) = (true, room.phase == RoomPhase::Over);
                let is_idle = self.is_called && room.phase != RoomPhase::Playing;
                self.leave_at =
                    (is_idle && room.event.is_none()).then_some(self.leave_at.unwrap_or(deadline));
                if is_idle && is_done(room) {
                    return Step::Leave(None);
                }
                readiness(room, *seat).map_or(Step::Wait, Step::GetReady)
            }
            ServerMessage::Refused {
                reason: RoomRefusal::TooManyCpus | RoomRefusal::MatchRunning,
                ..
            } => Step::Wait,
            ServerMessage::Refused { detail, .. } => {
                Step::Leave(close_cause(CloseReason::NoSeat, detail))
            }
            ServerMessage::Closed { reason, detail } => Step::Leave(close_cause(*reason, detail)),
            _ => Step::Wait,
        }
    }
}

fn people(room: &RoomState) -> impl Iterator<Item = &RoomSeat> {
    room.seats.iter().flatten().filter(|seat| !seat.has_left && !seat.is_bot && seat.cpu.is_none())
}

/// Returns what the bot in that seat should now be ready for, unless it is already. It agrees to any
/// rematch that a person asks for, and asks for none itself, so bots alone play one match.
fn readiness(room: &RoomState, seat: usize) -> Option<Scores> {
    let asked = people(room).find_map(|person| person.ready);
    let has_queue = !room.queue.is_empty() && people(room).next().is_some();
    let scores = match room.phase {
        RoomPhase::Playing => None,
        RoomPhase::Waiting => Some(Scores::Reset),
        RoomPhase::Over => asked.or(has_queue.then_some(Scores::Reset)),
    };
    scores.filter(|&scores| room.seats[seat].as_ref().is_some_and(|own| own.ready != Some(scores)))
}

/// Returns whether no match is to come in a room that called a bot, and in which none is running.
fn is_done(room: &RoomState) -> bool {
    let is_over = room.phase == RoomPhase::Over;
    match room.event {
        Some(_) => is_over,
        None if room.is_quick => is_over || room.seats.iter().flatten().count() < 2,
        None => people(room).next().is_none(),
    }
}
