//! A Puyo puzzle: a diagram that is played toward its goal.

use asobiba_core::{Record, Seed, Setup};
use asobiba_puyo::{
    Diagram, Field, Goal, Move, Pair, Placement, Player, PlayerOptions, Resumed, Rules, Tally,
};
use asobiba_review::{Attempt, Error, Exercise, Lesson, Puzzles, Solution, Step};

use crate::{
    Decision, PuyoReview,
    drawing::read_code_or_link,
    history::first_seats_moves,
    lessons::lessons,
    play_pair,
    solver::{RULE_SET, placements, solve},
};

/// A puzzle's text is a diagram's code. The diagram's placements are one solution.
impl Puzzles for PuyoReview {
    type Game = Player;
    type Goal = Goal;

    const PUZZLES: &str = include_str!("puzzles.txt");

    fn lessons() -> Vec<Lesson> {
        lessons()
    }

    fn goal(puzzle: &str) -> Result<Option<Goal>, Error> {
        Ok(Puzzle::read_playable(puzzle)?.0.goal)
    }

    fn pieces(puzzle: &str) -> Result<Vec<String>, Error> {
        Ok(Puzzle::read_playable(puzzle)?.pairs().map(String::from).collect())
    }

    fn setup(
        exercise: &Exercise<Decision>,
        _player: &PlayerOptions,
        seed: Seed,
    ) -> Result<Setup<Player>, Error> {
        let (rules, field, pairs, resumed) = match exercise {
            Exercise::Puzzle(code) => {
                let puzzle = Puzzle::read_playable(code)?;
                let queue = Vec::from_iter(puzzle.pairs());
                let pairs = puzzle.0.goal.map(|_| queue.len() as u16);
                (Rules::default(), puzzle.0.field, pairs, Resumed { queue, ..Resumed::default() })
            }
            Exercise::Mistake(Decision { position, .. }) => {
                let rules = Rules { set: position.rules, colours: position.colours };
                let resumed = Resumed {
                    queue: position.pairs.clone(),
                    all_clear: position.all_clear,
                    row_14: position.row_14,
                    ..Resumed::default()
                };
                (rules, position.field, None, resumed)
            }
        };
        let seat = PlayerOptions { gravity: 0, field, pairs, resumed: Some(resumed) };
        Ok(Setup::new(rules, vec![seat], seed))
    }

    fn assess(puzzle: &str, play: &Record<Player>) -> Result<Attempt, Error> {
        Ok(Puzzle::read_playable(puzzle)?.assess(&first_seats_moves(play)))
    }

    fn guide(
        puzzle: &str,
        play: &Record<Player>,
        is_late: &dyn Fn() -> bool,
    ) -> Result<Solution<Step>, Error> {
        Ok(Puzzle::read_playable(puzzle)?.guide(&first_seats_moves(play), is_late))
    }
}

/// A diagram that is played toward its goal.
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
    fn read_playable(code: &str) -> Result<Self, Error> {
        let puzzle = Self(read_code_or_link(code).map_err(Error::translatable)?);
        let Diagram { field, moves, goal } = &puzzle.0;
        if puzzle.pairs().count() < moves.len() {
            let english = "garbage falls between its pairs, which only the simulator can do";
            return Err(Error::message(english));
        }
        let is_unplayable = field.is_topped_out() || goal.is_some() && moves.is_empty();
        if is_unplayable { Err(Error::InvalidPosition) } else { Ok(puzzle) }
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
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

    fn assess(&self, placements: &[Placement]) -> Attempt {
        let Progress { field, made, is_solved, .. } = self.progress_after(placements);
        let is_over = is_solved || made == self.0.moves.len() || field.is_topped_out();
        Attempt {
            is_solved: (is_over && self.0.goal.is_some()).then_some(is_solved),
            placed: placements.len(),
            verdict: None,
        }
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

    /// Follows the script while that still solves the puzzle, and otherwise searches.
    fn guide(&self, made: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        let scripted = Vec::from_iter(self.script().into_iter().skip(made.len()));
        let solution = match self.progress_after(&[made, &scripted].concat()).is_solved {
            true => Solution::Found(scripted),
            false => self.solve(made, is_late),
        };
        let (mut field, pairs) = (self.progress_after(made).field, self.pairs().skip(made.len()));
        solution.map(|moves| {
            pairs.zip(moves).map(|(pair, to)| play_pair(&mut field, pair, to, RULE_SET)).collect()
        })
    }
}
