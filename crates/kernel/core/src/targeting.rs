//! The ways to choose whom a seat in a crowd attacks.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Act, Digest, FrameGame, Side};

/// [`Targeting::Weakest`] keeps its target until another's danger is this much higher.
const DANGER_MARGIN: u8 = 10;
/// A CPU does not seek out a target that this many others attack.
const MOB: usize = 2;

/// A way to choose a target. Only the chosen seat is logged, so a replay needs none of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Targeting {
    /// Every opponent where that is allowed, and otherwise a random one.
    #[default]
    Auto,
    /// Another random opponent after each attack.
    Random,
    /// The opponent who attacked last.
    Payback,
    /// The opponent who is nearest to losing.
    Weakest,
    /// That seat, for as long as it is in.
    Seat(usize),
}

impl Targeting {
    /// Returns the input that changes a seat's target, if it should change.
    pub fn retarget<G: FrameGame>(self, sides: &[Side<G>], seat: usize) -> Option<Act<G::Key>> {
        let target = self.choose(sides, seat)?;
        let is_new = target != sides[seat].exchange()?.target && !sides[seat].is_out();
        is_new.then(|| Act::Target(target.map(|other| other as u8)))
    }

    /// Returns `Random` in place of a way that would make the seat join a mob. Only earlier seats
    /// count as the mob, so that its members do not all leave it and come back in turn.
    pub(crate) fn unless_mobbing<G: FrameGame>(self, sides: &[Side<G>], seat: usize) -> Self {
        let Some(target @ Some(_)) = self.choose(sides, seat) else { return self };
        let attackers =
            sides[..seat].iter().filter(|side| !side.is_out()).filter_map(Side::exchange);
        if attackers.filter(|other| other.target == target).count() < MOB {
            self
        } else {
            Self::Random
        }
    }

    /// Returns the target, which is `None` for every opponent, unless no opponent is left.
    fn choose<G: FrameGame>(self, sides: &[Side<G>], seat: usize) -> Option<Option<usize>> {
        let (rules, own) = (G::CROWD?, sides[seat].exchange()?);
        let is_open = |&other: &usize| own.is_opponent(other) && !sides[other].is_out();
        let open = || (0..sides.len()).filter(is_open);
        let danger = |other: usize| {
            let bonus = if own.target == Some(other) { DANGER_MARGIN } else { 0 };
            (rules.danger)(sides[other].game()) + bonus
        };
        // Each seat draws a lot, so the choice holds when a seat that was not chosen goes out.
        let lot = |&other: &usize| {
            let mut digest = Digest::default();
            [other as u32, own.salt, own.attacks].into_iter().for_each(|word| digest.add(word));
            digest.short().wrapping_mul(0x9e37_79b9)
        };
        let random = || open().max_by_key(lot);
        Some(match self {
            Self::Seat(other) if is_open(&other) => Some(other),
            Self::Auto | Self::Seat(_) if own.may_attack_all() => None,
            Self::Auto | Self::Seat(_) | Self::Random => Some(random()?),
            Self::Payback => Some(own.last_attacker.filter(is_open).or_else(random)?),
            Self::Weakest => Some(open().max_by_key(|other| (danger(*other), lot(other)))?),
        })
    }
}

/// Returns the opponent whom a CPU in that seat watches: its target, or else the first who is in.
pub fn watched_opponent<G: FrameGame>(sides: &[Side<G>], seat: usize) -> Option<usize> {
    let own = &sides[seat];
    let target = own.exchange().and_then(|exchange| exchange.target);
    let is_open = |&other: &usize| own.is_opponent(other) && !sides[other].is_out();
    target.into_iter().chain(0..sides.len()).find(is_open)
}
