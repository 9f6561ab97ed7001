//! Whom the host keeps out of a room: those who were removed, and anyone new while it is locked.

use asobiba_api::{CloseReason, RoomRefusal};

use super::{Room, refusal::Refusal};

#[derive(Default)]
pub(super) struct Door {
    removed: Vec<i64>,
    /// The users who had a seat when the room was locked.
    insiders: Vec<i64>,
}

impl Room {
    /// Returns why that user, or someone with no session, may not come in or sit down.
    pub(super) fn kept_out(&self, user: Option<i64>) -> Option<(CloseReason, &'static str)> {
        let is_among = |users: &[i64]| user.is_some_and(|user| users.contains(&user));
        if is_among(&self.door.removed) {
            return Some((CloseReason::Removed, "the host has removed you from this room"));
        }
        let is_shut_out = self.seating.state.is_locked && !is_among(&self.door.insiders);
        is_shut_out.then_some((CloseReason::Locked, "the host has locked this room"))
    }

    pub(super) fn lock(&mut self, sender: Option<usize>, is_locked: bool) -> Result<(), Refusal> {
        self.seating.require_host(sender)?;
        self.seating.state.is_locked = is_locked;
        self.door.insiders = self.seating.users().flatten().collect();
        Ok(())
    }

    /// In a running match, the person forfeits.
    pub(super) fn remove(&mut self, sender: Option<usize>, seat: usize) -> Result<(), Refusal> {
        self.seating.require_host(sender)?;
        self.seating.require_occupant(seat)?;
        let user = self.seating.user_in(seat).filter(|_| sender != Some(seat));
        let no_one = || Refusal::new(RoomRefusal::BadOption, "only another person can be removed");
        self.door.removed.push(user.ok_or_else(no_one)?);
        if let Some((client, (reason, detail))) =
            self.clients.in_seat(seat).zip(self.kept_out(user))
        {
            self.clients.disconnect(client, reason, detail);
        }
        self.leave(seat);
        Ok(())
    }
}
