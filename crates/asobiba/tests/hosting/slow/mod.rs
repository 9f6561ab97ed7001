//! Kills, several nodes, outages and memory. These wait for real faults, so `./x test slow` runs them.

mod databases;
mod events;
mod logs;
mod memory;
mod nodes;
mod outages;

use asobiba_api::{RoomPhase, RoomState, ServerMessage};
use asobiba_test_support::{ApiClient, Node, Socket, eventually, room_ms};
use xtask::nats::Nats;

use crate::support::Data;

/// Two nodes that are connected to each other.
struct Pair {
    nodes: [Node; 2],
    nats: Nats,
    data: Data,
}

impl Pair {
    async fn start(flags: &str) -> Self {
        Self::on(Data::postgres(), flags).await
    }

    async fn on(data: Data, flags: &str) -> Self {
        let nats = Nats::start().unwrap();
        let nodes = [(); 2].map(|()| data.serve(&format!("--nats {} {flags}", nats.url())));
        for node in &nodes {
            eventually("the nodes meet", async || node.metric("asobiba_peers").await == 1.0).await;
        }
        Self { nodes, nats, data }
    }

    /// Registers a player at each node.
    async fn players(&self) -> [ApiClient; 2] {
        [self.nodes[0].player("A").await, self.nodes[1].player("B").await]
    }
}

/// A site whose absent players forfeit soon, but only after it has noticed a silent node or database.
fn postgres_with_short_forfeit() -> Data {
    Data::postgres().with_timeouts(&format!("forfeit={}", room_ms(5000)))
}

fn is_over(room: &RoomState) -> bool {
    room.phase == RoomPhase::Over
}

fn is_delayed(room: &RoomState) -> bool {
    room.rounds.iter().any(|round| round.is_delayed)
}

/// Reconnects as a browser does, until the server sends a message.
async fn reconnect(client: &ApiClient, path: &str) -> (Socket, ServerMessage) {
    let mut found = None;
    eventually("the server answers", async || {
        let mut socket = client.connect(path, "puyo").await;
        let first = serde_json::from_slice(&socket.next().await.into_data());
        found = first.ok().map(|message| (socket, message));
        found.is_some()
    })
    .await;
    found.unwrap()
}
