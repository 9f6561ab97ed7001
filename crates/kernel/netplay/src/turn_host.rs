//! The authoritative end of one online game that is played in turns.

use asobiba_core::{Rng, Stream, TurnCpu, TurnGame, TurnRefusal, Turns, places};

use crate::{
    Audience, RefusalReason, RoundHost, RoundResult, Thinking, TurnClientPacket, TurnHostPacket,
    Violation,
    bot_message::{self, BotMove, turn_id},
    timing::{HostTimeouts, MISSED_TURNS, Millis},
    turn_message::json,
};

type Move<C> = <<C as TurnCpu>::Game as TurnGame>::Move;
type HostPacket<C> = TurnHostPacket<<<C as TurnCpu>::Game as TurnGame>::View>;

#[derive(Clone, Copy, PartialEq)]
enum Occupant<C> {
    Cpu(C),
    /// `missed` counts the turns in a row that timed out.
    Present {
        missed: u8,
    },
    Away {
        since: Millis,
    },
    Left,
}

impl<C> Occupant<C> {
    fn has_stand_in(&self) -> bool {
        !matches!(self, Self::Cpu(_) | Self::Present { missed: ..MISSED_TURNS })
    }
}

/// Runs a turn-based game, with its turn timer and its CPUs. Drive it through [`RoundHost`].
pub struct TurnHost<C: TurnCpu> {
    round: u32,
    turns: Turns<C::Game>,
    occupants: Vec<Occupant<C>>,
    /// The seats of bots, which are sent turns in place of tables.
    bots: Vec<usize>,
    /// Whether the bot whose turn it is has been sent it.
    is_bot_asked: bool,
    turn_ms: Millis,
    timeouts: HostTimeouts,
    /// When the last move's animation ends, and the current turn begins.
    began_at: Millis,
    /// Whether a CPU has been asked for the current turn's move.
    is_cpu_thinking: bool,
    thinking: Option<Thinking>,
    messages: Vec<(Audience, Vec<u8>)>,
    is_result_taken: bool,
}

impl<C: TurnCpu> TurnHost<C> {
    /// Starts the first turn. `cpus` has an entry for each seat, which is `None` for a person.
    pub fn new(
        round: u32,
        turns: Turns<C::Game>,
        cpus: impl Iterator<Item = Option<C>>,
        turn_ms: Millis,
        timeouts: HostTimeouts,
        now: Millis,
    ) -> Self {
        let mut host = Self {
            round,
            turns,
            occupants: cpus
                .map(|cpu| cpu.map_or(Occupant::Present { missed: 0 }, Occupant::Cpu))
                .collect(),
            bots: Vec::new(),
            is_bot_asked: false,
            turn_ms,
            timeouts,
            began_at: now,
            is_cpu_thinking: false,
            thinking: None,
            messages: Vec::new(),
            is_result_taken: false,
        };
        host.begin_turn(now);
        host
    }

    /// Lets a bot play a person's seat.
    pub fn seat_bot(&mut self, seat: usize) {
        self.bots.push(seat);
        self.messages.retain(|&(audience, _)| audience != Audience::Seat(seat));
    }

    /// Returns the bot that has yet to be sent its turn. It gets it once the last move has been shown.
    fn bot_to_ask(&self) -> Option<usize> {
        self.turns.game().turn().filter(|&seat| {
            let is_present = matches!(self.occupants[seat], Occupant::Present { .. });
            is_present && self.bots.contains(&seat) && !self.is_bot_asked
        })
    }

    fn ask_bot(&mut self, seat: usize) {
        let (id, view) =
            (turn_id(self.round, self.turns.count()), self.turns.game().view(Some(seat)));
        let turn = bot_message::turn(id, &view, C::Game::moves(&view));
        self.messages.push((Audience::Seat(seat), turn));
        self.is_bot_asked = true;
    }

    fn hear_bot(&mut self, seat: usize, sent: &BotMove, now: Millis) {
        let number = self.turns.count();
        let is_open = self.is_bot_asked && self.turns.game().turn() == Some(seat);
        let made = sent.check(turn_id(self.round, number), is_open).and_then(|played| {
            let made = self.turns.play(seat, number, played);
            made.map_err(|refusal| (RefusalReason::Illegal, refusal.to_string()))
        });
        if made.is_ok() {
            self.occupants[seat] = Occupant::Present { missed: 0 };
            self.begin_turn(now);
        }
        self.messages.push((Audience::Seat(seat), sent.reply(made)));
    }

    fn begin_turn(&mut self, now: Millis) {
        self.began_at = now + Millis::from(self.turns.game().show_ms());
        (self.is_cpu_thinking, self.is_bot_asked) = (false, false);
        self.broadcast(now);
    }

    fn cpu_for(&self, seat: usize) -> C {
        if let Occupant::Cpu(cpu) = self.occupants[seat] { cpu } else { C::STAND_IN }
    }

    /// Returns when a CPU will make that seat's move, unless its person moves first.
    fn due_at(&self, seat: usize) -> Millis {
        if !self.occupants.iter().any(|occupant| matches!(occupant, Occupant::Present { .. })) {
            // While everyone is away the game is held for a time, and then played out without pauses.
            let left_at = |occupant: &_| {
                if let &Occupant::Away { since } = occupant { Some(since) } else { None }
            };
            return self
                .occupants
                .iter()
                .filter_map(left_at)
                .max()
                .map_or(0, |at| at + self.timeouts.deserted_hold);
        }
        let paced = self.began_at + Millis::from(self.cpu_for(seat).pause_ms());
        let timed_out = self.began_at + self.turn_ms;
        match self.occupants[seat] {
            Occupant::Present { missed: ..MISSED_TURNS } => timed_out,
            Occupant::Away { since } => (since + self.timeouts.stand_in).min(timed_out).max(paced),
            _ => paced,
        }
    }

    fn table(&self, audience: Audience, now: Millis) -> Vec<u8> {
        let game = self.turns.game();
        let is_timed = |&seat: &usize| {
            matches!(self.occupants[seat], Occupant::Present { missed: ..MISSED_TURNS })
        };
        json(&HostPacket::<C>::Table {
            round: self.round,
            number: self.turns.count(),
            view: game.view(audience.seat()),
            ms_left: game.turn().filter(is_timed).map(|seat| self.due_at(seat).saturating_sub(now)),
            stand_ins: (0..self.occupants.len())
                .filter(|&s| self.occupants[s].has_stand_in())
                .collect(),
        })
    }

    fn broadcast(&mut self, now: Millis) {
        for audience in Audience::all(self.occupants.len()) {
            if audience.seat().is_none_or(|seat| !self.bots.contains(&seat)) {
                self.messages.push((audience, self.table(audience, now)));
            }
        }
    }

    fn set_occupant(&mut self, seat: usize, occupant: Occupant<C>, now: Millis) {
        if let Some(person @ (Occupant::Present { .. } | Occupant::Away { .. })) =
            self.occupants.get_mut(seat)
        {
            *person = occupant;
        }
        self.broadcast(now);
    }
}

impl<C: TurnCpu> RoundHost for TurnHost<C> {
    fn connect(&mut self, seat: usize, now: Millis) {
        // The first person back from a hold restarts the turn's timer.
        if !self.occupants.iter().any(|occupant| matches!(occupant, Occupant::Present { .. })) {
            self.began_at = self.began_at.max(now);
        }
        self.is_bot_asked &= self.turns.game().turn() != Some(seat);
        self.set_occupant(seat, Occupant::Present { missed: 0 }, now);
    }

    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis) {
        self.set_occupant(seat, Occupant::Away { since }, now);
    }

    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation> {
        if self.bots.contains(&seat) {
            return BotMove::read(message).map(|sent| self.hear_bot(seat, &sent, now));
        }
        let message = serde_json::from_slice(message).map_err(|_| Violation::Malformed)?;
        let Some(&Occupant::Present { missed }) = self.occupants.get(seat) else { return Ok(()) };
        let made = match message {
            TurnClientPacket::Back if missed < MISSED_TURNS => return Ok(()),
            TurnClientPacket::Back => {
                self.connect(seat, now);
                return Ok(());
            }
            TurnClientPacket::Move { round, .. } if round != self.round => Err(TurnRefusal::Stale),
            TurnClientPacket::Move { number, played, .. } => self.turns.play(seat, number, played),
        };
        match made {
            Ok(()) => {
                self.occupants[seat] = Occupant::Present { missed: 0 };
                self.begin_turn(now);
            }
            Err(refusal) => {
                self.messages.push((Audience::Seat(seat), json(&HostPacket::<C>::from(refusal))));
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: usize, now: Millis) {
        self.set_occupant(seat, Occupant::Left, now);
    }

    fn tick(&mut self, now: Millis) {
        let is_due = self.wake_at().is_some_and(|at| at <= now);
        let Some(seat) = self.turns.game().turn().filter(|_| is_due) else { return };
        if self.bot_to_ask().is_some() {
            return self.ask_bot(seat);
        }
        let cpu = self.cpu_for(seat);
        let view = self.turns.game().view(Some(seat));
        let number = self.turns.count();
        let mut rng = Rng::new(self.turns.cpu_seed(), Stream::Cpu);
        self.thinking = Some(Box::new(move |is_late| {
            json(&(seat, number, cpu.choose(&view, &mut rng, is_late)))
        }));
        self.is_cpu_thinking = true;
    }

    fn wake_at(&self) -> Option<Millis> {
        let seat = self.turns.game().turn().filter(|_| !self.is_cpu_thinking)?;
        Some(self.bot_to_ask().map_or_else(|| self.due_at(seat), |_| self.began_at))
    }

    fn spectate(&mut self, now: Millis) -> Vec<u8> {
        self.table(Audience::Spectators, now)
    }

    fn take_messages(&mut self) -> Vec<(Audience, Vec<u8>)> {
        std::mem::take(&mut self.messages)
    }

    fn take_result(&mut self) -> Option<RoundResult> {
        let ranking = self.turns.game().ranking().filter(|_| !self.is_result_taken)?;
        self.is_result_taken = true;
        let record = serde_json::to_string(&self.turns.record()).expect("a record is plain data");
        Some(RoundResult { places: places(&ranking), by_forfeit: false, record })
    }

    fn take_thinking(&mut self) -> Option<Thinking> {
        self.thinking.take()
    }

    fn conclude(&mut self, thought: &[u8], now: Millis) {
        let (seat, number, played): (usize, usize, Move<C>) =
            serde_json::from_slice(thought).expect("the bytes come from this host's own job");
        // The seat's person may have moved meanwhile.
        if self.turns.play(seat, number, played).is_ok() {
            if let Occupant::Present { missed } = &mut self.occupants[seat] {
                *missed = missed.saturating_add(1);
            }
            self.begin_turn(now);
        }
    }
}
