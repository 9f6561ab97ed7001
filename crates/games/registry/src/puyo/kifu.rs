//! Imports, replays and exports kifu, which hold a Puyo round's positions and not its inputs.

use asobiba_core::{
    FIRST_FORMAT, FORMAT_VERSION, Frame, FrameGame, Highlight, Record, ReplayError, places,
};
use asobiba_puyo::{
    Event, Player,
    kifu::{Kifu, KifuCause, MAX_SNAPSHOTS, SideSnapshot, Snapshot, snapshots, times},
};
use serde::{Deserialize, Serialize};

use crate::{
    Document, Error, Outline, Participant, Replay, ReplayScene, SeatSummary, Selection, Summary,
    format::Format, game::Importer, json,
};

pub(super) const FORMAT: Format = Format {
    name: "kifu",
    is_of_one_seat: false,
    requirement: "only a finished two-player Puyo round can be written as a kifu",
};

pub(super) const IMPORTER: Importer = Importer { is_header, parse, open };

/// The name that a kifu gives to an anonymous player.
const ANONYMOUS: &str = "名無しさん";

/// A kifu begins with two names and the winner's seat, separated by tabs.
fn is_header(line: &str) -> bool {
    line.trim_end().ends_with(['0', '1']) && line.contains('\t')
}

fn parse(text: &str) -> Result<Document, Error> {
    let Kifu { names, winner, snapshots } = text.parse().map_err(Error::invalid)?;
    let players = names.map(|name| Participant { name, cpu: None }).into();
    let game = Player::NAME.into();
    let body = Positions { format: FIRST_FORMAT, game, winner, positions: snapshots };
    Ok(Document { players, date: None, body: json::to_string(&body) })
}

fn open(body: &str) -> Result<Box<dyn Replay>, Error> {
    Ok(Box::new(KifuReplay::new(json::from_str(body)?)?))
}

/// Returns `None` unless there are two players.
fn names(players: &[Participant]) -> Option<[String; 2]> {
    let [first, second] = players else { return None };
    Some([first.name.clone(), second.name.clone()])
}

/// Writes the kifu of a round that has inputs.
pub(super) fn of_record(
    record: &Record<Player>,
    players: &[Participant],
    winner: usize,
) -> Option<String> {
    let names = names(players)?;
    let names = names.map(|name| if name.trim().is_empty() { ANONYMOUS.into() } else { name });
    Some(Kifu { names, winner, snapshots: snapshots(record) }.to_string())
}

/// The body of an imported kifu's record.
#[derive(Serialize, Deserialize)]
struct Positions {
    format: u16,
    game: String,
    winner: usize,
    positions: Vec<Snapshot>,
}

struct KifuReplay {
    record: Positions,
    /// The frame at which each snapshot appears.
    times: Vec<Frame>,
    outline: Outline,
}

impl KifuReplay {
    fn new(record: Positions) -> Result<Self, Error> {
        if record.format > FORMAT_VERSION {
            return Err(ReplayError::TooNew { format: record.format, rules: 0 }.into());
        }
        if record.winner > 1 {
            return Err(Error::invalid("winner: it is 0 or 1"));
        }
        if record.positions.len() > MAX_SNAPSHOTS {
            return Err(Error::invalid(KifuCause::TooLong));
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

    /// Returns the snapshot that is shown after that many frames, and the frame at which it appeared.
    fn at(&self, frames: Frame) -> ([SideSnapshot; 2], Frame) {
        match self.times.partition_point(|&time| time <= frames).checked_sub(1) {
            Some(index) => (self.record.positions[index].sides.clone(), self.times[index]),
            None => Default::default(),
        }
    }
}

impl Replay for KifuReplay {
    fn body(&self) -> String {
        json::to_string(&self.record)
    }

    fn summary(&self) -> Summary {
        let (last, frames) = self.at(Frame::MAX);
        let seat = |seat: usize| SeatSummary {
            game: Player::NAME,
            team: None,
            score: last[seat].score,
            best_chain: self.outline.best_chain(seat),
        };
        let winner = Some(self.record.winner);
        Summary {
            winner,
            places: places(&[self.record.winner, 1 - self.record.winner]),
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
        json::to_string(&ReplayScene::<_, Event> { views, crowd: Vec::new(), events: Vec::new() })
    }

    fn positions(&self) -> usize {
        self.times.len()
    }

    fn formats(&self) -> &'static [&'static str] {
        &[FORMAT.name]
    }

    fn export(&self, format: &str, players: &[Participant], _: Selection) -> Option<String> {
        if format != FORMAT.name {
            return None;
        }
        let Positions { winner, positions, .. } = &self.record;
        let names = names(players)?;
        Some(Kifu { names, winner: *winner, snapshots: positions.clone() }.to_string())
    }
}
