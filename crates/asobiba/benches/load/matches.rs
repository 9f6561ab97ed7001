//! Two players and a spectator, each a real client that runs both fields.

use std::{
    cell::RefCell,
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use asobiba_api::{RoomPhase, ServerMessage};
use asobiba_core::{Frame, Rng, Seed, Stream};
use asobiba_netplay::{Client, ClientPacket, HostPacket, Status, decode};
use asobiba_test_support::Socket;
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::{task::spawn_local, time::timeout};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    hands::{Hands, Playable},
    server::Server,
    tally::Tally,
};

/// A client runs at least once a frame, as in a browser.
const FRAME: Duration = Duration::from_millis(16);

/// By seat: how far each report with inputs went, and when it was sent.
type Unheard = Rc<RefCell<[VecDeque<(Frame, Instant)>; 2]>>;

/// Every other one is Puyo, and the rest are the stacker.
pub(crate) async fn start(server: &Server, number: usize, tally: &Rc<Tally>) {
    if number.is_multiple_of(2) {
        start_of::<asobiba_puyo::Player>(server, number, tally).await;
    } else {
        start_of::<asobiba_stacker::Player>(server, number, tally).await;
    }
}

async fn start_of<G: Playable>(server: &Server, number: usize, tally: &Rc<Tally>) {
    let (mut host, friend) = (server.guest(2 * number).await, server.guest(2 * number + 1).await);
    let room = json!({ "game": G::NAME, "options": { "firstTo": 3, "isListed": true } });
    let code = host.ok("POST rooms", room).await["code"].as_str().unwrap().to_owned();
    let unheard = Unheard::default();
    for (visitor, seat) in [(host, Some(0)), (friend, Some(1)), (server.stranger(number), None)] {
        let rng = Rng::new(Seed::from((2 * number + seat.unwrap_or(0)) as u64), Stream::Tiebreak);
        let person = Person::<G> {
            socket: visitor.enter(&code).await,
            seat,
            client: Client::default(),
            hands: Hands::new(rng),
            status: None,
            began: Instant::now(),
            unheard: unheard.clone(),
            tally: tally.clone(),
        };
        spawn_local(person.run());
    }
}

struct Person<G: Playable> {
    socket: Socket,
    seat: Option<usize>,
    client: Client<G>,
    hands: Hands<G>,
    status: Option<Status>,
    began: Instant,
    unheard: Unheard,
    tally: Rc<Tally>,
}

impl<G: Playable> Person<G> {
    async fn run(mut self) {
        if self.seat.is_some() {
            self.socket.ready("reset").await;
        }
        while self.step().await.is_some() {}
        self.tally.note(|counts| counts.lost_sockets += 1);
    }

    async fn step(&mut self) -> Option<()> {
        let patience = if self.seat.is_some() { FRAME } else { Duration::MAX };
        let message = timeout(patience, self.socket.stream.next()).await;
        let now = self.began.elapsed().as_secs_f64() * 1000.0;
        while let Some((at, key, down)) = self.seat.and_then(|_| self.hands.take(now)) {
            self.client.key(key, down, at);
        }
        match message {
            Ok(message) => self.hear(message?.ok()?, now).await,
            Err(_) => self.client.advance(now),
        }
        while let Some(message) = self.client.take_message() {
            if let (Some(seat), Ok(ClientPacket::<G::Key>::Report(report))) =
                (self.seat, decode(&message))
                && !report.inputs.is_empty()
            {
                self.unheard.borrow_mut()[seat].push_back((report.through, Instant::now()));
            }
            self.socket.stream.send(Message::binary(message)).await.ok()?;
        }
        Some(())
    }

    async fn hear(&mut self, message: Message, now: f64) {
        match message {
            Message::Binary(bytes) => {
                if let Some(seat) = self.seat {
                    self.measure(decode(&bytes).unwrap(), seat);
                }
                self.client.receive(&bytes, now).unwrap();
                // What a page would draw, or the events would pile up.
                self.client.scene();
            }
            Message::Text(text) => {
                if let Ok(ServerMessage::Room { room, seat: Some(seat) }) =
                    serde_json::from_str(&text)
                    && room.phase == RoomPhase::Over
                    && room.seats[seat].as_ref().is_some_and(|own| own.ready.is_none())
                {
                    self.socket.ready("reset").await;
                }
            }
            _ => {}
        }
    }

    fn measure(&mut self, message: HostPacket<G>, seat: usize) {
        let theirs = &mut self.unheard.borrow_mut()[1 - seat];
        match message {
            HostPacket::Update(news) => {
                let through = news.sides[1 - seat].through;
                while let Some((_, sent)) = theirs.pop_front_if(|report| report.0 <= through) {
                    self.tally.note(|counts| counts.relays.push(sent.elapsed()));
                }
            }
            HostPacket::Snapshot(snapshot) => {
                theirs.clear();
                let is_same = self.status.replace(snapshot.status) == Some(snapshot.status);
                self.tally.note(|counts| {
                    counts.corrections += u64::from(is_same);
                    counts.pauses += u64::from(matches!(snapshot.status, Status::Paused { .. }));
                });
            }
            HostPacket::Pong { .. } => {}
        }
    }
}
