//! The stacker's review, hints and retries.

use asobiba_core::FrameGame;
use asobiba_review::{Error, Retries, Review, Step, Turn, Verdict, read_record};
use asobiba_stacker::Player;
use asobiba_stacker_engine::think;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Decision, Reason, StackerReview,
    history::{PieceTurn, first_seats_moves, is_race, piece_turns, position_of},
    judge::search_options,
    play_piece, with_hold,
};

impl Review for StackerReview {
    const GAME: &str = Player::NAME;
    const TITLE: &str = "the stacker";
    type Decision = Decision;
    type Reason = Reason;

    fn turns(record: &str) -> Result<Vec<Turn<Decision>>, Error> {
        let of_seat = |(seat, turns): (usize, Vec<PieceTurn>)| {
            let ended = turns.into_iter().filter(|turn| turn.played.is_some());
            Turn::numbered(seat, ended.map(|turn| (turn.begins, turn.decision())))
        };
        Ok(piece_turns(&read_record(record)?).into_iter().enumerate().flat_map(of_seat).collect())
    }

    fn judge(decision: &Decision) -> Result<Verdict<Reason>, Error> {
        decision.judge()
    }

    fn hint(record: &str) -> Result<Option<Step>, Error> {
        let mut view = read_record::<Player>(record)?.replay()?.side(0).view();
        let Some(position) = position_of(&view) else { return Ok(None) };
        let moves = think(&position, &search_options(is_race(&view))).moves;
        Ok(moves.first().map(|&best| with_hold(play_piece(&mut view.board, best), position.piece)))
    }
}

/// What a player who retries a move needs to know besides their own board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Situation {
    /// The lines of garbage that are on their way to the player.
    pub garbage: u32,
}

impl Retries for StackerReview {
    type Situation = Situation;

    fn situation(decision: &Decision) -> Result<Situation, Error> {
        let lines = decision.position.incoming.iter().map(|garbage| garbage.lines);
        Ok(Situation { garbage: lines.fold(0, u32::saturating_add) })
    }

    fn retried(decision: Decision, play: &str) -> Result<Option<Decision>, Error> {
        let moves = first_seats_moves(&read_record(play)?);
        Ok(moves.first().map(|&played| Decision { played, ..decision }))
    }
}
