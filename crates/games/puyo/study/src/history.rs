//! A round, pair by pair.

use asobiba_core::{Deck, Frame, FrameGame, MAX_QUEUE, Record, RoundState};
use asobiba_puyo::{Pair, Placement, Player, Rules};
use asobiba_puyo_engine::{MoveContext, Position, evaluate_move};

use super::{Decision, placement_between, play};
use crate::{Step, Turn, decision};

pub(crate) struct Course {
    pub(super) rules: Rules,
    pub(super) seats: Vec<Side>,
}

#[derive(Default)]
pub(super) struct Side {
    pub(super) hands: Vec<Hand>,
    /// All its pairs, as far as they are known.
    pub(super) pairs: Vec<Pair>,
}

/// One pair's turn.
pub(super) struct Hand {
    pub(super) begins: Frame,
    /// When the pair locked.
    pub(super) ends: Frame,
    /// `None` where a kifu leaves it unclear.
    pub(super) seen: Option<Position>,
    /// The same as it locked, if more garbage was on its way by then.
    pub(super) later: Option<Position>,
    pub(super) played: Option<Placement>,
    pub(super) circumstances: MoveContext,
    /// How many pairs each seat had placed as it began.
    pub(super) placed: [usize; 2],
}

fn seen(moment: &RoundState<Player>, seat: usize) -> Position {
    let other = (moment.sides().len() > 1).then(|| moment.side(1 - seat).view());
    Position::from_views(&moment.side(seat).view(), other.as_ref())
}

impl Course {
    pub(crate) fn of_record(record: &Record<Player>) -> Self {
        let mut moment = RoundState::first(&record.setup);
        let mut seats = Vec::from_iter(moment.sides().map(|_| Side::default()));
        while moment.frame() < record.frames {
            moment.step(&record.inputs, &mut Vec::new());
            for (seat, side) in seats.iter_mut().enumerate() {
                side.watch(&moment, seat);
            }
        }
        let dealt = moment.sides().map(Player::spawned).max().unwrap_or(0) as usize;
        let mut deck = Deck::<Player>::new(&record.setup.rules, record.setup.seed);
        for (side, seat) in seats.iter_mut().zip(&record.setup.seats) {
            let given = seat.resumed.iter().flat_map(|resumed| &resumed.queue).take(MAX_QUEUE);
            side.pairs = given.chain(deck.pieces(dealt + SPARE_PAIRS)).copied().collect();
        }
        Self { rules: record.setup.rules, seats }
    }

    pub(crate) fn turns(&self) -> Vec<Turn> {
        let decision = |Hand { seen, later, played, circumstances, .. }: &Hand| {
            let (position, later) = (seen.clone()?, later.clone());
            let decision =
                Decision { position, later, circumstances: *circumstances, played: (*played)? };
            Some(crate::Decision::Puyo(decision))
        };
        let seats = self.seats.iter().enumerate();
        let of_seat = seats.flat_map(|(seat, side)| {
            let ended = side.hands.iter().filter(|hand| hand.ends < Frame::MAX);
            decision::turns(seat, ended.map(move |hand| (hand.begins, decision(hand))))
        });
        of_seat.collect()
    }
}

/// Beyond the last that was dealt, for a take-over that lasts longer than the round did.
const SPARE_PAIRS: usize = 100;

impl Side {
    fn watch(&mut self, moment: &RoundState<Player>, seat: usize) {
        let (player, frame) = (moment.side(seat), moment.frame());
        let has_locked = player.placed() as usize == self.hands.len();
        if let Some(hand) = self.hands.last_mut().filter(|hand| has_locked && hand.ends > frame) {
            let (now, before) = (seen(moment, seat), hand.seen.clone().expect("a record is clear"));
            hand.played = placement_between(&before.field, before.pairs[0], &now.field);
            hand.later = (now.garbage > before.garbage).then(|| Position {
                garbage_frames: now.garbage_frames + (frame - hand.begins),
                garbage: now.garbage,
                settled_garbage: now.settled_garbage,
                opponent: now.opponent,
                ..before
            });
            hand.ends = frame;
        }
        if player.turns() as usize > self.hands.len() {
            let placed = |seat| moment.sides().nth(seat).map_or(0, |side| side.placed() as usize);
            self.hands.push(Hand {
                begins: frame,
                ends: Frame::MAX,
                seen: Some(seen(moment, seat)),
                later: None,
                played: None,
                circumstances: MoveContext {
                    frames_per_pair: frame / player.placed().max(1),
                    pairs_left: player.view().pairs_left,
                },
                placed: [0, 1].map(placed),
            });
        }
    }
}

/// The first seat's.
pub(crate) fn moves(record: &Record<Player>) -> Vec<Placement> {
    Course::of_record(record).seats[0].hands.iter().map_while(|hand| hand.played).collect()
}

pub(crate) fn hint(record: &Record<Player>) -> Option<Step> {
    let end = record.replay().ok()?;
    let view = end.side(0).view();
    let (position, pair) = (seen(&end, 0), view.pair?.colours);
    let frames_per_pair = record.frames / end.side(0).turns();
    let best = evaluate_move(
        &position,
        None,
        MoveContext { frames_per_pair, pairs_left: view.pairs_left },
    )
    .best;
    Some(play(&mut { position.field }, pair, best, position.rules))
}
