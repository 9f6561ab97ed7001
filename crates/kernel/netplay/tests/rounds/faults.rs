//! Online rounds with stalls, reloads, wrong clocks and dishonest clients.

use asobiba_core::{
    Act, FrameGame, Input, KeyChange, ROUND_LIMIT, Record, Rng, Seed, Setup, Stream,
};
use asobiba_netplay::{
    ClientPacket, Host, OnlinePhase, Report, RoundHost, Violation, encode,
    timing::{COUNTDOWN, FORFEIT_AFTER, GRACE, LAG_BUDGET},
};
use asobiba_puyo::{Key, Player, PlayerOptions, Rules};

use crate::{
    network::{Network, offline, waits},
    play::JITTERY,
};

fn start(seed: u64) -> Network<Player> {
    Network::new(&offline::<Player>(seed, Rules::default()), JITTERY)
}

fn duel(round: u32, seat: PlayerOptions, now: u64) -> Host<Player> {
    Host::new(
        round,
        Setup::new(Rules::default(), vec![seat; 2], Seed::from(1)),
        Default::default(),
        now,
    )
}

fn frame(network: &Network<Player>, peer: usize, seat: usize) -> u32 {
    network.peers[peer].client.side(seat).unwrap().view().frame
}

fn is_paused(network: &Network<Player>, peer: usize) -> bool {
    matches!(network.peers[peer].client.phase(), Some(OnlinePhase::Paused { .. }))
}

/// Spends a player's one pause.
fn reload(network: &mut Network<Player>, seat: usize) {
    network.run_until(network.now + 4000);
    network.close(seat);
    network.reopen(seat);
    network.run_until(network.now + COUNTDOWN + 1000);
}

#[test]
fn a_short_stall_causes_a_wait_between_pieces_and_no_correction() {
    let mut waited = 0;
    for seed in 0..6 {
        let mut network = start(seed);
        for time in (9000..40_000).step_by(9000) {
            network.run_until(time + seed * 300);
            network.peers[0].stalled_until = network.now + 700;
        }
        let (_, record) = network.finish();
        assert_eq!((network.peers[0].snapshots(), network.host.desyncs()), (2, 0), "seed {seed}");
        assert_eq!(waits(&record, 1), 0);
        waited += waits(&record, 0);
    }
    assert!(waited > 0);
}

#[test]
fn a_reload_pauses_both_and_resumes_where_it_was() {
    let mut network = start(1);
    network.run_until(12_000);
    network.close(0);
    network.run_until(13_000);
    let before = [0, 1].map(|seat| network.peers[1].client.side(seat).unwrap().clone());
    network.run_until(25_000);
    assert!([1, 2].iter().all(|&peer| is_paused(&network, peer)));
    network.reopen(0);
    network.run_until(26_000);
    assert!(matches!(network.peers[0].client.phase(), Some(OnlinePhase::Countdown { .. })));
    assert_eq!([0, 1].map(|seat| network.peers[0].client.side(seat).unwrap().clone()), before);
    let (_, record) = network.finish();
    assert_eq!((record.forfeit, network.host.desyncs()), (None, 0));
}

#[test]
fn a_silent_outage_pauses_once_and_then_costs_a_correction_after_3_seconds() {
    let mut network = start(2);
    network.run_until(5000);
    network.peers[0].stalled_until = 9000;
    network.run_until(8000);
    assert!(is_paused(&network, 1));

    network.run_until(14_000);
    let snapshots = network.peers[0].snapshots();
    network.peers[0].stalled_until = 16_500;
    network.run_until(16_400);
    assert!(!is_paused(&network, 1));
    network.run_until(18_000);
    assert_eq!(network.peers[0].snapshots(), snapshots);

    network.peers[0].stalled_until = 23_000;
    network.run_until(22_500);
    assert!(frame(&network, 1, 1) - frame(&network, 1, 0) < 60, "the host runs the absent side");
    network.run_until(24_000);
    assert!(network.peers[0].snapshots() > snapshots);
    assert_eq!((network.finish().1.forfeit, network.host.desyncs()), (None, 0));
}

#[test]
fn twenty_seconds_away_forfeits_and_the_first_to_go_loses() {
    let mut network = start(3);
    network.run_until(6000);
    network.close(1);
    network.run_until(9000);
    network.close(0);
    network.run_until(5900 + FORFEIT_AFTER);
    assert!(is_paused(&network, 2));
    let (winner, record) = network.finish();
    assert_eq!((winner, record.forfeit), (0, Some(1)));
    assert!(network.now < 7200 + FORFEIT_AFTER);
}

#[test]
fn time_away_counts_on_from_the_round_before() {
    let mut network = start(3);
    network.run_until(15_000);
    network.host = duel(2, PlayerOptions::default(), network.now);
    network.host.disconnect(1, 0, network.now);
    network.close(1);
    assert_eq!(network.finish().1.forfeit, Some(1));
    assert!(network.now < 1200 + FORFEIT_AFTER);
}

#[test]
fn leaving_forfeits_at_once_even_in_the_countdown() {
    for time in [100, 10_000] {
        let mut network = start(4);
        network.run_until(time);
        network.host.forfeit(0, time);
        network.host.forfeit(1, time);
        let (winner, record) = network.finish();
        assert_eq!((winner, record.forfeit), (1, Some(0)));
    }
}

#[test]
fn a_slow_clock_cannot_fall_further_behind_than_its_lag_budget() {
    let mut network = start(5);
    network.peers[0].rate = 0.7;
    // It sends no pings, so it cannot notice that its clock is slow.
    network.peers[0].tamper = Some(|up| matches!(up, ClientPacket::Report(_)).then_some(up));
    reload(&mut network, 0);
    let mut furthest = 0;
    while network.host.wake_at().is_some() {
        network.run_until(network.now + 200);
        furthest = furthest.max(frame(&network, 1, 1).saturating_sub(frame(&network, 0, 0)));
    }
    assert!((GRACE..=GRACE + LAG_BUDGET).contains(&furthest), "{furthest}");
    network.finish();
}

#[test]
fn a_clock_that_drifts_is_slewed_without_a_correction() {
    let mut network = start(6);
    (network.peers[0].rate, network.peers[1].rate) = (0.995, 1.005);
    network.finish();
    assert_eq!(network.snapshots(), [2; 3]);
}

#[test]
fn a_fast_clock_gains_nothing() {
    let mut host = duel(1, PlayerOptions::default(), 0);
    host.receive(0, &report(600, []), 100).unwrap();
    host.forfeit(1, 150);
    assert_eq!(recorded_frames(&mut host), 0);
}

#[test]
fn garbage_falls_on_time_though_its_acknowledgement_is_withheld() {
    for seed in 0..4 {
        let script = offline::<Player>(seed, Rules::default());
        let mut network = Network::new(&script, JITTERY);
        network.peers[0].tamper = Some(|mut up| {
            if let ClientPacket::Report(report) = &mut up {
                report.inputs.retain(|input| !matches!(input.act, Act::Seen { .. }));
            }
            Some(up)
        });
        let (_, record) = network.finish();
        assert!(record.inputs[0].iter().any(|input| matches!(input.act, Act::Seen { .. })));
        assert_eq!(record.hash, script.hash);
    }
}

#[test]
fn waiting_for_ever_empties_the_lag_budget() {
    let mut host = duel(1, PlayerOptions::default(), 0);
    for frame in 0..400 {
        let now = COUNTDOWN.min(u64::from(frame) * 100) + u64::from(frame) * 17;
        host.receive(0, &report(frame + 1, [(frame, Act::Wait)]), now).unwrap();
        host.receive(1, &report(frame + 1, []), now).unwrap();
    }
    host.forfeit(1, 9200);
    let record: Record<Player> = serde_json::from_str(&host.take_result().unwrap().record).unwrap();
    assert!((LAG_BUDGET as usize..LAG_BUDGET as usize + 10).contains(&waits(&record, 0)));
}

#[test]
fn the_hosts_own_stalls_cost_the_players_nothing() {
    let mut network = start(7);
    for time in [4000, 10_000] {
        network.run_until(time);
        network.host_stalled_until = time + 5000;
    }
    let (_, record) = network.finish();
    assert!(waits(&record, 0) > LAG_BUDGET as usize);
    assert_eq!(network.snapshots(), [2; 3]);
}

#[test]
fn a_wrong_checksum_is_counted_and_corrected() {
    let mut network = start(8);
    network.run_until(5000);
    network.peers[0].tamper = Some(|mut up| {
        if let ClientPacket::Report(report) = &mut up {
            report.checksum = report.checksum.map(|sum| !sum);
        }
        Some(up)
    });
    network.run_until(6050);
    network.peers[0].tamper = None;
    network.finish();
    assert_eq!((network.host.desyncs(), network.peers[0].snapshots()), (1, 3));
}

#[test]
fn random_outages_always_end_in_one_consistent_result() {
    for seed in 0..10 {
        let (mut network, mut rng) = (start(seed), Rng::new(Seed::from(seed), Stream::Tiebreak));
        while network.host.wake_at().is_some() {
            let (seat, until) = (rng.below(2) as usize, network.now + u64::from(rng.below(5000)));
            match rng.below(4) {
                0 if network.peers[seat].is_closed => network.reopen(seat),
                0 => network.close(seat),
                1 => network.host_stalled_until = until,
                _ => network.peers[seat].stalled_until = until,
            }
            network.run_until(network.now + u64::from(rng.below(6000)));
        }
        network.peers.iter_mut().for_each(|peer| peer.stalled_until = 0);
        network.host_stalled_until = 0;
        network.finish();
        assert_eq!(network.host.desyncs(), 0, "seed {seed}");
    }
}

#[test]
fn a_round_in_which_no_one_tops_out_ends_at_the_limit() {
    let hovering = PlayerOptions { gravity: 0, ..PlayerOptions::default() };
    let mut host = duel(1, hovering, 0);
    for step in 1..=ROUND_LIMIT / 6 {
        for seat in 0..2 {
            host.receive(seat, &report(step * 6, []), COUNTDOWN + u64::from(step) * 100).unwrap();
        }
    }
    assert_eq!(recorded_frames(&mut host), ROUND_LIMIT);
}

fn report(through: u32, inputs: impl IntoIterator<Item = (u32, Act<Key>)>) -> Vec<u8> {
    let inputs = inputs.into_iter().map(|(frame, act)| Input { frame, act }).collect();
    encode(&ClientPacket::Report(Report { round: 1, epoch: 1, through, inputs, checksum: None }))
}

#[test]
fn illegal_messages_are_named() {
    let key = Act::Key(KeyChange::press(Key::Left));
    for (message, violation) in [
        (vec![9, 9, 9], Violation::Malformed),
        ([report(3, []), vec![0]].concat(), Violation::Malformed),
        (report(0, []), Violation::Order),
        (report(3, [(3, key)]), Violation::Order),
        (report(3, [(2, key), (1, key)]), Violation::Order),
        (report(3, [(1, Act::Seen { rival: 0, count: 1 })]), Violation::Foresight),
        (report(3, [(1, Act::Seen { rival: 9, count: 1 })]), Violation::Foresight),
        (report(3, [(1, Act::Leave)]), Violation::Malformed),
        (report(3, [(1, key); 65]), Violation::TooManyInputs),
    ] {
        let mut host = duel(1, PlayerOptions::default(), 0);
        assert_eq!(host.receive(0, &message, 10), Err(violation));
    }
}

fn recorded_frames(host: &mut impl RoundHost) -> serde_json::Value {
    let record = host.take_result().unwrap().record;
    serde_json::from_str::<serde_json::Value>(&record).unwrap()["frames"].take()
}
