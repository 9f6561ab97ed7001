//! A flood fill that shifts, drops and rotates all of a piece's positions at once.

use super::plane::Plane;
use crate::{COLUMNS, Kicks, Orientation, Piece, Rotation};

/// A loop that is certain to be unrolled, so that with a known piece every shift is a constant.
macro_rules! unrolled {
    (for $name:pat in [$($value:expr),+] $body:block) => {
        $({
            let $name = $value;
            $body
        })+
    };
}
#[cfg(target_arch = "x86_64")]
pub(super) use unrolled;

/// The positions from which the fill begins.
pub(super) enum Start<P> {
    /// The top row in every orientation, which is right only for a low stack.
    Above,
    /// The spawn position `at`. The cells of `ceiling` count as filled.
    North { at: P, ceiling: P },
}

/// The positions that a piece can reach, by orientation.
pub(super) struct Reach<P> {
    /// The positions on the ground. Where two orientations have the same shape, the first has the
    /// positions of both and the second has none.
    pub(super) resting: [P; 4],
    /// The positions on the ground or in the air. This is complete only after an exhaustive fill.
    pub(super) anywhere: [P; 4],
}

impl<P: Plane> Reach<P> {
    #[inline(always)]
    pub(super) fn count(&self) -> u64 {
        let [north, east, south, west] = self.resting;
        (north.count() + east.count() + south.count() + west.count()).into()
    }
}

struct Flood<P> {
    piece: Piece,
    free: [P; 4],
    reached: [P; 4],
}

/// Finds the reachable positions. Unless `is_exhaustive` is set, it stops as soon as no position on
/// the ground is left to find.
#[inline(always)]
pub(super) fn flood<P: Plane>(
    filled: P,
    piece: Piece,
    kicks: Kicks,
    start: Start<P>,
    is_exhaustive: bool,
) -> Reach<P> {
    let mut flood = Flood::new(filled, piece, start);
    flood.slide();
    flood.slide();
    while !flood.unreached(is_exhaustive).is_empty() {
        let before = flood.reached;
        if piece != Piece::O {
            flood.rotate(kicks);
        }
        flood.slide();
        let mut newly_reached = P::columns(0);
        unrolled!(for facing in [0, 1, 2, 3] {
            newly_reached = newly_reached.or(flood.reached[facing].without(before[facing]));
        });
        if newly_reached.is_empty() {
            break;
        }
    }
    let mut resting = [P::columns(0); 4];
    unrolled!(for facing in [0, 1, 2, 3] {
        if facing < piece.shapes() {
            resting[facing] = flood.resting_places(facing).and(flood.reached_in_shape(facing));
        }
    });
    Reach { resting, anywhere: flood.reached }
}

impl<P: Plane> Flood<P> {
    #[inline(always)]
    fn new(filled: P, piece: Piece, start: Start<P>) -> Self {
        let none = P::columns(0);
        let (filled, seeds) = match start {
            Start::Above => (filled, [P::top_row(); 4]),
            Start::North { at, ceiling } => (filled.or(ceiling), [at, none, none, none]),
        };
        let (mut free, mut reached) = ([none; 4], [none; 4]);
        unrolled!(for facing in [0, 1, 2, 3] {
            let shape = piece.shape(Orientation::ALL[facing]);
            free[facing] = P::columns(COLUMNS as i8 + 1 - shape.width);
            unrolled!(for cell in [0, 1, 2, 3] {
                let (x, y) = shape.cells[cell];
                free[facing] = free[facing].without(filled.moved(-x, -y));
            });
            reached[facing] = seeds[facing].and(free[facing]).dropped(free[facing]);
        });
        Self { piece, free, reached }
    }

    /// Moves every reached position one column either way, and then down.
    #[inline(always)]
    fn slide(&mut self) {
        unrolled!(for facing in [0, 1, 2, 3] {
            let (reached, free) = (self.reached[facing], self.free[facing]);
            let beside = reached.moved(-1, 0).or(reached.moved(1, 0));
            self.reached[facing] = reached.or(beside.and(free)).dropped(free);
        });
    }

    #[inline(always)]
    fn rotate(&mut self, kicks: Kicks) {
        unrolled!(for to in [0, 1, 2, 3] {
            // Usually only one orientation has positions left to reach.
            if !self.free[to].without(self.reached[to]).is_empty() {
                // Without this, the compiler computes every rotation's shifts before the fill's
                // loop.
                let free = std::hint::black_box(self.free[to]);
                unrolled!(for (rotation, back) in [
                    (Rotation::Clockwise, Rotation::Anticlockwise),
                    (Rotation::Anticlockwise, Rotation::Clockwise)
                ] {
                    self.rotate_from(back.apply(Orientation::ALL[to]), rotation, kicks, free);
                });
            }
        });
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn rotate_from(&mut self, from: Orientation, rotation: Rotation, kicks: Kicks, free: P) {
        let to = rotation.apply(from) as usize;
        // Each position takes the first test that fits, and no later one.
        let (mut untried, mut tried) = (self.reached[from as usize], P::columns(0));
        unrolled!(for test in [0, 1, 2, 3, 4] {
            let (dx, dy) = kicks.corner_offset(self.piece, from, rotation, test);
            tried = tried.or(untried.moved(dx, dy));
            untried = untried.without(free.moved(-dx, -dy));
            _ = untried;
        });
        self.reached[to] = self.reached[to].or(tried.and(free));
    }

    #[inline(always)]
    fn resting_places(&self, facing: usize) -> P {
        self.free[facing].without(self.free[facing].moved(0, 1))
    }

    #[inline(always)]
    fn reached_in_shape(&self, facing: usize) -> P {
        let twin = if self.piece.shapes() == 2 { facing ^ 2 } else { facing };
        self.reached[facing].or(self.reached[twin])
    }

    /// Returns the wanted positions that have not been reached yet.
    #[inline(always)]
    fn unreached(&self, is_exhaustive: bool) -> P {
        let mut left = P::columns(0);
        unrolled!(for facing in [0, 1, 2, 3] {
            if facing < self.piece.shapes() {
                let wanted =
                    if is_exhaustive { self.free[facing] } else { self.resting_places(facing) };
                left = left.or(wanted.without(self.reached_in_shape(facing)));
            }
        });
        left
    }
}
