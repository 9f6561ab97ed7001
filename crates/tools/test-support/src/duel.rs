//! Playing Puyo against someone.

use std::time::Instant;

use asobiba_api::{RoomPhase, RoomState, ServerMessage};
use asobiba_netplay::Client;
use asobiba_puyo::{Key, Player};
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::{PATIENCE, Socket, Visitor};

pub fn is_playing(room: &RoomState) -> bool {
    room.phase == RoomPhase::Playing
}

pub fn is_stored(room: &RoomState) -> bool {
    // A state in which a rematch is asked for is still about the match before.
    let is_fresh = room.seats.iter().flatten().all(|seat| seat.ready.is_none());
    room.phase == RoomPhase::Over
        && is_fresh
        && room.rounds.iter().all(|round| round.record.is_some())
}

pub async fn begin(visitors: [&Visitor; 2], code: &str) -> [Socket; 2] {
    let mut sockets = [visitors[0].enter(code).await, visitors[1].enter(code).await];
    for socket in &mut sockets {
        socket.ready("reset").await;
    }
    for socket in &mut sockets {
        socket.room(is_playing).await;
    }
    sockets
}

/// Runs a real client until the match is over and stored. One that `drops` holds Down, and loses.
pub async fn play(socket: &mut Socket, drops: bool) -> RoomState {
    play_until(socket, drops, is_stored).await
}

pub async fn play_until(
    socket: &mut Socket,
    drops: bool,
    is_done: fn(&RoomState) -> bool,
) -> RoomState {
    let (mut client, began) = (Client::<Player>::default(), Instant::now());
    client.key(Key::Down, drops, 0.0);
    loop {
        assert!(began.elapsed() < PATIENCE, "the match never ends");
        match socket.next().await {
            Message::Binary(bytes) => {
                client.receive(&bytes, began.elapsed().as_secs_f64() * 1000.0).unwrap()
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
