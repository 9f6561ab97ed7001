//! Online rounds of Puyo over a working network.

use asobiba_core::{Act, Deck, FrameGame, RoundState};
use asobiba_netplay::{
    Change, HostPacket, RoundHost,
    timing::{COUNTDOWN, SPARE_PIECES},
};
use asobiba_puyo::{Key, Player, RuleSet, Rules};

use crate::network::{Network, Playable, SPECTATOR, offline, waits};

/// A round trip of 150 ms, give or take 40.
pub(crate) const JITTERY: (u32, u32) = (55, 40);

#[test]
fn at_150_ms_with_jitter_the_outcome_is_the_offline_one() {
    let mut attacks = 0;
    for seed in 0..20 {
        let set = if seed % 3 == 0 { RuleSet::Classic } else { RuleSet::Tsu };
        let script = offline::<Player>(seed, Rules { set, ..Rules::default() });
        let mut network = Network::new(&script, JITTERY);
        let (winner, record) = network.finish();
        assert_eq!((&record.hash, record.frames), (&script.hash, script.frames), "seed {seed}");
        assert_eq!(Some(winner), script.replay().unwrap().outcome().unwrap().winner);
        assert_eq!((waits(&record, 0), waits(&record, 1), network.host.desyncs()), (0, 0, 0));
        // Only the first and the last snapshot were sent, so there was no correction.
        assert_eq!(network.snapshots(), [2; 3]);
        attacks +=
            record.inputs.concat().iter().filter(|i| matches!(i.act, Act::Seen { .. })).count();
    }
    assert!(attacks > 50, "the rounds had only {attacks} attacks");
}

#[test]
fn nothing_is_delayed_or_corrected_within_250_ms() {
    let script = offline::<Player>(20, Rules::default());
    let mut network = Network::new(&script, (125, 0));
    let (_, record) = network.finish();
    assert_eq!((&record.hash, waits(&record, 0), waits(&record, 1)), (&script.hash, 0, 0));
}

#[test]
fn a_key_shows_in_the_very_next_scene_however_far_the_host_is() {
    let mut script = offline::<Player>(1, Rules::default());
    script.inputs[0].clear();
    let mut network = Network::new(&script, (400, 0));
    network.run_until(COUNTDOWN + 700);
    let client = &mut network.peers[0].client;
    let column = |client: &mut asobiba_netplay::Client<Player>| {
        client.scene().unwrap().views[0].pair.as_ref().unwrap().pose.column
    };
    assert_eq!(column(client), 2);
    client.key(Key::Left, true, 0.0);
    assert_eq!(column(client), 1);
}

#[test]
fn remote_sides_follow_closely_and_exactly_even_when_joined_mid_round() {
    let script = offline::<Player>(2, Rules::default());
    let mut network = Network::new(&script, JITTERY);
    network.close(SPECTATOR);
    network.run_until(15_000);
    network.reopen(SPECTATOR);
    for time in (17_000..30_000).step_by(1300) {
        network.run_until(time);
        let present = network.peers[1].client.side(1).unwrap().view().frame;
        for (watcher, most) in [(0, 24), (SPECTATOR, 34)] {
            let seen = network.peers[watcher].client.side(1).unwrap().view();
            assert!(present - seen.frame <= most, "{} frames behind", present - seen.frame);
            let mut truth = RoundState::first(&script.setup);
            (0..seen.frame).for_each(|_| truth.step(&script.inputs, &mut Vec::new()));
            let truth = truth.side(1).view();
            assert_eq!((seen.field, seen.pair, seen.score), (truth.field, truth.pair, truth.score));
        }
    }
}

#[test]
fn remote_sides_never_stand_still() {
    let mut network = Network::new(&offline::<Player>(2, Rules::default()), JITTERY);
    let mut before = [0; 2];
    for time in (6000..30_000).step_by(50) {
        network.run_until(time);
        let frames = [0, SPECTATOR].map(|peer| network.peers[peer].client.side(1).unwrap().frame());
        assert!(frames[0] > before[0] && frames[1] > before[1], "{before:?} {frames:?} at {time}");
        before = frames;
    }
}

#[test]
fn no_one_is_sent_the_seed_or_a_piece_too_many() {
    let mut script = offline::<Player>(3, Rules::default());
    script.setup.seed = asobiba_core::Seed(std::array::from_fn(|n| 100 + n as u8));
    let mut network = Network::new(&script, JITTERY);
    network.run_until(8000);
    (0..3).for_each(|peer| network.close(peer));
    (0..3).for_each(|peer| network.reopen(peer));
    let (_, record) = network.finish();

    let mut state = RoundState::first(&record.setup);
    let mut spawned = vec![[0, 0]];
    while state.outcome().is_none() {
        state.step(&record.inputs, &mut Vec::new());
        spawned.push([0, 1].map(|seat| state.side(seat).spawned() as usize));
    }
    let mut deck = Deck::<Player>::new(&record.setup.rules, record.setup.seed);
    for (number, peer) in network.peers.iter().enumerate() {
        let all = peer.received.concat();
        for secret in [record.setup.seed.0.to_vec(), record.setup.seed.to_string().into_bytes()] {
            assert!(!all.windows(8).any(|window| window == &secret[..8]));
        }
        let mut most = 0;
        for message in peer.messages() {
            let (mut frames, mut first, mut pieces) = ([0; 2], 0, Vec::new());
            match message {
                HostPacket::Update(update) => {
                    for change in update.changes {
                        match change {
                            Change::Ran { seat, through, .. } => frames[seat] = through,
                            Change::Dealt { first: at, pieces: new, .. } => {
                                (first, pieces) = (at, new)
                            }
                            Change::Attacked { .. } => {}
                        }
                    }
                }
                HostPacket::Snapshot(snapshot) => {
                    for side in &snapshot.sides {
                        let state = serde_json::to_value(side.game()).unwrap();
                        assert_eq!(state["queue"].as_array().unwrap().len(), Player::PREVIEWS);
                        frames[side.seat()] = side.frame();
                    }
                    pieces.clone_from(&snapshot.pieces[0]);
                }
                _ => continue,
            }
            // The winner may have run a few frames past the end.
            if frames.iter().any(|&frame| frame > record.frames) {
                continue;
            }
            let allowed = [0, 1].map(|seat| {
                let spares = if seat == number { SPARE_PIECES } else { 0 };
                spawned[frames[seat] as usize][seat] + Player::PREVIEWS + spares
            });
            most = first + pieces.len();
            assert!(most <= allowed[0].max(allowed[1]), "peer {number} at {frames:?}");
            assert_eq!(pieces, deck.pieces(most)[first..]);
        }
        assert!(most > 10);
    }
}

#[test]
fn a_player_uses_under_1_kb_a_second_each_way_with_all_headers() {
    // WebSocket, TCP and IP.
    const HEADERS: usize = 6 + 32 + 20;
    let script = offline::<Player>(4, Rules::default());
    let mut network = Network::new(&script, JITTERY);
    network.finish();
    let seconds = network.now as f64 / 1000.0;
    let peer = &network.peers[0];
    let down: usize = peer.received.iter().map(|message| message.len() + HEADERS).sum();
    let up = peer.bytes_sent + HEADERS * peer.messages_sent;
    assert!(
        down as f64 / seconds < 1000.0 && up as f64 / seconds < 1000.0,
        "{down} {up} {seconds}"
    );
    let rate = |peer: usize| network.peers[peer].received.len() as f64 / seconds;
    assert!((7.5..10.0).contains(&rate(0)), "{}", rate(0));
    assert!((3.0..4.5).contains(&rate(SPECTATOR)), "{}", rate(SPECTATOR));
}

#[test]
fn a_paused_round_sends_only_heartbeats() {
    let mut network = Network::new(&offline::<Player>(4, Rules::default()), JITTERY);
    network.run_until(6000);
    network.close(1);
    network.run_until(7000);
    let before = network.peers[SPECTATOR].received.len();
    network.run_until(17_000);
    let watcher = &mut network.peers[SPECTATOR];
    assert!(watcher.received.len() - before <= 16);
    assert!(!watcher.client.scene().unwrap().is_cut_off);
}
