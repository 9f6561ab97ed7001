//! Building a setup from a bag, in any order and as any of its variants.

use asobiba_core::Rng;
use asobiba_review::{
    Attempt, Error, Solution, Step,
    solver::{Deadline, OutOfTime, first_found},
};
use asobiba_stacker::{
    Board, Cell, Kicks, Matrix, Move, Piece, Position, Row, Spin,
    fumen::{EditorPage, Fumen},
};

use super::{DrillGoal, bags};
use crate::{
    exercises::{AnyGoal, Play, Problem, steps},
    puzzle::without,
};

const MAX_VARIANTS: usize = 24;
const MAX_PIECES: usize = 16;
/// This many queues are tried before a setup is taken to be impossible. The first half begin with
/// a bag, and the rest anywhere in one.
const TRIES: u32 = 600;

/// Its text is the queue, a colon, and a fumen with a page for each variant. Grey cells are there
/// from the start, and coloured ones are to be built.
pub(super) struct Shape {
    queue: Vec<Piece>,
    variants: Vec<Variant>,
}

/// A variant that is partly built.
#[derive(Clone)]
struct Variant {
    board: Board,
    /// The piece that each cell still needs, in the rows that have not been cleared.
    wanted: Vec<Row>,
    /// Whether a T-spin that clears lines must follow the last of those.
    ends_with_spin: bool,
}

fn only(board: &Matrix, keep: fn(Cell) -> bool) -> Matrix {
    let filter = |row: &Row| row.map(|cell| if keep(cell) { cell } else { Cell::Empty });
    Matrix::from_rows(board.rows().iter().map(filter).collect())
}

fn grey(board: &Matrix) -> Matrix {
    only(board, |cell| cell == Cell::Garbage)
}

fn is_spin_clear(mut board: Board, step: Move) -> bool {
    step.spin == Spin::Full && board.place(step.pose) != 0
}

impl Variant {
    fn new(target: &Matrix) -> Self {
        let wanted = only(target, |cell| cell != Cell::Garbage).rows().to_vec();
        let has_t = wanted.as_flattened().contains(&Cell::Tile(Piece::T));
        let built = *target.board();
        let has_slot =
            built.moves(Piece::T, Kicks::Srs).into_iter().any(|step| is_spin_clear(built, step));
        Self { board: *grey(target).board(), wanted, ends_with_spin: has_slot && !has_t }
    }

    fn cells_left(&self) -> usize {
        self.wanted.as_flattened().iter().filter(|&&cell| cell != Cell::Empty).count()
    }

    fn pieces_left(&self) -> usize {
        self.cells_left().div_ceil(4) + usize::from(self.ends_with_spin)
    }

    /// Returns `None` if the move is no part of this variant.
    fn after(&self, step: Move) -> Option<Self> {
        let (tile, cells) = (Cell::Tile(step.pose.piece), step.pose.cells());
        let is_wanted = |(x, y): (i8, i8)| {
            self.wanted.get(y as usize).is_some_and(|row| row[x as usize] == tile)
        };
        if !cells.into_iter().all(is_wanted) {
            let ends =
                self.ends_with_spin && self.cells_left() == 0 && is_spin_clear(self.board, step);
            return ends.then(|| Self { ends_with_spin: false, ..self.clone() });
        }
        let mut after = self.clone();
        for (x, y) in cells {
            after.wanted[y as usize][x as usize] = Cell::Empty;
        }
        let (full, mut rows) = (after.board.place(step.pose), 0..);
        after.wanted.retain(|_| rows.next().is_some_and(|y| full >> y & 1 == 0));
        Some(after)
    }

    /// Returns the moves that finish it, in reverse order.
    fn finish(
        &self,
        pieces: &[Piece],
        deadline: &mut Deadline,
    ) -> Result<Option<Vec<Move>>, OutOfTime> {
        deadline.check()?;
        if self.pieces_left() == 0 {
            return Ok(Some(Vec::new()));
        }
        for step in pieces.iter().take(2).flat_map(|&piece| self.board.moves(piece, Kicks::Srs)) {
            if let Some(after) = self.after(step)
                && let Some(mut backwards) =
                    after.finish(&without(pieces, step.pose.piece), deadline)?
            {
                backwards.push(step);
                return Ok(Some(backwards));
            }
        }
        Ok(None)
    }
}

/// Keeps the boards that have something to build on the first such board's grey cells.
fn usable(mut boards: Vec<Matrix>) -> Result<Vec<Matrix>, Error> {
    boards.retain(|board| (1..=MAX_PIECES).contains(&Variant::new(board).cells_left().div_ceil(4)));
    let start = grey(boards.first().ok_or(Error::NothingToBuild)?);
    Ok(boards.into_iter().filter(|board| grey(board) == start).take(MAX_VARIANTS).collect())
}

impl Shape {
    /// Returns the text of a task whose queue can build one of the boards.
    pub(super) fn deal(boards: Vec<Matrix>, rng: &mut Rng) -> Result<String, Error> {
        let boards = usable(boards)?;
        let mut shape =
            Self { queue: Vec::new(), variants: boards.iter().map(Variant::new).collect() };
        let most = shape.variants.iter().map(Variant::pieces_left).max().unwrap_or(0);
        // A setup of less than whole bags has one more piece, for the hold.
        let count = most + usize::from(!most.is_multiple_of(Piece::ALL.len()));
        for tries in 0..TRIES {
            let skipped = if tries < TRIES / 2 { 0 } else { rng.below(7) as usize };
            shape.queue = bags(skipped + count, rng).split_off(skipped);
            if shape.solve(&[], &|| false).moves().is_some() {
                let page = |board| EditorPage {
                    position: Position { board, ..Position::default() },
                    floats: true,
                    ..EditorPage::default()
                };
                let fumen = Fumen::of_editor_pages(&Vec::from_iter(boards.into_iter().map(page)));
                return Ok(format!(
                    "build:{}:{fumen}",
                    String::from_iter(shape.queue.iter().map(|piece| piece.letter()))
                ));
            }
        }
        Err(Error::NothingToBuild)
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let (queue, fumen) = text.split_once(':').ok_or(Error::InvalidPosition)?;
        let queue = Piece::queue(queue).ok().filter(|queue| !queue.is_empty());
        let fumen: Fumen = fumen.parse().map_err(Error::translatable)?;
        let boards = usable(fumen.pages.into_iter().map(|page| page.board).collect())?;
        Ok(Self {
            queue: queue.ok_or(Error::InvalidPosition)?,
            variants: boards.iter().map(Variant::new).collect(),
        })
    }

    /// Returns the variants that those moves are a part of.
    fn begun(&self, moves: &[Move]) -> impl Iterator<Item = Variant> {
        let follow = |start: &Variant| {
            // What is played after the end takes nothing away.
            moves.iter().try_fold(start.clone(), |now, &step| {
                if now.pieces_left() == 0 { Some(now) } else { now.after(step) }
            })
        };
        self.variants.iter().filter_map(follow)
    }

    fn solve(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Move> {
        let pieces =
            made.iter().fold(self.queue.clone(), |pieces, step| without(&pieces, step.pose.piece));
        let deadline = &mut Deadline::new(is_late);
        first_found(self.begun(made).map(|variant| variant.finish(&pieces, deadline)))
    }
}

impl Problem for Shape {
    fn goal(&self) -> AnyGoal {
        AnyGoal::Drill(DrillGoal::Build {
            spins: self.variants.iter().all(|one| one.ends_with_spin),
        })
    }

    fn start(&self) -> Position {
        let (board, height) = (self.variants[0].board, self.variants[0].board.height() as i8);
        let row = |y| {
            std::array::from_fn(|x| {
                if board.is_free((x as i8, y)) { Cell::Empty } else { Cell::Garbage }
            })
        };
        Position {
            board: Matrix::from_rows((0..height).map(row).collect()),
            hold: None,
            queue: self.queue.clone(),
        }
    }

    fn attempt(&self, Play { moves, .. }: &Play) -> Attempt {
        let fewest_left = self.begun(moves).map(|variant| variant.pieces_left()).min();
        let is_over = fewest_left.is_none_or(|left| left == 0) || moves.len() >= self.queue.len();
        Attempt::new(is_over.then_some(fewest_left == Some(0)), moves.len())
    }

    fn guide(&self, made: &[Move], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        self.solve(made, is_late).map(|later| steps(&self.start().board, made, &later))
    }
}
