//! Tracks what each audience has been sent, and builds its next update.

use asobiba_core::{Deck, Frame, FrameGame};

use crate::{
    Audience, Progress, Update,
    hosted_player::HostedPlayer,
    timing::{Millis, SPARE_PIECES, UPDATE_INTERVAL},
};

impl Audience {
    pub(crate) const ALL_OF_TWO_SEATS: [Self; 3] = [Self::Seat(0), Self::Seat(1), Self::Spectators];

    /// Returns the pieces that this audience may know: those on either screen, and a player's own
    /// spares.
    pub(crate) fn pieces<'a, G: FrameGame>(
        self,
        seats: &[HostedPlayer<G>; 2],
        deck: &'a mut Deck<G>,
    ) -> &'a [G::Piece] {
        let spares = |seat| if self == Self::Seat(seat) { SPARE_PIECES } else { 0 };
        let [first, second] = [0, 1].map(|seat| seats[seat].side.shown() + spares(seat));
        deck.pieces(first.max(second))
    }
}

pub(crate) struct Feed {
    pub(crate) audience: Audience,
    pub(crate) sent_at: Millis,
    pub(crate) due_at: Millis,
    pieces: usize,
    inputs: [usize; 2],
    attacks: [usize; 2],
}

impl Feed {
    pub(crate) fn new(audience: Audience, now: Millis) -> Self {
        Self {
            audience,
            sent_at: now,
            due_at: now + UPDATE_INTERVAL,
            pieces: 0,
            inputs: [0; 2],
            attacks: [0; 2],
        }
    }

    pub(crate) fn update<G: FrameGame>(
        &mut self,
        seats: &[HostedPlayer<G>; 2],
        deck: &mut Deck<G>,
        frame: Frame,
    ) -> Update<G> {
        let known = self.audience.pieces(seats, deck);
        let first_piece = std::mem::replace(&mut self.pieces, known.len());
        let sides = [0, 1].map(|number| {
            let seat = &seats[number];
            let inputs = std::mem::replace(&mut self.inputs[number], seat.log.len());
            let attacks = std::mem::replace(&mut self.attacks[number], seat.attacks.len());
            let is_own = self.audience == Audience::Seat(number);
            Progress {
                through: seat.side.frame(),
                inputs: if is_own { Vec::new() } else { seat.log[inputs..].into() },
                attacks: seat.attacks[attacks..]
                    .iter()
                    .map(|(incoming, _)| incoming.clone())
                    .collect(),
            }
        });
        Update { frame, first_piece, pieces: known[first_piece..].into(), sides }
    }
}
