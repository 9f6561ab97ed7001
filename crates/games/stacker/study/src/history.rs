//! A round, piece by piece.

use asobiba_core::{Frame, FrameGame, Record, RoundState, SeatEvent};
use asobiba_stacker::{Event, GameMode, Move, Player, View};
use asobiba_stacker_engine::{Position, think};

use super::{Decision, judge::effort, play};
use crate::{Step, Turn, decision};

/// Until a player's own pace is known.
const USUAL_FRAMES: Frame = 40;

/// One piece's turn.
pub(super) struct Hand {
    pub(super) begins: Frame,
    pub(super) ends: Frame,
    /// `None` if it locked in the frame in which it appeared. It is seen before any hold.
    pub(super) view: Option<View>,
    /// Just before the lock, if more garbage had come by then.
    later: Option<View>,
    played: Option<Move>,
}

/// By seat.
pub(super) fn hands(record: &Record<Player>) -> Vec<Vec<Hand>> {
    let mut moment = RoundState::first(&record.setup);
    let mut seats = Vec::from_iter(record.setup.seats.iter().map(|_| Vec::<Hand>::new()));
    let mut has_held =
        Vec::from_iter(record.setup.seats.iter().map(|seat| seat.start.hold.is_some()));
    let (mut trays, mut events) = ([0; 2], Vec::new());
    while moment.frame() < record.frames {
        moment.step(&record.inputs, &mut events);
        let frame = moment.frame();
        let blank =
            || Hand { begins: frame, ends: Frame::MAX, view: None, later: None, played: None };
        // Whether the piece in hand came for the round's first hold.
        let mut is_first_hold = [false; 2];
        for SeatEvent { seat, event } in events.drain(..) {
            let hands = &mut seats[seat];
            match event {
                Event::Held => is_first_hold[seat] = !std::mem::replace(&mut has_held[seat], true),
                Event::Locked { pose, clear, .. } => {
                    let hand = hands.pop_if(|hand| hand.played.is_none()).unwrap_or_else(blank);
                    hands.push(Hand {
                        ends: frame,
                        played: Some(Move { pose, spin: clear.spin }),
                        ..hand
                    });
                    is_first_hold[seat] = false;
                }
                _ => {}
            }
        }
        for (seat, (hands, side)) in seats.iter_mut().zip(moment.sides()).enumerate() {
            let has_grown = side.tray() > std::mem::replace(&mut trays[seat], side.tray());
            if side.turns() as usize > hands.len() {
                hands.push(Hand { view: before_hold(side.view(), is_first_hold[seat]), ..blank() });
            } else if let Some(hand) =
                hands.last_mut().filter(|hand| has_grown && hand.played.is_none())
            {
                hand.later = Some(side.view());
            }
        }
    }
    seats
}

/// A hold in the very frame in which a piece appears is a choice too.
fn before_hold(mut view: View, is_first_hold: bool) -> Option<View> {
    let in_hand = &mut view.piece.as_mut()?.at.pose.piece;
    if !view.can_hold {
        let incoming = std::mem::replace(in_hand, view.hold?);
        view.hold = (!is_first_hold).then_some(incoming);
        if is_first_hold {
            view.next.insert(0, incoming);
        }
        view.can_hold = true;
    }
    Some(view)
}

fn seen(view: &View) -> Option<Position> {
    Position::from_view(view, view.frame.checked_div(view.stats.pieces).unwrap_or(USUAL_FRAMES))
}

fn is_race(view: &View) -> bool {
    matches!(view.mode, GameMode::Sprint { .. } | GameMode::Dig { .. })
}

pub(crate) fn turns(record: &Record<Player>) -> Vec<Turn> {
    let decision = |hand: &Hand| {
        let view = hand.view.as_ref()?;
        Some(crate::Decision::Stacker(Decision {
            board: view.board.clone(),
            position: seen(view)?,
            later: hand.later.as_ref().and_then(seen).map(|later| later.incoming),
            is_race: is_race(view),
            played: hand.played?,
        }))
    };
    let of_seat = |(seat, hands): (usize, Vec<Hand>)| {
        let ended = hands.into_iter().filter(|hand| hand.played.is_some());
        decision::turns(seat, ended.map(move |hand| (hand.begins, decision(&hand))))
    };
    hands(record).into_iter().enumerate().flat_map(of_seat).collect()
}

/// The first seat's.
pub(crate) fn moves(record: &Record<Player>) -> Vec<Move> {
    hands(record)[0].iter().filter_map(|hand| hand.played).collect()
}

pub(crate) fn hint(record: &Record<Player>) -> Option<Step> {
    let mut view = record.replay().ok()?.side(0).view();
    let best = *think(&seen(&view)?, &effort(is_race(&view))).moves.first()?;
    Some(play(&mut view.board, best))
}
