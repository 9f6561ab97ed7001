//! One player's or spectator's end of a room's rounds.

use std::collections::VecDeque;

use asobiba_core::{Frame, FrameGame, KeyChange, Outcome, SeatEvent, SeatStatus, Side, Targeting};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Change, ClientPacket, HostPacket, Snapshot, Status, Update, Violation,
    clock::Clock,
    decode, encode,
    hosted_player::has_stopped,
    local_side::LocalSide,
    remote_side::RemoteSide,
    timing::{
        FRAME_MS, PING_INTERVAL, PLAYING_PING_INTERVAL, SILENCE, SPECTATOR_INTERVAL,
        UPDATE_INTERVAL,
    },
};

/// What stage an online round is at.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum OnlinePhase {
    /// Play is about to begin or resume.
    Countdown {
        /// The time until it does.
        ms_left: f64,
    },
    /// Keys act.
    Playing,
    /// A duel waits for a player who is away.
    Paused {
        /// That player's seat.
        seat: usize,
        /// The time until they forfeit.
        ms_left: f64,
    },
    /// The round has ended.
    Over(Outcome),
}

/// What to draw, and what has happened since the last scene.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineScene<V, E> {
    /// The round's number in its room.
    pub round: u32,
    /// What stage the round is at.
    pub phase: OnlinePhase,
    /// Each seat's view.
    pub views: Vec<V>,
    /// Each seat's status, if the game is played in a crowd.
    pub crowd: Vec<SeatStatus>,
    /// The receiver's seat, or `None` for a spectator.
    pub seat: Option<usize>,
    /// How far each side is through its view's last frame, from 0 to 1.
    pub progress: Vec<f64>,
    /// What has happened since the last scene.
    pub events: Vec<SeatEvent<E>>,
    /// The time of a message to the host and back, in milliseconds.
    pub round_trip: Option<f64>,
    /// Whether nothing has come from the host for a while.
    pub is_cut_off: bool,
}

impl<V, E> OnlineScene<V, E> {
    /// Returns the scene with only those seats' views.
    pub fn with_views_of(self, is_wanted: impl Fn(usize) -> bool) -> OnlineScene<Option<V>, E> {
        let Self { round, phase, views, crowd, seat, progress, events, round_trip, is_cut_off } =
            self;
        let wanted = |(seat, view)| is_wanted(seat).then_some(view);
        let views = views.into_iter().enumerate().map(wanted).collect();
        OnlineScene { round, phase, views, crowd, seat, progress, events, round_trip, is_cut_off }
    }
}

struct Round<G: FrameGame> {
    number: u32,
    status: Status,
    sides: Vec<Side<G>>,
    pieces: Vec<Vec<G::Piece>>,
    remotes: Vec<RemoteSide<G::Key>>,
    local: Option<LocalSide<G::Key>>,
}

/// One player's or spectator's end of a room's rounds.
///
/// Its times are milliseconds on the caller's own clock. After each call, send what
/// [`Client::take_message`] returns.
pub struct Client<G: FrameGame> {
    round: Option<Round<G>>,
    clock: Clock,
    /// The latest time that was given, and the estimate of the host's clock at that time.
    now: f64,
    host_now: f64,
    last_message_at: f64,
    pinged_at: Option<f64>,
    targeting: Targeting,
    held: Vec<G::Key>,
    /// The keys that are down according to the log, or `None` after a snapshot.
    logged_keys: Option<Vec<G::Key>>,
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
            last_message_at: 0.0,
            pinged_at: None,
            targeting: Targeting::default(),
            held: Vec::new(),
            logged_keys: None,
            events: Vec::new(),
            messages: VecDeque::new(),
        }
    }
}

impl<G: FrameGame> Client<G> {
    /// Handles a message from the host.
    pub fn receive(&mut self, message: &[u8], now: f64) -> Result<(), Violation> {
        match decode(message)? {
            HostPacket::Snapshot(snapshot) => self.restart(*snapshot, now),
            HostPacket::DuelSnapshot(snapshot) => self.restart((*snapshot).into(), now),
            HostPacket::Update(update) => self.apply_update(update),
            HostPacket::DuelUpdate(update) => self.apply_update(update.into()),
            HostPacket::Pong { sent, now: host } => self.clock.pong(sent.into(), host, now),
        }
        self.last_message_at = now;
        self.advance(now);
        Ok(())
    }

    /// Presses or releases a key. A key that is held through a countdown acts as soon as play
    /// begins.
    pub fn key(&mut self, key: G::Key, down: bool, now: f64) {
        self.advance(now);
        self.held.retain(|&other| other != key);
        if down {
            self.held.push(key);
        }
        self.log_key_changes();
    }

    /// Chooses how the player's target is found from now on, in this round and later ones.
    pub fn aim(&mut self, targeting: Targeting) {
        self.targeting = targeting;
    }

    /// Runs the frames that have ended by `now`.
    pub fn advance(&mut self, now: f64) {
        let now = self.now.max(now);
        let frames = (now - std::mem::replace(&mut self.now, now)) / FRAME_MS;
        self.host_now = self.clock.read(now, self.phase() != Some(OnlinePhase::Playing));
        self.ping_if_due();
        if self.logged_keys.is_none() {
            self.log_key_changes();
        }
        let Some(Round { status: Status::Running(start), sides, pieces, remotes, local, .. }) =
            &mut self.round
        else {
            return;
        };
        let ended = start.position(self.host_now) as Frame;
        if let Some(local) = local {
            local.retarget(sides[local.seat].frame(), self.targeting.retarget(sides, local.seat));
        }
        for (seat, ((side, remote), pieces)) in
            sides.iter_mut().zip(remotes).zip(pieces).enumerate()
        {
            let mut events = Vec::new();
            match local.as_mut().filter(|local| local.seat == seat) {
                Some(local) => {
                    let reports = local.advance(side, ended, pieces, &mut events);
                    self.messages
                        .extend(reports.into_iter().map(|r| encode(&ClientPacket::Report(r))));
                }
                None => remote.advance(side, frames, pieces, &mut events),
            }
            self.events.extend(events.into_iter().map(|event| SeatEvent { seat, event }));
        }
    }

    /// Takes the next message for the host, if there is one.
    pub fn take_message(&mut self) -> Option<Vec<u8>> {
        self.messages.pop_front()
    }

    /// Returns a seat's game after its last whole frame, or `None` before the first snapshot.
    pub fn side(&self, seat: usize) -> Option<&G> {
        Some(self.round.as_ref()?.sides[seat].game())
    }

    /// Returns every seat's game in the same way.
    pub fn sides(&self) -> impl Iterator<Item = &G> {
        self.round.iter().flat_map(|round| &round.sides).map(Side::game)
    }

    /// Returns the round's stage, or `None` before the first snapshot.
    pub fn phase(&self) -> Option<OnlinePhase> {
        let round = self.round.as_ref()?;
        Some(match round.status {
            Status::Over(ref outcome) => OnlinePhase::Over(outcome.clone()),
            Status::Paused { seat, until } => {
                OnlinePhase::Paused { seat, ms_left: (until as f64 - self.host_now).max(0.0) }
            }
            Status::Running(start) => {
                // After a pause, a side that had got further starts later.
                let first = round.local.as_ref().map_or(start.frame, |local| local.first_frame);
                match (f64::from(first) - start.position(self.host_now)) * FRAME_MS {
                    ms_left if ms_left > 0.0 => OnlinePhase::Countdown { ms_left },
                    _ => OnlinePhase::Playing,
                }
            }
        })
    }

    /// Returns what to draw, or `None` before the first snapshot.
    pub fn scene(&mut self) -> Option<OnlineScene<G::View, G::Event>> {
        let (round, phase) = (self.round.as_ref()?, self.phase()?);
        let playing = self.playing();
        let draw = |(seat, side): (usize, &Side<G>)| {
            let pieces = &round.pieces[seat];
            match playing.filter(|(local, _)| local.seat == seat) {
                Some((local, progress)) => {
                    let inputs = local.next_inputs(side, pieces.len());
                    (side.peek(&inputs, pieces, (progress * FRAME_MS) as u8), progress)
                }
                None => (side.game().view(), round.remotes[seat].progress()),
            }
        };
        let (views, progress) = round.sides.iter().enumerate().map(draw).unzip();
        let outcome = if let Status::Over(outcome) = &round.status { Some(outcome) } else { None };
        let is_over = outcome.is_some();
        Some(OnlineScene {
            round: round.number,
            phase,
            views,
            crowd: SeatStatus::of_all(&round.sides, outcome),
            seat: round.local.as_ref().map(|local| local.seat),
            progress,
            round_trip: self.clock.round_trip(),
            is_cut_off: !is_over && self.now - self.last_message_at > SILENCE as f64,
            events: std::mem::take(&mut self.events),
        })
    }

    /// Returns the player's side if it takes keys now, and how far the clock is through its next
    /// frame.
    fn playing(&self) -> Option<(&LocalSide<G::Key>, f64)> {
        let Round { status: Status::Running(start), sides, local: Some(local), .. } =
            self.round.as_ref()?
        else {
            return None;
        };
        let side = &sides[local.seat];
        let progress = (start.position(self.host_now) - f64::from(side.frame())).clamp(0.0, 1.0);
        (self.phase()? == OnlinePhase::Playing && !has_stopped(side)).then_some((local, progress))
    }

    fn log_key_changes(&mut self) {
        let Some((_, progress)) = self.playing() else { return };
        let Some(Round { sides, local: Some(local), .. }) = &mut self.round else { return };
        let logged_keys = self.logged_keys.replace(self.held.clone());
        for &key in G::KEYS {
            let down = self.held.contains(&key);
            if logged_keys.as_ref().is_none_or(|logged_keys| logged_keys.contains(&key) != down) {
                let ms = (progress * FRAME_MS) as u8;
                local.key(sides[local.seat].frame(), KeyChange { key, down, ms });
            }
        }
    }

    fn ping_if_due(&mut self) {
        let is_playing =
            |round: &Round<G>| round.local.is_some() && !matches!(round.status, Status::Over(_));
        let interval = match self.clock.has_enough_samples() {
            false => PING_INTERVAL / 4,
            true if self.playing().is_some() => PLAYING_PING_INTERVAL,
            true => PING_INTERVAL,
        };
        let is_due = self.pinged_at.is_none_or(|at| at + interval as f64 <= self.now);
        if is_due && self.round.as_ref().is_some_and(is_playing) {
            self.pinged_at = Some(self.now);
            self.messages.push_back(encode(&ClientPacket::<G::Key>::Ping(self.now as u32)));
        }
    }

    fn restart(&mut self, snapshot: Snapshot<G>, now: f64) {
        let Snapshot { round, epoch, seat, now: host_now, status, sides, pieces } = snapshot;
        self.clock.bound(host_now, now);
        let update_frame =
            if let Status::Running(start) = status { start.frames(host_now) } else { 0 };
        let local =
            |seat: usize| LocalSide::new(seat, round, epoch, sides[seat].frame(), update_frame);
        let relay_wait = match (seat, sides.len()) {
            (None, _) => SPECTATOR_INTERVAL,
            (Some(_), 2) => 0,
            (Some(_), _) => UPDATE_INTERVAL,
        };
        self.logged_keys = None;
        self.round = Some(Round {
            number: round,
            status,
            local: seat.map(local),
            remotes: sides.iter().map(|side| RemoteSide::at(side.frame(), relay_wait)).collect(),
            sides,
            pieces,
        });
    }

    fn apply_update(&mut self, update: Update<G>) {
        let Some(Round { sides, pieces, remotes, local, .. }) = &mut self.round else { return };
        if let Some(local) = local {
            local.update_frame = update.frame;
        }
        for change in update.changes {
            match change {
                Change::Ran { seat, through, inputs } if seat < sides.len() => {
                    remotes[seat].apply_update(through, inputs);
                }
                Change::Dealt { seat, first, pieces: new } if seat < sides.len() => {
                    let known = pieces[seat].len().saturating_sub(first);
                    pieces[seat].extend(new.into_iter().skip(known));
                }
                Change::Attacked { seat, attack } if seat < sides.len() => {
                    sides[seat].deliver(attack)
                }
                _ => {}
            }
        }
    }
}
