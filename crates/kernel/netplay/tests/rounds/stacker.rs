//! Online rounds of the stacker.

use asobiba_core::{Act, FrameGame, Input, KeyChange, Record};
use asobiba_netplay::RoundHost;
use asobiba_stacker::{Key, Player, Rules};

use crate::{
    network::{Network, offline, waits},
    play::JITTERY,
};

/// Boards are compared and not hashes, since a hash covers the millisecond of each side's last key.
fn boards(record: &Record<Player>) -> Vec<Vec<String>> {
    record.replay().unwrap().sides().map(|side| side.view().board.text_rows()).collect()
}

#[test]
fn at_150_ms_with_jitter_the_boards_are_the_offline_ones() {
    for seed in 0..4 {
        let script = offline::<Player>(seed, Rules::default());
        let mut network = Network::new(&script, JITTERY);
        let (_, record) = network.finish();
        assert_eq!((boards(&record), record.frames), (boards(&script), script.frames), "{seed}");
        assert_eq!((waits(&record, 0), waits(&record, 1), network.host.desyncs()), (0, 0, 0));
    }
}

#[test]
fn a_burst_of_eight_pieces_a_second_never_waits_for_the_next_piece() {
    let mut script = offline::<Player>(0, Rules::default());
    let tap =
        |frame, down| Input { frame, act: Act::Key(KeyChange { key: Key::HardDrop, down, ms: 0 }) };
    for first in 60..100 {
        let drops = (0..20).map(|piece| first + piece * 60 / 8);
        script.inputs[0] = drops.flat_map(|at| [tap(at, true), tap(at + 2, false)]).collect();
        let (_, record) = Network::new(&script, JITTERY).finish();
        assert!(record.frames < first + 180, "the burst fills the board");
        assert_eq!(waits(&record, 0), 0, "from frame {first}");
    }
}

#[test]
fn a_stall_and_a_reload_leave_every_screen_on_the_record() {
    let mut network = Network::new(&offline::<Player>(5, Rules::default()), JITTERY);
    network.run_until(9000);
    network.peers[0].stalled_until = 11_000;
    network.run_until(15_000);
    network.close(1);
    network.reopen(1);
    network.finish();
    assert!(network.peers.iter().all(|peer| peer.snapshots() > 2));
    assert_eq!(network.host.desyncs(), 0);
}
