//! The pentomino puzzle as a [`Game`].

use asobiba_core::{FRAMES_PER_SECOND, Frame};
use asobiba_pentomino::{Attempt, NAME, RULES_VERSION, Record, daily};

use crate::{
    DailySolve, Error, Game, Outline, Replay, ReplayScene, SeatSummary, Summary, error::parse,
    game::json,
};

pub(crate) struct Pentomino;

impl Game for Pentomino {
    fn name(&self) -> &'static str {
        NAME
    }

    fn version(&self) -> String {
        RULES_VERSION.to_string()
    }

    fn has_daily(&self) -> bool {
        true
    }

    fn open(&self, body: &str) -> Result<Box<dyn Replay>, Error> {
        let whole = parse::<Record>(body)?.replay()?;
        Ok(Box::new(Solving { shown: Attempt::new(whole.puzzle().clone()), whole }))
    }
}

struct Solving {
    whole: Attempt,
    /// As far as the last scene.
    shown: Attempt,
}

/// From 1, so that the start comes before any act.
fn frame_of(millis: u32) -> Frame {
    (u64::from(millis) * u64::from(FRAMES_PER_SECOND) / 1000) as Frame + 1
}

impl Replay for Solving {
    fn body(&self) -> String {
        json(&Record::of(&self.whole))
    }

    fn summary(&self) -> Summary {
        Summary {
            winner: None,
            by_forfeit: false,
            has_inputs: true,
            frames: frame_of(self.whole.millis()),
            seats: vec![SeatSummary { score: self.whole.placed().len() as u32, best_chain: 0 }],
        }
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        self.whole.log().iter().for_each(|&(millis, _)| outline.piece(frame_of(millis)));
        outline
    }

    fn scene(&mut self, frames: Frame, _plays: bool) -> String {
        let due = self.whole.log().partition_point(|&(millis, _)| frame_of(millis) <= frames);
        if due < self.shown.log().len() {
            self.shown = Attempt::new(self.whole.puzzle().clone());
        }
        for &(millis, act) in &self.whole.log()[self.shown.log().len()..due] {
            self.shown.act(millis, act).expect("it has been replayed before");
        }
        json(&ReplayScene::<_, ()> { views: vec![self.shown.view()], events: Vec::new() })
    }

    fn positions(&self) -> usize {
        self.whole.log().len() + 1
    }

    fn daily_solve(&self, day: u32) -> Option<DailySolve> {
        let is_it = self.whole.is_solved() && *self.whole.puzzle() == daily(day);
        is_it.then(|| DailySolve { day, is_assisted: self.whole.is_assisted() })
    }
}
