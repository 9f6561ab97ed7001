//! A seat that is played on the host: its views go out as questions, and the answers become keys.

use asobiba_core::{Act, Cpu, FrameGame, Input, Side, watched_opponent};

use crate::{Thinking, decode, encode};

pub(crate) type Inputs<G> = Vec<Input<<G as FrameGame>::Key>>;
type View<C> = <<C as Cpu>::Game as FrameGame>::View;

/// How a driver asks for a new piece's move.
pub(crate) enum Query {
    Search(Thinking),
    /// A message for the seat's bot.
    Turn(Vec<u8>),
}

/// Plays one seat of a hosted round.
pub(crate) trait SeatDriver<G: FrameGame>: Send {
    /// Returns the inputs of the seat's next frame, and a query if a new piece needs one.
    fn drive(&mut self, sides: &[Side<G>], seat: usize) -> (Inputs<G>, Option<Query>);

    /// Takes the answer to a query. A bot's answer gets a reply, unless it cannot be read.
    fn hear(&mut self, side: &Side<G>, answer: &[u8]) -> Option<Vec<u8>>;

    /// Returns whether the answers come from a socket.
    fn is_bot(&self) -> bool {
        false
    }

    /// Returns the turn that a bot has yet to answer.
    fn open_turn(&self, _side: &Side<G>) -> Option<Vec<u8>> {
        None
    }
}

/// Lets a CPU act for one frame. If it has a question, `ask` gets that and the views.
pub(crate) fn next_inputs<C: Cpu, T>(
    cpu: &mut C,
    sides: &[Side<C::Game>],
    seat: usize,
    ask: impl FnOnce(C::Question, &View<C>, Option<&View<C>>) -> T,
) -> (Inputs<C::Game>, Option<T>) {
    let side = &sides[seat];
    let own = side.game().view();
    let opponent = watched_opponent(sides, seat).map(|other| sides[other].game().view());
    let mut keys = Vec::new();
    let question = cpu.act(&own, opponent.as_ref(), &mut keys);
    let acts =
        side.seeable().chain(cpu.retarget(sides, seat)).chain(keys.into_iter().map(Act::Key));
    let inputs = acts.map(|act| Input { frame: side.frame(), act }).collect();
    (inputs, question.map(|question| ask(question, &own, opponent.as_ref())))
}

impl<C: Cpu<Question: Send + 'static> + Send + 'static> SeatDriver<C::Game> for C {
    fn drive(&mut self, sides: &[Side<C::Game>], seat: usize) -> (Inputs<C::Game>, Option<Query>) {
        next_inputs(self, sides, seat, |question, _, _| {
            Query::Search(Box::new(move |is_late| {
                encode(&(seat, encode(&C::think(&question, is_late))))
            }))
        })
    }

    fn hear(&mut self, _: &Side<C::Game>, answer: &[u8]) -> Option<Vec<u8>> {
        Cpu::hear(self, decode(answer).expect("the bytes come from this driver's own search"));
        None
    }
}
