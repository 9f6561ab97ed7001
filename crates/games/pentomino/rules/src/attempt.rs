//! A person's work on a puzzle, with all that they did and when.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Placement, Puzzle, RULES_VERSION};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// A piece that is on the board moves.
    Place(Placement),
    Lift(usize),
    Clear,
    Undo,
    Redo,
    /// The solver was asked. It cannot be undone.
    Help,
}

/// One step to undo.
#[derive(Clone)]
struct Change {
    lifted: Vec<Placement>,
    placed: Vec<Placement>,
}

#[derive(Clone)]
pub struct Attempt {
    puzzle: Puzzle,
    rules_version: u16,
    placed: Vec<Placement>,
    done: Vec<Change>,
    undone: Vec<Change>,
    is_assisted: bool,
    /// Each with the milliseconds played before it.
    log: Vec<(u32, Action)>,
}

impl Attempt {
    /// Starts an attempt under the newest rules.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_rules_version(puzzle, RULES_VERSION)
    }

    /// Starts an attempt under the version of the rules that a record names.
    pub fn with_rules_version(puzzle: Puzzle, rules_version: u16) -> Self {
        let (placed, done, undone, log) = Default::default();
        Self { puzzle, rules_version, placed, done, undone, is_assisted: false, log }
    }

    /// Returns the version of the rules that it is played under.
    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The loose pieces on the board, the latest last.
    pub fn placed(&self) -> &[Placement] {
        &self.placed
    }

    pub fn log(&self) -> &[(u32, Action)] {
        &self.log
    }

    /// Up to the last act.
    pub fn millis(&self) -> u32 {
        self.log.last().map_or(0, |&(millis, _)| millis)
    }

    pub fn is_solved(&self) -> bool {
        self.placed.len() == self.puzzle.loose_pieces().count() && self.puzzle.check_area().is_ok()
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A refused act changes nothing.
    pub fn act(&mut self, millis: u32, act: Action) -> Result<(), Error> {
        if millis < self.millis() {
            return Err(Error::Time);
        }
        let own =
            |piece| Vec::from_iter(self.placed.iter().copied().filter(|one| one.piece == piece));
        match act {
            Action::Place(placement) => {
                self.puzzle.check(placement, &self.placed)?;
                self.begin(Change { lifted: own(placement.piece), placed: vec![placement] })?;
            }
            Action::Lift(piece) => self.begin(Change { lifted: own(piece), placed: Vec::new() })?,
            Action::Clear => {
                self.begin(Change { lifted: self.placed.clone(), placed: Vec::new() })?
            }
            Action::Undo => {
                let change = self.done.pop().ok_or(Error::NothingToDo)?;
                self.swap(&change.placed, &change.lifted);
                self.undone.push(change);
            }
            Action::Redo => {
                let change = self.undone.pop().ok_or(Error::NothingToDo)?;
                self.swap(&change.lifted, &change.placed);
                self.done.push(change);
            }
            Action::Help => self.is_assisted = true,
        }
        self.log.push((millis, act));
        Ok(())
    }

    fn begin(&mut self, change: Change) -> Result<(), Error> {
        if change.lifted == change.placed {
            return Err(Error::NothingToDo);
        }
        self.swap(&change.lifted, &change.placed);
        self.undone.clear();
        self.done.push(change);
        Ok(())
    }

    fn swap(&mut self, away: &[Placement], onto: &[Placement]) {
        self.placed.retain(|placement| !away.contains(placement));
        self.placed.extend(onto);
    }
}
