//! A record with inputs, played again.

use asobiba_core::{Frame, Record, ReplayError, RoundState, SeatEvent, Seed, Setup, Trial};

use crate::{
    Achievement, Error, Outline, Replay, ReplayScene, SeatSummary, Summary, game::json,
    realtime::Notated,
};

/// A seek to where one has been before runs fewer frames than this.
const KEYFRAME_INTERVAL: Frame = 256;

pub(crate) struct InputReplay<G: Notated> {
    record: Record<G>,
    outline: Outline,
    /// As far as seeks have gone, so that a record that is only checked has no more than the first.
    keyframes: Vec<RoundState<G>>,
    now: RoundState<G>,
    end: RoundState<G>,
}

impl<G: Notated> InputReplay<G> {
    pub(crate) fn new(record: Record<G>) -> Result<Self, ReplayError> {
        let end = record.replay()?;
        let mut now = RoundState::first(&record.setup);
        let (mut outline, keyframes) = (Outline::new(now.sides().len()), vec![now.clone()]);
        let (mut events, mut placed) = (Vec::new(), 0);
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
                G::highlight(&event).into_iter().for_each(|h| outline.highlight(frame, seat, h));
            }
        }
    }

    /// Returns the events on the way, unless that was a jump.
    fn seek(&mut self, frames: Frame) -> Vec<SeatEvent<G::Event>> {
        let frames = frames.min(self.record.frames);
        let is_near = (self.now.frame()..self.now.frame() + KEYFRAME_INTERVAL).contains(&frames);
        if !is_near {
            let nearest = ((frames / KEYFRAME_INTERVAL) as usize).min(self.keyframes.len() - 1);
            self.now = self.keyframes[nearest].clone();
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

    fn winner(&self) -> Option<usize> {
        self.end.outcome()?.winner
    }
}

impl<G: Notated> Replay for InputReplay<G> {
    fn body(&self) -> String {
        json(&self.record)
    }

    fn summary(&self) -> Summary {
        let seat = |(seat, side): (usize, &G)| SeatSummary {
            score: side.score(),
            best_chain: self.outline.best_chain(seat),
        };
        Summary {
            winner: self.winner(),
            by_forfeit: self.record.forfeit.is_some(),
            has_inputs: true,
            frames: self.record.frames,
            seats: self.end.sides().enumerate().map(seat).collect(),
        }
    }

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn scene(&mut self, frames: Frame, plays: bool) -> String {
        let mut events = self.seek(frames);
        events.retain(|_| plays);
        json(&ReplayScene { views: self.now.sides().map(G::view).collect(), events })
    }

    fn positions(&self) -> usize {
        G::positions(&self.record, &self.end)
    }

    fn kifu(&self, names: [String; 2]) -> Result<String, Error> {
        G::kifu(&self.record, names, self.winner().ok_or(Error::NoKifu)?)
    }

    fn has_kifu(&self) -> bool {
        G::HAS_KIFU && self.winner().is_some()
    }

    fn notation(&mut self, seat: usize, frames: Option<Frame>) -> Option<String> {
        self.record.setup.seats.get(seat)?;
        let Some(frames) = frames else { return G::round_notation(&self.record, seat) };
        self.seek(frames);
        self.now.side(seat).position_notation()
    }

    fn achievement(&self, trial: &str, seed: Seed) -> Option<Achievement> {
        let (setup, side) = (&self.record.setup, self.end.side(0));
        let Trial { rules, seat, is_race, .. } = G::trial(trial, &setup.seats[0])?;
        self.end.outcome().filter(|_| *setup == Setup { rules, seats: vec![seat], seed })?;
        Some(match is_race {
            true => Achievement::Milliseconds(side.race_time()?),
            false => Achievement::Points(side.score()),
        })
    }
}
