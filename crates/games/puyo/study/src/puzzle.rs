//! A Puyo puzzle: a diagram that is played toward its goal.

use asobiba_puyo::{Diagram, Field, Move, Pair, Placement, Tally};
use asobiba_review::{Attempt, Error, Solution};

use crate::{
    Drawing,
    exercises::{AnyGoal, Play, Problem},
    solver::{RULE_SET, placements, solve},
};

/// A diagram that is played toward its goal. Its text is the diagram's code, whose placements are
/// one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(pub Diagram);

/// The state of a puzzle after some placements.
struct Progress {
    field: Field,
    tally: Tally,
    /// How many of the diagram's moves are made.
    made: usize,
    is_solved: bool,
}

impl Puzzle {
    /// Reads a puzzle, and checks that it can be played as a round.
    pub(crate) fn read_playable(code: &str) -> Result<Self, Error> {
        let puzzle = Self(
            Drawing::from_code(code)
                .and_then(|drawing| drawing.diagram())
                .map_err(Error::translatable)?,
        );
        let Diagram { field, moves, goal } = &puzzle.0;
        if puzzle.pairs().count() < moves.len() {
            let english = "garbage falls between its pairs, which only the simulator can do";
            return Err(Error::message(english));
        }
        let is_unplayable = field.is_topped_out() || goal.is_some() && moves.is_empty();
        if is_unplayable { Err(Error::InvalidPosition) } else { Ok(puzzle) }
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.0
            .moves
            .iter()
            .filter_map(|next| if let Move::Pair(pair, _) = *next { Some(pair) } else { None })
    }

    /// Plays the placements, and stops once the goal is met.
    fn progress_after(&self, placements: &[Placement]) -> Progress {
        let mut now =
            Progress { field: self.0.field, tally: Tally::default(), made: 0, is_solved: false };
        let mut placements = placements.iter();
        for &next in &self.0.moves {
            match next {
                Move::Garbage(amounts) => now.field.drop_columns(amounts),
                Move::Pair(pair, _) => {
                    let Some(&placement) = placements.next().filter(|_| !now.is_solved) else {
                        break;
                    };
                    now.field.place(pair, placement);
                    now.is_solved = self
                        .0
                        .goal
                        .is_some_and(|goal| goal.run(&mut now.field, RULE_SET, &mut now.tally));
                }
            }
            now.made += 1;
        }
        now
    }

    /// Returns the diagram's own placements, up to the first pair that has none.
    pub fn script(&self) -> Vec<Placement> {
        let placement =
            |next: &Move| if let Move::Pair(_, placement) = *next { Some(placement) } else { None };
        self.0.moves.iter().filter_map(placement).map_while(|placement| placement).collect()
    }

    /// Finds one of the shortest solutions that continue those placements.
    pub fn solve(&self, after: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Placement> {
        let Progress { field, tally, made, is_solved } = self.progress_after(after);
        match self.0.goal {
            Some(goal) if !is_solved => solve((field, tally), &self.0.moves[made..], goal, is_late),
            _ => Solution::Found(Vec::new()),
        }
    }

    /// Returns the distinct placements of the first pair.
    pub fn first_moves(&self) -> Vec<Placement> {
        self.pairs().next().map(|pair| placements(&self.0.field, pair)).unwrap_or_default()
    }
}

impl Problem for Puzzle {
    fn goal(&self) -> Option<AnyGoal> {
        self.0.goal.map(AnyGoal::Puzzle)
    }

    fn puzzle(&self) -> &Puzzle {
        self
    }

    fn attempt(&self, Play { placements, .. }: &Play) -> Attempt {
        let Progress { field, made, is_solved, .. } = self.progress_after(placements);
        let is_over = is_solved || made == self.0.moves.len() || field.is_topped_out();
        Attempt::new((is_over && self.0.goal.is_some()).then_some(is_solved), placements.len())
    }

    /// Follows the script while that still solves the puzzle, and otherwise searches.
    fn guide(&self, made: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Placement> {
        let scripted = Vec::from_iter(self.script().into_iter().skip(made.len()));
        match self.progress_after(&[made, &scripted].concat()).is_solved {
            true => Solution::Found(scripted),
            false => self.solve(made, is_late),
        }
    }
}
