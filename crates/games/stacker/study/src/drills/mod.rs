//! The stacker's drills. Each deals the text of a problem from a seed.

mod openers;
mod sequence;
mod shape;
mod survival;

use asobiba_core::{Rng, Seed, Stream};
use asobiba_review::{Drill, Error};
use asobiba_stacker::{Board, Kicks, Matrix, Piece, Position, fumen::Fumen};
use serde::Serialize;
use ts_rs::TS;

use self::{
    openers::{OPENERS, PERFECT_CLEAR_OPENER, variants},
    sequence::Sequence,
    shape::Shape,
    survival::Survival,
};
use crate::{Goal, Puzzle, exercises::Problem};

/// What a drill's task asks for, if no puzzle could.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillGoal {
    /// Put the piece in its place with the fewest presses.
    Finesse,
    /// Place the pieces as a fumen's pages do.
    Follow,
    /// Build one of a setup's variants. `spins` tells whether a T-spin then ends it.
    Build { spins: bool },
    /// Clear rows of garbage that rise at a rate a minute.
    Survive { rows: u16, rate: u16 },
}

/// The three cells that are left in the well of a four-wide, from the top.
const RESIDUALS: [&[&str]; 4] = [&["###."], &[".###"], &["#...", "##.."], &["...#", "..##"]];

pub(crate) fn list() -> Vec<Drill> {
    let openers = OPENERS.map(|(name, _)| name);
    vec![
        Drill { is_always_guided: true, ..Drill::new("finesse", "........L. ......LLL.", &[]) },
        Drill { is_taught: true, ..Drill::new("openers", OPENERS[0].1[0], &openers) },
        Drill::new("perfect", PERFECT_CLEAR_OPENER[0], &[]),
        Drill::new("fourWide", "###....### ###....### ###....### ######.###", &["6", "10", "14"]),
        Drill::new(
            "survival",
            "####.##### #######.## ##.####### #####.####",
            &["10", "20", "30", "45", "60"],
        ),
        Drill { is_taught: true, is_listed: false, ..Drill::new("fumen", "", &[]) },
    ]
}

/// Returns `None` if the text is no drill's own kind of problem.
pub(crate) fn read(text: &str) -> Option<Result<Box<dyn Problem>, Error>> {
    fn boxed(problem: impl Problem + 'static) -> Box<dyn Problem> {
        Box::new(problem)
    }
    let (kind, rest) = text.split_once(':')?;
    Some(match kind {
        "finesse" => Sequence::read(rest, true).map(boxed),
        "follow" => Sequence::read(rest, false).map(boxed),
        "build" => Shape::read(rest).map(boxed),
        "survive" => Survival::read(rest).map(boxed),
        _ => return None,
    })
}

pub(crate) fn deal(drill: &str, option: &str, seed: Seed) -> Result<String, Error> {
    let rng = &mut Rng::new(seed, Stream::SoloSetup);
    match drill {
        "finesse" => {
            let piece = rng.pick(&Piece::ALL);
            let pose = rng.pick(&Board::default().moves(piece, Kicks::Srs)).pose;
            Ok(Sequence::finesse_text(pose))
        }
        "openers" => {
            let (_, rows) =
                OPENERS.into_iter().find(|(name, _)| *name == option).ok_or(Error::NoSuchDrill)?;
            Shape::deal(variants(rows), rng)
        }
        "perfect" => {
            let board = variants(PERFECT_CLEAR_OPENER).swap_remove(rng.below(4) as usize);
            let hold = (!board.text_rows().concat().contains('I')).then_some(Piece::I);
            Ok(solvable(Goal::PerfectClear, || Position {
                board: board.clone(),
                hold,
                queue: bags(4, rng),
            }))
        }
        "fourWide" => {
            let clears: usize = option.parse().map_err(|_| Error::NoSuchDrill)?;
            let board = well(rng.pick(&RESIDUALS), clears);
            Ok(solvable(Goal::Combo, || Position {
                board: board.clone(),
                hold: None,
                queue: bags(clears + 1, rng),
            }))
        }
        "survival" => Ok(format!("survive:{option}")),
        "fumen" => {
            let fumen: Fumen = option.parse().map_err(Error::translatable)?;
            match fumen.pages.iter().any(|page| page.piece.is_some()) {
                true => Ok(format!("follow:{fumen}")),
                false => Shape::deal(fumen.pages.into_iter().map(|page| page.board).collect(), rng),
            }
        }
        _ => Err(Error::NoSuchDrill),
    }
}

/// Returns the first pieces of some shuffled bags.
fn bags(count: usize, rng: &mut Rng) -> Vec<Piece> {
    let bags = std::iter::repeat_with(|| {
        let mut bag = Piece::ALL;
        rng.shuffle(&mut bag);
        bag
    });
    bags.flatten().take(count).collect()
}

/// Draws positions until one has a solution, and returns that puzzle's text.
fn solvable(goal: Goal, mut draw: impl FnMut() -> Position) -> String {
    loop {
        let mut puzzle = Puzzle { goal, start: draw(), script: Vec::new() };
        if let Some(moves) = puzzle.solve(&[], &|| false).moves() {
            puzzle.script = moves.iter().map(|step| step.pose).collect();
            return puzzle.to_string();
        }
    }
}

/// Returns a well that is four columns wide, with enough rows for that many clears.
fn well(residual: &[&str], clears: usize) -> Matrix {
    let middles =
        std::iter::repeat_n("....", clears + 2 - residual.len()).chain(residual.iter().copied());
    Vec::from_iter(middles.map(|middle| format!("###{middle}###")))
        .try_into()
        .expect("each row has ten cells")
}
