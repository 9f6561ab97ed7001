//! Puyo's review, hints and retries.

use asobiba_core::FrameGame;
use asobiba_puyo::Player;
use asobiba_puyo_engine::{MoveContext, Position, evaluate_move};
use asobiba_review::{Error, Retries, Review, Step, Turn, Verdict, read_record};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Decision, PuyoReview, Reason,
    history::{History, first_seats_moves, position_of},
    play_pair,
};

impl Review for PuyoReview {
    const GAME: &str = Player::NAME;
    const TITLE: &str = "Puyo";
    type Decision = Decision;
    type Reason = Reason;

    fn turns(record: &str) -> Result<Vec<Turn<Decision>>, Error> {
        Ok(History::read(record)?.turns())
    }

    fn judge(decision: &Decision) -> Result<Verdict<Reason>, Error> {
        decision.judge()
    }

    fn hint(record: &str) -> Result<Option<Step>, Error> {
        let record = read_record::<Player>(record)?;
        let end = record.replay()?;
        let view = end.side(0).view();
        let Some(pair) = view.pair else { return Ok(None) };
        let mut position = position_of(&end, 0);
        let frames_per_pair = record.frames / end.side(0).turns();
        let context = MoveContext { frames_per_pair, pairs_left: view.pairs_left };
        let best = evaluate_move(&position, None, context).best;
        Ok(Some(play_pair(&mut position.field, pair.colours, best, position.rules)))
    }
}

/// What a player who retries a move needs to know besides their own field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Situation {
    /// The garbage that is on its way to the player.
    pub garbage: u32,
    /// The rows of the opponent's field from the top, if there is an opponent.
    pub rival: Option<Vec<String>>,
}

impl Retries for PuyoReview {
    type Situation = Situation;

    fn situation(decision: &Decision) -> Result<Situation, Error> {
        let Position { garbage, opponent, .. } = &decision.position;
        let rival = opponent.as_ref().map(|opponent| opponent.field.rows());
        Ok(Situation { garbage: *garbage, rival })
    }

    fn retried(decision: Decision, play: &str) -> Result<Option<Decision>, Error> {
        let moves = first_seats_moves(&read_record(play)?);
        Ok(moves.first().map(|&played| Decision { played, ..decision }))
    }
}
