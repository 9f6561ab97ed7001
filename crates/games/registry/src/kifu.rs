//! A record that holds positions only, shown one after another.

use asobiba_core::{FORMAT_VERSION, Frame, FrameGame, Highlight, ReplayError};
use asobiba_puyo::{
    Event, Player,
    kifu::{Kifu, KifuCause, MAX_SNAPSHOTS, SideSnapshot, Snapshot, times},
};
use serde::{Deserialize, Serialize};

use crate::{Error, Outline, Replay, ReplayScene, SeatSummary, Summary, game::json};

#[derive(Serialize, Deserialize)]
pub(crate) struct Positions {
    format: u16,
    game: String,
    winner: usize,
    positions: Vec<Snapshot>,
}

impl Positions {
    pub(crate) fn new(winner: usize, positions: Vec<Snapshot>) -> Self {
        Self { format: FORMAT_VERSION, game: Player::NAME.into(), winner, positions }
    }
}

pub(crate) struct KifuReplay {
    record: Positions,
    /// When each snapshot comes on.
    times: Vec<Frame>,
    outline: Outline,
}

impl KifuReplay {
    pub(crate) fn new(record: Positions) -> Result<Self, Error> {
        if record.format > FORMAT_VERSION {
            return Err(ReplayError::TooNew { format: record.format, rules: 0 }.into());
        }
        if record.winner > 1 {
            return Err(Error::Form("winner: it is 0 or 1".into()));
        }
        if record.positions.len() > MAX_SNAPSHOTS {
            return Err(Error::Form(KifuCause::TooLong.to_string()));
        }
        let times = times(&record.positions);
        let mut outline = Outline::new(2);
        let mut before = &<[SideSnapshot; 2]>::default();
        for (Snapshot { sides, .. }, &frame) in record.positions.iter().zip(&times) {
            let mut is_link = false;
            for (seat, (side, before)) in sides.iter().zip(before).enumerate() {
                outline.sample(frame, seat, side.score, side.tray);
                if side.link() > 0 && side.link() != before.link() {
                    is_link = true;
                    outline.highlight(frame, seat, Highlight::Link(side.link().into()));
                }
                if side.garbage() > before.garbage() {
                    let landed = side.garbage() - before.garbage();
                    outline.highlight(frame, seat, Highlight::Garbage(landed));
                }
            }
            if !is_link {
                outline.piece(frame);
            }
            before = sides;
        }
        Ok(Self { record, times, outline })
    }

    /// The snapshot on show after so many frames, and since when.
    fn at(&self, frames: Frame) -> ([SideSnapshot; 2], Frame) {
        match self.times.partition_point(|&time| time <= frames).checked_sub(1) {
            Some(index) => (self.record.positions[index].sides.clone(), self.times[index]),
            None => Default::default(),
        }
    }
}

impl Replay for KifuReplay {
    fn body(&self) -> String {
        json(&self.record)
    }

    fn summary(&self) -> Summary {
        let (last, frames) = self.at(Frame::MAX);
        let seat = |seat: usize| SeatSummary {
            score: last[seat].score,
            best_chain: self.outline.best_chain(seat),
        };
        let winner = Some(self.record.winner);
        Summary {
            winner,
            by_forfeit: false,
            has_inputs: false,
            frames,
            seats: vec![seat(0), seat(1)],
        }
    }

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn scene(&mut self, frames: Frame, _: bool) -> String {
        let (sides, since) = self.at(frames);
        let views = sides.iter().map(|side| side.view(since, frames)).collect();
        json(&ReplayScene::<_, Event> { views, events: Vec::new() })
    }

    fn positions(&self) -> usize {
        self.times.len()
    }

    fn kifu(&self, names: [String; 2]) -> Result<String, Error> {
        let Positions { winner, positions, .. } = &self.record;
        Ok(Kifu { names, winner: *winner, snapshots: positions.clone() }.to_string())
    }

    fn has_kifu(&self) -> bool {
        true
    }
}
