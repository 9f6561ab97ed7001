//! Results that the organiser sets, and what follows from them.

use asobiba_api::{Decision, EventFormat, EventStatus, Presence};

use crate::{
    Context, Pairing, Refusal, Run, Tournament,
    pairing::{self, Round},
};

impl Tournament {
    /// Puts the player with that index first, and the others last.
    pub fn set_winner(&mut self, id: u32, winner: usize, context: &Context) -> Result<(), Refusal> {
        let Pairing { players, seats, .. } = self.pairing(id)?;
        if winner >= players.len() {
            return Err(Refusal::Invalid("the winner is an index of the pairing's players"));
        }
        let places = (0..players.len()).map(|at| Some(if at == winner { 1 } else { *seats }));
        self.set_places(id, places.collect(), context)
    }

    pub fn set_places(
        &mut self,
        id: u32,
        places: Vec<Option<usize>>,
        context: &Context,
    ) -> Result<(), Refusal> {
        let Pairing { players, seats, places: before, .. } = self.pairing(id)?;
        if places.len() != players.len()
            || places.iter().flatten().any(|at| !(1..=*seats).contains(at))
        {
            return Err(Refusal::Invalid("each player has a place from 1 to the number of seats"));
        }
        if *seats == 2 && places == [Some(1); 2] && self.plan.format != EventFormat::Race {
            return Err(Refusal::Invalid("a match has one winner"));
        }
        if places == *before {
            return Ok(());
        }
        self.correct(id, context, |event| {
            event.pairing_mut(id)?.decide(Decision::Organiser, places, context.now);
            Ok(())
        })
    }

    /// Sets the points or the milliseconds of a race, and ends its round. In a running round, `None`
    /// keeps a run that has arrived.
    pub fn set_scores(
        &mut self,
        id: u32,
        scores: &[Option<u32>],
        context: &Context,
    ) -> Result<(), Refusal> {
        let race = self.pairing_mut(id)?;
        if race.runs.is_empty() || scores.len() != race.runs.len() {
            return Err(Refusal::Invalid("only a race takes scores, one for each player"));
        }
        let is_open = race.is_open();
        for (run, &score) in race.runs.iter_mut().zip(scores) {
            if score != run.score && (score.is_some() || !is_open) {
                *run = Run { has_started: true, score, record: None };
            }
        }
        self.rank_runs(id, Decision::Organiser, context.now);
        Ok(())
    }

    /// Takes a pairing's result away, so that it is played again from the start.
    pub fn replay(&mut self, id: u32, context: &Context) -> Result<(), Refusal> {
        let Pairing { round, players, .. } = self.pairing(id)?.clone();
        let is_busy = |other: &Pairing| {
            other.id != id && other.players.iter().any(|one| players.contains(one))
        };
        if self.plan.format == EventFormat::Arena && self.open_pairings().any(is_busy) {
            return Err(Refusal::WrongMoment("one of its players is in another match"));
        }
        if players.iter().any(|&one| self.entrants[one].presence == Presence::Removed) {
            return Err(Refusal::WrongMoment("one of its players has been removed"));
        }
        self.correct(id, context, |event| {
            event.drop_rounds_after(round)?;
            event.status = EventStatus::Running;
            for &one in &players {
                event.entrants[one].presence = Presence::Active;
            }
            let seats = event.pairing(id)?.seats;
            let fresh = event.new_pairing(round, players, seats, context);
            let pairing = event.pairing_mut(id)?;
            *pairing = Pairing { id, is_for_third_place: pairing.is_for_third_place, ..fresh };
            Ok(())
        })
    }

    /// Makes a change to a pairing and to the rounds that depend on it, or else changes nothing.
    fn correct(
        &mut self,
        id: u32,
        context: &Context,
        change: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let pairing = self.pairing(id)?;
        if pairing.decision() == Some(Decision::Bye) {
            return Err(Refusal::Invalid("a bye has no other result"));
        }
        let (round, mut changed) = (pairing.round, self.clone());
        change(&mut changed)?;
        let is_next_underway = changed.pairings_of(round + 1).any(Pairing::is_underway);
        let is_next_last = changed.round() == round + 1 && changed.status == EventStatus::Running;
        match changed.plan.format {
            EventFormat::Knockout => changed.pair_again_after(round, context)?,
            // Once the next round has begun its pairings stand, and only the points change.
            EventFormat::Swiss if is_next_last && !is_next_underway => {
                changed.pair_again_after(round, context)?;
            }
            _ => {}
        }
        *self = changed;
        Ok(())
    }

    fn drop_rounds_after(&mut self, round: u32) -> Result<(), Refusal> {
        let mut later = self.pairings.iter().filter(|pairing| pairing.round > round);
        if let Some(pairing) = later.rfind(|pairing| pairing.is_underway()) {
            return Err(Refusal::LaterMatchBegun(pairing.round));
        }
        self.pairings.retain(|pairing| pairing.round <= round);
        Ok(())
    }

    /// Pairs the later rounds anew. A pairing that comes out the same is kept as it is.
    fn pair_again_after(&mut self, round: u32, context: &Context) -> Result<(), Refusal> {
        let last = self.round();
        let mut old =
            self.pairings.split_off(self.pairings.partition_point(|one| one.round <= round));
        for number in round + 1..=last {
            if self.open_pairings().next().is_some() {
                break;
            }
            let Some(next) = pairing::next_round(self, context) else { break };
            let (seats, Round { groups, third_place }) = (self.seats_for(&next), next);
            for (at, players) in groups.into_iter().enumerate() {
                let is_same = |one: &Pairing| {
                    let is_for_third_place = third_place == Some(at);
                    (one.round, one.is_for_third_place) == (number, is_for_third_place)
                        && one.players.len() == players.len()
                        && one.players.iter().all(|one| players.contains(one))
                };
                let mut pairing = match old.iter().position(is_same) {
                    Some(kept) => old.remove(kept),
                    None => self.new_pairing(number, players, seats, context),
                };
                pairing.is_for_third_place = third_place == Some(at);
                self.pairings.push(pairing);
            }
            self.settle_absences(context.now);
        }
        if let Some(lost) = old.iter().rfind(|pairing| pairing.is_underway()) {
            return Err(Refusal::LaterMatchBegun(lost.round));
        }
        if self.open_pairings().next().is_some() {
            self.status = EventStatus::Running;
        }
        Ok(())
    }
}
