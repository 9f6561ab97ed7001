//! Puzzles on a standard form with a random tail.

use asobiba_core::Rng;
use asobiba_puyo::{
    Aim, Colour, ColumnOrder, Diagram, Field, Goal, Move, Pair, Placement, Rotation, Target,
};

use super::form::{FORMS, Form};
use crate::{Puzzle, solver::RULE_SET};

/// The pairs of a tail, of which the player places the last two.
const TAIL_PAIRS: usize = 5;
const OWN_PAIRS: usize = 2;
/// A tail adds at least this many links to its form.
const TAIL_LINKS: u8 = 2;

/// A form, the moves that add a tail to it, and the move that then fires it.
struct Tailed {
    form: Field,
    tail: Vec<(Pair, Placement)>,
    trigger: (Pair, Placement),
}

fn random_pair(rng: &mut Rng) -> Pair {
    Pair { pivot: rng.pick(&Colour::ALL[..4]), other: rng.pick(&Colour::ALL[..4]) }
}

fn with(mut field: Field, moves: &[(Pair, Placement)]) -> Field {
    moves.iter().for_each(|&(pair, placement)| _ = field.place(pair, placement));
    field
}

fn links(mut field: Field) -> u8 {
    field.simulate(RULE_SET).links
}

/// The puzzle's goal is a chain of at least that many links.
fn puzzle(field: Field, moves: impl Iterator<Item = Move>, links: u8) -> Puzzle {
    let goal = Goal { aim: Aim::Chain, target: Target::All, number: links, or_more: true };
    Puzzle(Diagram { field, moves: moves.collect(), goal: Some(goal) })
}

impl Tailed {
    /// Drops random pairs behind a GTR until they happen to make a tail.
    fn new(rng: &mut Rng) -> Self {
        let (mut colours, is_mirrored) = (Colour::ALL[..4].to_vec(), rng.chance(50));
        rng.shuffle(&mut colours);
        let column = |from_wall: u8| if is_mirrored { 5 - from_wall } else { from_wall };
        let mut form = Field::default();
        // The GTR needs a puyo under its third column.
        form.drop(column(2), colours[2]);
        for (spot, letter) in Form::new(FORMS[0].1, is_mirrored).0 {
            form.drop(spot.column, colours[letter]);
        }
        let trigger = (
            Pair { pivot: colours[0], other: colours[0] },
            Placement { column: column(0), rotation: Rotation::Up },
        );
        let is_behind =
            |to: &Placement| [to.column, to.other_column()].iter().all(|&at| column(at) >= 2);
        let behind = Vec::from_iter(Placement::all().filter(is_behind));
        let least = links(with(form, &[trigger])) + TAIL_LINKS;
        loop {
            let tail =
                Vec::from_iter((0..TAIL_PAIRS).map(|_| (random_pair(rng), rng.pick(&behind))));
            let built = with(form, &tail);
            if links(built) == 0 && links(with(built, &[trigger])) >= least {
                return Self { form, tail, trigger };
            }
        }
    }

    fn built(&self) -> Field {
        with(self.form, &self.tail)
    }

    fn links(&self) -> u8 {
        links(with(self.built(), &[self.trigger]))
    }
}

/// Draws that many pairs until some need them all for a chain of that many links.
fn needing_all(field: Field, pairs: usize, links: u8, rng: &mut Rng) -> Option<Puzzle> {
    (0..8).find_map(|_| {
        let pairs = Vec::from_iter((0..pairs).map(|_| random_pair(rng)));
        let open = puzzle(field, pairs.iter().map(|&pair| Move::Pair(pair, None)), links);
        let script =
            open.solve(&[], &|| false).moves().filter(|script| script.len() == pairs.len())?;
        Some(puzzle(
            field,
            pairs.into_iter().zip(script).map(|(pair, to)| Move::Pair(pair, Some(to))),
            links,
        ))
    })
}

/// Returns a puzzle in which the player finishes a tail, and then fires the chain.
pub(super) fn tail(rng: &mut Rng) -> Puzzle {
    loop {
        let tailed = Tailed::new(rng);
        let (given, own) = tailed.tail.split_at(TAIL_PAIRS - OWN_PAIRS);
        let moves =
            own.iter().chain([&tailed.trigger]).map(|&(pair, to)| Move::Pair(pair, Some(to)));
        let field = with(tailed.form, given);
        if links(with(field, &[own[0], tailed.trigger])) < tailed.links() {
            return puzzle(field, moves, tailed.links());
        }
    }
}

/// Returns a puzzle in which a row or more of garbage lies on a chain's trigger.
pub(super) fn buried(rng: &mut Rng) -> Puzzle {
    loop {
        let tailed = Tailed::new(rng);
        let mut field = tailed.built();
        field.drop_garbage(RULE_SET, 6 + rng.below(4), ColumnOrder::random(rng));
        if let Some(puzzle) = needing_all(field, 3, tailed.links(), rng) {
            return puzzle;
        }
    }
}

/// Returns a puzzle whose chain is ready, but takes three pairs to fire.
pub(super) fn unfired(rng: &mut Rng) -> Puzzle {
    loop {
        let tailed = Tailed::new(rng);
        if let Some(puzzle) = needing_all(tailed.built(), 3, tailed.links(), rng) {
            return puzzle;
        }
    }
}
