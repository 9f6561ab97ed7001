//! Placing pieces one after another, as a fumen's pages do.

use asobiba_review::{Attempt, Error, GameJson, Solution, Step};
use asobiba_stacker::{
    Move, Pose, Position, Spin, finesse,
    fumen::{EditorPage, Fumen},
};

use super::DrillGoal;
use crate::exercises::{AnyGoal, Play, Problem, steps};

/// A longer fumen is followed this far.
const MAX_PIECES: usize = 100;

/// Its text is the fumen.
pub(super) struct Sequence {
    start: Position,
    poses: Vec<Pose>,
    judges_finesse: bool,
}

impl Sequence {
    pub(super) fn finesse_text(pose: Pose) -> String {
        let page = EditorPage { piece: Some(pose), ..EditorPage::default() };
        format!("finesse:{}", Fumen::of_editor_pages(&[page]))
    }

    /// Reads from the first page with a piece, for as long as each page follows from the last.
    pub(super) fn read(text: &str, judges_finesse: bool) -> Result<Self, Error> {
        let fumen: Fumen = text.parse().map_err(Error::translatable)?;
        let placed = fumen.pages.iter().filter_map(|page| Some((&page.board, page.piece?)));
        let board = placed.clone().next().ok_or(Error::InvalidPosition)?.0.clone();
        let mut now = board.clone();
        let following = placed.take(MAX_PIECES).map_while(|(drawn, pose)| {
            let follows = drawn.board() == now.board()
                && now.board().fits(pose)
                && pose.dropped(now.board()) == pose;
            now = now.after(pose);
            follows.then_some(pose)
        });
        let poses = Vec::from_iter(following);
        let queue = Vec::from_iter(poses.iter().map(|pose| pose.piece));
        if queue.is_empty() {
            return Err(Error::InvalidPosition);
        }
        Ok(Self { start: Position { board, hold: None, queue }, poses, judges_finesse })
    }

    fn is_followed(&self, moves: &[Move]) -> bool {
        moves.iter().zip(&self.poses).all(|(step, pose)| step.pose.cells() == pose.cells())
    }
}

impl Problem for Sequence {
    fn goal(&self) -> AnyGoal {
        AnyGoal::Drill(if self.judges_finesse { DrillGoal::Finesse } else { DrillGoal::Follow })
    }

    fn start(&self) -> Position {
        self.start.clone()
    }

    /// A miss in finesse is remarked on with the right presses.
    fn attempt(&self, Play { moves, faults, .. }: &Play) -> Attempt {
        let is_right = self.is_followed(moves) && (faults.is_empty() || !self.judges_finesse);
        let is_over = !is_right || moves.len() >= self.poses.len();
        let missed = self
            .poses
            .get(moves.len().wrapping_sub(1))
            .filter(|_| self.judges_finesse && !is_right);
        let remark = missed.map(|&pose| GameJson::new(&finesse(pose)));
        Attempt { remark, ..Attempt::new(is_over.then_some(is_right), moves.len()) }
    }

    fn guide(&self, made: &[Move], _: &dyn Fn() -> bool) -> Solution<Step> {
        if !self.is_followed(made) {
            return Solution::Impossible;
        }
        let later = self.poses.iter().skip(made.len()).map(|&pose| Move { pose, spin: Spin::None });
        Solution::Found(steps(&self.start.board, made, &Vec::from_iter(later)))
    }
}
