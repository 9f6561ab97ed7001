//! An arena, whose players go from its page to their matches and back, as their phones do. As many
//! again watch: each has the event's page open, and a match too.

use std::{cell::RefCell, collections::HashMap, rc::Rc, time::Duration};

use asobiba_api::{EventPairing, EventUpdate};
use asobiba_puyo::Player;
use asobiba_test_support::{ApiClient, Evening};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::{task::spawn_local, time::sleep};

use crate::{
    matches::{InFlight, SimulatedClient},
    server::Server,
    stats::Stats,
};

/// How often a page asks for its role.
const CHECK: Duration = Duration::from_secs(10);
/// The first matches begin over this time, as phones differ.
const SPREAD: Duration = Duration::from_secs(10);

#[derive(Clone)]
struct Visitor {
    client: ApiClient,
    event: Rc<str>,
    stats: Rc<Stats>,
}

pub(crate) async fn start(server: &Server, players: usize, stats: &Rc<Stats>) {
    let mut evening =
        Evening::gather(&server.node, json!({ "format": "arena", "minutes": 120 }), 0).await;
    for number in 0..players {
        evening.join(server.guest(number).await).await;
    }
    let event: Rc<str> = format!("events/{}", evening.code).into();
    let visitor = |client| Visitor { client, event: event.clone(), stats: stats.clone() };
    let watchers =
        Vec::from_iter((players..2 * players).map(|number| visitor(server.anonymous(number))));
    for watcher in &watchers {
        spawn_local(watcher.clone().read_page());
    }
    let pages =
        evening.players.iter().map(|client| spawn_local(visitor(client.clone()).read_page()));
    let pages = Rc::new(RefCell::new(HashMap::from_iter(pages.enumerate())));
    let visitors = Vec::from_iter(evening.players.iter().cloned().map(visitor));

    // One socket reads the pairings for all, or the generator would spend its core on parsing.
    let mut socket = server.anonymous(0).try_connect(&format!("{event}/socket")).await.unwrap();
    evening.organise("POST /start", Value::Null).await;
    spawn_local(async move {
        let mut last_id = 0;
        while let Some(Ok(message)) = socket.stream.next().await {
            let Ok(update) = serde_json::from_slice::<EventUpdate>(&message.into_data()) else {
                continue;
            };
            let known = last_id;
            for pairing in update.pairings.into_iter().filter(|pairing| pairing.id > known) {
                last_id = last_id.max(pairing.id);
                let clients = [0, 1]
                    .map(|at| [&visitors, &watchers].map(|all| all[pairing.numbers[at]].clone()));
                spawn_local(play(pairing, clients, pages.clone()));
            }
        }
    });
}

type Pages = Rc<RefCell<HashMap<usize, tokio::task::JoinHandle<()>>>>;

/// `visitors` has each seat's player and one watcher.
async fn play(pairing: EventPairing, visitors: [[Visitor; 2]; 2], pages: Pages) {
    sleep(SPREAD * (pairing.id % 100) / 100).await;
    let (room, in_flight) = (pairing.room.unwrap(), InFlight::default());
    for (seat, [player, watcher]) in visitors.into_iter().enumerate() {
        let (number, seed) = (pairing.numbers[seat], 2 * pairing.id as usize + seat);
        let join = async |visitor: &Visitor, seat| {
            let socket = visitor.client.join_room(&room).await;
            SimulatedClient::<Player>::new(socket, seat, seed, in_flight.clone(), &visitor.stats)
        };
        spawn_local(join(&watcher, None).await.run_one_match());
        pages.borrow()[&number].abort();
        let (playing, pages) = (join(&player, Some(seat)).await, pages.clone());
        spawn_local(async move {
            playing.run_one_match().await;
            let earlier = pages.borrow_mut().insert(number, spawn_local(player.read_page()));
            earlier.inspect(|page| page.abort());
        });
    }
}

impl Visitor {
    async fn read_page(mut self) {
        self.ask("").await;
        let mut socket = self.client.try_connect(&format!("{}/socket", self.event)).await.unwrap();
        let stats = self.stats.clone();
        let read = async {
            while let Some(Ok(_)) = socket.stream.next().await {}
            stats.record(|counts| counts.lost_sockets += 1);
        };
        let check = async {
            loop {
                sleep(CHECK).await;
                self.ask("/role").await;
            }
        };
        tokio::select! { () = read => {}, () = check => {} }
    }

    async fn ask(&mut self, path: &str) {
        let status = self.client.request(&format!("GET {}{path}", self.event), Value::Null).await.0;
        self.stats.record(|counts| *counts.answers.entry(status).or_default() += 1);
    }
}
