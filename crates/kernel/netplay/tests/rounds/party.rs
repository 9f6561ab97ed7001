//! Online rounds of 2 to 16 seats, of both games.

use asobiba_core::{Act, Cpu, FrameGame, MAX_SEATS, Record, Rng, Seed, Setup, Stream};
use asobiba_local::{Table, headless};
use asobiba_netplay::{OnlinePhase, RoundHost, timing::COUNTDOWN};
use asobiba_party::{Game, Handicap, Player, PlayerOptions};
use asobiba_party_engine::Bot;

use crate::{
    network::{Network, Playable, waits},
    play::JITTERY,
};

/// Fast, strong and half buried, so that a round is short.
const HARD: Handicap = Handicap { speed: 4, attack: 400, colours: Some(3), garbage: 5 };

fn setup(seats: usize, teams: Option<u8>, handicap: Handicap) -> Setup<Player> {
    let seat = |seat: u8| {
        let game = if seat % 3 == 1 { Game::Stacker } else { Game::Puyo };
        let team = teams.map(|teams| seat % teams);
        Bot::seat_from(&PlayerOptions { game, team, handicap, ..PlayerOptions::default() })
    };
    let seed = Seed(std::array::from_fn(|at| (100 + at + seats) as u8));
    Setup::new(Default::default(), (0..seats as u8).map(seat).collect(), seed)
}

/// CPUs play offline for at most that many frames. Their keys are the script for a round online.
fn start(setup: Setup<Player>, frames: u32) -> Network<Player> {
    let levels = vec![Some(Player::LEVELS[0]); setup.seats.len()];
    let mut table = Table::<Bot>::new(setup, &levels).unwrap();
    while table.round().outcome().is_none() && table.round().frame() < frames {
        headless::step(&mut table);
    }
    let mut network = Network::new(&Record::of(table.round()), JITTERY);
    network.tick = 16;
    network
}

#[test]
fn any_number_of_seats_with_delay_outages_and_leavers_replays_to_the_same_end() {
    let (mut leaves, mut attacks) = (0, 0);
    for seats in 2..=MAX_SEATS {
        let setup = setup(seats, [None, Some(2), Some(3)][seats % 3], HARD);
        let mut rng = Rng::new(setup.seed, Stream::Tiebreak);
        let mut network = start(setup, 900);
        while network.host.wake_at().is_some() {
            network.run_until(network.now + u64::from(rng.below(2500)));
            let (seat, now) = (rng.below(seats as u32) as usize, network.now);
            match rng.below(8) {
                _ if network.peers[seat].is_closed => network.reopen(seat),
                0 | 1 => network.close(seat),
                2 | 3 => network.host.forfeit(seat, now),
                4 => network.host_stalled_until = now + u64::from(rng.below(1000)),
                _ => network.peers[seat].stalled_until = now + u64::from(rng.below(6000)),
            }
        }
        network.peers.iter_mut().for_each(|peer| peer.stalled_until = 0);
        network.host_stalled_until = 0;
        let (_, record) = network.finish();
        assert_eq!(network.host.desyncs(), 0, "{seats} seats");
        let acts = || record.inputs.iter().flatten().map(|input| input.act);
        leaves += acts().filter(|&act| act == Act::Leave).count();
        attacks += acts().filter(|act| matches!(act, Act::Seen { .. })).count();
        for peer in &network.peers {
            let all = peer.received.concat();
            for secret in [record.setup.seed.0.to_vec(), record.setup.seed.to_string().into()] {
                assert!(!all.windows(8).any(|window| window == &secret[..8]));
            }
        }
    }
    assert!(leaves > 10 && attacks > 30, "{leaves} leavers and {attacks} attacks");
}

#[test]
fn a_crowd_does_not_pause_for_an_absent_player_who_may_return_to_their_field() {
    let mut network = start(setup(3, None, Handicap::default()), 2000);
    network.run_until(4000);
    network.close(0);
    network.run_until(10_000);
    assert_eq!(network.peers[1].client.phase(), Some(OnlinePhase::Playing));
    let frame = |network: &Network<Player>, peer: usize, seat| {
        network.peers[peer].client.side(seat).unwrap().frame()
    };
    assert!(frame(&network, 1, 1) - frame(&network, 1, 0) < 45, "the absent field runs on");

    network.reopen(0);
    network.run_until(network.now + 1000);
    let scene = network.peers[0].client.scene().unwrap();
    assert_eq!(
        (scene.phase, scene.seat, scene.crowd[0].is_out),
        (OnlinePhase::Playing, Some(0), false)
    );
    assert!(frame(&network, 0, 0).abs_diff(frame(&network, 1, 1)) < 5);
}

#[test]
fn a_leaver_goes_out_on_every_screen_and_the_last_to_leave_ends_the_round() {
    let mut network = start(setup(3, None, Handicap::default()), 0);
    network.run_until(4000);
    network.host.forfeit(2, network.now);
    network.run_until(5000);
    for peer in &mut network.peers {
        let crowd = peer.client.scene().unwrap().crowd;
        assert_eq!(Vec::from_iter(crowd.iter().map(|seat| seat.place)), [None, None, Some(3)]);
        assert_eq!(crowd[1].target, Some(0));
    }
    network.host.forfeit(0, network.now);
    let end = network.finish().1.replay().unwrap();
    let outcome = end.outcome().unwrap();
    assert_eq!((&outcome.places[..], outcome.by_forfeit), (&[2, 1, 3][..], true));
}

#[test]
fn cpus_on_the_host_play_and_attack_with_no_client() {
    let mut network = start(setup(4, None, Handicap { speed: 0, ..HARD }), 0);
    for seat in 1..4 {
        network.peers[seat].is_closed = true;
        network.host.seat_cpu(seat, Bot::new(6, Seed::from(seat as u64)).unwrap());
    }
    let (winner, record) = network.finish();
    let end = record.replay().unwrap();
    assert_ne!(winner, 0, "the person pressed no key");
    assert!(end.side(winner).placed() > 10 && end.crowd().iter().any(|seat| seat.knockouts > 0));
    assert_eq!((network.peers[0].snapshots(), waits(&record, 0)), (2, 0));
}

#[test]
fn cpus_hurry_once_the_people_are_out_and_a_watcher_keeps_up() {
    let mut network = start(setup(MAX_SEATS, None, Handicap::default()), 0);
    for seat in 1..MAX_SEATS {
        network.peers[seat].is_closed = true;
        network.host.seat_cpu(seat, Bot::new(5, Seed::from(seat as u64)).unwrap());
    }
    let mut frames_in = |from: u64, until: u64| {
        let [before, after] = [from, until].map(|seconds| {
            network.run_until(COUNTDOWN + 1000 * seconds);
            network.host.forfeit(0, network.now);
            network.peers[0].client.sides().map(Player::frame).max().unwrap()
        });
        f64::from(after - before) / (60 * (until - from)) as f64
    };
    let speeds = [frames_in(1, 5), frames_in(12, 16)];
    assert_eq!(speeds.map(f64::round), [1.0, 3.0]);
    let bytes: usize = network.peers[0].received.iter().map(Vec::len).sum();
    assert!(bytes / 16 < 15_000, "{bytes}");
}

#[test]
fn one_of_sixteen_players_receives_under_15_kb_a_second_with_all_headers() {
    // WebSocket, TCP and IP.
    const HEADERS: usize = 4 + 32 + 20;
    const SECONDS: u64 = 10;
    let mut network = start(setup(MAX_SEATS, None, Handicap::default()), 60 * SECONDS as u32);
    network.run_until(COUNTDOWN + 1000 * SECONDS);
    assert!(network.peers[0].client.sides().all(|side| side.placed() > 3));
    let bytes: usize = network.peers[0].received.iter().map(|one| one.len() + HEADERS).sum();
    assert!(bytes / (SECONDS as usize) < 15_000, "{bytes}");
}
