//! Common random numbers: the playouts of different moves share their random choices, so that their
//! results differ by merit and less by chance.

use asobiba_core::Rng;
use asobiba_sevens::Cards;

#[derive(Clone, Copy)]
pub(crate) struct CommonRandomNumbers(u64);

impl CommonRandomNumbers {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        Self(rng.below(u32::MAX).into())
    }

    /// Returns a number from 0 to 1 for that turn of a seat.
    pub(crate) fn fraction(self, hand: Cards, seat: usize) -> f32 {
        // Subjects below 64 are taken by the cards.
        self.roll(hand, 64 + seat as u8) as f32 / u32::MAX as f32
    }

    /// Returns a uniform number that depends only on `subject` and the size of the hand.
    pub(crate) fn roll(self, hand: Cards, subject: u8) -> u32 {
        let key = self.0 << 16 | (hand.len() as u64) << 8 | u64::from(subject);
        // Multiplying by 2⁶⁴ over the golden ratio, and folding, spreads every bit over all.
        let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (stir(stir(stir(key))) >> 32) as u32
    }
}
