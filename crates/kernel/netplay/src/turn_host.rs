//! The authority of one online game that is played in turns.

use asobiba_core::{Rng, Stream, TurnCpu, TurnGame, TurnRefusal, Turns};

use crate::{
    Audience, RoundHost, RoundResult, Thinking, TurnClientPacket, TurnHostPacket, Violation,
    timing::{AWAY_GRACE, DESERTED_HOLD, MISSED_TURNS, Millis},
};

type Move<C> = <<C as TurnCpu>::Game as TurnGame>::Move;
type HostPacket<C> = TurnHostPacket<<<C as TurnCpu>::Game as TurnGame>::View>;

#[derive(Clone, Copy, PartialEq)]
enum Sitter<C> {
    Cpu(C),
    /// `missed` counts the turns in a row that ran out.
    Here {
        missed: u8,
    },
    Away {
        since: Millis,
    },
    Gone,
}

impl<C> Sitter<C> {
    fn has_stand_in(&self) -> bool {
        !matches!(self, Self::Cpu(_) | Self::Here { missed: ..MISSED_TURNS })
    }
}

pub struct TurnHost<C: TurnCpu> {
    round: u32,
    turns: Turns<C::Game>,
    sitters: Vec<Sitter<C>>,
    turn_ms: Millis,
    /// When screens have shown the last move, and the present turn begins.
    began_at: Millis,
    /// A CPU has been asked for the present turn's move.
    is_asked: bool,
    thinking: Option<Thinking>,
    messages: Vec<(Audience, Vec<u8>)>,
    is_result_taken: bool,
}

fn json(message: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("messages hold only plain data")
}

impl<C: TurnCpu> TurnHost<C> {
    /// `cpus` has an entry for each seat, which is `None` for a person.
    pub fn new(
        round: u32,
        turns: Turns<C::Game>,
        cpus: impl Iterator<Item = Option<C>>,
        turn_ms: Millis,
        now: Millis,
    ) -> Self {
        let mut host = Self {
            round,
            turns,
            sitters: cpus.map(|cpu| cpu.map_or(Sitter::Here { missed: 0 }, Sitter::Cpu)).collect(),
            turn_ms,
            began_at: now,
            is_asked: false,
            thinking: None,
            messages: Vec::new(),
            is_result_taken: false,
        };
        host.begin_turn(now);
        host
    }

    fn begin_turn(&mut self, now: Millis) {
        (self.began_at, self.is_asked) = (now + Millis::from(self.turns.game().show_ms()), false);
        self.announce(now);
    }

    fn cpu_for(&self, seat: usize) -> C {
        if let Sitter::Cpu(cpu) = self.sitters[seat] { cpu } else { C::STAND_IN }
    }

    /// When a CPU makes that seat's move, unless it is made before.
    fn due_at(&self, seat: usize) -> Millis {
        if !self.sitters.iter().any(|sitter| matches!(sitter, Sitter::Here { .. })) {
            // With no one to wait for it, the game is held for a while, and then played out at once.
            let left_at =
                |sitter: &_| if let &Sitter::Away { since } = sitter { Some(since) } else { None };
            return self
                .sitters
                .iter()
                .filter_map(left_at)
                .max()
                .map_or(0, |at| at + DESERTED_HOLD);
        }
        let paced = self.began_at + Millis::from(self.cpu_for(seat).pause_ms());
        let timed_out = self.began_at + self.turn_ms;
        match self.sitters[seat] {
            Sitter::Here { missed: ..MISSED_TURNS } => timed_out,
            Sitter::Away { since } => (since + AWAY_GRACE).min(timed_out).max(paced),
            _ => paced,
        }
    }

    fn table(&self, audience: Audience, now: Millis) -> Vec<u8> {
        let game = self.turns.game();
        let is_timed =
            |&seat: &usize| matches!(self.sitters[seat], Sitter::Here { missed: ..MISSED_TURNS });
        json(&HostPacket::<C>::Table {
            round: self.round,
            number: self.turns.count(),
            view: game.view(audience.seat()),
            ms_left: game.turn().filter(is_timed).map(|seat| self.due_at(seat).saturating_sub(now)),
            stand_ins: (0..self.sitters.len())
                .filter(|&s| self.sitters[s].has_stand_in())
                .collect(),
        })
    }

    fn announce(&mut self, now: Millis) {
        for audience in Audience::all(self.sitters.len()) {
            self.messages.push((audience, self.table(audience, now)));
        }
    }

    fn change(&mut self, seat: usize, sitter: Sitter<C>, now: Millis) {
        if let Some(person @ (Sitter::Here { .. } | Sitter::Away { .. })) =
            self.sitters.get_mut(seat)
        {
            *person = sitter;
        }
        self.announce(now);
    }
}

impl<C: TurnCpu> RoundHost for TurnHost<C> {
    fn connect(&mut self, seat: usize, now: Millis) {
        // After a hold the turn's time is long gone. Anyone who waits for it keeps it running.
        if !self.sitters.iter().any(|sitter| matches!(sitter, Sitter::Here { .. })) {
            self.began_at = self.began_at.max(now);
        }
        self.change(seat, Sitter::Here { missed: 0 }, now);
    }

    fn disconnect(&mut self, seat: usize, since: Millis, now: Millis) {
        self.change(seat, Sitter::Away { since }, now);
    }

    fn receive(&mut self, seat: usize, message: &[u8], now: Millis) -> Result<(), Violation> {
        let message = serde_json::from_slice(message).map_err(|_| Violation::Malformed)?;
        let Some(&Sitter::Here { missed }) = self.sitters.get(seat) else { return Ok(()) };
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
                self.sitters[seat] = Sitter::Here { missed: 0 };
                self.begin_turn(now);
            }
            Err(refusal) => {
                self.messages.push((Audience::Seat(seat), json(&HostPacket::<C>::from(refusal))));
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, seat: usize, now: Millis) {
        self.change(seat, Sitter::Gone, now);
    }

    fn tick(&mut self, now: Millis) {
        let is_due = self.wake_at().is_some_and(|at| at <= now);
        let Some(seat) = self.turns.game().turn().filter(|_| is_due) else { return };
        let (cpu, view) = (self.cpu_for(seat), self.turns.game().view(Some(seat)));
        let (number, mut rng) = (self.turns.count(), Rng::new(self.turns.cpu_seed(), Stream::Cpu));
        let think = move || json(&(seat, number, cpu.choose(&view, &mut rng, &|| false)));
        self.thinking = Some(Box::new(think));
        self.is_asked = true;
    }

    fn wake_at(&self) -> Option<Millis> {
        self.turns.game().turn().filter(|_| !self.is_asked).map(|seat| self.due_at(seat))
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
        Some(RoundResult { ranking, by_forfeit: false, record })
    }

    fn take_thinking(&mut self) -> Option<Thinking> {
        self.thinking.take()
    }

    fn conclude(&mut self, thought: &[u8], now: Millis) {
        let (seat, number, played): (usize, usize, Move<C>) =
            serde_json::from_slice(thought).expect("it is this host's own thought");
        // The seat's person may have moved meanwhile.
        if self.turns.play(seat, number, played).is_ok() {
            if let Sitter::Here { missed } = &mut self.sitters[seat] {
                *missed = missed.saturating_add(1);
            }
            self.begin_turn(now);
        }
    }
}
