//! One seat's part of a round, as a solo round in which the same garbage arrives.

use crate::{Act, Attack, Frame, FrameGame, Input, Record, RoundState};

/// What one seat did, and the attacks that reached its game.
pub struct Excerpt<G: FrameGame> {
    /// For [`Setup::outside`](crate::Setup::outside).
    pub attacks: Vec<Attack<G::Pattern>>,
    /// The seat's keys and waits, and when each of those attacks was seen.
    pub inputs: Vec<Input<G::Key>>,
    /// The frames that the seat ran.
    pub frames: Frame,
}

impl<G: FrameGame> Record<G> {
    /// Returns that seat's part of the round. The record must be one that replays.
    pub fn excerpt(&self, seat: usize) -> Excerpt<G> {
        let mut state = RoundState::first(&self.setup);
        let (mut attacks, mut inputs) = (Vec::new(), Vec::new());
        while state.frame() < self.frames && !state.sides[seat].is_out() {
            let frame = state.frame();
            let mut copy = None;
            for &Input { act, .. } in Input::at(&self.inputs[seat], frame) {
                let act = match act {
                    Act::Seen { rival, count } => {
                        let side = copy.get_or_insert_with(|| state.sides[seat].clone());
                        attacks.extend(std::iter::from_fn(|| side.take_seen(rival, count)));
                        Act::Seen { rival: 0, count: attacks.len() as u32 }
                    }
                    Act::Key(_) | Act::Wait => act,
                    Act::Target(_) | Act::Leave => continue,
                };
                inputs.push(Input { frame, act });
            }
            state.step(&self.inputs, &mut Vec::new());
        }
        Excerpt { attacks, inputs, frames: state.sides[seat].frame() }
    }
}
