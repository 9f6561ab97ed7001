//! Collects the changes that each audience has yet to be sent.

use asobiba_core::{Frame, FrameGame};

use crate::{
    Audience, Change, DuelUpdate, HostPacket, Update, encode,
    timing::{HEARTBEAT_INTERVAL, Millis, RELAY_INTERVAL, SPECTATOR_INTERVAL, UPDATE_INTERVAL},
};

struct Feed<G: FrameGame> {
    audience: Audience,
    sent_at: Millis,
    /// The round's clock in the last update.
    sent_frame: Frame,
    due_at: Millis,
    has_changes: bool,
    /// How many pieces its own seat has been dealt since the last update.
    dealt: usize,
    unsent: Unsent<G>,
}

impl<G: FrameGame> Feed<G> {
    /// Returns the update, unless it would tell nothing new. Only a player needs the clock.
    fn take(&mut self, now: Millis, frame: Frame) -> Option<(Audience, Vec<u8>)> {
        let is_player = self.audience.seat().is_some();
        self.due_at = now + if is_player { UPDATE_INTERVAL } else { SPECTATOR_INTERVAL };
        let has_news = self.has_changes || is_player && frame != self.sent_frame;
        (has_news || self.sent_at + HEARTBEAT_INTERVAL <= now).then(|| {
            (self.sent_at, self.sent_frame, self.has_changes, self.dealt) = (now, frame, false, 0);
            (self.audience, self.unsent.take_message(frame))
        })
    }
}

/// The changes since the last update.
enum Unsent<G: FrameGame> {
    Duel(DuelUpdate<G>),
    /// A crowd's changes are encoded once, however many are sent them.
    Crowd {
        bytes: Vec<u8>,
        count: usize,
    },
}

impl<G: FrameGame> Unsent<G> {
    fn take_message(&mut self, frame: Frame) -> Vec<u8> {
        match self {
            Self::Duel(update) => encode(&HostPacket::DuelUpdate(update.take(frame))),
            Self::Crowd { bytes, count } => {
                // A list is its length and then its items, so the empty one's last byte is replaced.
                let mut message =
                    encode(&HostPacket::<G>::Update(Update { frame, changes: vec![] }));
                message.pop();
                message.extend(encode(&std::mem::take(count)));
                message.append(bytes);
                message
            }
        }
    }
}

/// One feed for each audience.
pub(crate) struct Feeds<G: FrameGame>(Vec<Feed<G>>);

impl<G: FrameGame> Feeds<G> {
    pub(crate) fn new(seats: usize, now: Millis) -> Self {
        let feed = |audience| {
            let unsent = match G::CROWD {
                Some(_) => Unsent::Crowd { bytes: Vec::new(), count: 0 },
                None => Unsent::Duel(DuelUpdate::first()),
            };
            let due_at = now + UPDATE_INTERVAL;
            Feed {
                audience,
                sent_at: now,
                sent_frame: 0,
                due_at,
                has_changes: false,
                dealt: 0,
                unsent,
            }
        };
        Self(Audience::all(seats).map(feed).collect())
    }

    pub(crate) fn audiences(&self) -> Vec<Audience> {
        self.0.iter().map(|feed| feed.audience).collect()
    }

    pub(crate) fn remove(&mut self, audience: Audience) {
        self.0.retain(|feed| feed.audience != audience);
    }

    pub(crate) fn publish(&mut self, change: &Change<G>, is_for: impl Fn(Audience) -> bool) {
        let mut encoded = None;
        for Feed { audience, unsent, has_changes, .. } in &mut self.0 {
            *has_changes |= is_for(*audience);
            match unsent {
                Unsent::Duel(update) => update.add(change, is_for(*audience)),
                Unsent::Crowd { bytes, count } if is_for(*audience) => {
                    bytes.extend_from_slice(encoded.get_or_insert_with(|| encode(change)));
                    *count += 1;
                }
                Unsent::Crowd { .. } => {}
            }
        }
    }

    fn of_seat(&mut self, seat: usize) -> Option<&mut Feed<G>> {
        self.0.iter_mut().find(|feed| feed.audience == Audience::Seat(seat))
    }

    /// Brings a player's next update forward.
    pub(crate) fn hurry(&mut self, seat: usize) {
        if let Some(feed) = self.of_seat(seat) {
            feed.due_at = feed.sent_at + RELAY_INTERVAL;
        }
    }

    /// Counts a player's new pieces. One can wait for the next update, but a player who takes more
    /// in that time would run out.
    pub(crate) fn note_dealt(&mut self, seat: usize, count: usize) {
        let Some(feed) = self.of_seat(seat) else { return };
        feed.dealt += count;
        if feed.dealt > 1 {
            self.hurry(seat);
        }
    }

    /// Returns when the next player's update is due.
    pub(crate) fn next_due(&self) -> Option<Millis> {
        self.0.iter().filter(|feed| feed.audience.seat().is_some()).map(|feed| feed.due_at).min()
    }

    /// Returns the updates that are due.
    pub(crate) fn take_due(
        &mut self,
        now: Millis,
        frame: Frame,
    ) -> impl Iterator<Item = (Audience, Vec<u8>)> {
        let due = self.0.iter_mut().filter(move |feed| feed.due_at <= now);
        due.filter_map(move |feed| feed.take(now, frame))
    }
}
