//! Judging Sevens.

use asobiba_core::{FRAMES_PER_SECOND, Frame, Seed, TurnGame, TurnRecord};
use asobiba_sevens::{Card, Game, Move, View};
use asobiba_sevens_engine::{MoveEvaluation, evaluate_moves};
use serde::{Deserialize, Serialize};

use crate::{Advice, Error, Reason, Step, Task, Turn, Verdict, decision};

const GUESSES: usize = 1500;
/// Two moves' worths differ by about this much by the luck of the guesses.
const NOISE: u32 = 8;
/// A thousandth of worth costs this many tenths of a loss.
const WEIGHT: u32 = 20;
/// A replay gives each move this long.
const MOVE_FRAMES: Frame = FRAMES_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub view: View,
    pub played: Move,
}

pub(crate) fn turns(record: &TurnRecord<Game>) -> Vec<Turn> {
    let mut views = Vec::new();
    record.replay(|game| views.push(game.view(game.turn()))).expect("it replayed before");
    let of_seat = |seat| {
        let own = (0..)
            .zip(&views)
            .zip(&record.moves)
            .filter(move |((_, view), _)| view.seat == Some(seat));
        decision::turns(
            seat,
            own.map(|((count, view), &played)| {
                (
                    count * MOVE_FRAMES,
                    Some(crate::Decision::Sevens(Decision { view: view.clone(), played })),
                )
            }),
        )
    };
    (0..views[0].players.len()).flat_map(of_seat).collect()
}

pub(crate) fn hint(record: &TurnRecord<Game>) -> Option<Step> {
    let turns = record.replay(|_| {}).ok()?;
    let seat = turns.game().turn()?;
    let best =
        appraisals(&turns.game().view(Some(seat))).into_iter().max_by_key(|one| one.value)?;
    Some(step((seat, best.first)))
}

fn appraisals(view: &View) -> Vec<MoveEvaluation> {
    evaluate_moves(view, GUESSES, Seed::from(view.history.len() as u64))
}

fn step((seat, played): (usize, Move)) -> Step {
    Step { name: played.to_string(), seat: Some(seat), ..Step::default() }
}

impl Decision {
    fn seat(&self) -> Result<usize, Error> {
        self.view.check().map_err(|_| Error::Position)?;
        self.view.seat.filter(|_| self.view.moves().contains(&self.played)).ok_or(Error::Position)
    }

    pub(crate) fn task(&self) -> Result<Task, Error> {
        self.seat().map(|_| Task::Sevens(self.view.clone()))
    }

    pub(crate) fn judge(&self) -> Result<Verdict, Error> {
        let (seat, all) = (self.seat()?, appraisals(&self.view));
        let own = all.iter().find(|one| one.first == self.played).ok_or(Error::Position)?;
        let best =
            all.iter().fold(own, |best, one| if one.value > best.value { one } else { best });
        let loss = (best.value - own.value).saturating_sub(NOISE) * WEIGHT / 10;
        let advise = || {
            // Up to the player's next move.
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

    /// How many of the others' cards, and of the player's, wait on that place's arm.
    fn behind(&self, place: Card) -> (usize, usize) {
        let arm = place.half_suit() - place;
        ((self.view.hidden() & arm).len(), (self.view.hand & arm).len())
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
