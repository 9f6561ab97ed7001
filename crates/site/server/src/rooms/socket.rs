//! One WebSocket, kept within its limits.

use std::time::Duration;

use asobiba_api::{CloseReason, ServerMessage};
use axum::{
    extract::ws::{Message, WebSocket, WebSocketUpgrade},
    response::Response,
};
use governor::DefaultDirectRateLimiter;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep_until, timeout},
};

use crate::limits::{self, MAX_SOCKET_MESSAGE_BYTES};

/// After this long without a word it is pinged, and after as long again dropped.
const IDLE: Duration = Duration::from_secs(20);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const READ_BUFFER_BYTES: usize = 1024;
/// Messages that may wait for a slow reader before it is dropped: several seconds' worth.
const OUTBOX: usize = 256;

/// Why a socket ends, with the details. `None` if there is no one left to tell, or nothing to say.
pub(crate) type End = Option<(CloseReason, String)>;

pub(super) fn because(reason: CloseReason, detail: impl ToString) -> End {
    Some((reason, detail.to_string()))
}

pub(super) fn text(message: &ServerMessage) -> Message {
    Message::text(serde_json::json!(message).to_string())
}

pub(super) fn farewell((reason, detail): (CloseReason, String)) -> Message {
    text(&ServerMessage::Closed { reason, detail })
}

/// Dropping it ends the socket, once what is in it has been sent.
pub(super) type Outbox = mpsc::Sender<Message>;

pub(super) fn outbox() -> (Outbox, mpsc::Receiver<Message>) {
    mpsc::channel(OUTBOX)
}

/// Where the messages for a line come from.
pub(super) trait Source: Send {
    /// `None` ends the line.
    fn next(&mut self) -> impl Future<Output = Option<Message>> + Send;
}

impl Source for mpsc::Receiver<Message> {
    async fn next(&mut self) -> Option<Message> {
        self.recv().await
    }
}

/// A client's socket, on this node or another.
pub(super) trait Line: Send {
    /// Sends what comes from `outgoing`, until a text or binary message comes in.
    fn exchange(
        &mut self,
        outgoing: &mut impl Source,
    ) -> impl Future<Output = Result<Message, End>> + Send;

    /// It has ended by the site's fault.
    fn is_severed(&self) -> bool {
        false
    }
}

pub(crate) fn upgrade<F>(
    upgrade: WebSocketUpgrade,
    serve: impl FnOnce(Socket) -> F + Send + 'static,
) -> Response
where
    F: Future<Output = ()> + Send + 'static,
{
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(MAX_SOCKET_MESSAGE_BYTES)
        .max_frame_size(MAX_SOCKET_MESSAGE_BYTES)
        .on_upgrade(|stream| {
            serve(Socket {
                stream,
                binary_limit: limits::binary_messages(),
                text_limit: limits::text_messages(),
                idle_at: Instant::now() + IDLE,
                is_pinged: false,
            })
        })
}

pub(crate) struct Socket {
    stream: WebSocket,
    binary_limit: DefaultDirectRateLimiter,
    text_limit: DefaultDirectRateLimiter,
    idle_at: Instant,
    is_pinged: bool,
}

impl Line for Socket {
    async fn exchange(&mut self, outgoing: &mut impl Source) -> Result<Message, End> {
        loop {
            tokio::select! {
                biased;
                message = outgoing.next() => self.send(message.ok_or(None)?).await?,
                incoming = self.stream.recv() => {
                    let message = incoming.ok_or(None)?.map_err(|e| because(CloseReason::Illegal, e))?;
                    if self.admit(&message)? {
                        return Ok(message);
                    }
                }
                () = sleep_until(self.idle_at) => {
                    if std::mem::replace(&mut self.is_pinged, true) {
                        return Err(None);
                    }
                    self.idle_at += IDLE;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }
}

impl Socket {
    pub(crate) async fn close(&mut self, end: End) {
        let goodbye = async {
            for message in end.map(farewell).into_iter().chain([Message::Close(None)]) {
                self.send(message).await.ok()?;
            }
            // Closing with unread data resets the connection, and the reason could be lost.
            while self.stream.recv().await?.is_ok() {}
            Some(())
        };
        _ = timeout(CLOSE_TIMEOUT, goodbye).await;
    }

    /// Whether the message is one for the caller.
    fn admit(&mut self, message: &Message) -> Result<bool, End> {
        (self.idle_at, self.is_pinged) = (Instant::now() + IDLE, false);
        let limit = if matches!(message, Message::Binary(_)) {
            &self.binary_limit
        } else {
            &self.text_limit
        };
        limit.check().map_err(|_| because(CloseReason::Flooding, "too many messages"))?;
        match message {
            Message::Close(_) => Err(None),
            Message::Ping(_) | Message::Pong(_) => Ok(false),
            Message::Text(_) | Message::Binary(_) => Ok(true),
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(SEND_TIMEOUT, self.stream.send(message)).await.ok().and_then(Result::ok).ok_or(None)
    }
}
