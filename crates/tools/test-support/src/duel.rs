//! Playing a match of Puyo over a socket.

use std::time::Instant;

use asobiba_api::{RoomPhase, RoomState, ServerMessage};
use asobiba_netplay::Client;
use asobiba_puyo::{Key, Player};
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::{ApiClient, ROOM_SPEED, Socket, TIMEOUT};

pub fn is_playing(room: &RoomState) -> bool {
    room.phase == RoomPhase::Playing
}

pub fn is_stored(room: &RoomState) -> bool {
    // A state in which someone asks for a rematch still shows the previous match.
    let is_fresh = room.seats.iter().flatten().all(|seat| seat.ready.is_none());
    room.phase == RoomPhase::Over
        && is_fresh
        && room.rounds.iter().all(|round| round.record.is_some())
}

/// Starts the match in a room of Puyo.
pub async fn start_match(clients: [&ApiClient; 2], code: &str) -> [Socket; 2] {
    start_match_of("puyo", clients, code).await
}

pub async fn start_match_of(game: &str, clients: [&ApiClient; 2], code: &str) -> [Socket; 2] {
    let path = format!("rooms/{code}");
    let mut sockets =
        [clients[0].connect(&path, game).await, clients[1].connect(&path, game).await];
    for socket in &mut sockets {
        socket.ready("reset").await;
    }
    for socket in &mut sockets {
        socket.wait_for_room(is_playing).await;
    }
    sockets
}

/// Runs a real client until the match is over and stored. A player who `drops` holds Down, and so
/// loses.
pub async fn play(socket: &mut Socket, drops: bool) -> RoomState {
    play_until(socket, drops, is_stored).await
}

pub async fn play_until(
    socket: &mut Socket,
    drops: bool,
    is_done: fn(&RoomState) -> bool,
) -> RoomState {
    let mut client = Client::<Player>::default();
    let began = Instant::now();
    client.key(Key::Down, drops, 0.0);
    loop {
        assert!(began.elapsed() < TIMEOUT, "the match never ends");
        match socket.next().await {
            Message::Binary(bytes) => {
                let now = (began.elapsed() * ROOM_SPEED).as_secs_f64() * 1000.0;
                client.receive(&bytes, now).unwrap();
            }
            Message::Text(text) => match serde_json::from_str(&text).unwrap() {
                ServerMessage::Room { room, .. } if is_done(&room) => return *room,
                _ => {}
            },
            _ => {}
        }
        while let Some(message) = client.take_message() {
            socket.stream.send(Message::binary(message)).await.unwrap();
        }
    }
}
