//! How long the server waits. Tests shorten these times.

use std::str::FromStr;

use asobiba_netplay::timing::{HostTimeouts, Millis};

/// The server's timeouts in milliseconds.
///
/// They parse from a list of overrides, such as `countdown=300,forfeit=1500`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeouts {
    /// The timeouts within a round: `countdown`, `forfeit`, `stand_in` and `deserted_hold`.
    pub round: HostTimeouts,
    /// How long an absent player keeps a seat while no one else is in the room. The default is long
    /// enough to send the link from another app on a phone.
    pub seat_hold: Millis,
    /// How long a player who was paired by quick match has to get ready.
    pub arrival: Millis,
    /// The pause after a real-time round.
    pub between_rounds: Millis,
    /// The pause after a turn-based game, whose ranks and points take longer to read.
    pub between_games: Millis,
    /// How long a challenge waits for its answer. A bot may have another match to finish.
    pub challenge: Millis,
    /// The factor by which a room's clock runs fast. The times above, turn clocks and frames are all
    /// measured on that clock, so a client of a real-time game must use the same factor.
    pub room_speed: u32,
    /// How long two or more players in quick match wait for a table to fill.
    pub table_wait: Millis,
    /// How long a single player in quick match waits for a table to fill.
    pub lone_table_wait: Millis,
    /// How long after a pairing of an event is made its players are called.
    pub event_rest: Millis,
    /// How long they then have to turn up.
    pub event_arrival: Millis,
    /// A bot that sends nothing for this long after a turn is dropped.
    pub bot_silence: Millis,
    /// How long a bot that was challenged waits for a match to begin.
    pub bot_patience: Millis,
    /// How long a bot on the ladder is free for challenges between two matches.
    pub ladder_rest: Millis,
    /// How often the queues and events are paired, idle rooms check their seats, heartbeats are sent, and
    /// the admins' log is read.
    pub tick: Millis,
    /// A silent socket is pinged after this time, and dropped after twice this time.
    pub socket_idle: Millis,
    /// How long a request's head may take to arrive, and how long a connection may stay idle.
    pub request: Millis,
    /// How long another node may send nothing before it counts as silent.
    pub node_silence: Millis,
    /// How long a node's leases last unless it renews them.
    pub lease: Millis,
}

impl Default for Timeouts {
    fn default() -> Self {
        Self {
            round: HostTimeouts::default(),
            seat_hold: 10 * 60_000,
            arrival: 12_000,
            between_rounds: 2200,
            between_games: 9000,
            challenge: 5 * 60_000,
            room_speed: 1,
            table_wait: 8000,
            lone_table_wait: 20_000,
            event_rest: 10_000,
            event_arrival: 45_000,
            bot_silence: 30_000,
            bot_patience: 60_000,
            ladder_rest: 20_000,
            tick: 1000,
            socket_idle: 20_000,
            request: 15_000,
            node_silence: 4000,
            lease: 10_000,
        }
    }
}

/// An entry in a list of timeouts is malformed or unknown.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a timeout's name and value, such as countdown=300")]
pub struct TimeoutsError(String);

impl Timeouts {
    /// Returns `None` if the entry is invalid.
    fn set(&mut self, entry: &str) -> Option<()> {
        let (name, value) = entry.split_once('=')?;
        let value: u32 = value.parse().ok()?;
        let field = match name {
            "room_speed" | "tick" | "lease" if value == 0 => return None,
            "room_speed" => {
                self.room_speed = value;
                return Some(());
            }
            "countdown" => &mut self.round.countdown,
            "forfeit" => &mut self.round.forfeit,
            "stand_in" => &mut self.round.stand_in,
            "deserted_hold" => &mut self.round.deserted_hold,
            "seat_hold" => &mut self.seat_hold,
            "arrival" => &mut self.arrival,
            "between_rounds" => &mut self.between_rounds,
            "between_games" => &mut self.between_games,
            "table_wait" => &mut self.table_wait,
            "lone_table_wait" => &mut self.lone_table_wait,
            "event_rest" => &mut self.event_rest,
            "event_arrival" => &mut self.event_arrival,
            "challenge" => &mut self.challenge,
            "bot_silence" => &mut self.bot_silence,
            "bot_patience" => &mut self.bot_patience,
            "ladder_rest" => &mut self.ladder_rest,
            "tick" => &mut self.tick,
            "socket_idle" => &mut self.socket_idle,
            "request" => &mut self.request,
            "node_silence" => &mut self.node_silence,
            "lease" => &mut self.lease,
            _ => return None,
        };
        *field = value.into();
        Some(())
    }
}

impl FromStr for Timeouts {
    type Err = TimeoutsError;

    fn from_str(text: &str) -> Result<Self, TimeoutsError> {
        let mut timeouts = Self::default();
        for entry in text.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            timeouts.set(entry).ok_or_else(|| TimeoutsError(entry.into()))?;
        }
        Ok(timeouts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_overrides_only_what_it_names_and_refuses_mistakes() {
        let expected = Timeouts { tick: 20, room_speed: 5, ..Timeouts::default() };
        assert_eq!("tick=9, room_speed=5,tick=20".parse(), Ok(expected));
        assert_eq!("".parse(), Ok(Timeouts::default()));
        for mistake in ["tick", "tick=0", "tick=1s", "tock=1"] {
            assert_eq!(mistake.parse::<Timeouts>(), Err(TimeoutsError(mistake.into())));
        }
    }
}
