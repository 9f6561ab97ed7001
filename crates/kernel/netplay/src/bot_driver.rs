//! A real-time seat whose moves a bot chooses. A CPU presses the keys, which sets the top speed.

use asobiba_core::{FrameGame, Side, Steering};

use crate::{
    RefusalReason,
    bot_message::{self, BotMove, Refusal, turn_id},
    seat_driver::{Inputs, Query, SeatDriver, next_inputs},
};

pub(crate) struct BotDriver<C> {
    cpu: C,
    /// The id of the latest turn.
    id: u64,
    /// How many pieces had been placed when it began.
    placed: u32,
    /// Its message, until it is answered.
    unanswered: Option<Vec<u8>>,
}

impl<C: Steering> BotDriver<C> {
    pub(crate) fn new(cpu: C, round: u32) -> Self {
        Self { cpu, id: turn_id(round, 0), placed: 0, unanswered: None }
    }

    fn is_in_play(&self, side: &Side<C::Game>) -> bool {
        !side.is_out() && side.game().placed() == self.placed
    }

    fn follow(&mut self, side: &Side<C::Game>, sent: &BotMove) -> Result<(), Refusal> {
        let played = sent.check(self.id, self.is_in_play(side))?;
        if self.unanswered.is_none() {
            return Err((RefusalReason::Doubled, "that turn has its move already".into()));
        } else if !self.cpu.follow(&side.game().view(), played) {
            let detail = "the piece cannot get there: the move is not in `legal`, or came too late";
            return Err((RefusalReason::Illegal, detail.into()));
        }
        self.unanswered = None;
        Ok(())
    }
}

impl<C: Steering + Send> SeatDriver<C::Game> for BotDriver<C> {
    fn drive(&mut self, sides: &[Side<C::Game>], seat: usize) -> (Inputs<C::Game>, Option<Query>) {
        let (inputs, shown) = next_inputs(&mut self.cpu, sides, seat, C::show);
        let turn = shown.map(|(view, legal)| {
            (self.id, self.placed) = (self.id + 1, sides[seat].game().placed());
            Query::Turn(self.unanswered.insert(bot_message::turn(self.id, view, legal)).clone())
        });
        (inputs, turn)
    }

    fn hear(&mut self, side: &Side<C::Game>, answer: &[u8]) -> Option<Vec<u8>> {
        let sent = BotMove::read(answer).ok()?;
        Some(sent.reply(self.follow(side, &sent)))
    }

    fn is_bot(&self) -> bool {
        true
    }

    fn open_turn(&self, side: &Side<C::Game>) -> Option<Vec<u8>> {
        self.unanswered.clone().filter(|_| self.is_in_play(side))
    }
}
