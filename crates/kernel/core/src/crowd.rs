//! What a game needs in order to be played by more than two seats.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Frame, FrameGame, Outcome, Side, outcome};

/// The most seats in a round.
pub const MAX_SEATS: usize = 16;

/// The capability of being played in a crowd: by up to [`MAX_SEATS`] seats, in teams, and by seats
/// of different kinds.
pub struct CrowdRules<G: FrameGame> {
    /// Returns a seat's part in the round.
    pub role: fn(&G::PlayerOptions) -> Role,
    /// Converts one step of an attack from the sender's own unit to the unit that the two seats
    /// share. The kinds are the sender's and the receiver's, and `recent` is what the sender has
    /// sent to anyone in the [`memory`](Self::memory) before.
    pub to_shared_unit: fn(amount: u32, recent: u32, kinds: [u8; 2]) -> u32,
    /// For how many frames an attack counts as recent.
    pub memory: Frame,
    /// Converts it on to the receiver's unit.
    pub from_shared_unit: fn(amount: u32, kinds: [u8; 2]) -> u32,
    /// Returns the [`GarbageQueue::total`](crate::GarbageQueue::total) of a side.
    pub garbage_total: fn(&G) -> u32,
    /// Returns how near a side is to losing, from 0 to 100.
    pub danger: fn(&G) -> u8,
}

/// What the kernel must know of one seat in a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    /// Seats of one team never attack each other, and share a place.
    pub team: Option<u8>,
    /// The game's own number for the way in which this seat plays.
    pub kind: u8,
    /// The percentage of its garbage that is sent, after it has offset what is pending.
    pub attack_percent: u16,
    /// Whether it may attack every opponent at once in a small round.
    pub may_attack_all: bool,
}

/// An attack as onlookers see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SentAttack {
    /// The seats that it goes to.
    pub targets: Vec<usize>,
    /// Its garbage, in the sender's unit.
    pub amount: u32,
    /// The frame in which it ends.
    pub due: Frame,
}

/// What the screen shows of one seat in a crowd, apart from its field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatStatus {
    /// Its team, if it has one.
    pub team: Option<u8>,
    /// The seat that it aims at, or `None` for every opponent.
    pub target: Option<usize>,
    /// How near it is to losing, from 0 to 100.
    pub danger: u8,
    /// Whether it has topped out or left.
    pub is_out: bool,
    /// Its place, once its whole team is out or the round is over.
    pub place: Option<usize>,
    /// The seat whose garbage landed on it last, once it has topped out.
    pub knocked_out_by: Option<usize>,
    /// How many seats it has knocked out.
    pub knockouts: usize,
    /// How many attacks it has sent.
    pub attacks: u32,
    /// The latest of them.
    pub last_attack: Option<SentAttack>,
}

impl SeatStatus {
    /// Returns the status of each side, or nothing if the game has no [`CrowdRules`].
    pub fn of_all<G: FrameGame>(sides: &[Side<G>], outcome: Option<&Outcome>) -> Vec<Self> {
        let Some(rules) = G::CROWD else { return Vec::new() };
        let knocked_out_by =
            |side: &Side<G>| side.exchange()?.last_landed.filter(|_| side.game().has_lost());
        let places = outcome.map_or_else(|| outcome::places(sides, 0), |end| end.places.clone());
        let status = |(seat, side): (usize, &Side<G>)| {
            let exchange = side.exchange()?;
            let is_placed = outcome.is_some() || outcome::is_team_out(sides, seat);
            Some(Self {
                team: exchange.role.team,
                target: exchange.target,
                danger: (rules.danger)(side.game()),
                is_out: side.is_out(),
                place: is_placed.then_some(places[seat]),
                knocked_out_by: knocked_out_by(side),
                knockouts: sides.iter().filter(|&one| knocked_out_by(one) == Some(seat)).count(),
                attacks: exchange.attacks,
                last_attack: exchange.last_attack.clone(),
            })
        };
        sides.iter().enumerate().filter_map(status).collect()
    }
}
