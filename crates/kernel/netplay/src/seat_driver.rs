//! A seat that is played on the host: its views go out as questions, and the answers become keys.

use asobiba_core::{Act, Cpu, FrameGame, Input, Side, watched_opponent};

use crate::{Thinking, decode, encode};

/// Plays one seat of a hosted round.
pub(crate) trait SeatDriver<G: FrameGame>: Send {
    /// Returns the inputs of the seat's next frame, and a search if a new piece needs one.
    fn drive(&mut self, sides: &[Side<G>], seat: usize) -> (Vec<Input<G::Key>>, Option<Thinking>);

    /// Takes the result of a search.
    fn hear(&mut self, answer: &[u8]);
}

impl<C: Cpu<Question: Send + 'static> + Send + 'static> SeatDriver<C::Game> for C {
    fn drive(
        &mut self,
        sides: &[Side<C::Game>],
        seat: usize,
    ) -> (Vec<Input<<C::Game as FrameGame>::Key>>, Option<Thinking>) {
        let side = &sides[seat];
        let opponent = watched_opponent(sides, seat).map(|other| sides[other].game().view());
        let mut keys = Vec::new();
        let question = self.act(&side.game().view(), opponent.as_ref(), &mut keys);
        let acts =
            side.seeable().chain(self.retarget(sides, seat)).chain(keys.into_iter().map(Act::Key));
        let thinking = question.map(|question| -> Thinking {
            Box::new(move |is_late| encode(&(seat, encode(&C::think(&question, is_late)))))
        });
        (acts.map(|act| Input { frame: side.frame(), act }).collect(), thinking)
    }

    fn hear(&mut self, answer: &[u8]) {
        Cpu::hear(self, decode(answer).expect("the bytes come from this driver's own search"));
    }
}
