//! The pentomino puzzle's entry.

use asobiba_core::{FRAMES_PER_SECOND, Frame, Rng, Seed, Stream};
use asobiba_pentomino::{
    Action, Attempt, Count, Gesture, Hint, Layout, NAME, Orientation, Progress, RULES_VERSION,
    Record, Search, Setup, View, daily, random_puzzle,
};
use asobiba_review::Study;
use ts_rs::{Config, ExportError, TS};

use crate::{
    DailySolve, Error, Figures, Game, GameInfo, GameKind, Outline, Race, Replay, ReplayScene,
    SeatSummary, Summary, json,
};

pub(crate) static GAME: Game = Game {
    info: GameInfo {
        name: NAME,
        kind: GameKind::Puzzle,
        players: 1..=1,
        rules_version: RULES_VERSION,
        trials: &[],
        has_daily: true,
        snapshot_changes: 0,
        best_chain_name: None,
    },
    rooms: None,
    client: None,
    open,
    formats: &[],
    importer: None,
    links: &[],
};

pub(crate) static RACES: &[Race] = &[
    Race { name: "small", is_timed: true, deal: deal::<5> },
    Race { name: "medium", is_timed: true, deal: deal::<7> },
    Race { name: "large", is_timed: true, deal: deal::<9> },
];

pub(crate) static STUDY: Option<&Study> = None;

pub(crate) fn export_types(config: &Config) -> Result<(), ExportError> {
    let exports = [
        Action::export_all,
        asobiba_pentomino::DeadEnd::export_all,
        Hint::export_all,
        Count::export_all,
        Gesture::export_all,
        Layout::export_all,
        Orientation::export_all,
        Progress::export_all,
        Setup::export_all,
        View::export_all,
    ];
    exports.into_iter().try_for_each(|export| export(config))
}

/// Returns the link of a puzzle of that many pieces that has a solution.
fn deal<const PIECES: usize>(seed: Seed) -> String {
    let mut rng = Rng::new(seed, Stream::SoloSetup);
    loop {
        let puzzle = random_puzzle(PIECES, &mut rng);
        if Search::counting(&puzzle).finish().total > 0 {
            return puzzle.link();
        }
    }
}

fn open(body: &str) -> Result<Box<dyn Replay>, Error> {
    let whole = json::from_str::<Record>(body)?.replay()?;
    Ok(Box::new(AttemptReplay { shown: start_of(&whole), whole }))
}

struct AttemptReplay {
    whole: Attempt,
    /// The attempt as far as the last scene.
    shown: Attempt,
}

fn start_of(attempt: &Attempt) -> Attempt {
    Attempt::with_rules_version(attempt.puzzle().clone(), attempt.rules_version())
}

/// Counts from 1, so that frame 0 shows the puzzle before any action.
fn frame_of(millis: u32) -> Frame {
    (u64::from(millis) * u64::from(FRAMES_PER_SECOND) / 1000) as Frame + 1
}

impl Replay for AttemptReplay {
    fn body(&self) -> String {
        json::to_string(&Record::of(&self.whole))
    }

    fn summary(&self) -> Summary {
        Summary {
            winner: None,
            places: Vec::new(),
            by_forfeit: false,
            has_inputs: true,
            frames: frame_of(self.whole.millis()),
            seats: vec![SeatSummary {
                game: GAME.info.name,
                team: None,
                score: self.whole.placed().len() as u32,
                best_chain: 0,
            }],
        }
    }

    fn outline(&self) -> Outline {
        let mut outline = Outline::default();
        for &(millis, _) in self.whole.log() {
            outline.piece(frame_of(millis));
        }
        outline
    }

    fn scene(&mut self, frames: Frame, _is_playing: bool) -> String {
        let due = self.whole.log().partition_point(|&(millis, _)| frame_of(millis) <= frames);
        if due < self.shown.log().len() {
            self.shown = start_of(&self.whole);
        }
        for &(millis, act) in &self.whole.log()[self.shown.log().len()..due] {
            self.shown.act(millis, act).expect("it has been replayed before");
        }
        json::to_string(&ReplayScene::<_, ()> {
            views: vec![self.shown.view()],
            crowd: Vec::new(),
            events: Vec::new(),
        })
    }

    fn positions(&self) -> usize {
        self.whole.log().len() + 1
    }

    fn figures(&self, _seat: usize) -> Figures {
        let counts = self.whole.is_solved() && !self.whole.is_assisted();
        Figures::default().count("solveMillis", counts.then(|| self.whole.millis()))
    }

    fn solve_time(&self, link: &str) -> Option<u32> {
        let counts = self.whole.is_solved() && !self.whole.is_assisted();
        (counts && self.whole.puzzle().link() == link).then(|| self.whole.millis())
    }

    fn daily_solve(&self, day: u32) -> Option<DailySolve> {
        let solves_daily = self.whole.is_solved() && *self.whole.puzzle() == daily(day);
        solves_daily.then(|| DailySolve {
            day,
            is_assisted: self.whole.is_assisted(),
            millis: self.whole.millis(),
        })
    }
}
