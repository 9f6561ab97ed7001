//! A WebSocket with its size limits, rate limits and timeouts.

use std::{pin::Pin, time::Duration};

use asobiba_api::{CloseReason, ServerMessage};
use asobiba_games::Game;
use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use futures_util::{FutureExt, SinkExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::{
    sync::mpsc,
    time::{Instant, Sleep, sleep, timeout},
};

use crate::http::quota;

const MAX_MESSAGE_BYTES: usize = 16 << 10;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// The size of each of a socket's two buffers.
const BUFFER_BYTES: usize = 1024;
/// A slow reader is dropped once this many messages wait for it, which takes several seconds.
const OUTBOX_MESSAGES: usize = 256;

/// The detail with which a ban closes a socket.
pub(super) const BANNED: &str = "an admin has banned this player";

/// Why a socket closes, with the details. It is `None` if the client has gone, or should reconnect.
pub(crate) type CloseCause = Option<(CloseReason, String)>;

pub(super) fn close_cause(reason: CloseReason, detail: impl ToString) -> CloseCause {
    Some((reason, detail.to_string()))
}

pub(super) fn no_such_room() -> CloseCause {
    close_cause(CloseReason::NoSuchRoom, "the room has closed, or never was")
}

pub(super) fn check_version(game: &Game, version: &str) -> Result<(), (CloseReason, String)> {
    match game.info.version() {
        ours if ours == version => Ok(()),
        ours => Err((CloseReason::Stale, format!("the version is {ours}"))),
    }
}

pub(super) fn text_message(message: &ServerMessage) -> Message {
    Message::text(serde_json::to_string(message).expect("a message is plain data"))
}

pub(super) fn closed_message((reason, detail): (CloseReason, String)) -> Message {
    text_message(&ServerMessage::Closed { reason, detail })
}

/// A socket's queue of outgoing messages. Dropping it closes the socket once the queue is empty.
pub(super) type Outbox = mpsc::Sender<Message>;

pub(super) fn outbox() -> (Outbox, mpsc::Receiver<Message>) {
    mpsc::channel(OUTBOX_MESSAGES)
}

/// The source of a connection's outgoing messages.
pub(crate) trait MessageSource: Send {
    /// Returns `None` to close the connection.
    fn next(&mut self) -> impl Future<Output = Option<Message>> + Send;
}

impl MessageSource for mpsc::Receiver<Message> {
    async fn next(&mut self) -> Option<Message> {
        self.recv().await
    }
}

/// A client's socket, on this node or another.
pub(crate) trait Connection: Send {
    /// Sends what comes from `outgoing`, until a text or binary message comes in.
    fn exchange(
        &mut self,
        outgoing: &mut impl MessageSource,
    ) -> impl Future<Output = Result<Message, CloseCause>> + Send;

    /// Returns whether the connection ended because a link between nodes broke.
    fn is_link_broken(&self) -> bool {
        false
    }
}

pub(super) fn upgrade<F>(
    upgrade: WebSocketUpgrade,
    idle_timeout: Duration,
    serve: impl FnOnce(Socket) -> F + Send + 'static,
) -> Response
where
    F: Future<Output = ()> + Send + 'static,
{
    upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .on_upgrade(move |stream| {
            serve(Socket {
                stream,
                // A round takes about 8 messages a second, and they arrive in a burst after an outage.
                binary_limit: RateLimiter::direct(quota(1000, 10)),
                text_limit: RateLimiter::direct(quota(60, 100)),
                idle_timeout,
                idle: Box::pin(sleep(idle_timeout)),
                is_pinged: false,
            })
        })
}

pub(crate) struct Socket {
    stream: WebSocket,
    binary_limit: DefaultDirectRateLimiter,
    text_limit: DefaultDirectRateLimiter,
    /// A silent socket is pinged after this time, and dropped after twice this time.
    idle_timeout: Duration,
    /// It is kept between messages, since moving a timer costs less than making one.
    idle: Pin<Box<Sleep>>,
    is_pinged: bool,
}

impl Connection for Socket {
    async fn exchange(&mut self, outgoing: &mut impl MessageSource) -> Result<Message, CloseCause> {
        loop {
            tokio::select! {
                biased;
                message = outgoing.next() => self.send_all(message, outgoing).await?,
                incoming = self.receive() => return incoming,
            }
        }
    }
}

impl Socket {
    /// Returns the next text or binary message. Cancelling it loses none.
    pub(super) async fn receive(&mut self) -> Result<Message, CloseCause> {
        loop {
            tokio::select! {
                biased;
                incoming = self.stream.recv() => {
                    let message = incoming.ok_or(None)?.map_err(|e| close_cause(CloseReason::Illegal, e))?;
                    if self.check_incoming(&message)? {
                        return Ok(message);
                    }
                }
                () = &mut self.idle => {
                    if std::mem::replace(&mut self.is_pinged, true) {
                        return Err(None);
                    }
                    self.restart_idle_timer();
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    /// Replaces the limits on text and on binary messages.
    pub(super) fn limit_to(&mut self, quota: Quota) {
        self.text_limit = RateLimiter::direct(quota);
        self.binary_limit = RateLimiter::direct(quota);
    }

    pub(super) async fn close(&mut self, cause: CloseCause) {
        let handshake = async {
            if let Some(cause) = cause {
                self.send(closed_message(cause)).await.ok()?;
            }
            self.send(Message::Close(None)).await.ok()?;
            // Closing with unread data resets the connection, and the reason could be lost.
            while self.stream.recv().await?.is_ok() {}
            Some(())
        };
        _ = timeout(CLOSE_TIMEOUT, handshake).await;
    }

    /// Applies the rate limits, and returns whether the message has data for the caller.
    fn check_incoming(&mut self, message: &Message) -> Result<bool, CloseCause> {
        self.restart_idle_timer();
        self.is_pinged = false;
        let limit = if matches!(message, Message::Binary(_)) {
            &self.binary_limit
        } else {
            &self.text_limit
        };
        limit.check().map_err(|_| close_cause(CloseReason::Flooding, "too many messages"))?;
        match message {
            Message::Close(_) => Err(None),
            Message::Ping(_) | Message::Pong(_) => Ok(false),
            Message::Text(_) | Message::Binary(_) => Ok(true),
        }
    }

    fn restart_idle_timer(&mut self) {
        self.idle.as_mut().reset(Instant::now() + self.idle_timeout);
    }

    /// Sends the `first` message and all that wait behind it, in one write.
    async fn send_all(
        &mut self,
        first: Option<Message>,
        outgoing: &mut impl MessageSource,
    ) -> Result<(), CloseCause> {
        let write = async {
            let mut next = Some(first);
            while let Some(Some(message)) = next {
                self.stream.feed(message).await.ok()?;
                next = outgoing.next().now_or_never();
            }
            self.stream.flush().await.ok()?;
            // The source has ended, unless it only had nothing more yet.
            next.is_none().then_some(())
        };
        timeout(SEND_TIMEOUT, write).await.ok().flatten().ok_or(None)
    }

    pub(super) async fn send(&mut self, message: Message) -> Result<(), CloseCause> {
        timeout(SEND_TIMEOUT, self.stream.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}
