//! Why a room turns a request down.

use asobiba_api::{RoomRefusal, ServerMessage};
use axum::extract::ws::Message;

use crate::rooms::socket::text_message;

pub(super) struct Refusal(RoomRefusal, String);

impl Refusal {
    pub(super) fn new(reason: RoomRefusal, detail: impl ToString) -> Self {
        Self(reason, detail.to_string())
    }

    pub(super) fn bad_option(detail: impl ToString) -> Self {
        Self::new(RoomRefusal::BadOption, detail)
    }

    pub(super) fn match_running() -> Self {
        Self::new(RoomRefusal::MatchRunning, "that must wait until the match is over")
    }

    pub(super) fn message(&self) -> Message {
        text_message(&ServerMessage::Refused { reason: self.0, detail: self.1.clone() })
    }
}
