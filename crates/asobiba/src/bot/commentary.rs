//! What the bridge tells the bot's author, on standard error.

use asobiba_api::{RoomPhase, RoomState};
use asobiba_games::printable;
use url::Url;

pub(super) struct Commentary {
    site: String,
    /// What is said whenever the bot is in no room.
    waiting: String,
    /// The room and the phase that were last reported.
    last: Option<(String, RoomPhase)>,
}

/// The text may hold players' names, and what a server or a program has said.
pub(super) fn say(text: &str) {
    eprintln!("{}", printable(text));
}

impl Commentary {
    pub(super) fn new(site: &Url, game: &str, is_in_event: bool) -> Self {
        let site =
            format!("{}{}", site.origin().ascii_serialization(), site.path().trim_end_matches('/'));
        let waiting = match is_in_event {
            true => "Online, and waiting for the event's next match.".into(),
            false => format!("Online. Challenge the bot at {site}/players?game={game}"),
        };
        Self { site, waiting, last: None }
    }

    pub(super) fn waiting(&mut self) {
        self.last = None;
        say(&self.waiting);
    }

    pub(super) fn room(&mut self, room: &RoomState, seat: Option<usize>) {
        let now = (room.code.clone(), room.phase);
        if self.last.replace(now.clone()) == Some(now) {
            return;
        }
        let link = format!("{}/room/{}", self.site, room.code);
        say(&match (room.phase, seat.and_then(|seat| *room.places.get(seat)?)) {
            (RoomPhase::Waiting, _) => format!("Ready in {link}"),
            (RoomPhase::Playing, _) => format!("Playing in {link}"),
            (RoomPhase::Over, Some(1)) => "The bot has won.".into(),
            (RoomPhase::Over, Some(place)) => format!("The bot took place {place}."),
            (RoomPhase::Over, None) => "The match is over.".into(),
        });
    }
}
