//! Reading the opponent: how much they could send back, and how much buries them.

use asobiba_core::Frame;
use asobiba_puyo::{COLUMNS, Colour, SPAWN, VISIBLE_ROWS, plain_chain_score};

use crate::{Opponent, Position, latent};

/// A quick player adds a link in about this time.
const FRAMES_PER_ADDED_LINK: Frame = 130;
/// With what is not part of any group of four.
const PUYOS_PER_LINK: u32 = 5;

pub(crate) struct Reading<'a> {
    opponent: &'a Opponent,
    position: &'a Position,
    /// The links that they have built.
    ready: u32,
    /// The links that they have room to add.
    room: u32,
    /// The garbage that fills their spawn cell.
    lethal: u32,
}

impl<'a> Reading<'a> {
    pub(crate) fn new(opponent: &'a Opponent, position: &'a Position, palette: &[Colour]) -> Self {
        let mut field = opponent.field;
        field.simulate(position.rules);
        let (filled, row) = (field.occupied().count(), u32::from(COLUMNS));
        let in_sight = latent::best(&field, position.rules, palette).links.into();
        // A chain's trigger is often covered for a move or two, so a clean field counts by its size.
        let is_clean = field.garbage().count() < row;
        Self {
            opponent,
            position,
            ready: if is_clean { (filled / PUYOS_PER_LINK).max(in_sight) } else { in_sight },
            room: (row * u32::from(VISIBLE_ROWS)).saturating_sub(filled) / PUYOS_PER_LINK,
            lethal: row * u32::from(VISIBLE_ROWS.saturating_sub(field.height(SPAWN.column))),
        }
    }

    /// Whether this much more garbage, falling in `frames`, is more than they can survive.
    pub(crate) fn is_buried_by(&self, garbage: u32, frames: Frame) -> bool {
        let links = self.ready + (frames / FRAMES_PER_ADDED_LINK).min(self.room);
        let reply = self.position.attack(plain_chain_score(links as u8), self.opponent.all_clear);
        garbage.saturating_add(self.opponent.garbage) >= self.lethal + reply
    }
}
