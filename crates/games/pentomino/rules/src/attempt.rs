//! A player's attempt at a puzzle, with undo and a log of every action.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Placement, Puzzle, RULES_VERSION};

/// One thing that a player does during an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Puts a piece on the board, or moves it if it is already there.
    Place(Placement),
    /// Takes the piece with this index off the board.
    Lift(usize),
    /// Takes every piece off the board, except the fixed ones.
    Clear,
    /// Reverts the last change to the board.
    Undo,
    /// Repeats the last change that was undone.
    Redo,
    /// Notes that the player used the solver. This cannot be undone.
    Help,
}

/// One step to undo.
#[derive(Clone)]
struct Change {
    lifted: Vec<Placement>,
    placed: Vec<Placement>,
}

/// A puzzle in play: the pieces on its board, the undo history, and the log that a record stores.
#[derive(Clone)]
pub struct Attempt {
    puzzle: Puzzle,
    rules_version: u16,
    placed: Vec<Placement>,
    undo_stack: Vec<Change>,
    redo_stack: Vec<Change>,
    is_assisted: bool,
    /// Each action, with the milliseconds played before it.
    log: Vec<(u32, Action)>,
}

impl Attempt {
    /// Starts an attempt under the newest rules.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_rules_version(puzzle, RULES_VERSION)
    }

    /// Starts an attempt under the version of the rules that a record names.
    pub fn with_rules_version(puzzle: Puzzle, rules_version: u16) -> Self {
        let (placed, undo_stack, redo_stack, log) = Default::default();
        Self { puzzle, rules_version, placed, undo_stack, redo_stack, is_assisted: false, log }
    }

    /// Returns the version of the rules that it is played under.
    pub fn rules_version(&self) -> u16 {
        self.rules_version
    }

    /// Returns the puzzle as it was at the start.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Returns the pieces that the player has on the board, with the most recent last.
    pub fn placed(&self) -> &[Placement] {
        &self.placed
    }

    /// Returns every accepted action in order, with the milliseconds played before it.
    pub fn log(&self) -> &[(u32, Action)] {
        &self.log
    }

    /// Returns the milliseconds played up to the last action.
    pub fn millis(&self) -> u32 {
        self.log.last().map_or(0, |&(millis, _)| millis)
    }

    /// Returns whether every piece is placed and the board is full.
    pub fn is_solved(&self) -> bool {
        self.placed.len() == self.puzzle.loose_pieces().count() && self.puzzle.check_area().is_ok()
    }

    /// Returns whether the log has an [`Action::Help`].
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Performs an action at `millis` since the start. An action that is refused changes nothing.
    pub fn act(&mut self, millis: u32, action: Action) -> Result<(), Error> {
        if millis < self.millis() {
            return Err(Error::Time);
        }
        let own =
            |piece| Vec::from_iter(self.placed.iter().copied().filter(|one| one.piece == piece));
        match action {
            Action::Place(placement) => {
                self.puzzle.check(placement, &self.placed)?;
                self.apply(Change { lifted: own(placement.piece), placed: vec![placement] })?;
            }
            Action::Lift(piece) => self.apply(Change { lifted: own(piece), placed: Vec::new() })?,
            Action::Clear => {
                self.apply(Change { lifted: self.placed.clone(), placed: Vec::new() })?
            }
            Action::Undo => {
                let change = self.undo_stack.pop().ok_or(Error::NothingToDo)?;
                self.replace(&change.placed, &change.lifted);
                self.redo_stack.push(change);
            }
            Action::Redo => {
                let change = self.redo_stack.pop().ok_or(Error::NothingToDo)?;
                self.replace(&change.lifted, &change.placed);
                self.undo_stack.push(change);
            }
            Action::Help => self.is_assisted = true,
        }
        self.log.push((millis, action));
        Ok(())
    }

    fn apply(&mut self, change: Change) -> Result<(), Error> {
        if change.lifted == change.placed {
            return Err(Error::NothingToDo);
        }
        self.replace(&change.lifted, &change.placed);
        self.redo_stack.clear();
        self.undo_stack.push(change);
        Ok(())
    }

    fn replace(&mut self, removed: &[Placement], added: &[Placement]) {
        self.placed.retain(|placement| !removed.contains(placement));
        self.placed.extend(added);
    }
}
