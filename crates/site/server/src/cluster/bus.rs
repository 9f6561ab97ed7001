//! Sends bytes to other nodes through NATS, which may lose messages but never reorders them.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use asobiba_store::NodeId;
use async_nats::{Client, ConnectErrorKind, ConnectOptions, Event, ServerAddr, connection::State};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;

use super::peers::{Outgoing, Peers};

const RECONNECT_PAUSE: Duration = Duration::from_millis(250);
/// Pings are frequent, so that a connection that dies without closing is soon replaced.
const PING_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct Bus(Client);

/// Returns a node's subject. Node ids are random, so several sites can share one NATS server.
fn subject(node: NodeId) -> String {
    format!("asobiba.{node}")
}

impl Bus {
    /// Connects to NATS. No error repeats the address, because it may hold a password.
    pub(super) async fn connect(addresses: &str) -> Result<Self, String> {
        let servers: Result<Vec<ServerAddr>, _> =
            addresses.split(',').map(|one| one.trim().parse()).collect();
        let servers = servers.map_err(|_| "expected an address such as nats://host:4222")?;
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let options = match (servers[0].username(), servers[0].password()) {
            (Some(user), Some(password)) => {
                ConnectOptions::with_user_and_password(decode(user), decode(password))
            }
            (Some(token), None) => ConnectOptions::with_token(decode(token)),
            (None, _) => ConnectOptions::new(),
        };
        let options = options
            .name("asobiba")
            .ping_interval(PING_INTERVAL)
            .reconnect_delay_callback(|tries| RECONNECT_PAUSE * u32::from(tries > 1))
            .event_callback(async |event| match event {
                Event::Connected => tracing::info!("connected to NATS"),
                Event::Disconnected => tracing::error!("lost NATS, and trying again"),
                Event::ServerError(error) => tracing::error!(%error, "NATS refuses"),
                Event::ClientError(error) => tracing::error!(%error, "the NATS client failed"),
                // This node is stopping.
                Event::Closed => {}
                other => tracing::warn!(event = %other, "NATS reports trouble"),
            });
        options.connect(servers).await.map(Self).map_err(|error| match error.kind() {
            ConnectErrorKind::AuthorizationViolation => "it refuses the user or password".into(),
            _ => error.to_string(),
        })
    }

    pub(super) fn is_connected(&self) -> bool {
        self.0.connection_state() == State::Connected
    }

    /// Subscribes to this node's subject, and returns the task that sends and receives.
    pub(super) async fn subscribe(
        &self,
        own: NodeId,
        peers: Arc<Peers>,
        mut outgoing: Outgoing,
    ) -> Result<impl Future<Output = ()> + use<>, String> {
        let mut incoming = self.0.subscribe(subject(own)).await.map_err(|e| e.to_string())?;
        let bus = Self(self.0.clone());
        let send = async move {
            let mut is_failing = false;
            while let Some((node, bytes)) = outgoing.recv().await {
                // Frames are dropped during an outage, because they would be stale after it.
                if !bus.is_connected() {
                    continue;
                }
                let result = bus.0.publish(subject(node), bytes.into()).await;
                if let (Err(error), false) = (&result, is_failing) {
                    tracing::error!(%error, "cannot send through NATS");
                }
                is_failing = result.is_err();
            }
        };
        let receive = async move {
            while let Some(message) = incoming.next().await {
                peers.receive(&message.payload, Instant::now());
            }
            tracing::error!("NATS has ended this node's subscription");
        };
        Ok(async { _ = tokio::join!(send, receive) })
    }
}
