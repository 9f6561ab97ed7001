//! A room whose CPU is made to fail, which no client can bring about.

use asobiba_api::User;
use asobiba_store::{Location, Store};
use serde_json::json;

use super::*;
use crate::live::{Caller, Occupant, Plan, socket::outbox};

#[tokio::test]
async fn a_panic_ends_its_room_with_a_word_and_no_other_room() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Folder(folder.path().into())).await.unwrap();
    let archive = Archive::open(store, None).await.unwrap();
    let directory = Directory::new(2, None);
    let occupant =
        Occupant { user: User { id: 1, name: "A".into(), is_guest: true }, rating: None };
    let enter = async |code: &str| {
        let options = serde_json::from_value(json!({})).unwrap();
        let plan = Plan {
            game: String::new(),
            options,
            occupants: vec![occupant.clone()],
            is_quick: false,
        };
        Room::open(
            Table::new(code.into(), asobiba_games::GAMES[0], plan),
            directory.clone(),
            archive.clone(),
        )
        .unwrap();
        let ((_, room), (outbox, mut heard)) = (directory.find(code).unwrap(), outbox());
        let caller = Some(Caller { user: Some(1), has_ended: false, session_key: String::new() });
        _ = room.send(Command::Join { visitor: 0, caller, outbox }).await;
        heard.recv().await.unwrap();
        (room, heard)
    };
    let ((failing, mut told), (other, mut heard)) = (enter("FAILS").await, enter("OTHER").await);

    let thought = Err(asobiba_store::Error::Panicked);
    _ = failing.send(Command::Thought { round: 0, thought }).await;
    let mut last = String::new();
    while let Some(message) = told.recv().await {
        last = message.to_text().unwrap().into();
    }
    assert!(last.contains("interrupted"), "{last}");
    assert_eq!((directory.len(), directory.room_of(1)), (1, Some((false, "OTHER".into()))));

    _ = other.send(Command::Emote { visitor: 0, emote: Emote::Nice }).await;
    while !heard.recv().await.unwrap().to_text().unwrap().contains("nice") {}
}
