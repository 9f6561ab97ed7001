//! Answering the text messages of a room's clients.

use asobiba_api::{CloseReason, Emote, RoomRefusal, Scores, ServerMessage};
use asobiba_games::find;
use asobiba_netplay::timing::Millis;
use serde_json::Value;

use super::{ClientId, Request, Room, refusal::Refusal, seating::Entry};
use crate::rooms::{
    socket::text_message,
    spec::{CheckedOptions, Player},
};

const EMOTE_INTERVAL: Millis = 1000;

impl Room {
    pub(super) fn answer(&mut self, client: ClientId, request: Request) {
        if self.clients.contains(client)
            && let Err(refusal) = self.grant(client, request)
        {
            self.clients.send_to(client, &refusal.message());
        }
        // A room that has gone back to waiting shows no round.
        if self.seating.state.lineup.is_none() && self.round.take().is_some() {
            self.clients.line_up(&[]);
        }
    }

    fn grant(&mut self, client: ClientId, request: Request) -> Result<(), Refusal> {
        match (request, self.clients.seat_of(client)) {
            (Request::Sit { player, game, options, scores }, _) => {
                self.sit(client, player, game, &options, scores)?;
            }
            (Request::Configure(options), sender) => {
                match CheckedOptions::new(self.seating.options.game(), options) {
                    Ok(options) => {
                        self.seating.require_chooser(sender)?;
                        self.configure(options)?;
                    }
                    Err(error) => self.clients.disconnect(client, CloseReason::Illegal, error),
                }
            }
            (Request::ChangeGame(name), sender) => {
                self.seating.require_chooser(sender)?;
                self.change_game(&name)?;
            }
            (Request::ChangeSeat(change), sender) => {
                self.seating.change_seat(sender, change, &self.services.cpus)?;
            }
            (Request::ClearSeat(seat), sender) => {
                self.seating.require_chooser(sender)?;
                self.seating.require_occupant(seat)?;
                if let Some(removed) = self.clients.in_seat(seat).filter(|&other| other != client) {
                    let why = Refusal::new(RoomRefusal::Removed, "the chooser has freed your seat");
                    self.clients.send_to(removed, &why.message());
                }
                self.vacate(seat);
            }
            (Request::Remove(seat), sender) => self.remove(sender, seat)?,
            (Request::Lock(is_locked), sender) => self.lock(sender, is_locked)?,
            // In an event, a seat is given up only by leaving its running match.
            (Request::Leave, Some(seat))
                if self.seating.is_fixture() && !self.seating.is_playing() =>
            {
                self.seating.state.seats[seat].get_or_insert_default().ready = None;
            }
            (Request::Emote(emote), Some(seat)) => self.emote(seat, emote),
            (Request::Leave, Some(seat)) => self.leave(seat),
            // The client may have lost its seat while its message was on the way.
            (Request::Emote(_) | Request::Leave, None) => {}
        }
        Ok(())
    }

    fn sit(
        &mut self,
        client: ClientId,
        player: Player,
        game: Option<String>,
        options: &Value,
        ready: Option<Scores>,
    ) -> Result<(), Refusal> {
        if let Some((reason, detail)) = self.kept_out(Some(player.user.id)) {
            self.clients.disconnect(client, reason, detail);
            return Ok(());
        }
        let seat = self.seating.seat_of(player.user.id);
        let game = match game {
            Some(name) => self.seating.pick_game(&name)?,
            None => self.seating.game_of(seat),
        };
        match game.require_rooms().and_then(|rooms| rooms.check_player_options(options)) {
            // A second `ready` may cross the start of the match that the first one began.
            Ok(_) if ready.is_some() && seat.is_some_and(|seat| self.seating.is_in_match(seat)) => {
            }
            Ok(options) => {
                let seat = self.seating.sit(Entry { player, game, options, ready }, self.now)?;
                self.seat(client, seat);
            }
            Err(error) if ready.is_none() => return Err(Refusal::bad_option(error)),
            Err(error) => self.clients.disconnect(client, CloseReason::Illegal, error),
        }
        Ok(())
    }

    fn configure(&mut self, options: CheckedOptions) -> Result<(), Refusal> {
        let before = Vec::from_iter(self.seating.users());
        self.seating.configure(options, &self.services.timeouts)?;
        self.clients.reseat(|seat| self.seating.seat_of(before[seat]?));
        Ok(())
    }

    /// Every socket was opened for the old game and its version, so all are closed. The seats are
    /// held as after any other disconnection.
    fn change_game(&mut self, name: &str) -> Result<(), Refusal> {
        let (old, game) = (self.seating.options.game(), find(name).map_err(Refusal::bad_option)?);
        game.require_rooms().map_err(Refusal::bad_option)?;
        if game.info.name == old.info.name {
            return Ok(());
        }
        let options = self.seating.options.for_game(game, self.seating.users().flatten().count());
        self.configure(options.map_err(|why| Refusal::new(RoomRefusal::TooManyPeople, why))?)?;

        self.publish_now();
        self.clients.disconnect_all(CloseReason::GameChanged, &self.game_changed());
        Ok(())
    }

    pub(super) fn game_changed(&self) -> String {
        let info = &self.seating.options.game().info;
        format!("the room now plays {}, whose version is {}", info.name, info.version())
    }

    fn emote(&mut self, seat: usize, emote: Emote) {
        let person = self.seating.people[seat].as_mut();
        if let Some(person) = person.filter(|person| person.may_emote_at <= self.now) {
            person.may_emote_at = self.now + EMOTE_INTERVAL;
            let message = text_message(&ServerMessage::Emote { seat, emote });
            self.clients.send_by_seat(|_| message.clone());
        }
    }
}
