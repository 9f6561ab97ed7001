//! Chance that falls the same way in each game that is played out, so that two moves differ in
//! their results by their merits, and less by luck.

use asobiba_core::Rng;
use asobiba_sevens::Cards;

#[derive(Clone, Copy)]
pub(crate) struct Luck(u64);

impl Luck {
    pub(crate) fn new(rng: &mut Rng) -> Self {
        Self(rng.below(u32::MAX).into())
    }

    /// From 0 to 1, for that turn of a seat.
    pub(crate) fn fraction(self, hand: Cards, seat: usize) -> f32 {
        // The subjects below 64 are cards.
        self.roll(hand, 64 + seat as u8) as f32 / u32::MAX as f32
    }

    /// A uniform number that is the same whenever `subject` is, in that turn of a hand.
    pub(crate) fn roll(self, hand: Cards, subject: u8) -> u32 {
        let key = self.0 << 16 | (hand.len() as u64) << 8 | u64::from(subject);
        // Multiplying by 2⁶⁴ over the golden ratio, and folding, spreads every bit over all.
        let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (stir(stir(stir(key))) >> 32) as u32
    }
}
