//! Matches in rooms of more than two seats, or with CPUs.

use asobiba_api::{RoomPhase, RoomRefusal, RoomState};
use asobiba_netplay::{HostPacket, Snapshot, Status, decode};
use asobiba_test_support::{eventually, is_playing, is_stored, room_ms};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    gathering::{Gathering, next_refusal, play_any, refusal},
    support::{Site, Socket},
};

fn lineup(room: &RoomState) -> (&str, &[usize]) {
    room.lineup.as_ref().map_or(("", &[]), |lineup| (&lineup.game, &lineup.seats))
}

fn cpu(level: u8) -> Value {
    json!({ "type": "setCpu", "level": level })
}

async fn all_ready(sockets: &mut [Socket]) {
    for socket in sockets {
        socket.ready("reset").await;
    }
}

#[tokio::test]
async fn three_play_both_games_among_empty_seats_and_each_gets_a_place() {
    let site = Site::start().await;
    let (mut room, [mut a, mut b, mut c]) = Gathering::open(&site, json!({ "seats": 6 })).await;
    let handling = json!({ "handling": { "das": 100 } });
    c.send_json(json!({ "type": "ready", "game": "stacker", "seatOptions": handling })).await;
    a.ready("reset").await;
    b.ready("reset").await;
    let mut watcher = site.anonymous().join_room(&room.code).await;
    let (state, ..) = tokio::join!(
        play_any(&mut a, false, is_stored),
        play_any(&mut b, true, is_stored),
        play_any(&mut c, false, is_stored),
        play_any(&mut watcher, false, is_stored),
    );
    assert_eq!(lineup(&state), ("party", &[0, 1, 2][..]));
    assert_eq!((&state.places, state.places[1]), (&state.rounds[0].places, Some(3)));
    assert_eq!(state.places[3..], [None; 3]);

    let id = state.rounds[0].record.as_ref().unwrap();
    let file = room.host.get(&format!("records/{id}/file")).await;
    let stacker = &file["setup"]["seats"][2];
    assert_eq!(json!([stacker["game"], stacker["handling"]["das"]]), json!(["stacker", 100]));
    assert_eq!(file["players"][2]["name"], "P2");
}

#[tokio::test]
async fn a_team_shares_its_place_and_one_side_alone_cannot_begin() {
    let site = Site::start().await;
    let (_room, mut sockets) = Gathering::open::<3>(&site, json!({ "seats": 3 })).await;
    let team = |seat: usize, team: u8| json!({ "type": "setTeam", "seat": seat, "team": team });
    for (seat, socket) in sockets.iter_mut().enumerate() {
        socket.send_json(team(seat, 1)).await;
    }
    all_ready(&mut sockets).await;
    let [a, b, c] = &mut sockets;
    let are_ready = |room: &RoomState| room.seats.iter().flatten().all(|seat| seat.ready.is_some());
    assert_eq!(a.wait_for_room(are_ready).await.0.phase, RoomPhase::Waiting);

    a.send_json(team(1, 0)).await;
    a.ready("reset").await;
    let (state, ..) = tokio::join!(
        play_any(a, false, is_stored),
        play_any(b, true, is_stored),
        play_any(c, false, is_stored),
    );
    assert_eq!(state.places, [Some(1), Some(2), Some(1)]);
    assert_eq!(Vec::from_iter(state.seats.iter().flatten().map(|seat| seat.wins)), [1, 0, 1]);
}

#[tokio::test]
async fn a_late_comer_watches_and_then_plays_and_a_leaver_drops_out() {
    let site = Site::start().await;
    let options = json!({ "seats": 4, "firstTo": 5 });
    let (room, mut sockets) = Gathering::open::<2>(&site, options).await;
    all_ready(&mut sockets).await;
    let [mut a, mut b] = sockets;
    // No one reports yet, so the duel is paused while the third sits down.
    assert_eq!(lineup(&a.wait_for_room(is_playing).await.0), ("puyo", &[0, 1][..]));
    let late = site.guest("Late").await;
    let _older = room.seat(&late).await;
    let (mut a, mut c) = (room.host.join_room(&room.code).await, late.join_room(&room.code).await);
    let is_party = |room: &RoomState| lineup(room).0 == "party";
    let (state, ..) = tokio::join!(
        play_any(&mut a, false, is_party),
        play_any(&mut b, true, is_party),
        play_any(&mut c, false, is_party),
    );
    assert_eq!(state.rounds[0].places, [Some(1), Some(2), None, None]);
    assert_eq!(lineup(&state).1, [0, 1, 2]);

    a.leave().await;
    let (state, _) = c.wait_for_room(|room| room.rounds.len() == 2 && !is_party(room)).await;
    assert_eq!((state.rounds[1].places[0], state.phase), (Some(3), RoomPhase::Playing));
    assert_eq!((lineup(&state), state.chooser), (("puyo", &[1, 2][..]), 1));

    b.leave().await;
    let (state, _) = c.wait_for_room(is_stored).await;
    assert_eq!(state.places, [None, Some(2), Some(1), None]);

    // The stored match knows each player through every change of the round's seats.
    let stored = site.anonymous().get(&format!("matches/{}", state.r#match.unwrap())).await;
    let each = |list: &Value, key| {
        Value::from_iter(
            list.as_array().unwrap().iter().map(|one: &Value| one.get::<&str>(key).cloned()),
        )
    };
    assert_eq!(each(&stored["entry"]["players"], "place"), json!([null, 2, 1]));
    assert_eq!(each(&stored["rounds"], "players"), json!([[0, 1], [0, 1, 2], [1, 2]]));
}

#[tokio::test]
async fn one_person_fills_a_room_with_cpus_which_stop_when_they_leave() {
    let site = Site::start().await;
    let options = json!({ "seats": 16, "firstTo": 9 });
    let (mut room, [mut host]) = Gathering::open(&site, options).await;
    for seat in 1..16 {
        let game = ["puyo", "stacker"][seat % 2];
        host.send_json(json!({ "type": "setCpu", "level": 1 + seat % 10, "game": game })).await;
    }
    assert_eq!(refusal(&mut host, cpu(1)).await.0, RoomRefusal::Full);
    host.ready("reset").await;
    let (state, _) = host.wait_for_room(is_playing).await;
    assert_eq!((lineup(&state).1.len(), state.seats[9].as_ref().unwrap().cpu), (16, Some(10)));

    host.leave().await;
    let (state, _) = host.wait_for_room(is_stored).await;
    assert_eq!(state.rounds.len(), 1);
    drop(host);
    let line = format!("GET rooms/{}", state.code);
    eventually("it closes", async || room.host.request(&line, Value::Null).await.0 == 404).await;
}

#[tokio::test]
async fn a_cpu_plays_a_duel_and_a_handicap_makes_it_a_party() {
    let site = Site::start().await;
    let (mut room, [mut host]) = Gathering::open(&site, json!({})).await;
    host.send_json(cpu(5)).await;
    host.ready("reset").await;
    let state = play_any(&mut host, true, is_stored).await;
    assert_eq!((lineup(&state).0, &state.places[..]), ("puyo", &[Some(2), Some(1)][..]));
    let id = state.rounds[0].record.as_ref().unwrap();
    assert_eq!(room.host.get(&format!("records/{id}/file")).await["players"][1]["cpu"], 5);

    let handicap = json!({ "speed": 4, "attack": 50, "colours": 5, "garbage": 6 });
    host.send_json(json!({ "type": "setHandicap", "seat": 0, "handicap": handicap })).await;
    host.ready("reset").await;
    let state =
        play_any(&mut host, true, |room| lineup(room).0 == "party" && is_stored(room)).await;
    let id = state.rounds[0].record.as_ref().unwrap();
    let file = room.host.get(&format!("records/{id}/file")).await;
    assert_eq!((&file["setup"]["seats"][0]["handicap"], state.is_rated), (&handicap, false));
}

#[tokio::test]
async fn the_node_s_cpus_are_capped_and_are_free_again_after_a_match() {
    let site = Site::with(|config| config.max_cpus = 2).await;
    let (_first, [mut a]) = Gathering::open(&site, json!({ "seats": 4, "firstTo": 30 })).await;
    let (_second, [mut b]) = Gathering::open(&site, json!({})).await;
    b.send_json(cpu(1)).await;
    b.wait_for_room(|room| room.seats[1].is_some()).await;
    a.send_json(cpu(1)).await;
    a.send_json(cpu(1)).await;
    let (reason, detail) = refusal(&mut a, cpu(1)).await;
    assert!(reason == RoomRefusal::TooManyCpus && detail.contains("at most 2"), "{detail}");
    a.ready("reset").await;
    a.wait_for_room(is_playing).await;

    b.ready("reset").await;
    assert_eq!(next_refusal(&mut b).await.0, RoomRefusal::TooManyCpus);
    a.leave().await;
    a.wait_for_room(is_stored).await;
    b.ready("reset").await;
    b.wait_for_room(is_playing).await;
}

#[tokio::test]
async fn the_winner_stays_and_the_loser_goes_to_the_back() {
    let site = Site::start().await;
    let options = json!({ "seats": 4, "winnerStays": true });
    let (_room, mut sockets) = Gathering::open::<3>(&site, options).await;
    all_ready(&mut sockets).await;
    let [a, b, c] = &mut sockets;
    let (state, ..) = tokio::join!(
        play_any(a, true, is_stored_with(0)),
        play_any(b, false, is_stored_with(0)),
        play_any(c, false, is_stored_with(0)),
    );
    assert_eq!((lineup(&state), state.streak), (("puyo", &[0, 1][..]), 1));
    assert_eq!(state.queue, [1, 2, 0]);

    // The challenger has been ready all along, and the loser need not be.
    b.ready("reset").await;
    let (state, _) =
        tokio::join!(play_any(b, false, is_stored_with(2)), play_any(c, true, is_stored_with(2)));
    assert_eq!((lineup(&state).1, state.streak), (&[1, 2][..], 2));
    assert_eq!((state.queue, &state.places[..3]), (vec![1, 0, 2], &[None, Some(1), Some(2)][..]));
}

/// Whether a match in which that seat played is over and stored, whoever is ready for the next.
fn is_stored_with(seat: usize) -> impl Fn(&RoomState) -> bool {
    move |room| {
        room.places.get(seat).is_some_and(Option::is_some)
            && room.rounds.iter().all(|round| round.record.is_some())
    }
}

#[tokio::test]
async fn silence_counts_across_a_round_s_end_and_costs_the_seat() {
    let forfeit = room_ms(6000);
    let site = Site::with_timeouts(&format!("forfeit={forfeit}")).await;
    let (room, [mut a, mut silent]) = Gathering::open(&site, json!({ "firstTo": 3 })).await;
    a.ready("reset").await;
    silent.ready("reset").await;
    // One message ends the silent player's only pause, so the round runs on through their silence.
    let statuses = |socket: &Socket| {
        let packets = socket.received.iter().filter(|message| message.is_binary());
        let packets = packets.map(|message| decode(&message.clone().into_data()).unwrap());
        Vec::from_iter(packets.filter_map(|packet| match packet {
            HostPacket::<asobiba_puyo::Player>::DuelSnapshot(duel) => {
                let Snapshot { round, now, status, .. } = (*duel).into();
                Some((round, now, status))
            }
            _ => None,
        }))
    };
    let fall_silent = async {
        while !statuses(&silent).iter().any(|(.., it)| matches!(it, Status::Paused { seat: 1, .. }))
        {
            silent.next().await;
        }
        let ping = asobiba_netplay::ClientPacket::<asobiba_puyo::Key>::Ping(Default::default());
        let ping = Message::binary(asobiba_netplay::encode(&ping));
        futures_util::SinkExt::send(&mut silent.stream, ping).await.unwrap();
        silent.wait_for_disconnect().await;
    };
    let (state, ()) = tokio::join!(play_any(&mut a, true, is_stored), fall_silent);
    assert_eq!(Vec::from_iter(state.rounds.iter().map(|round| round.by_forfeit)), [false, true]);
    assert!(state.seats[1].as_ref().unwrap().has_left, "no rematch is offered in {}", room.code);

    let second = Vec::from_iter(statuses(&a).into_iter().filter(|&(round, ..)| round == 2));
    let began = second[0].1;
    let Status::Paused { until, .. } = second[1].2 else { panic!("it begins paused") };
    assert!(until < began + u64::from(forfeit), "{until} from {began}");
}
