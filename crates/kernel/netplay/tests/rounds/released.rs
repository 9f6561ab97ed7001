//! Duels as the released host and clients of protocol 1 played them. The files never change.
//!
//! The stacker's snapshots have changed since, so only its players' messages are checked.

use asobiba_core::{Record, RoundState};
use asobiba_netplay::{
    Client, ClientPacket, Host, HostPacket, RoundHost, decode, encode, timing::Millis,
};

use crate::network::Playable;

/// The setup as JSON, what each player sent and when, and what a spectator who reloaded was sent.
type Transcript = (String, Vec<(Millis, usize, Vec<u8>)>, Vec<Vec<u8>>);

/// Returns the round's record, and what its spectator was sent.
fn assert_plays<G: Playable>(file: &[u8], hash: &str) -> (Record<G>, Vec<Vec<u8>>) {
    let (setup, reports, watched): Transcript = decode(file).unwrap();
    let mut host = Host::<G>::new(1, serde_json::from_str(&setup).unwrap(), Default::default(), 0);
    for (now, seat, message) in reports {
        assert_eq!(encode(&decode::<ClientPacket<G::Key>>(&message).unwrap()), message);
        host.receive(seat, &message, now).unwrap();
    }
    let record: Record<G> = serde_json::from_str(&host.take_result().unwrap().record).unwrap();
    assert_eq!((record.hash.as_str(), host.desyncs()), (hash, 0));
    (record, watched)
}

fn assert_is_watched<G: Playable>((record, watched): (Record<G>, Vec<Vec<u8>>)) {
    let mut spectator = Client::<G>::default();
    for (number, message) in watched.iter().enumerate() {
        assert_eq!(&encode(&decode::<HostPacket<G>>(message).unwrap()), message);
        if number + 1 == watched.len() {
            assert_is_in_step(&spectator, &record);
        }
        spectator.receive(message, 64.0 * number as f64).unwrap();
    }
    assert!(spectator.sides().eq(record.replay().unwrap().sides()));
}

/// Checks the fields that the spectator has run from updates, just before the last snapshot.
fn assert_is_in_step<G: Playable>(spectator: &Client<G>, record: &Record<G>) {
    for (seat, side) in spectator.sides().enumerate() {
        assert!(side.frame() + 60 > record.frames);
        let mut state = RoundState::first(&record.setup);
        while state.frame() < side.frame() {
            state.step(&record.inputs, &mut Vec::new());
        }
        assert!(side == state.side(seat), "seat {seat} of {}", G::NAME);
    }
}

#[test]
fn the_messages_of_a_duel_are_unchanged() {
    assert_is_watched(assert_plays::<asobiba_puyo::Player>(
        include_bytes!("released/puyo.bin"),
        "eb121191b632b80e",
    ));
    assert_plays::<asobiba_stacker::Player>(
        include_bytes!("released/stacker.bin"),
        "738ce0dd267663d9",
    );
}
