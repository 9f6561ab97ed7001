//! One player's or spectator's end of a room's rounds. Its times are its own, in milliseconds.

use std::collections::VecDeque;

use asobiba_core::{Frame, FrameGame, KeyChange, SeatEvent, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    ClientPacket, HostPacket, Snapshot, Status, Update, Violation,
    clock::Clock,
    decode, encode,
    hosted_player::has_stopped,
    mirror::Mirror,
    own::Own,
    timing::{FRAME_MS, PING_INTERVAL, SILENCE},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum OnlinePhase {
    Countdown {
        ms_left: f64,
    },
    Playing,
    /// For the player in `seat`, who forfeits when the time is up.
    Paused {
        seat: usize,
        ms_left: f64,
    },
    Over {
        winner: usize,
        by_forfeit: bool,
    },
}

/// What to draw, and what has happened since the last scene.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineScene<V, E> {
    pub round: u32,
    pub phase: OnlinePhase,
    pub views: [V; 2],
    /// How far through its view's last frame each side is, from 0 to 1.
    pub progress: [f64; 2],
    pub events: Vec<SeatEvent<E>>,
    /// In milliseconds.
    pub round_trip: Option<f64>,
    /// Nothing has come from the host for a while.
    pub is_cut_off: bool,
}

struct Round<G: FrameGame> {
    number: u32,
    status: Status,
    sides: [Side<G>; 2],
    pieces: Vec<G::Piece>,
    mirrors: [Mirror<G::Key>; 2],
    own: Option<Own<G::Key>>,
}

pub struct Client<G: FrameGame> {
    round: Option<Round<G>>,
    clock: Clock,
    /// The latest time given, by the client's clock and by the host's.
    now: f64,
    host_now: f64,
    heard_at: f64,
    pinged_at: Option<f64>,
    held: Vec<G::Key>,
    /// The keys that the side knows to be down, or `None` after a snapshot.
    told: Option<Vec<G::Key>>,
    events: Vec<SeatEvent<G::Event>>,
    messages: VecDeque<Vec<u8>>,
}

impl<G: FrameGame> Default for Client<G> {
    fn default() -> Self {
        Self {
            round: None,
            clock: Clock::default(),
            now: 0.0,
            host_now: 0.0,
            heard_at: 0.0,
            pinged_at: None,
            held: Vec::new(),
            told: None,
            events: Vec::new(),
            messages: VecDeque::new(),
        }
    }
}

impl<G: FrameGame> Client<G> {
    pub fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation> {
        match decode(message)? {
            HostPacket::Snapshot(snapshot) => self.restart(*snapshot, now),
            HostPacket::Update(news) => {
                if let Some(round) = &mut self.round {
                    round.hear(news);
                }
            }
            HostPacket::Pong { sent, now: host } => self.clock.pong(sent.into(), host, now),
        }
        self.heard_at = now;
        self.advance(now);
        Ok(())
    }

    /// A key that is held through a countdown acts as soon as play begins.
    pub fn key(&mut self, key: G::Key, down: bool, now: f64) {
        self.advance(now);
        self.held.retain(|&other| other != key);
        self.held.extend(down.then_some(key));
        self.tell_keys();
    }

    /// Runs the frames that have ended by `now`.
    pub fn advance(&mut self, now: f64) {
        let now = self.now.max(now);
        let frames = (now - std::mem::replace(&mut self.now, now)) / FRAME_MS;
        self.host_now = self.clock.read(now, self.phase() != Some(OnlinePhase::Playing));
        self.ping_if_due();
        if self.told.is_none() {
            self.tell_keys();
        }
        let Some(Round { status: Status::Running(start), sides, pieces, mirrors, own, .. }) =
            &mut self.round
        else {
            return;
        };
        let ended = start.position(self.host_now) as Frame;
        for (seat, (side, mirror)) in sides.iter_mut().zip(mirrors).enumerate() {
            let mut events = Vec::new();
            match own.as_mut().filter(|own| own.seat == seat) {
                Some(own) => {
                    let reports = own.advance(side, ended, pieces, &mut events);
                    self.messages
                        .extend(reports.into_iter().map(|r| encode(&ClientPacket::Report(r))));
                }
                None => mirror.advance(side, frames, pieces, &mut events),
            }
            self.events.extend(events.into_iter().map(|event| SeatEvent { seat, event }));
        }
    }

    pub fn take_message(&mut self) -> Option<Vec<u8>> {
        self.messages.pop_front()
    }

    /// A seat's side as of its last whole frame. `None` before the first snapshot.
    pub fn side(&self, seat: usize) -> Option<&G> {
        Some(self.round.as_ref()?.sides[seat].game())
    }

    pub fn phase(&self) -> Option<OnlinePhase> {
        let round = self.round.as_ref()?;
        Some(match round.status {
            Status::Over { winner, by_forfeit } => OnlinePhase::Over { winner, by_forfeit },
            Status::Paused { seat, until } => {
                OnlinePhase::Paused { seat, ms_left: (until as f64 - self.host_now).max(0.0) }
            }
            Status::Running(start) => {
                // After a pause, a side that had got further starts later.
                let first = round.own.as_ref().map_or(start.frame, |own| own.first_frame);
                match (f64::from(first) - start.position(self.host_now)) * FRAME_MS {
                    ms_left if ms_left > 0.0 => OnlinePhase::Countdown { ms_left },
                    _ => OnlinePhase::Playing,
                }
            }
        })
    }

    pub fn scene(&mut self) -> Option<OnlineScene<G::View, G::Event>> {
        let (round, phase) = (self.round.as_ref()?, self.phase()?);
        let playing = self.playing();
        let [(first, a), (second, b)] = [0, 1].map(|seat| {
            let side = &round.sides[seat];
            match playing.filter(|(own, _)| own.seat == seat) {
                Some((own, progress)) => {
                    let inputs = own.coming(side, round.pieces.len());
                    (side.peek(&inputs, &round.pieces, (progress * FRAME_MS) as u8), progress)
                }
                None => (side.game().view(), round.mirrors[seat].progress()),
            }
        });
        let is_over = matches!(phase, OnlinePhase::Over { .. });
        Some(OnlineScene {
            round: round.number,
            phase,
            views: [first, second],
            progress: [a, b],
            round_trip: self.clock.round_trip(),
            is_cut_off: !is_over && self.now - self.heard_at > SILENCE as f64,
            events: std::mem::take(&mut self.events),
        })
    }

    /// The own side if it takes keys now, and how far through its coming frame the clock is.
    fn playing(&self) -> Option<(&Own<G::Key>, f64)> {
        let Round { status: Status::Running(start), sides, own: Some(own), .. } =
            self.round.as_ref()?
        else {
            return None;
        };
        let side = &sides[own.seat];
        let progress = (start.position(self.host_now) - f64::from(side.frame())).clamp(0.0, 1.0);
        (self.phase()? == OnlinePhase::Playing && !has_stopped(side)).then_some((own, progress))
    }

    fn tell_keys(&mut self) {
        let Some((_, progress)) = self.playing() else { return };
        let Some(Round { sides, own: Some(own), .. }) = &mut self.round else { return };
        let told = self.told.replace(self.held.clone());
        for &key in G::KEYS {
            let down = self.held.contains(&key);
            if told.as_ref().is_none_or(|told| told.contains(&key) != down) {
                let ms = (progress * FRAME_MS) as u8;
                own.key(sides[own.seat].frame(), KeyChange { key, down, ms });
            }
        }
    }

    fn ping_if_due(&mut self) {
        let is_playing =
            |round: &Round<G>| round.own.is_some() && !matches!(round.status, Status::Over { .. });
        let interval = PING_INTERVAL as f64 / if self.clock.is_sure() { 1.0 } else { 4.0 };
        let is_due = self.pinged_at.is_none_or(|at| at + interval <= self.now);
        if is_due && self.round.as_ref().is_some_and(is_playing) {
            self.pinged_at = Some(self.now);
            self.messages.push_back(encode(&ClientPacket::<G::Key>::Ping(self.now as u32)));
        }
    }

    fn restart(&mut self, snapshot: Snapshot<G>, now: f64) {
        let Snapshot { round, epoch, seat, now: host_now, status, sides, pieces } = snapshot;
        self.clock.hint(host_now, now);
        let news_frame =
            if let Status::Running(start) = status { start.frames(host_now) } else { 0 };
        let own = |seat: usize| Own::new(seat, round, epoch, sides[seat].frame(), news_frame);
        self.told = None;
        self.round = Some(Round {
            number: round,
            status,
            own: seat.map(own),
            mirrors: sides.each_ref().map(|side| Mirror::at(side.frame())),
            sides,
            pieces,
        });
    }
}

impl<G: FrameGame> Round<G> {
    fn hear(&mut self, news: Update<G>) {
        let known = self.pieces.len().saturating_sub(news.first_piece);
        self.pieces.extend(news.pieces.into_iter().skip(known));
        self.own.iter_mut().for_each(|own| own.news_frame = news.frame);
        for ((side, mirror), progress) in
            self.sides.iter_mut().zip(&mut self.mirrors).zip(news.sides)
        {
            progress.notices.into_iter().for_each(|notice| side.deliver(notice));
            mirror.hear(progress.through, progress.inputs);
        }
    }
}
