//! Replays a real-time game's record from its inputs.

use asobiba_core::{
    Frame, FrameGame, Record, ReplayError, RoundState, SeatEvent, Seed, Setup, Trial,
};

use crate::{
    Achievement, Figures, Outline, Participant, Replay, ReplayScene, SeatSummary, Selection,
    Summary, json,
};

/// A seek into a part that has been played before runs fewer frames than this.
const KEYFRAME_INTERVAL: Frame = 256;

/// The parts of [`Replay`] in which real-time games differ.
pub(crate) trait Replayable: FrameGame {
    /// Counts the start, and one position for each piece.
    fn positions(replay: &InputReplay<Self>) -> usize {
        1 + replay.end.sides().map(|side| side.placed() as usize).sum::<usize>()
    }

    /// Returns the game and the team of a seat with those options.
    fn seat_of(_: &Self::PlayerOptions) -> (&'static str, Option<u8>) {
        (Self::NAME, None)
    }

    /// See [`Replay::excerpt`].
    fn excerpt(_: &InputReplay<Self>, _seat: usize) -> Option<String> {
        None
    }

    /// Returns the figures of one side at the end of the round.
    fn figures(_: &InputReplay<Self>, _side: &Self) -> Figures {
        Figures::default()
    }

    fn formats(_: &InputReplay<Self>) -> &'static [&'static str] {
        &[]
    }

    /// Is called only with one of [`Replayable::formats`].
    fn export(
        _: &InputReplay<Self>,
        _format: &str,
        _players: &[Participant],
        _: Selection,
    ) -> Option<String> {
        None
    }
}

pub(crate) struct InputReplay<G: FrameGame> {
    pub(crate) record: Record<G>,
    outline: Outline,
    /// Keyframes are made as seeks pass them, so a record that is only checked has just the first.
    keyframes: Vec<RoundState<G>>,
    now: RoundState<G>,
    end: RoundState<G>,
}

impl<G: FrameGame> InputReplay<G> {
    pub(crate) fn new(record: Record<G>) -> Result<Self, ReplayError> {
        let end = record.replay()?;
        let mut now = RoundState::first(&record.setup);
        let mut outline = Outline::new(now.sides().len());
        let keyframes = vec![now.clone()];
        let mut events = Vec::new();
        let mut placed = 0;
        loop {
            let frame = now.frame();
            for (seat, side) in now.sides().enumerate() {
                outline.sample(frame, seat, side.score(), side.tray());
            }
            let placed_now = now.sides().map(G::placed).sum();
            if std::mem::replace(&mut placed, placed_now) != placed_now {
                outline.piece(frame);
            }
            if frame == record.frames {
                let now = keyframes[0].clone();
                return Ok(Self { record, outline, keyframes, now, end });
            }
            now.step(&record.inputs, &mut events);
            for SeatEvent { seat, event } in events.drain(..) {
                if let Some(highlight) = G::highlight(&event) {
                    outline.highlight(frame, seat, highlight);
                }
            }
        }
    }

    /// Moves to that frame. Returns the events on the way, or none after a jump.
    fn seek(&mut self, frames: Frame) -> Vec<SeatEvent<G::Event>> {
        let frames = frames.min(self.record.frames);
        let is_near = (self.now.frame()..self.now.frame() + KEYFRAME_INTERVAL).contains(&frames);
        if !is_near {
            self.now = self.keyframe_before(frames).clone();
        }
        let mut events = Vec::new();
        while self.now.frame() < frames {
            self.now.step(&self.record.inputs, &mut events);
            events.retain(|_| is_near);
            if self.now.frame() == self.keyframes.len() as Frame * KEYFRAME_INTERVAL {
                self.keyframes.push(self.now.clone());
            }
        }
        events
    }

    fn keyframe_before(&self, frames: Frame) -> &RoundState<G> {
        &self.keyframes[((frames / KEYFRAME_INTERVAL) as usize).min(self.keyframes.len() - 1)]
    }

    /// Returns the round after that many frames, and leaves the viewer's place alone.
    pub(crate) fn state_at(&self, frames: Frame) -> RoundState<G> {
        let frames = frames.min(self.record.frames);
        let mut state = self.keyframe_before(frames).clone();
        while state.frame() < frames {
            state.step(&self.record.inputs, &mut Vec::new());
        }
        state
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.end.outcome()?.winner
    }
}

impl<G: Replayable> Replay for InputReplay<G> {
    fn body(&self) -> String {
        json::to_string(&self.record)
    }

    fn summary(&self) -> Summary {
        let seat = |(seat, side): (usize, &G)| {
            let (game, team) = G::seat_of(&self.record.setup.seats[seat]);
            SeatSummary {
                game,
                team,
                score: side.score(),
                best_chain: self.outline.best_chain(seat),
            }
        };
        let outcome = self.end.outcome();
        Summary {
            winner: self.winner(),
            places: outcome.map(|end| end.places.clone()).unwrap_or_default(),
            by_forfeit: outcome.is_some_and(|end| end.by_forfeit),
            has_inputs: true,
            frames: self.record.frames,
            seats: self.end.sides().enumerate().map(seat).collect(),
        }
    }

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn scene(&mut self, frames: Frame, is_playing: bool) -> String {
        let mut events = self.seek(frames);
        events.retain(|_| is_playing);
        json::to_string(&ReplayScene {
            views: self.now.sides().map(G::view).collect(),
            crowd: self.now.crowd(),
            events,
        })
    }

    fn positions(&self) -> usize {
        G::positions(self)
    }

    fn figures(&self, seat: usize) -> Figures {
        G::figures(self, self.end.side(seat))
    }

    fn formats(&self) -> &'static [&'static str] {
        G::formats(self)
    }

    fn export(
        &self,
        format: &str,
        players: &[Participant],
        selection: Selection,
    ) -> Option<String> {
        if !self.formats().contains(&format) {
            return None;
        }
        G::export(self, format, players, selection)
    }

    fn excerpt(&self, seat: usize) -> Option<String> {
        G::excerpt(self, seat)
    }

    fn achievement(&self, trial: &str, seed: Seed) -> Option<Achievement> {
        let (setup, side) = (&self.record.setup, self.end.side(0));
        let Trial { rules, seat, is_race, .. } = G::trial(trial, &setup.seats[0])?;
        if self.end.outcome().is_none() || *setup != Setup::new(rules, vec![seat], seed) {
            return None;
        }
        Some(match is_race {
            true => Achievement::Milliseconds(side.race_time()?),
            false => Achievement::Points(side.score()),
        })
    }
}
