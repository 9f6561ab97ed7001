//! The study of Sevens: its review, hints, retries and puzzles.

mod puzzle;
mod reason;

use asobiba_core::{FRAMES_PER_SECOND, Frame, Seed, TurnGame};
use asobiba_review::{
    Advice, Error, Retries, Review, Step, Study, Turn, Verdict, read_turn_record,
};
use asobiba_sevens::{Card, Game, Move, View};
use asobiba_sevens_engine::{MoveEvaluation, evaluate_moves};
pub use puzzle::{MAX_PUZZLE_CARDS, winning_line};
pub use reason::Reason;
use serde::{Deserialize, Serialize};
use ts_rs::{Config, ExportError, TS};

/// The engine averages over this many guesses at the hidden cards.
const GUESSES: usize = 1500;
/// Two moves' values differ by about this much, by the luck of the guesses.
const NOISE: u32 = 8;
/// The loss for giving up ten thousandths of value.
const WEIGHT: u32 = 20;
/// A replay gives each move this long.
const MOVE_FRAMES: Frame = FRAMES_PER_SECOND;

/// Implements the traits of [`asobiba_review`] for Sevens.
pub struct SevensReview;

/// The study of Sevens, as the registry lists it.
pub static STUDY: Study =
    Study::new(&SevensReview).with_retries(&SevensReview).with_puzzles(&SevensReview);

/// Writes the TypeScript types that the study pages of Sevens use.
pub fn export_types(config: &Config) -> Result<(), ExportError> {
    Reason::export_all(config)
}

/// One move, with all that its player could see. Its JSON is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub view: View,
    pub played: Move,
}

impl Review for SevensReview {
    const GAME: &str = Game::NAME;
    const TITLE: &str = "Sevens";
    type Decision = Decision;
    type Reason = Reason;

    fn turns(record: &str) -> Result<Vec<Turn<Decision>>, Error> {
        let record = read_turn_record::<Game>(record)?;
        let mut views = Vec::new();
        record.replay(|game| views.push(game.view(game.turn())))?;
        let of_seat = |seat| {
            let moves = (0..).zip(views.iter().zip(&record.moves));
            let own = moves.filter(move |(_, (view, _))| view.seat == Some(seat));
            let decisions = own.map(|(count, (view, &played))| {
                (count * MOVE_FRAMES, Some(Decision { view: view.clone(), played }))
            });
            Turn::numbered(seat, decisions)
        };
        Ok((0..views[0].players.len()).flat_map(of_seat).collect())
    }

    fn judge(decision: &Decision) -> Result<Verdict<Reason>, Error> {
        decision.judge()
    }

    fn hint(record: &str) -> Result<Option<Step>, Error> {
        let turns = read_turn_record::<Game>(record)?.replay(|_| {})?;
        let Some(seat) = turns.game().turn() else { return Ok(None) };
        let all = evaluations(&turns.game().view(Some(seat)));
        let best = all.into_iter().max_by_key(|evaluation| evaluation.value);
        Ok(best.map(|best| step((seat, best.first))))
    }
}

impl Retries for SevensReview {
    type Situation = View;

    fn situation(decision: &Decision) -> Result<View, Error> {
        decision.checked_seat()?;
        Ok(decision.view.clone())
    }

    /// The page sends the new move, or `null` before there is one.
    fn retried(decision: Decision, play: &str) -> Result<Option<Decision>, Error> {
        let played: Option<Move> = serde_json::from_str(play)?;
        Ok(played.map(|played| Decision { played, ..decision }))
    }
}

fn evaluations(view: &View) -> Vec<MoveEvaluation> {
    evaluate_moves(view, GUESSES, Seed::from(view.history.len() as u64))
}

fn step((seat, played): (usize, Move)) -> Step {
    Step { name: played.to_string(), seat: Some(seat), ..Step::default() }
}

impl Decision {
    /// Checks that the view and the move are possible, and returns the player's seat.
    fn checked_seat(&self) -> Result<usize, Error> {
        self.view.check().map_err(|_| Error::InvalidPosition)?;
        let is_legal = self.view.moves().contains(&self.played);
        self.view.seat.filter(|_| is_legal).ok_or(Error::InvalidPosition)
    }

    fn judge(&self) -> Result<Verdict<Reason>, Error> {
        let (seat, all) = (self.checked_seat()?, evaluations(&self.view));
        let own = all
            .iter()
            .find(|evaluation| evaluation.first == self.played)
            .ok_or(Error::InvalidPosition)?;
        let best =
            all.iter().fold(
                own,
                |best, evaluation| if evaluation.value > best.value { evaluation } else { best },
            );
        let loss = (best.value - own.value).saturating_sub(NOISE) * WEIGHT / 10;
        let advise = || {
            // The line runs up to the player's next move.
            let count =
                1 + best.continuation.iter().take_while(|&&(mover, _)| mover != seat).count();
            let moves = [(seat, best.first)]
                .into_iter()
                .chain(best.continuation.iter().copied().take(count));
            Advice { reason: self.reason(best.first), line: moves.map(step).collect() }
        };
        let played = step((seat, self.played));
        Ok(Verdict::new((all.len() > 1).then_some(loss), own.value.into(), played, advise))
    }

    /// Counts the others' cards and the player's own in that place's half of its suit.
    fn behind(&self, place: Card) -> (usize, usize) {
        let half_suit = place.half_suit() - place;
        ((self.view.hidden() & half_suit).len(), (self.view.hand & half_suit).len())
    }

    fn reason(&self, better: Move) -> Reason {
        let (view, left) = (&self.view, self.view.passes_left());
        let own_behind = |played| match played {
            Move::Card(place) | Move::Joker(place) => self.behind(place).1,
            Move::Pass => 0,
        };
        match (self.played, better) {
            (Move::Pass, _) if left == 0 => Reason::GoesOut,
            (Move::Joker(_), _) if view.rules.joker_fouls && view.hand.len() == 1 => Reason::Fouls,
            (Move::Joker(_), _) => Reason::SpendsJoker,
            (Move::Card(card), _) if own_behind(self.played) == 0 && self.behind(card).0 > 0 => {
                Reason::FreesTheirs { theirs: self.behind(card).0, own: 0 }
            }
            (_, Move::Joker(_)) => Reason::KeepsJoker,
            (Move::Pass, _) => Reason::WastesPass { left: left - 1 },
            _ if own_behind(better) > 0 => Reason::KeepsOwnShut { own: own_behind(better) },
            (Move::Card(card), _) if self.behind(card).0 > self.behind(card).1 => {
                let (theirs, own) = self.behind(card);
                Reason::FreesTheirs { theirs, own }
            }
            (_, Move::Pass) => Reason::SavesPass { left },
            _ => Reason::WrongOrder,
        }
    }
}
