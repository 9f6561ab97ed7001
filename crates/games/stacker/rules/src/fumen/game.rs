//! Exports a recorded game as a fumen.

use asobiba_core::{FrameGame, Record, RoundState, SeatEvent};

use super::{Fumen, MAX_PAGES, Page};
use crate::{Event, Player, matrix::garbage_row};

impl Fumen {
    /// Makes a fumen with a page for each piece that `seat` locked, and one for the final position.
    ///
    /// # Panics
    /// Panics if the record has no such seat.
    pub fn of_game(record: &Record<Player>, seat: usize) -> Self {
        let mut state = RoundState::first(&record.setup);
        let (mut pages, mut events) = (Vec::new(), Vec::new());
        let mut board = state.side(seat).view().board;
        while state.frame() < record.frames && state.outcome().is_none() {
            state.step(&record.inputs, &mut events);
            for SeatEvent { event, .. } in events.drain(..).filter(|event| event.seat == seat) {
                match event {
                    Event::Locked { pose, .. } => {
                        let page = Page { piece: Some(pose), locks: true, ..Page::default() };
                        pages.push(Page { board: board.clone(), ..page });
                        board.paint(pose);
                        board.clear();
                    }
                    Event::Raised { lines, hole } => {
                        (0..lines).for_each(|_| _ = board.raise(garbage_row(hole)));
                    }
                    _ => {}
                }
            }
        }
        pages.truncate(MAX_PAGES - 1);
        pages.push(Page::of(&state.side(seat).view().position()));
        Self { pages }
    }
}
