//! Perft on a low stack, with a whole plane in one AVX2 register.

#![allow(unsafe_code)]

use std::{arch::x86_64::*, array, mem::transmute};

use super::{
    flood::{Reach, Start, flood, unrolled},
    plane::Plane,
};
use crate::{Board, Kicks, Orientation, Piece, Pose};

const LANES: usize = 16;
/// The children of this many boards fit in the L1 cache.
const BATCH: usize = 16;
const USUAL_MOVES: usize = 40;

/// A plane of sixteen rows. Only functions that require AVX2 create one.
#[derive(Clone, Copy)]
struct LowPlane(__m256i);

/// Returns `None` if the processor lacks AVX2 or the stack is too high.
pub(super) fn perft(board: &Board, queue: &[Piece]) -> Option<u64> {
    let is_supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
    let lane =
        |x: usize| board.columns().get(x).map_or(0, |&column| (column as u16).reverse_bits());
    // SAFETY: the processor has both features.
    (is_supported && board.height() <= LowPlane::OPEN_HEIGHT)
        .then(|| unsafe { count(&[LowPlane::from_lanes(array::from_fn(lane))], queue) })
}

/// Returns the sum of the boards' perfts.
#[target_feature(enable = "avx2,popcnt")]
fn count(boards: &[LowPlane], queue: &[Piece]) -> u64 {
    let (piece, rest) = match *queue {
        [] => return boards.len() as u64,
        [last] => return count_moves(boards, last),
        [piece, ref rest @ ..] => (piece, rest),
    };
    // Each strip holds a shape on the floor. A window into the strip puts it in any column.
    let strips = Orientation::ALL.map(|orientation| {
        let mut strip = [0; 2 * LANES];
        for (lane, bits) in strip[LANES..].iter_mut().zip(piece.shape(orientation).columns) {
            *lane = u16::from(bits).reverse_bits();
        }
        strip
    });
    let (mut children, mut leaves) = (Vec::with_capacity(USUAL_MOVES * boards.len()), 0);
    for &filled in boards {
        let by_orientation =
            Orientation::ALL.into_iter().zip(&strips).zip(reach(filled, piece).resting);
        for ((orientation, strip), resting) in by_orientation.take(piece.shapes()) {
            let rows = piece.shape(orientation).columns.iter().fold(0, |any, rows| any | rows);
            let highest = (LowPlane::OPEN_HEIGHT - rows.trailing_ones()) as usize;
            for (word, mut bits) in resting.words().into_iter().enumerate().take(3) {
                while bits != 0 {
                    let bit = word * 64 + bits.trailing_zeros() as usize;
                    let (x, y) = (bit / LANES, LANES - 1 - bit % LANES);
                    if y <= highest {
                        let shape =
                            LowPlane::from_lanes(array::from_fn(|lane| strip[LANES - x + lane]));
                        let raised =
                            LowPlane(_mm256_srl_epi16(shape.0, _mm_cvtsi32_si128(y as i32)));
                        children.push(cleared(filled.or(raised)));
                    } else {
                        let pose = Pose { piece, orientation, x: x as i8, y: y as i8 };
                        leaves += count_tall(filled, pose, rest);
                    }
                    bits &= bits - 1;
                }
            }
        }
    }
    leaves + children.chunks(BATCH).map(|batch| count(batch, rest)).sum::<u64>()
}

/// Counts on with the portable code, after a move that makes the stack too high for a [`LowPlane`].
#[cold]
fn count_tall(filled: LowPlane, pose: Pose, rest: &[Piece]) -> u64 {
    let lane = |x: usize| (filled.words()[x / 4] >> (x % 4 * LANES)) as u16;
    let mut board = Board::from_columns(array::from_fn(|x| lane(x).reverse_bits().into()));
    board.place(pose);
    board.perft(rest)
}

#[target_feature(enable = "avx2,popcnt")]
fn count_moves(boards: &[LowPlane], piece: Piece) -> u64 {
    use Piece::{I, J, L, O, S, T, Z};
    let mut count = 0;
    unrolled!(for known in [I, O, T, S, Z, J, L] {
        if piece == known {
            for &board in boards {
                count += flood(board, known, Kicks::Srs, Start::Above, false).count();
            }
        }
    });
    count
}

#[target_feature(enable = "avx2,popcnt")]
fn reach(filled: LowPlane, piece: Piece) -> Reach<LowPlane> {
    use Piece::{I, J, L, O, S, T, Z};
    unrolled!(for known in [I, O, T, S, Z, J] {
        if piece == known {
            return flood(filled, known, Kicks::Srs, Start::Above, false);
        }
    });
    flood(filled, L, Kicks::Srs, Start::Above, false)
}

#[target_feature(enable = "avx2,popcnt")]
fn cleared(mut filled: LowPlane) -> LowPlane {
    let [first, second, last, _] = filled.words();
    let fours = first & second;
    let twos = fours & fours >> 32 & last;
    let mut full = (twos & twos >> 16) as u16;
    while full != 0 {
        // Removing the highest row first leaves the other full rows where they are.
        let row = full & full.wrapping_neg();
        let [above, gone] = [row - 1, row].map(|bits| LowPlane::from_lanes([bits; LANES]));
        filled = filled.without(above.or(gone)).or(filled.and(above).moved(0, -1));
        full ^= row;
    }
    filled
}

impl LowPlane {
    #[inline(always)]
    fn from_lanes(lanes: [u16; LANES]) -> Self {
        // SAFETY: both are 256 bits, of which any pattern is valid.
        Self(unsafe { transmute::<[u16; LANES], __m256i>(lanes) })
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        // SAFETY: as above.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }
}

macro_rules! avx2 {
    ($expression:expr) => {
        // SAFETY: a `LowPlane` exists only where AVX2 does.
        unsafe { $expression }
    };
}

impl Plane for LowPlane {
    const OPEN_HEIGHT: u32 = 13;

    #[inline(always)]
    fn columns(count: i8) -> Self {
        let lanes = avx2!(_mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
        Self(avx2!(_mm256_cmpgt_epi16(_mm256_set1_epi16(count.into()), lanes)))
    }

    #[inline(always)]
    fn top_row() -> Self {
        Self::from_lanes([1; LANES])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn moved(self, dx: i8, dy: i8) -> Self {
        // The lanes past the tenth are empty, so the plane may be rotated instead of shifted.
        let swapped = avx2!(_mm256_permute2x128_si256::<1>(self.0, self.0));
        let across = avx2!(match dx {
            ..=-3 => _mm256_alignr_epi8::<6>(swapped, self.0),
            -2 => _mm256_alignr_epi8::<4>(swapped, self.0),
            -1 => _mm256_alignr_epi8::<2>(swapped, self.0),
            0 => self.0,
            1 => _mm256_alignr_epi8::<14>(self.0, swapped),
            2 => _mm256_alignr_epi8::<12>(self.0, swapped),
            3.. => _mm256_alignr_epi8::<10>(self.0, swapped),
        });
        let rows = avx2!(_mm_cvtsi32_si128(dy.abs().into()));
        Self(avx2!(if dy > 0 {
            _mm256_srl_epi16(across, rows)
        } else {
            _mm256_sll_epi16(across, rows)
        }))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let [first, second, last, _] = self.words();
        first.count_ones() + second.count_ones() + last.count_ones()
    }
}
