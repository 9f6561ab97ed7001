//! The 65,536 deals of the commercial game, each a loop of 128 pairs in four colours.

use crate::{Colour, Pair};

const PUYOS: usize = 256;
/// The game draws its colours anew for each round, so these are only the usual names for them.
const COLOURS: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];
/// The game spends this many random numbers on choosing its colours.
const SPENT_NUMBERS: usize = 5;
/// The puyos of the first two pairs come from a pool of three colours.
const OPENING_PUYOS: usize = 4;

/// The game's linear congruential generator.
struct Generator(u32);

impl Generator {
    /// Returns the top `bits` of the next number.
    fn next(&mut self, bits: u32) -> usize {
        self.0 = self.0.wrapping_mul(0x5d58_8b65).wrapping_add(0x0026_9ec3);
        (self.0 >> (u32::BITS - bits)) as usize
    }

    /// Shuffles equal shares of the colours, by swaps between neighbouring blocks of 16, 32 and 64.
    fn pool(&mut self, colours: usize) -> [Colour; PUYOS] {
        let mut pool = std::array::from_fn(|at| COLOURS[at % colours]);
        for bits in 4..=6 {
            let block = 1 << bits;
            for start in (0..PUYOS - block).step_by(block) {
                for _ in 0..block / 2 {
                    let (here, there) = (self.next(bits), self.next(bits));
                    pool.swap(start + here, start + block + there);
                }
            }
        }
        pool
    }
}

/// Returns the 128 pairs of a deal.
pub fn numbered_deal(number: u16) -> Vec<Pair> {
    let mut generator = Generator(number.into());
    (0..SPENT_NUMBERS).for_each(|_| _ = generator.next(1));
    let (opening, mut pool) = (generator.pool(3), generator.pool(4));
    pool[..OPENING_PUYOS].copy_from_slice(&opening[..OPENING_PUYOS]);
    pool.chunks(2).map(|two| Pair { pivot: two[0], other: two[1] }).collect()
}
