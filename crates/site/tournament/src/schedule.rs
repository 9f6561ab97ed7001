//! Starting, pausing and finishing an event, and making its next pairings.

use std::cmp::Reverse;

use asobiba_api::{Decision, EventFormat, EventStatus, Presence};

use crate::{
    Context, Pairing, Refusal, Run, Tournament,
    pairing::{self, Round, knockout},
};

/// The default number of rounds of a Swiss event at tables.
const TABLE_ROUNDS: u32 = 3;
/// An arena ends early once it has this many matches, which bounds the size of its state.
const MAX_ARENA_PAIRINGS: usize = 5000;

impl Tournament {
    /// Seeds the entrants by rating, and equal ones in the order in which they joined.
    pub fn start(&mut self, context: &Context) -> Result<(), Refusal> {
        if self.status != EventStatus::Waiting {
            return Err(Refusal::WrongMoment("the event has started already"));
        }
        let mut seeds = Vec::from_iter(0..self.entrants.len());
        seeds.retain(|&one| self.entrants[one].is_active());
        if seeds.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        seeds.sort_by_key(|&one| Reverse(self.entrants[one].rating));
        (self.starters, self.seeds, self.status) = (seeds.len(), seeds, EventStatus::Running);
        match (self.plan.format, self.plan.table_size) {
            (EventFormat::Swiss, None) => {
                // One round more than a knockout would need also sorts the places behind the winner.
                let enough = self.starters.next_power_of_two().ilog2() + 1;
                self.plan.rounds.get_or_insert(enough.min(self.starters as u32 - 1));
            }
            (EventFormat::Swiss, Some(_)) => _ = self.plan.rounds.get_or_insert(TABLE_ROUNDS),
            (EventFormat::Race, _) => _ = self.plan.rounds.get_or_insert(1),
            (EventFormat::Arena, _) => {
                self.ends_at = Some(context.now + context.rest + self.plan.duration());
            }
            (EventFormat::RoundRobin | EventFormat::Knockout, _) => {}
        }
        Ok(())
    }

    /// While an event is paused, running matches go on, and nothing else begins or is paired.
    pub fn set_paused(&mut self, is_paused: bool, context: &Context) -> Result<(), Refusal> {
        self.require_running()?;
        if is_paused {
            self.paused_at.get_or_insert(context.now);
        } else if let Some(since) = self.paused_at.take() {
            self.is_deserted = false;
            self.ends_at = self.ends_at.map(|at| at + context.now - since);
            for pairing in self.pairings.iter_mut().filter(|one| one.is_open() && !one.has_begun) {
                pairing.starts_at = context.now + context.rest;
            }
        }
        Ok(())
    }

    /// Ends the event with the results that it has.
    pub fn finish(&mut self, now: i64) -> Result<(), Refusal> {
        self.require_running()?;
        self.close_race(now);
        if self.plan.format == EventFormat::Knockout {
            // The bracket keeps its shape.
            for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_open()) {
                pairing.decide(Decision::Unplayed, vec![None; pairing.players.len()], now);
            }
        }
        self.pairings.retain(|pairing| !pairing.is_open());
        (self.status, self.paused_at, self.is_deserted) = (EventStatus::Finished, None, false);
        Ok(())
    }

    /// Does all that follows from the last change and from the time: decides walkovers, pairs the next
    /// round, or finishes.
    pub fn advance(&mut self, context: &Context) {
        while self.status == EventStatus::Running {
            self.reopen_unplayed(context);
            self.advance_race(context);
            if self.paused_at.is_some() {
                return;
            }
            self.settle_absences(context.now);
            if self.plan.format == EventFormat::Arena {
                return self.advance_arena(context);
            }
            if self.open_pairings().next().is_some() {
                return;
            }
            match pairing::next_round(self, context) {
                Some(round) => self.add_round(self.round() + 1, round, context),
                None if self.awaits_players() => self.pause_for_players(context.now),
                None => _ = self.finish(context.now),
            }
        }
    }

    /// Returns whether [`Self::advance`] may have work although nothing but the time has changed.
    pub fn is_timed(&self) -> bool {
        let is_on_clock = matches!(self.plan.format, EventFormat::Arena | EventFormat::Race);
        is_on_clock && self.status == EventStatus::Running
    }

    /// Returns how many rounds the event is expected to have, if that can be known.
    pub fn expected_rounds(&self) -> Option<u32> {
        let all_play_all = (self.seeds.len().next_multiple_of(2) as u32).saturating_sub(1);
        let planned = match (self.status, self.plan.format, self.plan.table_size) {
            (EventStatus::Waiting, ..) => return self.plan.rounds,
            (_, EventFormat::Arena, _) => return None,
            (EventStatus::Finished, ..) if !self.was_cut_short() => self.round(),
            (_, EventFormat::RoundRobin, Some(_)) => return None,
            (_, EventFormat::RoundRobin, None) => all_play_all,
            (_, EventFormat::Knockout, _) => knockout::rounds(self),
            (_, EventFormat::Swiss, None) => self.plan.rounds?.min(all_play_all),
            (_, EventFormat::Swiss | EventFormat::Race, _) => self.plan.rounds?,
        };
        Some(planned.max(self.round()))
    }

    /// Records the result of a match that was played. An earlier decision stands.
    pub fn report_result(&mut self, id: u32, places: Vec<Option<usize>>, now: i64) {
        if let Some(pairing) = self.pairing_mut(id).ok().filter(|pairing| pairing.is_open()) {
            pairing.has_begun = true;
            pairing.decide(Decision::Played, places, now);
        }
    }

    pub(crate) fn pause_for_players(&mut self, now: i64) {
        self.paused_at.get_or_insert(now);
        self.is_deserted = true;
    }

    pub(crate) fn add_round(&mut self, number: u32, round: Round, context: &Context) {
        let seats = self.seats_for(&round);
        for (at, players) in round.groups.into_iter().enumerate() {
            let mut pairing = self.new_pairing(number, players, seats, context);
            pairing.is_for_third_place = round.third_place == Some(at);
            self.pairings.push(pairing);
        }
    }

    pub(crate) fn seats_for(&self, round: &Round) -> usize {
        let least = if self.plan.table_size.is_some() { pairing::tables::MIN_SIZE } else { 2 };
        round.groups.iter().map(Vec::len).fold(least, usize::max)
    }

    pub(crate) fn new_pairing(
        &mut self,
        round: u32,
        players: Vec<usize>,
        seats: usize,
        context: &Context,
    ) -> Pairing {
        self.last_id += 1;
        let (id, starts_at) = (self.last_id, context.now + context.rest);
        let mut pairing = Pairing { id, round, players, seats, starts_at, ..Pairing::default() };
        if self.plan.format == EventFormat::Race {
            pairing.runs = vec![Run::default(); pairing.players.len()];
        } else if pairing.players.len() == 1 {
            pairing.decide(Decision::Bye, vec![Some(1)], context.now);
        }
        pairing
    }

    fn was_cut_short(&self) -> bool {
        self.pairings.iter().any(|pairing| pairing.decision() == Some(Decision::Unplayed))
    }

    /// A knockout that goes on after it was ended plays the matches that it had left.
    fn reopen_unplayed(&mut self, context: &Context) {
        let is_unplayed = |one: &&mut Pairing| one.decision() == Some(Decision::Unplayed);
        for pairing in self.pairings.iter_mut().filter(is_unplayed) {
            (pairing.decided, pairing.places, pairing.room) = (None, Vec::new(), None);
            (pairing.has_begun, pairing.starts_at) = (false, context.now + context.rest);
        }
    }

    fn require_running(&self) -> Result<(), Refusal> {
        match self.status {
            EventStatus::Running => Ok(()),
            EventStatus::Waiting => Err(Refusal::WrongMoment("the event has not started")),
            EventStatus::Finished => Err(Refusal::WrongMoment("the event has finished")),
        }
    }

    /// Returns whether rounds are left which cannot be paired until someone comes back.
    fn awaits_players(&self) -> bool {
        Some(self.round()) < self.plan.rounds
            && self.active().len() < 2
            && self.entrants.iter().any(|entrant| entrant.presence == Presence::Away)
    }

    /// Once time is up, the matches that were called before then still count.
    fn advance_arena(&mut self, context: &Context) {
        let ends_at = self
            .ends_at
            .filter(|_| self.pairings.len() < MAX_ARENA_PAIRINGS)
            .unwrap_or(context.now);
        if context.now + context.rest < ends_at {
            for players in pairing::arena::pair(self, context) {
                self.add_round(1, Round::of(vec![players]), context);
            }
        } else if context.now >= ends_at && self.open_pairings().next().is_none() {
            _ = self.finish(context.now);
        }
    }
}
