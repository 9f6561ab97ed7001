//! A round's history, piece by piece.

use asobiba_core::{Frame, FrameGame, Record, RoundState, SeatEvent};
use asobiba_stacker::{Event, GameMode, Move, Player, View};
use asobiba_stacker_engine::Position;

use crate::Decision;

/// The frames that a piece is taken to need, until the player's own pace is known.
const DEFAULT_FRAMES_PER_PIECE: Frame = 40;

/// One piece, from its appearance to its lock.
pub(crate) struct PieceTurn {
    pub(crate) begins: Frame,
    /// The frame in which the piece locked, or `Frame::MAX` if it never did.
    pub(crate) ends: Frame,
    /// The view as the piece appeared, before any hold. This is `None` if the piece locked in that
    /// very frame.
    pub(crate) view: Option<View>,
    /// The view after more garbage came, if any came before the lock.
    later: Option<View>,
    pub(crate) played: Option<Move>,
    /// The presses that it took, if they were a finesse fault.
    pub(crate) fault: Option<u32>,
}

impl PieceTurn {
    pub(crate) fn decision(&self) -> Option<Decision> {
        let view = self.view.as_ref()?;
        Some(Decision {
            board: view.board.clone(),
            position: position_of(view)?,
            later: self.later.as_ref().and_then(position_of).map(|later| later.incoming),
            is_race: is_race(view),
            played: self.played?,
        })
    }
}

/// Replays a record, and returns each seat's turns.
pub(crate) fn piece_turns(record: &Record<Player>) -> Vec<Vec<PieceTurn>> {
    let mut state = RoundState::first(&record.setup);
    let mut seats = Vec::from_iter(record.setup.seats.iter().map(|_| Vec::<PieceTurn>::new()));
    let mut has_held =
        Vec::from_iter(record.setup.seats.iter().map(|seat| seat.start.hold.is_some()));
    let (mut trays, mut events) = ([0; 2], Vec::new());
    while state.frame() < record.frames {
        state.step(&record.inputs, &mut events);
        let frame = state.frame();
        let blank = || PieceTurn {
            begins: frame,
            ends: Frame::MAX,
            view: None,
            later: None,
            played: None,
            fault: None,
        };
        // Whether the piece in hand came for the round's first hold.
        let mut is_first_hold = [false; 2];
        for SeatEvent { seat, event } in events.drain(..) {
            let turns = &mut seats[seat];
            match event {
                Event::Held => is_first_hold[seat] = !std::mem::replace(&mut has_held[seat], true),
                Event::Locked { pose, clear, fault, .. } => {
                    let turn = turns.pop_if(|turn| turn.played.is_none()).unwrap_or_else(blank);
                    turns.push(PieceTurn {
                        ends: frame,
                        played: Some(Move { pose, spin: clear.spin }),
                        fault,
                        ..turn
                    });
                    is_first_hold[seat] = false;
                }
                _ => {}
            }
        }
        for (seat, (turns, side)) in seats.iter_mut().zip(state.sides()).enumerate() {
            let has_grown = side.tray() > std::mem::replace(&mut trays[seat], side.tray());
            if side.turns() as usize > turns.len() {
                turns.push(PieceTurn {
                    view: before_hold(side.view(), is_first_hold[seat]),
                    ..blank()
                });
            } else if let Some(turn) =
                turns.last_mut().filter(|turn| has_grown && turn.played.is_none())
            {
                turn.later = Some(side.view());
            }
        }
    }
    seats
}

/// Undoes a hold that was made in the frame in which the piece appeared, since it is part of the move.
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

/// Returns the engine's position for a view, or `None` if no piece is in play.
pub(crate) fn position_of(view: &View) -> Option<Position> {
    let frames_per_piece = view.frame.checked_div(view.stats.pieces);
    Position::from_view(view, frames_per_piece.unwrap_or(DEFAULT_FRAMES_PER_PIECE))
}

pub(crate) fn is_race(view: &View) -> bool {
    matches!(view.mode, GameMode::Sprint { .. } | GameMode::Dig { .. } | GameMode::Survival { .. })
}

pub(crate) fn first_seats_moves(record: &Record<Player>) -> Vec<Move> {
    piece_turns(record)[0].iter().filter_map(|turn| turn.played).collect()
}
