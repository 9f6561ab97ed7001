//! The rooms of an event's pairings.

use asobiba_api::{RoomEvent, User};
use asobiba_store::PlayedRound;
use asobiba_tournament::Pairing;

use super::{Events, cache::Event, settings};
use crate::{
    http::ApiResult,
    rooms::{Contestant, Fixture},
};

impl Events {
    /// Opens the rooms that a change has named, so that they exist by the time that it is answered.
    pub(super) async fn open_new_rooms(&self, old: &Event, new: &Event) {
        let were_open =
            old.tournament.open_pairings().filter(|_| old.tournament.paused_at.is_none());
        let old_rooms = Vec::from_iter(were_open.map(|pairing| &pairing.room));
        for pairing in new.tournament.open_pairings() {
            if !pairing.has_begun && !old_rooms.contains(&&pairing.room) {
                // If this fails, the driver tries again.
                _ = self.open_room(new, pairing, Vec::new()).await;
            }
        }
    }

    /// Opens a pairing's room unless it is open, with the rounds that have been `played` in it.
    pub(super) async fn open_room(
        &self,
        event: &Event,
        pairing: &Pairing,
        played: Vec<PlayedRound>,
    ) -> ApiResult<()> {
        let Event { stored, tournament, game, .. } = event;
        let (Some(code), Some(match_id), None) =
            (&pairing.room, &pairing.key, tournament.paused_at)
        else {
            return Ok(());
        };
        let contestant = |&one: &usize| match tournament.entrants[one].cpu {
            _ if pairing.absent.contains(&one) => None,
            Some(level) => Some(Contestant::Cpu(level)),
            None => numbered(event, one).map(Contestant::Person),
        };
        let seats = Vec::from_iter(pairing.players.iter().map(contestant));
        let has_person = seats.iter().any(|seat| matches!(seat, Some(Contestant::Person(_))));
        let mut options = settings::room_options(&stored.settings);
        if options.table.is_some() {
            options.rules["seats"] = pairing.seats.into();
        } else if !has_person && !self.lobby.has_idle_cpus() {
            return Ok(());
        }
        let event = RoomEvent { code: stored.code.clone(), name: stored.settings.name.clone() };
        let fixture = Fixture { event, match_id: match_id.clone(), seats, played };
        self.lobby.open_fixture(code, game, options, fixture).await
    }
}

/// Returns an entrant's user. Equal names are numbered, as on the event's page.
fn numbered(event: &Event, entrant: usize) -> Option<User> {
    let user = event.stored.entrants[entrant].user.clone()?;
    let earlier = event.view.standings.iter().filter(|row| row.player < entrant);
    match earlier.filter(|row| row.name == user.name && !row.name.is_empty()).count() {
        0 => Some(user),
        namesakes => Some(User { name: format!("{} {}", user.name, namesakes + 1), ..user }),
    }
}
