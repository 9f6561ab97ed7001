//! The room of a challenge, which holds a seat for the challenged player until they answer.

use asobiba_api::ChallengeStatus;

use super::Room;

impl Room {
    pub(super) fn decline(&mut self, user: i64) {
        if let Some(seat) =
            self.seating.challenged_seat().filter(|&seat| self.seating.user_in(seat) == Some(user))
        {
            self.vacate(seat);
            self.seating.state.challenge = Some(ChallengeStatus::Declined);
        }
    }

    /// Ends a challenge that has been accepted, withdrawn or left unanswered.
    pub(super) fn update_challenge(&mut self) {
        let is_alone = self.seating.users().flatten().count() < 2;
        match self.seating.challenged_seat() {
            Some(seat) if self.clients.in_seat(seat).is_some() => {
                self.seating.state.challenge = None
            }
            Some(seat) if is_alone || self.now >= self.services.timeouts.challenge => {
                self.vacate(seat);
                self.seating.state.challenge = (!is_alone).then_some(ChallengeStatus::Expired);
            }
            Some(_) => {}
            // The answer is shown until someone else comes.
            None if self.seating.state.challenge == Some(ChallengeStatus::Pending)
                || self.seating.taken_seats().count() > 1 =>
            {
                self.seating.state.challenge = None;
            }
            None => {}
        }
    }
}
