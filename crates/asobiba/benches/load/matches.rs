//! Two players, each a real client that runs both fields, and a spectator who only reads.

use std::{
    cell::RefCell,
    collections::VecDeque,
    pin::Pin,
    rc::Rc,
    time::{Duration, Instant},
};

use asobiba_api::{RoomPhase, ServerMessage};
use asobiba_core::{FRAMES_PER_SECOND, Frame, Rng, Seed, Stream};
use asobiba_netplay::{Change, Client, ClientPacket, HostPacket, Snapshot, Status, Update, decode};
use asobiba_test_support::Socket;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{
    task::spawn_local,
    time::{self, Sleep, sleep},
};
use tokio_tungstenite::tungstenite::Message;

use crate::{
    keyboard::{Keyboard, Playable},
    server::Server,
    stats::Stats,
};

const FRAME_MS: f64 = 1000.0 / FRAMES_PER_SECOND as f64;
/// A client that has nothing to send, as between rounds, runs this many frames at a time.
const MAX_FRAMES_AHEAD: usize = 10;
/// The time over which an overload's matches are asked for.
const RUSH: Duration = Duration::from_secs(60);
/// A client that is refused this often gives up, and with it the run.
const MAX_TRIES: usize = 200;
const RETRY_PAUSE: Duration = Duration::from_millis(300);
/// Each try has new clients, whose numbers are this far apart.
const TRY_STRIDE: usize = 1 << 15;

/// For each seat, the reports with inputs that the opponent has not received: their round and last
/// frame, and when they were sent.
pub(crate) type InFlight = Rc<RefCell<[VecDeque<(u32, Frame, Instant)>; 2]>>;

/// Starts a match, and asks again for as long as the server is busy.
pub(crate) async fn start_when_taken(server: &Server, number: usize, stats: &Rc<Stats>) {
    for attempt in 0..MAX_TRIES {
        if start(server, number + attempt * TRY_STRIDE, stats).await {
            return;
        }
        sleep(RETRY_PAUSE).await;
    }
    panic!("the server takes only {number} matches");
}

/// Asks for `count` matches over a minute, and then returns while it goes on at that rate.
pub(crate) async fn keep_asking(server: &Rc<Server>, count: usize, stats: &Rc<Stats>) {
    let (server, stats) = (server.clone(), stats.clone());
    spawn_local(async move {
        let mut arrivals = time::interval(RUSH / count as u32);
        for number in 0.. {
            arrivals.tick().await;
            let (server, stats) = (server.clone(), stats.clone());
            spawn_local(async move { start(&server, number, &stats).await });
        }
    });
    sleep(RUSH).await;
}

/// Starts a match, unless the server is busy. Even numbers play Puyo, and odd ones the stacker.
async fn start(server: &Server, number: usize, stats: &Rc<Stats>) -> bool {
    if number.is_multiple_of(2) {
        start_of::<asobiba_puyo::Player>(server, number, stats).await
    } else {
        start_of::<asobiba_stacker::Player>(server, number, stats).await
    }
}

async fn start_of<G: Playable>(server: &Server, number: usize, stats: &Rc<Stats>) -> bool {
    let mut host = server.guest(2 * number).await;
    let room = json!({ "game": G::NAME, "options": { "firstTo": 3, "isListed": true } });
    let asked_at = Instant::now();
    let answer: Value = serde_json::from_str(&host.request("POST rooms", room).await.2).unwrap();
    let Some(code) = answer["code"].as_str() else {
        assert_eq!(answer["error"], "busy");
        stats.record(|counts| counts.refusals.push(asked_at.elapsed()));
        return false;
    };
    let friend = server.guest(2 * number + 1).await;
    let in_flight = InFlight::default();
    for (client, seat) in [(host, Some(0)), (friend, Some(1)), (server.anonymous(number), None)] {
        let socket = server.for_sockets(&client).connect(&format!("rooms/{code}"), G::NAME).await;
        let seed = 2 * number + seat.unwrap_or(0);
        let simulated = SimulatedClient::<G>::new(socket, seat, seed, in_flight.clone(), stats);
        spawn_local(simulated.run());
    }
    true
}

pub(crate) struct SimulatedClient<G: Playable> {
    socket: Socket,
    seat: Option<usize>,
    client: Client<G>,
    keyboard: Keyboard<G>,
    round: u32,
    status: Option<Status>,
    is_over: bool,
    began: Instant,
    /// The time that the client has run to, and the message that it sends when that time comes.
    next: (f64, Option<Vec<u8>>),
    timer: Pin<Box<Sleep>>,
    in_flight: InFlight,
    stats: Rc<Stats>,
}

impl<G: Playable> SimulatedClient<G> {
    pub(crate) fn new(
        socket: Socket,
        seat: Option<usize>,
        seed: usize,
        in_flight: InFlight,
        stats: &Rc<Stats>,
    ) -> Self {
        Self {
            next: (0.0, None),
            timer: Box::pin(sleep(Duration::ZERO)),
            socket,
            seat,
            client: Client::default(),
            keyboard: Keyboard::new(Rng::new(Seed::from(seed as u64), Stream::Tiebreak)),
            round: 0,
            status: None,
            is_over: false,
            began: Instant::now(),
            in_flight,
            stats: stats.clone(),
        }
    }

    async fn run(self) {
        self.run_until(|_| false).await;
    }

    pub(crate) async fn run_one_match(self) {
        self.run_until(|client| client.is_over).await;
    }

    async fn run_until(mut self, is_done: fn(&Self) -> bool) {
        if self.seat.is_some() {
            self.socket.ready("reset").await;
        }
        while self.step().await.is_some() {
            if is_done(&self) {
                return;
            }
        }
        self.stats.record(|counts| counts.lost_sockets += 1);
    }

    async fn step(&mut self) -> Option<()> {
        tokio::select! {
            biased;
            () = &mut self.timer, if self.seat.is_some() => {
                self.send_next().await?;
                self.run_ahead();
            }
            message = self.socket.stream.next() => self.handle(message?.ok()?).await,
        }
        Some(())
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64() * 1000.0
    }

    async fn send_next(&mut self) -> Option<()> {
        while let Some(message) = self.next.1.take().or_else(|| self.client.take_message()) {
            if let (Some(seat), Ok(ClientPacket::<G::Key>::Report(report))) =
                (self.seat, decode(&message))
                && !report.inputs.is_empty()
            {
                let sent = (report.round, report.through, Instant::now());
                self.in_flight.borrow_mut()[seat].push_back(sent);
            }
            self.socket.stream.send(Message::binary(message)).await.ok()?;
        }
        Some(())
    }

    /// Runs the frames up to the next message, and sets the timer for it. The server gets what a
    /// browser would send, but waking in every frame would fill the generator's core first.
    fn run_ahead(&mut self) {
        let mut time = self.next.0.max(self.now() - FRAME_MS);
        let message = (0..MAX_FRAMES_AHEAD).find_map(|_| {
            time += FRAME_MS;
            while let Some((at, key, down)) = self.keyboard.take(time) {
                self.client.key(key, down, at);
            }
            self.client.advance(time);
            self.client.take_message()
        });
        self.next = (time, message);
        self.timer.as_mut().reset((self.began + Duration::from_secs_f64(time / 1000.0)).into());
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Binary(bytes) => {
                let Some(seat) = self.seat else { return };
                let packet = decode(&bytes).unwrap();
                let is_pong = matches!(packet, HostPacket::Pong { .. });
                self.measure(packet, seat);
                self.client.receive(&bytes, self.now()).unwrap();
                // Taking a scene now and then keeps its events from piling up.
                if is_pong {
                    self.client.scene();
                }
            }
            Message::Text(text) => {
                let Ok(ServerMessage::Room { room, seat }) = serde_json::from_str(&text) else {
                    return;
                };
                self.is_over = room.phase == RoomPhase::Over;
                let own = seat.and_then(|seat| room.seats[seat].as_ref());
                if self.is_over
                    && room.event.is_none()
                    && own.is_some_and(|own| own.ready.is_none())
                {
                    self.socket.ready("reset").await;
                }
            }
            _ => {}
        }
    }

    fn measure(&mut self, message: HostPacket<G>, seat: usize) {
        let theirs = &mut self.in_flight.borrow_mut()[1 - seat];
        match message {
            HostPacket::DuelUpdate(update) => {
                let ran = |change: &Change<G>| match *change {
                    Change::Ran { seat: other, through, .. } if other != seat => through,
                    _ => 0,
                };
                let through = Update::from(update).changes.iter().map(ran).max().unwrap_or(0);
                theirs.retain(|report| report.0 == self.round);
                while let Some((.., sent)) = theirs.pop_front_if(|report| report.1 <= through) {
                    self.stats.record(|counts| counts.relays.push(sent.elapsed()));
                }
            }
            HostPacket::DuelSnapshot(snapshot) => {
                let snapshot = Snapshot::from(*snapshot);
                theirs.clear();
                self.round = snapshot.round;
                let is_same = self.status.replace(snapshot.status.clone()) == self.status;
                self.stats.record(|counts| {
                    counts.corrections += u64::from(is_same);
                    counts.pauses += u64::from(matches!(snapshot.status, Status::Paused { .. }));
                });
            }
            _ => {}
        }
    }
}
