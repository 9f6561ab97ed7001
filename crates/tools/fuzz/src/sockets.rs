//! The target for everything that a client can send to a room.
//!
//! An input is a byte that picks the game, followed by messages. Each message begins with two
//! bytes. The lowest bit of the first is the seat, and its other bits are the time that passes
//! before the message. The second is the length. A message that is not a `ClientMessage` goes to
//! the round's host.

use asobiba_api::ClientMessage;
use asobiba_core::Seed;
use asobiba_games::{
    Document, GAMES, Game, PlayerOptions, RoomRules, Rooms, RoundSetup, SeatSetup,
};
use asobiba_netplay::{Audience, RoundHost, timing::Millis};
use serde_json::{Value, json};

/// The unit of the time in a message's first byte.
const MILLIS: Millis = 4;

struct Room {
    game: &'static Game,
    rooms: Rooms,
    rules: RoomRules,
    options: PlayerOptions,
    host: Option<Box<dyn RoundHost>>,
    now: Millis,
}

impl Room {
    fn new(game: &'static Game) -> Option<Self> {
        let rooms = game.rooms?;
        let rules = rooms.check_rules(&Value::Null).ok()?;
        let options = rooms.check_player_options(&Value::Null).ok()?;
        Some(Self { game, rooms, rules, options, host: None, now: 0 })
    }

    /// Returns the round's host. The round begins on the first call.
    fn host(&mut self) -> &mut dyn RoundHost {
        &mut **self.host.get_or_insert_with(|| {
            let seats = self.rules.seats();
            let setup = RoundSetup {
                round: 1,
                seats: &vec![
                    SeatSetup {
                        options: self.options.clone(),
                        ..SeatSetup::new(self.game)
                    };
                    seats
                ],
                turn_ms: 300_000,
                seed: Seed::from(1),
                timeouts: Default::default(),
            };
            self.rules.host(&setup, 0)
        })
    }

    fn take(&mut self, head: u8, message: &[u8]) -> bool {
        self.now += Millis::from(head >> 1) * MILLIS;
        let (rooms, now) = (self.rooms, self.now);
        match serde_json::from_slice(message) {
            Ok(
                ClientMessage::Ready { seat_options, .. } | ClientMessage::Sit { seat_options, .. },
            ) => rooms.check_player_options(&seat_options).map(|own| self.options = own).is_ok(),
            Ok(ClientMessage::Configure { options }) => {
                rooms.cpus(&options.table.unwrap_or_default().cpus);
                rooms.check_rules(&options.rules).map(|rules| self.rules = rules).is_ok()
            }
            // The other messages hold nothing that a game reads.
            Ok(_) => true,
            Err(_) => {
                self.host().tick(now);
                self.host().receive((head & 1).into(), message, now).is_ok()
            }
        }
    }
}

pub(crate) fn run(input: &[u8]) -> bool {
    let [game, rest @ ..] = input else { return false };
    let Some(mut room) = Room::new(GAMES[usize::from(*game) % GAMES.len()]) else { return false };
    let (mut rest, mut is_taken) = (rest, false);
    while let [head, length, after @ ..] = rest {
        let (message, after) = after.split_at(after.len().min((*length).into()));
        is_taken |= room.take(*head, message);
        rest = after;
    }
    let now = room.now;
    room.host().spectate(now);
    room.host().forfeit(0, now);
    // Whatever the players did, the round can be stored.
    if let Some(result) = room.host().take_result() {
        Document { players: Vec::new(), date: None, body: result.record }.open().unwrap();
    }
    is_taken
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let rooms = (0..).zip(GAMES).filter_map(|(number, game)| Some((number, Room::new(game)?)));
    rooms.map(|(number, room)| seed(number, room)).collect()
}

/// Records a few seconds of play between real clients.
fn seed(number: u8, mut room: Room) -> Vec<u8> {
    let mut input = vec![number];
    let mut put = |room: &mut Room, head: u8, message: &[u8]| {
        input.extend(
            [&[head, message.len().min(255) as u8], &message[..message.len().min(255)]].concat(),
        );
        room.take(head, message);
    };
    for text in [
        json!({ "type": "configure", "options": { "rules": room.rules.json() } }),
        json!({ "type": "ready", "scores": "reset", "seatOptions": room.options.json() }),
        json!({ "type": "emote", "emote": "nice" }),
    ] {
        put(&mut room, 0, text.to_string().as_bytes());
    }
    let Some(new_client) = room.game.client else {
        for seat in 0..2 {
            put(&mut room, seat, br#"{"type":"move","round":1,"number":0,"move":"pass"}"#);
            put(&mut room, seat, br#"{"type":"back"}"#);
        }
        return input;
    };
    let mut clients = [new_client(), new_client()];
    for step in 0..160 {
        // An empty message only lets time pass.
        put(&mut room, 2 * 12, &[]);
        let (messages, now) = (room.host().take_messages(), room.now as f64);
        for (seat, client) in (0..).zip(&mut clients) {
            let own = messages.iter().filter(|(to, _)| *to == Audience::Seat(seat.into()));
            own.for_each(|(_, message)| client.receive(message, now).unwrap());
            _ = client.key(
                ["left", "turnRight", "down", "hardDrop"][step / 4 % 4],
                step % 4 < 2,
                now,
            );
            while let Some(message) = client.take_message() {
                put(&mut room, seat, &message);
            }
        }
    }
    input
}
