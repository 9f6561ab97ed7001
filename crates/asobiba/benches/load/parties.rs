//! Rooms of sixteen seats: full of people, or of one person and the strongest CPUs.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use asobiba_api::{RoomPhase, RoomState, ServerMessage};
use asobiba_core::{MAX_SEATS, Rng, Seed, Stream};
use asobiba_games::{RoundClient, find};
use asobiba_test_support::{ApiClient, Socket};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{task::spawn_local, time::timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    keyboard::{Keyboard, Playable},
    server::Server,
    stats::Stats,
};

/// The first client's number here, which is beyond those of any duel.
const FIRST_CLIENT: usize = 1 << 16;
/// A client runs at least this often, which is four times for each report.
const TICK: Duration = Duration::from_micros(33_400);
/// A player's traffic is averaged over this time.
const TRAFFIC_WINDOW: Duration = Duration::from_secs(5);
/// The most that WebSocket adds to a message of these sizes.
const FRAME_HEADER_BYTES: usize = 4;

/// Starts a room of people. Even seats play Puyo, and odd ones the stacker.
pub(crate) async fn start_with_people(server: &Server, number: usize, stats: &Rc<Stats>) {
    let first = FIRST_CLIENT + number * MAX_SEATS;
    let mut host = server.guest(first).await;
    let code = open(&mut host).await;
    let mut sockets = vec![host.join_room(&code).await];
    for seat in 1..MAX_SEATS {
        let mut socket = server.guest(first + seat).await.join_room(&code).await;
        socket.send_json(json!({ "type": "sit" })).await;
        socket.wait_for_room(|room| room.seats[seat].is_some()).await;
        sockets.push(socket);
    }
    for (number, socket) in (first..).zip(sockets) {
        if number.is_multiple_of(2) {
            spawn_local(play::<asobiba_puyo::Player>(socket, number, stats.clone()));
        } else {
            spawn_local(play::<asobiba_stacker::Player>(socket, number, stats.clone()));
        }
    }
}

/// Starts rooms with as many CPUs as the server allows, half of them in each game.
pub(crate) async fn start_with_cpus(server: &Server, stats: &Rc<Stats>) {
    let cpus = Vec::from_iter(0..server.node.metric("asobiba_cpus_max").await as usize);
    for (number, cpus) in (FIRST_CLIENT..).zip(cpus.chunks(MAX_SEATS - 1)) {
        let mut host = server.guest(number).await;
        let code = open(&mut host).await;
        let mut socket = host.join_room(&code).await;
        for cpu in cpus {
            let game = ["puyo", "stacker"][cpu % 2];
            socket.send_json(json!({ "type": "setCpu", "level": 10, "game": game })).await;
        }
        spawn_local(play::<asobiba_puyo::Player>(socket, number, stats.clone()));
    }
}

async fn open(host: &mut ApiClient) -> String {
    let room = json!({ "game": "puyo", "options": { "seats": MAX_SEATS, "firstTo": 3 } });
    host.ok("POST rooms", room).await["code"].as_str().unwrap().into()
}

async fn play<G: Playable>(mut socket: Socket, number: usize, stats: Rc<Stats>) {
    let ready = json!({ "type": "ready", "game": G::NAME });
    let mut keyboard = Keyboard::<G>::new(Rng::new(Seed::from(number as u64), Stream::Tiebreak));
    let mut client: Option<Box<dyn RoundClient>> = None;
    let (began, mut window_began, mut bytes) = (Instant::now(), Instant::now(), 0);
    socket.send_json(ready.clone()).await;
    loop {
        let message = match timeout(TICK, socket.stream.next()).await {
            Ok(Some(Ok(message))) => Some(message),
            Ok(_) => return stats.record(|counts| counts.lost_sockets += 1),
            Err(_) => None,
        };
        bytes += message.as_ref().map_or(0, |message| message.len() + FRAME_HEADER_BYTES);
        if window_began.elapsed() >= TRAFFIC_WINDOW {
            let time = std::mem::replace(&mut window_began, Instant::now()).elapsed();
            let rate = std::mem::take(&mut bytes) as f64 / time.as_secs_f64();
            stats.record(|counts| counts.traffic.push(rate));
        }
        if let Some(Message::Text(text)) = &message
            && let Ok(ServerMessage::Room { room, seat: Some(seat) }) = serde_json::from_str(text)
        {
            if let (None, Some(lineup)) = (&client, &room.lineup) {
                client = find(&lineup.game).unwrap().client.map(|new| new());
            }
            if needs_rematch(&room, seat) {
                socket.send_json(ready.clone()).await;
            }
        }
        let Some(client) = &mut client else { continue };
        let now = began.elapsed().as_secs_f64() * 1000.0;
        while let Some((at, key, down)) = keyboard.take(now) {
            client.key(json!(key).as_str().unwrap(), down, at).unwrap();
        }
        // Each message also runs the fields. No scene is taken, since sixteen clients' JSON would
        // fill the generator's core.
        if let Some(Message::Binary(packet)) = message {
            client.receive(&packet, now).unwrap();
        }
        while let Some(message) = client.take_message() {
            _ = socket.stream.send(Message::binary(message)).await;
        }
    }
}

pub(crate) fn needs_rematch(room: &RoomState, seat: usize) -> bool {
    room.phase == RoomPhase::Over
        && room.seats[seat].as_ref().is_some_and(|own| own.ready.is_none())
}
