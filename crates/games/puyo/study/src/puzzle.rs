//! A Puyo puzzle: a diagram that is being played.

use asobiba_core::{Seed, Setup};
use asobiba_puyo::{
    Diagram, Field, Move, Pair, Placement, Player, PlayerOptions, Resumed, Rules, Tally,
};

use super::{
    play,
    solver::{SET, placements, solve},
};
use crate::{Attempt, Decision, Error, Exercise, Solution, Step, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem(pub Diagram);

/// Where some placements have led.
struct Progress {
    field: Field,
    tally: Tally,
    /// How many of the diagram's moves are made.
    made: usize,
    is_solved: bool,
}

/// The round in which a Puyo exercise is played.
pub fn setup(exercise: &Exercise, seed: Seed) -> Result<Setup<Player>, Error> {
    let (rules, field, pairs, resumed) = match exercise {
        Exercise::Puyo(code) => {
            let problem = Problem::playable(code)?;
            let queue = Vec::from_iter(problem.pairs());
            let pairs = problem.0.goal.map(|_| queue.len() as u16);
            (Rules::default(), problem.0.field, pairs, Resumed { queue, ..Resumed::default() })
        }
        Exercise::Mistake(decision) => {
            let Decision::Puyo(super::Decision { position, .. }) = &**decision else {
                return Err(Error::Game);
            };
            let (queue, all_clear, row_14) =
                (position.pairs.clone(), position.all_clear, position.row_14);
            let rules = Rules { set: position.rules, colours: position.colours };
            (
                rules,
                position.field,
                None,
                Resumed { queue, all_clear, row_14, ..Resumed::default() },
            )
        }
        Exercise::Stacker(_) => return Err(Error::Game),
    };
    Ok(Setup {
        rules,
        seats: vec![PlayerOptions { gravity: 0, field, pairs, resumed: Some(resumed) }],
        seed,
    })
}

impl Problem {
    /// One that a round can hold.
    pub(crate) fn playable(code: &str) -> Result<Self, Error> {
        let problem = Self(super::drawing::addressed(code)?);
        let Diagram { field, moves, goal } = &problem.0;
        if problem.pairs().count() < moves.len() {
            return Err(Error::GarbageMoves);
        }
        let is_unplayable = field.is_topped_out() || goal.is_some() && moves.is_empty();
        if is_unplayable { Err(Error::Position) } else { Ok(problem) }
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.0
            .moves
            .iter()
            .filter_map(|next| if let Move::Pair(pair, _) = *next { Some(pair) } else { None })
    }

    pub(crate) fn brief(&self) -> (Task, Vec<String>) {
        let pairs = self.pairs().map(String::from).collect();
        self.0.goal.map_or((Task::Free, Vec::new()), |goal| (Task::Puyo(goal), pairs))
    }

    /// Stops once the goal is met.
    fn follow(&self, placements: &[Placement]) -> Progress {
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
                        .is_some_and(|goal| goal.run(&mut now.field, SET, &mut now.tally));
                }
            }
            now.made += 1;
        }
        now
    }

    pub fn assess(&self, placements: &[Placement]) -> Attempt {
        let Progress { field, made, is_solved, .. } = self.follow(placements);
        let is_over = is_solved || made == self.0.moves.len() || field.is_topped_out();
        Attempt {
            is_solved: (is_over && self.0.goal.is_some()).then_some(is_solved),
            placed: placements.len(),
            verdict: None,
        }
    }

    /// Its own placements, as far as they go.
    pub fn script(&self) -> Vec<Placement> {
        let placement =
            |next: &Move| if let Move::Pair(_, placement) = *next { Some(placement) } else { None };
        self.0.moves.iter().filter_map(placement).map_while(|placement| placement).collect()
    }

    /// One of the shortest ways on, after those placements.
    pub fn solve(&self, after: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Placement> {
        let Progress { field, tally, made, is_solved } = self.follow(after);
        match self.0.goal {
            Some(goal) if !is_solved => solve((field, tally), &self.0.moves[made..], goal, is_late),
            _ => Solution::Found(Vec::new()),
        }
    }

    /// Those that are worth telling apart.
    pub fn first_moves(&self) -> Vec<Placement> {
        self.pairs().next().map(|pair| placements(&self.0.field, pair)).unwrap_or_default()
    }

    /// By its script, for as long as that still works.
    pub(crate) fn guide(&self, made: &[Placement], is_late: &dyn Fn() -> bool) -> Solution<Step> {
        let scripted = Vec::from_iter(self.script().into_iter().skip(made.len()));
        let solution = match self.follow(&[made, &scripted].concat()).is_solved {
            true => Solution::Found(scripted),
            false => self.solve(made, is_late),
        };
        let (mut field, pairs) = (self.follow(made).field, self.pairs().skip(made.len()));
        solution.map(|moves| {
            pairs.zip(moves).map(|(pair, to)| play(&mut field, pair, to, SET)).collect()
        })
    }
}
