//! The flood fill over all of a piece's positions at once.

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

pub(super) enum Start<P> {
    /// Everywhere above a low stack.
    Sky,
    North {
        at: P,
        ceiling: P,
    },
}

/// Both are by orientation.
pub(super) struct Reach<P> {
    /// Where two orientations have one shape, the first has the places of both, and the second none.
    pub(super) resting: [P; 4],
    /// Complete only after a thorough flood.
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

/// Unless it `is_thorough`, it stops as soon as no resting place is left to find.
#[inline(always)]
pub(super) fn flood<P: Plane>(
    filled: P,
    piece: Piece,
    kicks: Kicks,
    start: Start<P>,
    is_thorough: bool,
) -> Reach<P> {
    let mut flood = Flood::new(filled, piece, start);
    flood.slide();
    flood.slide();
    while !flood.unreached(is_thorough).is_empty() {
        let before = flood.reached;
        if piece != Piece::O {
            flood.turn(kicks);
        }
        flood.slide();
        let mut news = P::columns(0);
        unrolled!(for facing in [0, 1, 2, 3] {
            news = news.or(flood.reached[facing].without(before[facing]));
        });
        if news.is_empty() {
            break;
        }
    }
    let mut resting = [P::columns(0); 4];
    unrolled!(for facing in [0, 1, 2, 3] {
        if facing < piece.shapes() {
            resting[facing] = flood.ground(facing).and(flood.reached_in_shape(facing));
        }
    });
    Reach { resting, anywhere: flood.reached }
}

impl<P: Plane> Flood<P> {
    #[inline(always)]
    fn new(filled: P, piece: Piece, start: Start<P>) -> Self {
        let none = P::columns(0);
        let (filled, seeds) = match start {
            Start::Sky => (filled, [P::top_row(); 4]),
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

    /// One column either way, and then down.
    #[inline(always)]
    fn slide(&mut self) {
        unrolled!(for facing in [0, 1, 2, 3] {
            let (reached, free) = (self.reached[facing], self.free[facing]);
            let beside = reached.moved(-1, 0).or(reached.moved(1, 0));
            self.reached[facing] = reached.or(beside.and(free)).dropped(free);
        });
    }

    #[inline(always)]
    fn turn(&mut self, kicks: Kicks) {
        unrolled!(for to in [0, 1, 2, 3] {
            // Mostly only one orientation has places left.
            if !self.free[to].without(self.reached[to]).is_empty() {
                // Or the compiler would make every turn's shifts before the flood's loop.
                let free = std::hint::black_box(self.free[to]);
                unrolled!(for (turn, back) in [
                    (Rotation::Clockwise, Rotation::Anticlockwise),
                    (Rotation::Anticlockwise, Rotation::Clockwise)
                ] {
                    self.turn_from(back.from(Orientation::ALL[to]), turn, kicks, free);
                });
            }
        });
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn turn_from(&mut self, from: Orientation, turn: Rotation, kicks: Kicks, free: P) {
        let to = turn.from(from) as usize;
        // Each position takes the first test that fits, and no later one.
        let (mut untried, mut tried) = (self.reached[from as usize], P::columns(0));
        unrolled!(for test in [0, 1, 2, 3, 4] {
            let (dx, dy) = kicks.step(self.piece, from, turn, test);
            tried = tried.or(untried.moved(dx, dy));
            untried = untried.without(free.moved(-dx, -dy));
            _ = untried;
        });
        self.reached[to] = self.reached[to].or(tried.and(free));
    }

    #[inline(always)]
    fn ground(&self, facing: usize) -> P {
        self.free[facing].without(self.free[facing].moved(0, 1))
    }

    #[inline(always)]
    fn reached_in_shape(&self, facing: usize) -> P {
        let twin = if self.piece.shapes() == 2 { facing ^ 2 } else { facing };
        self.reached[facing].or(self.reached[twin])
    }

    /// Empty once there is nothing more to find.
    #[inline(always)]
    fn unreached(&self, is_thorough: bool) -> P {
        let mut left = P::columns(0);
        unrolled!(for facing in [0, 1, 2, 3] {
            if facing < self.piece.shapes() {
                let wanted = if is_thorough { self.free[facing] } else { self.ground(facing) };
                left = left.or(wanted.without(self.reached_in_shape(facing)));
            }
        });
        left
    }
}
