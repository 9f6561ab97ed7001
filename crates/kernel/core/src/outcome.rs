//! When a round is over, and each seat's place in it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{FRAMES_PER_SECOND, Frame, FrameGame, Side};

/// A versus round that lasts this long is won by the higher score.
pub const ROUND_LIMIT: Frame = 20 * 60 * FRAMES_PER_SECOND;

/// A solo round ends here, so that every record replays quickly.
pub const SOLO_LIMIT: Frame = 2 * 60 * 60 * FRAMES_PER_SECOND;

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// The winning seat. A solo round has none, and nor has one that a team of several has won.
    pub winner: Option<usize>,
    /// Each seat's place, from 1. A team shares a place, and no number is skipped.
    pub places: Vec<usize>,
    /// Whether the round ended because a seat left.
    pub by_forfeit: bool,
}

impl Outcome {
    /// Returns the outcome with those places, which no one has left.
    pub fn of(places: Vec<usize>) -> Self {
        let is_first = |&place: &usize| place == 1;
        let winner = places.iter().position(is_first);
        let is_alone = places.len() > 1 && winner == places.iter().rposition(is_first);
        Self { winner: winner.filter(|_| is_alone), places, by_forfeit: false }
    }

    /// Judges a round whose sides have all run `frame` frames, or gone out before.
    pub(crate) fn judge<G: FrameGame>(
        sides: &[Side<G>],
        frame: Frame,
        tiebreak: usize,
    ) -> Option<Self> {
        let is_over = match sides {
            [side] => side.is_out() || side.game().has_finished() || frame >= SOLO_LIMIT,
            _ => frame >= last_frame(sides),
        };
        is_over.then(|| {
            let outcome = Self::of(places(sides, tiebreak));
            let has_forfeited = |(side, &place): (&Side<G>, &usize)| {
                side.has_left() && side.frame() == frame && place == 2
            };
            Self { by_forfeit: sides.iter().zip(&outcome.places).any(has_forfeited), ..outcome }
        })
    }
}

/// Returns the sides of a seat's team, which include its own.
fn team<G: FrameGame>(sides: &[Side<G>], seat: usize) -> impl Iterator<Item = &Side<G>> {
    sides.iter().filter(move |side| !side.is_opponent(seat))
}

pub(crate) fn is_team_out<G: FrameGame>(sides: &[Side<G>], seat: usize) -> bool {
    team(sides, seat).all(Side::is_out)
}

/// Returns the frame at which a versus round ends, going by the sides that are out so far.
///
/// The sides may be at different frames. It is final once every side that is in has reached it.
pub fn last_frame<G: FrameGame>(sides: &[Side<G>]) -> Frame {
    let out_at = |side: &Side<G>| if side.is_out() { side.frame() } else { ROUND_LIMIT };
    let Some(last) = sides.iter().max_by_key(|side| out_at(side)) else { return 0 };
    let opponents = sides.iter().enumerate().filter(|&(seat, _)| last.is_opponent(seat));
    opponents.map(|(_, side)| out_at(side)).max().unwrap_or(0)
}

/// Ranks the teams by how long they lasted, then by score, and then by their distance from the seat
/// `tiebreak`.
pub(crate) fn places<G: FrameGame>(sides: &[Side<G>], tiebreak: usize) -> Vec<usize> {
    // A seat leaves between two frames, and so outlasts one that topped out in the first of them.
    let lasted = |side: &Side<G>| match side.is_out() {
        true => 2 * side.frame() + u32::from(side.has_left()),
        false => u32::MAX,
    };
    let merit = |seat| {
        team(sides, seat).fold((0, 0, 0), |(longest, score, luck), side: &Side<G>| {
            let distance = (side.seat() + sides.len() - tiebreak) % sides.len();
            let score = score + u64::from(side.game().score());
            (lasted(side).max(longest), score, (sides.len() - distance).max(luck))
        })
    };
    dense_ranks(&Vec::from_iter((0..sides.len()).map(merit)))
}

/// Returns each merit's place: 1 for the highest, with equal ones sharing a place.
pub(crate) fn dense_ranks<T: Ord>(merits: &[T]) -> Vec<usize> {
    let is_first_of_its_value = |at: usize| !merits[..at].contains(&merits[at]);
    let place = |own: &T| {
        1 + (0..merits.len()).filter(|&at| merits[at] > *own && is_first_of_its_value(at)).count()
    };
    merits.iter().map(place).collect()
}
