//! Collects the changes that each audience has yet to be sent.

use asobiba_core::{Frame, FrameGame};

use crate::{
    Audience, Change, HostPacket, Update, encode,
    timing::{Millis, RELAY_INTERVAL, UPDATE_INTERVAL},
};

struct Feed {
    audience: Audience,
    sent_at: Millis,
    due_at: Millis,
    /// The encoded changes since the last update, and their number.
    bytes: Vec<u8>,
    count: usize,
}

/// One feed for each audience. A change is encoded once, however many are sent it.
pub(crate) struct Feeds(Vec<Feed>);

impl Feeds {
    pub(crate) fn new(seats: usize, now: Millis) -> Self {
        let due_at = now + UPDATE_INTERVAL;
        let feed = |audience| Feed { audience, sent_at: now, due_at, bytes: Vec::new(), count: 0 };
        Self(Audience::all(seats).map(feed).collect())
    }

    pub(crate) fn audiences(&self) -> Vec<Audience> {
        self.0.iter().map(|feed| feed.audience).collect()
    }

    pub(crate) fn remove(&mut self, audience: Audience) {
        self.0.retain(|feed| feed.audience != audience);
    }

    pub(crate) fn publish<G: FrameGame>(
        &mut self,
        change: &Change<G>,
        is_for: impl Fn(Audience) -> bool,
    ) {
        let bytes = encode(change);
        for feed in self.0.iter_mut().filter(|feed| is_for(feed.audience)) {
            feed.bytes.extend(&bytes);
            feed.count += 1;
        }
    }

    /// Brings a player's next update forward.
    pub(crate) fn hurry(&mut self, seat: usize) {
        if let Some(feed) = self.0.iter_mut().find(|feed| feed.audience == Audience::Seat(seat)) {
            feed.due_at = feed.sent_at + RELAY_INTERVAL;
        }
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        self.0.iter().map(|feed| feed.due_at).min()
    }

    /// Returns the updates that are due.
    pub(crate) fn take_due<G: FrameGame>(
        &mut self,
        now: Millis,
        frame: Frame,
    ) -> impl Iterator<Item = (Audience, Vec<u8>)> {
        self.0.iter_mut().filter(move |feed| feed.due_at <= now).map(move |feed| {
            feed.sent_at = now;
            feed.due_at = now + UPDATE_INTERVAL;
            // A list is its length and then its items, so the empty one's last byte is replaced.
            let mut message = encode(&HostPacket::<G>::Update(Update { frame, changes: vec![] }));
            message.pop();
            let count = std::mem::take(&mut feed.count);
            message = postcard::to_extend(&count, message).expect("a number is plain data");
            message.append(&mut feed.bytes);
            (feed.audience, message)
        })
    }
}
