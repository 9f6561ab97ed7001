//! Tests of failures that no client can cause.

use asobiba_api::{Emote, RoomOptions, User};
use asobiba_store::{Location, Store};

use super::*;
use crate::rooms::{RoomLimits, capacity::Capacity};
use crate::{
    accounts::SocketSession,
    rooms::{
        socket::outbox,
        spec::{CheckedOptions, Player},
    },
};

#[tokio::test]
async fn a_panic_closes_only_its_own_room_and_tells_the_clients() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
    let archive = Archive::open(store, None).await.unwrap();
    let directory = Directory::new(Capacity::new(RoomLimits { assured: 2, step: 0, max: 2 }), None);
    let (timeouts, cpus) = (Timeouts::default(), Cpus::new(0));
    let services = Services { timeouts, directory: directory.clone(), archive, cpus };
    let spec = RoomSpec {
        options: CheckedOptions::new(asobiba_games::GAMES[0], RoomOptions::default()).unwrap(),
        players: vec![Player {
            user: User { id: 1, name: "A".into(), is_guest: true, is_bot: false, avatar: 0 },
            rating: None,
        }],
        is_quick: false,
        is_challenge: false,
        fixture: None,
    };
    let join = async |code: &str| {
        Room::open(code.into(), spec.clone(), services.clone()).unwrap();
        let (game, room) = directory.find(code).unwrap();
        let (outbox, mut messages) = outbox();
        let session =
            Some(SocketSession { user: Some(1), has_ended: false, session_key: String::new() });
        let arrival = Arrival { session, version: game.info.version(), game }.into();
        _ = room.send(Command::Join { client: 0, arrival, outbox }).await;
        messages.recv().await.unwrap();
        (room, messages)
    };
    let (failing, mut failing_messages) = join("FAILS").await;
    let (other, mut other_messages) = join("OTHER").await;

    _ = failing.send(Command::CpuMove { round: 0, thought: None }).await;
    let mut last = String::new();
    while let Some(message) = failing_messages.recv().await {
        last = message.to_text().unwrap().into();
    }
    assert!(last.contains("interrupted"), "{last}");
    assert_eq!((directory.len(), directory.room_of(1)), (1, Some((false, "OTHER".into()))));

    _ = other
        .send(Command::Request { client: 0, request: Request::Emote(Emote::Nice).into() })
        .await;
    while !other_messages.recv().await.unwrap().to_text().unwrap().contains("nice") {}
}
