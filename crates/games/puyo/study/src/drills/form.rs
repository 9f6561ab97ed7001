//! Building a standard form from one of the numbered deals.

use std::{cmp::Reverse, collections::HashSet};

use asobiba_core::Rng;
use asobiba_puyo::{COLUMNS, Cell, Diagram, Field, Move, Placement, Spot, numbered_deal};
use asobiba_review::{Attempt, Error, Solution};

use super::DrillGoal;
use crate::{
    Puzzle,
    exercises::{AnyGoal, Play, Problem},
    solver::{RULE_SET, placements},
};

/// Each form's rows from the top, against the left wall. Equal letters are one colour, and letters
/// that follow each other in the alphabet are different ones.
pub(super) const FORMS: [(&str, &str); 3] =
    [("gtr", "AB. AAB BB."), ("stairs", "BC. ABC ABC ABC"), ("sandwich", "B.. AC. AB. ABC BCC")];
/// The player has this many pairs more than the search needed, which knew them all in advance.
const SPARE_PAIRS: usize = 6;
const MAX_PAIRS: usize = 10;
const BEAM_WIDTH: usize = 150;

/// A form against one wall: each cell, with its letter's number.
pub(super) struct Form(pub(super) Vec<(Spot, usize)>);

impl Form {
    pub(super) fn new(rows: &str, is_mirrored: bool) -> Self {
        let cells = (0..).zip(rows.split(' ').rev()).flat_map(|(row, letters)| {
            let lettered = (0..).zip(letters.bytes()).filter(|&(_, letter)| letter != b'.');
            lettered.map(move |(column, letter)| {
                let column = if is_mirrored { COLUMNS - 1 - column } else { column };
                (Spot { column, row }, usize::from(letter - b'A'))
            })
        });
        Self(cells.collect())
    }

    /// Returns how many of its cells are still empty, or `None` if a puyo is in the way.
    fn missing(&self, field: &Field) -> Option<usize> {
        let (mut colours, mut missing) = ([None; 3], 0);
        for &(spot, letter) in &self.0 {
            match field.get(spot) {
                Cell::Empty => missing += 1,
                Cell::Puyo(colour) if *colours[letter].get_or_insert(colour) == colour => {}
                _ => return None,
            }
        }
        colours.windows(2).all(|two| two[0].is_none() || two[0] != two[1]).then_some(missing)
    }
}

/// Its text is the form's name, a colon, and the code of a diagram with the pairs.
pub(super) struct Building {
    name: &'static str,
    forms: [Form; 2],
    puzzle: Puzzle,
}

impl Building {
    fn new(name: &str, puzzle: Puzzle) -> Result<Self, Error> {
        let (name, rows) =
            FORMS.into_iter().find(|(known, _)| *known == name).ok_or(Error::NoSuchDrill)?;
        Ok(Self {
            name,
            forms: [false, true].map(|is_mirrored| Form::new(rows, is_mirrored)),
            puzzle,
        })
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let (name, code) = text.split_once(':').ok_or(Error::InvalidPosition)?;
        Self::new(name, Puzzle::read_playable(code)?)
    }

    pub(super) fn deal(name: &str, rng: &mut Rng) -> Result<String, Error> {
        loop {
            let pairs = numbered_deal(rng.below(1 << 16) as u16);
            let diagram = |count: usize, script: &[Placement]| Diagram {
                moves: (0..count)
                    .map(|at| Move::Pair(pairs[at], script.get(at).copied()))
                    .collect(),
                ..Diagram::default()
            };
            if let Some(script) = Self::new(name, Puzzle(diagram(MAX_PAIRS, &[])))?.search(&[]) {
                return Ok(format!(
                    "form:{name}:{}",
                    diagram(script.len() + SPARE_PAIRS, &script).code()
                ));
            }
        }
    }

    fn missing(&self, field: &Field) -> Option<usize> {
        self.forms.iter().filter_map(|form| form.missing(field)).min()
    }

    /// Returns the field after each placement.
    fn fields(&self, made: &[Placement]) -> impl Iterator<Item = Field> {
        self.puzzle.pairs().zip(made).scan(Field::default(), |field, (pair, &placement)| {
            field.place(pair, placement);
            field.simulate(RULE_SET);
            Some(*field)
        })
    }

    fn is_built(&self, made: &[Placement]) -> bool {
        self.fields(made).any(|field| self.missing(&field) == Some(0))
    }

    /// A beam search for the form that keeps the field low and joins what it puts aside.
    fn search(&self, made: &[Placement]) -> Option<Vec<Placement>> {
        let mut beam = vec![(self.fields(made).last().unwrap_or_default(), Vec::new())];
        for pair in self.puzzle.pairs().skip(made.len()) {
            let (mut children, mut seen) = (Vec::new(), HashSet::new());
            for (parent, (field, _)) in beam.iter().enumerate() {
                for placement in placements(field, pair) {
                    let mut after = *field;
                    after.place(pair, placement);
                    let is_quiet = after.simulate(RULE_SET).links == 0 && !after.is_topped_out();
                    if let Some(missing) =
                        self.missing(&after).filter(|_| is_quiet && seen.insert(after.key()))
                    {
                        let joined = after.connections(RULE_SET).degrees()[0].count();
                        children.push((
                            (missing, Reverse(joined), after.heights().into_iter().max()),
                            after,
                            parent,
                            placement,
                        ));
                    }
                }
            }
            children.sort_by_key(|&(rank, ..)| rank);
            let kept = children.iter().take(BEAM_WIDTH);
            beam = kept
                .map(|&(_, after, parent, placement)| {
                    (after, [&beam[parent].1[..], &[placement]].concat())
                })
                .collect();
            if self.missing(&beam.first()?.0) == Some(0) {
                return Some(beam.swap_remove(0).1);
            }
        }
        None
    }
}

impl Problem for Building {
    fn goal(&self) -> Option<AnyGoal> {
        Some(AnyGoal::Drill(DrillGoal::Form {
            name: self.name,
            pairs: self.puzzle.pairs().count(),
        }))
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn shows_pairs(&self) -> bool {
        false
    }

    fn attempt(&self, Play { placements: made, .. }: &Play) -> Attempt {
        let is_stuck = self
            .fields(made)
            .last()
            .is_some_and(|field| self.missing(&field).is_none() || field.is_topped_out());
        let is_over = self.is_built(made) || is_stuck || made.len() >= self.puzzle.pairs().count();
        Attempt::new(is_over.then(|| self.is_built(made)), made.len())
    }

    fn guide(&self, made: &[Placement], _: &dyn Fn() -> bool) -> Solution<Placement> {
        let scripted = Vec::from_iter(self.puzzle.script().into_iter().skip(made.len()));
        let later = if self.is_built(&[made, &scripted].concat()) {
            Some(scripted)
        } else {
            self.search(made)
        };
        later.map_or(Solution::Impossible, Solution::Found)
    }
}
