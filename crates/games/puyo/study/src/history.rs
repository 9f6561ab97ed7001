//! A round's history, pair by pair.

use asobiba_core::{Deck, Frame, FrameGame, MAX_QUEUE, Record, RoundState};
use asobiba_puyo::{Pair, Placement, Player, Rules, kifu::Snapshot};
use asobiba_puyo_engine::{MoveContext, Position};
use asobiba_review::{Error, Turn, read_record};
use serde::Deserialize;

use crate::{Decision, placement_between};

/// A history holds this many pairs beyond the last that was dealt, for a take-over that lasts
/// longer than the round did.
const SPARE_PAIRS: usize = 100;

pub(crate) struct History {
    pub(crate) rules: Rules,
    pub(crate) seats: Vec<SeatHistory>,
}

#[derive(Default)]
pub(crate) struct SeatHistory {
    pub(crate) turns: Vec<PairTurn>,
    /// All the seat's pairs, as far as they are known.
    pub(crate) pairs: Vec<Pair>,
}

/// One pair, from its appearance to its lock.
pub(crate) struct PairTurn {
    pub(crate) begins: Frame,
    /// The frame in which the pair locked, or `Frame::MAX` if it never did.
    pub(crate) ends: Frame,
    /// The position as the pair appeared, or `None` if a kifu leaves it unclear.
    pub(crate) position: Option<Position>,
    /// The position as the pair locked, if more garbage was on its way by then.
    pub(crate) later: Option<Position>,
    pub(crate) played: Option<Placement>,
    pub(crate) context: MoveContext,
    /// How many pairs each seat had placed when this one appeared.
    pub(crate) placed: [usize; 2],
}

/// Returns the position as that seat sees it.
pub(crate) fn position_of(state: &RoundState<Player>, seat: usize) -> Position {
    let other = (state.sides().len() > 1).then(|| state.side(1 - seat).view());
    Position::from_views(&state.side(seat).view(), other.as_ref())
}

impl History {
    /// Reads a record's JSON, which holds either inputs or a kifu's positions.
    pub(crate) fn read(json: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Body {
            positions: Option<Vec<Snapshot>>,
        }
        Ok(match serde_json::from_str::<Body>(json)?.positions {
            Some(snapshots) => Self::from_kifu(&snapshots),
            None => Self::from_record(&read_record(json)?),
        })
    }

    fn from_record(record: &Record<Player>) -> Self {
        let mut state = RoundState::first(&record.setup);
        let mut seats = Vec::from_iter(state.sides().map(|_| SeatHistory::default()));
        while state.frame() < record.frames {
            state.step(&record.inputs, &mut Vec::new());
            for (seat, side) in seats.iter_mut().enumerate() {
                side.update(&state, seat);
            }
        }
        let dealt = state.sides().map(Player::spawned).max().unwrap_or(0) as usize;
        for (number, (side, seat)) in seats.iter_mut().zip(&record.setup.seats).enumerate() {
            let mut deck = Deck::of_seat(&record.setup, number);
            let given = seat.resumed.iter().flat_map(|resumed| &resumed.queue).take(MAX_QUEUE);
            side.pairs = given.chain(deck.pieces(dealt + SPARE_PAIRS)).copied().collect();
        }
        Self { rules: record.setup.rules, seats }
    }

    pub(crate) fn turns(&self) -> Vec<Turn<Decision>> {
        let decision = |PairTurn { position, later, played, context, .. }: &PairTurn| {
            let (position, later) = (position.clone()?, later.clone());
            Some(Decision { position, later, context: *context, played: (*played)? })
        };
        let seats = self.seats.iter().enumerate();
        let of_seat = seats.flat_map(|(seat, side)| {
            let ended = side.turns.iter().filter(|turn| turn.ends < Frame::MAX);
            Turn::numbered(seat, ended.map(move |turn| (turn.begins, decision(turn))))
        });
        of_seat.collect()
    }
}

impl SeatHistory {
    /// Notes a pair that has locked or appeared in the frame that has just run.
    fn update(&mut self, state: &RoundState<Player>, seat: usize) {
        let (player, frame) = (state.side(seat), state.frame());
        let has_locked = player.placed() as usize == self.turns.len();
        if let Some(turn) = self.turns.last_mut().filter(|turn| has_locked && turn.ends > frame) {
            let (now, before) = (
                position_of(state, seat),
                turn.position.clone().expect("a replay has every position"),
            );
            turn.played = placement_between(&before.field, before.pairs[0], &now.field);
            turn.later = (now.garbage > before.garbage).then(|| Position {
                garbage_frames: now.garbage_frames + (frame - turn.begins),
                garbage: now.garbage,
                settled_garbage: now.settled_garbage,
                opponent: now.opponent,
                ..before
            });
            turn.ends = frame;
        }
        if player.turns() as usize > self.turns.len() {
            let placed = |seat| state.sides().nth(seat).map_or(0, |side| side.placed() as usize);
            self.turns.push(PairTurn {
                begins: frame,
                ends: Frame::MAX,
                position: Some(position_of(state, seat)),
                later: None,
                played: None,
                context: MoveContext {
                    frames_per_pair: frame / player.placed().max(1),
                    pairs_left: player.view().pairs_left,
                },
                placed: [0, 1].map(placed),
            });
        }
    }
}

pub(crate) fn first_seats_moves(record: &Record<Player>) -> Vec<Placement> {
    History::from_record(record).seats[0].turns.iter().map_while(|turn| turn.played).collect()
}
