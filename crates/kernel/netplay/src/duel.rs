//! The short forms in which a duel's snapshots and updates are sent. Both seats of a duel have the
//! same pieces, and each has only one rival.

use asobiba_core::{DuelSide, Frame, FrameGame, IncomingAttack, Input, Outcome};
use serde::{Deserialize, Serialize};

use crate::{
    Change, Snapshot, Status, Update,
    timing::{Millis, Start},
};

/// A duel's [`Snapshot`], whose fields mean the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DuelSnapshot<G: FrameGame> {
    round: u32,
    epoch: u32,
    seat: Option<usize>,
    now: Millis,
    status: DuelStatus,
    sides: [DuelSide<G>; 2],
    pieces: Vec<G::Piece>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum DuelStatus {
    Running(Start),
    Paused { seat: usize, until: Millis },
    Over { winner: usize, by_forfeit: bool },
}

/// A duel's [`Update`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct DuelUpdate<G: FrameGame> {
    frame: Frame,
    /// The index in the round's sequence at which `pieces` begin.
    first_piece: usize,
    pieces: Vec<G::Piece>,
    sides: [Progress<G>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
struct Progress<G: FrameGame> {
    /// How many frames the host has accepted.
    through: Frame,
    /// The new inputs. It is empty for the receiver's own side.
    inputs: Vec<Input<G::Key>>,
    /// The new attacks on this side.
    attacks: Vec<IncomingAttack<G::Pattern>>,
}

impl<G: FrameGame> From<Snapshot<G>> for DuelSnapshot<G> {
    fn from(Snapshot { round, epoch, seat, now, status, sides, pieces }: Snapshot<G>) -> Self {
        let status = match status {
            Status::Running(start) => DuelStatus::Running(start),
            Status::Paused { seat, until } => DuelStatus::Paused { seat, until },
            Status::Over(Outcome { winner, by_forfeit, .. }) => {
                DuelStatus::Over { winner: winner.expect("a duel has a winner"), by_forfeit }
            }
        };
        let sides = [0, 1].map(|seat| DuelSide::of(&sides[seat]));
        let pieces = pieces.into_iter().max_by_key(Vec::len).unwrap_or_default();
        Self { round, epoch, seat, now, status, sides, pieces }
    }
}

impl<G: FrameGame> From<DuelSnapshot<G>> for Snapshot<G> {
    fn from(duel: DuelSnapshot<G>) -> Self {
        let DuelSnapshot { round, epoch, seat, now, status, sides, pieces } = duel;
        let status = match status {
            DuelStatus::Running(start) => Status::Running(start),
            DuelStatus::Paused { seat, until } => Status::Paused { seat, until },
            DuelStatus::Over { winner, by_forfeit } => {
                let places = if winner == 0 { vec![1, 2] } else { vec![2, 1] };
                Status::Over(Outcome { by_forfeit, ..Outcome::of(places) })
            }
        };
        let sides = sides.into_iter().enumerate().map(|(seat, side)| side.in_seat(seat)).collect();
        Self { round, epoch, seat, now, status, sides, pieces: vec![pieces; 2] }
    }
}

impl<G: FrameGame> DuelUpdate<G> {
    /// Returns the update of a round in which nothing has happened since its first snapshot.
    pub(crate) fn first() -> Self {
        let side = || Progress { through: 0, inputs: Vec::new(), attacks: Vec::new() };
        Self { frame: 0, first_piece: G::PREVIEWS, pieces: Vec::new(), sides: [side(), side()] }
    }

    /// Adds a change. If it is not `for_receiver`, they learn only how far its side has run.
    pub(crate) fn add(&mut self, change: &Change<G>, for_receiver: bool) {
        match change {
            Change::Ran { seat, through, inputs } => {
                self.sides[*seat].through = *through;
                self.sides[*seat].inputs.extend(inputs.iter().filter(|_| for_receiver));
            }
            Change::Dealt { first, pieces, .. } if for_receiver => {
                let known = self.first_piece + self.pieces.len();
                self.pieces.extend(pieces.iter().skip(known - first));
            }
            Change::Dealt { .. } => {}
            Change::Attacked { seat, attack } => self.sides[*seat].attacks.push(attack.clone()),
        }
    }

    /// Returns what has been added since the last call, as the update of that frame.
    pub(crate) fn take(&mut self, frame: Frame) -> Self {
        let (first_piece, pieces) = (self.first_piece, std::mem::take(&mut self.pieces));
        self.first_piece += pieces.len();
        let sides = self.sides.each_mut().map(|Progress { through, inputs, attacks }| Progress {
            through: *through,
            inputs: std::mem::take(inputs),
            attacks: std::mem::take(attacks),
        });
        Self { frame, first_piece, pieces, sides }
    }
}

impl<G: FrameGame> From<DuelUpdate<G>> for Update<G> {
    fn from(DuelUpdate { frame, first_piece: first, pieces, sides }: DuelUpdate<G>) -> Self {
        let mut changes = Vec::new();
        for (seat, Progress { through, inputs, attacks }) in sides.into_iter().enumerate() {
            changes.push(Change::Dealt { seat, first, pieces: pieces.clone() });
            changes.extend(attacks.into_iter().map(|attack| Change::Attacked { seat, attack }));
            changes.push(Change::Ran { seat, through, inputs });
        }
        Self { frame, changes }
    }
}
