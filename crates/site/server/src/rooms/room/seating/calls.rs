//! Whom a room calls to their seats.

use asobiba_api::{ChallengeStatus, RoomPhase};

use super::Seating;
use crate::rooms::calls::{Call, Reason};

impl Seating {
    /// Returns the seat that is held for a challenged player who has yet to answer.
    pub(in crate::rooms::room) fn challenged_seat(&self) -> Option<usize> {
        self.seat_of(self.challenged?)
            .filter(|_| self.state.challenge == Some(ChallengeStatus::Pending))
    }

    /// A challenge calls while its challenger is there. A bot is also called to any other match that
    /// was arranged for it, where a person is led by their page.
    pub(super) fn calls(&self) -> Vec<Call> {
        let is_arranged = self.state.is_quick || self.is_fixture() || self.challenged.is_some();
        let reason = |seat: usize| match self.state.phase {
            _ if self.challenged_seat() == Some(seat) => {
                let challenger = self.people_shown().find(|seat| seat.is_connected)?;
                Some(Reason::Challenge { from: challenger.name.clone() })
            }
            _ if !is_arranged || !self.is_bot(seat) => None,
            RoomPhase::Waiting => Some(Reason::Pairing),
            RoomPhase::Playing => Some(Reason::RunningMatch),
            RoomPhase::Over => None,
        };
        let call = |(seat, user): (usize, Option<i64>)| {
            let (user, reason) = (user?, reason(seat)?);
            let game = self.game_of(Some(seat)).info.name.into();
            Some(Call { user, code: self.state.code.clone(), game, reason })
        };
        self.users().enumerate().filter_map(call).collect()
    }
}
