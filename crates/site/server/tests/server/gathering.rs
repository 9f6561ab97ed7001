//! People in a private room of any size.

use std::time::Instant;

use asobiba_api::{RoomRefusal, RoomState, ServerMessage};
use asobiba_games::find;
use asobiba_test_support::{ApiClient, ROOM_SPEED};
use futures_util::SinkExt;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Site, Socket};

pub(crate) struct Gathering {
    pub(crate) code: String,
    pub(crate) host: ApiClient,
}

impl Gathering {
    /// Opens a Puyo room, and returns the sockets of that many people, by seat. None is ready.
    pub(crate) async fn open<const N: usize>(site: &Site, options: Value) -> (Self, [Socket; N]) {
        let mut host = site.guest("P0").await;
        let room = host.ok("POST rooms", json!({ "game": "puyo", "options": options })).await;
        let gathering = Self { code: room["code"].as_str().unwrap().into(), host };
        let mut sockets = vec![gathering.host.join_room(&gathering.code).await];
        for seat in 1..N {
            sockets.push(gathering.seat(&site.guest(&format!("P{seat}")).await).await);
        }
        (gathering, sockets.try_into().ok().unwrap())
    }

    pub(crate) async fn seat(&self, person: &ApiClient) -> Socket {
        let mut socket = person.join_room(&self.code).await;
        socket.send_json(json!({ "type": "sit" })).await;
        socket
            .wait_for(|m| matches!(m, ServerMessage::Room { seat: Some(_), .. }).then_some(()))
            .await;
        socket
    }
}

/// Sends a request, and returns why it is refused.
pub(crate) async fn refusal(socket: &mut Socket, request: Value) -> (RoomRefusal, String) {
    socket.send_json(request).await;
    next_refusal(socket).await
}

pub(crate) async fn next_refusal(socket: &mut Socket) -> (RoomRefusal, String) {
    let pick = |message| match message {
        ServerMessage::Refused { reason, detail } => Some((reason, detail)),
        _ => None,
    };
    socket.wait_for(pick).await
}

/// Runs a real client for whichever game each lineup names, until a state `is_done`. A Puyo player
/// who `drops` holds Down, and so goes out first.
pub(crate) async fn play_any(
    socket: &mut Socket,
    drops: bool,
    is_done: impl Fn(&RoomState) -> bool,
) -> RoomState {
    let (began, mut client) = (Instant::now(), None);
    loop {
        assert!(began.elapsed().as_secs() < 90, "the state never comes");
        let message = socket.next().await;
        let now = (began.elapsed() * ROOM_SPEED).as_secs_f64() * 1000.0;
        match message {
            Message::Text(text) => {
                let ServerMessage::Room { room, .. } = serde_json::from_str(&text).unwrap() else {
                    continue;
                };
                if is_done(&room) {
                    return *room;
                }
                if let Some(lineup) = room.lineup
                    && client.as_ref().is_none_or(|(game, _)| *game != lineup.game)
                {
                    let mut new = find(&lineup.game).unwrap().client.unwrap()();
                    if drops {
                        new.key("down", true, now).unwrap();
                    }
                    client = Some((lineup.game, new));
                }
            }
            Message::Binary(bytes) => {
                let (_, client) = client.as_mut().expect("the lineup comes before its round");
                client.receive(&bytes, now).unwrap();
                while let Some(message) = client.take_message() {
                    socket.stream.send(Message::binary(message)).await.unwrap();
                }
            }
            _ => {}
        }
    }
}
