//! Joining, withdrawing, and not turning up.

use asobiba_api::{Decision, EventFormat, EventStatus, Presence};

use crate::{Context, Entrant, Refusal, Run, Tournament, pairing::tables};

const MAX_ENTRANTS: usize = 500;
/// A round robin of this many already has over 2,000 matches.
const MAX_IN_ROUND_ROBIN: usize = 64;
/// Those who have left keep their numbers, so there may be more of these than players.
const MAX_NUMBERS: usize = 2 * MAX_ENTRANTS;

impl Tournament {
    /// Checks that the event has a place for one more. The lock is for the caller to check, since it
    /// does not bind the organiser.
    pub fn check_space(&self) -> Result<(), Refusal> {
        let is_round_robin = self.plan.format == EventFormat::RoundRobin;
        let max = if is_round_robin { MAX_IN_ROUND_ROBIN } else { MAX_ENTRANTS };
        let count = match self.status {
            EventStatus::Waiting => self.entrants.iter().filter(|one| one.is_active()).count(),
            _ => self.seeds.len(),
        };
        let is_late = match (self.status, self.plan.format) {
            (EventStatus::Waiting, _) => false,
            (EventStatus::Finished, _) => true,
            (_, EventFormat::Swiss) => Some(self.round()) >= self.plan.rounds,
            (_, EventFormat::Knockout) => self.free_slot().is_none(),
            (_, EventFormat::RoundRobin | EventFormat::Arena | EventFormat::Race) => false,
        };
        match () {
            () if is_late => Err(Refusal::TooLate),
            () if count >= max || self.entrants.len() >= MAX_NUMBERS => {
                Err(Refusal::Full(max, "players"))
            }
            () => Ok(()),
        }
    }

    /// Adds an entrant, and returns their number.
    pub fn add(&mut self, entrant: Entrant) -> Result<usize, Refusal> {
        if entrant.cpu.is_some() && self.plan.format == EventFormat::Race {
            return Err(Refusal::Invalid("CPUs do not run races"));
        }
        self.check_space()?;
        self.entrants.push(entrant);
        self.admit(self.entrants.len() - 1);
        Ok(self.entrants.len() - 1)
    }

    pub fn set_presence(
        &mut self,
        entrant: usize,
        presence: Presence,
        now: i64,
    ) -> Result<(), Refusal> {
        let before = self.entrants.get(entrant).ok_or(Refusal::NotFound("player"))?.presence;
        if before == presence {
            return Ok(());
        }
        if self.status == EventStatus::Finished && presence != Presence::Removed {
            return Err(Refusal::WrongMoment("the event has finished"));
        }
        if presence == Presence::Active && !self.seeds.contains(&entrant) {
            self.check_space()?;
            self.admit(entrant);
        } else if presence == Presence::Active {
            self.join_open_race(entrant);
        }
        (self.entrants[entrant].presence, self.entrants[entrant].free_at) = (presence, now);
        Ok(())
    }

    /// Takes the pairings whose time to turn up is over, each with the entrants who have not. Those are
    /// not paired again until they come back. If no one at all has come, the event pauses instead,
    /// since the fault is then more likely the network's.
    pub fn report_no_shows(&mut self, overdue: &[(u32, Vec<usize>)], context: &Context) {
        let is_missing = |one: &usize| overdue.iter().any(|(_, missing)| missing.contains(one));
        let mut expected = (self.pairings_of(self.round()))
            .filter(|pairing| pairing.is_open() || pairing.is_underway())
            .flat_map(|pairing| pairing.players.iter().filter(|one| !pairing.absent.contains(one)))
            .filter(|&&one| self.entrants[one].cpu.is_none() && self.entrants[one].is_active())
            .peekable();
        let is_deserted = expected.peek().is_some() && expected.all(is_missing);
        drop(expected);
        if is_deserted {
            return self.pause_for_players(context.now);
        }
        for (id, missing) in overdue {
            let Some(pairing) = self.pairing_mut(*id).ok().filter(|one| one.is_open()) else {
                continue;
            };
            pairing.absent.extend(missing);
            pairing.room = None;
            for &one in missing {
                if self.entrants[one].is_active() {
                    self.entrants[one].presence = Presence::Away;
                }
            }
        }
    }

    /// Takes those who have gone out of their open pairings, and decides any that has too few left.
    /// Someone who withdraws may still finish a match that has begun.
    pub(crate) fn settle_absences(&mut self, now: i64) {
        let is_race = self.plan.format == EventFormat::Race;
        for pairing in self.pairings.iter_mut().filter(|pairing| pairing.is_open()) {
            for &one in &pairing.players {
                let has_gone = match self.entrants[one].presence {
                    Presence::Active => false,
                    Presence::Away | Presence::Withdrawn => is_race || !pairing.has_begun,
                    Presence::Removed => true,
                };
                if has_gone && !pairing.absent.contains(&one) {
                    pairing.absent.push(one);
                    pairing.room = None;
                }
            }
            let is_present = |one| !pairing.absent.contains(one);
            let places =
                Vec::from_iter(pairing.players.iter().map(|one| is_present(one).then_some(1)));
            if !is_race && places.iter().flatten().count() < 2 {
                pairing.decide(Decision::Walkover, places, now);
            }
        }
    }

    /// Gives a late arrival their seed, and a place in the running round if its format has one.
    fn admit(&mut self, entrant: usize) {
        if self.status != EventStatus::Running {
            return;
        }
        self.seeds.push(entrant);
        self.join_open_race(entrant);
        if let Some(at) = self.free_slot() {
            let pairing = &mut self.pairings[at];
            pairing.players.push(entrant);
            (pairing.decided, pairing.places, pairing.room) = (None, Vec::new(), None);
            pairing.seats = pairing.seats.max(pairing.players.len());
        }
    }

    fn join_open_race(&mut self, entrant: usize) {
        let is_race = self.plan.format == EventFormat::Race;
        let Some(race) = self.pairings.last_mut().filter(|last| is_race && last.is_open()) else {
            return;
        };
        race.absent.retain(|&other| other != entrant);
        let at = race.players.iter().position(|&other| other == entrant).unwrap_or_else(|| {
            race.players.push(entrant);
            race.runs.push(Run::default());
            race.players.len() - 1
        });
        // They have just shown that they are there.
        race.runs[at].has_started = true;
        race.seats = race.players.len();
    }

    /// Returns the index of a knockout's pairing that a late arrival can join: the bye of the lowest
    /// seed who has one, or the smallest table that has not begun.
    fn free_slot(&self) -> Option<usize> {
        if self.plan.format != EventFormat::Knockout || self.round() != 1 {
            return None;
        }
        let has_space = |at: &usize| match (&self.pairings[*at], self.plan.table_size) {
            (pairing, None) => pairing.players.len() == 1,
            (table, Some(_)) => {
                table.is_open() && !table.has_begun && table.players.len() < tables::MAX_SIZE
            }
        };
        let seed = |entrant| self.seeds.iter().position(|&other| other == entrant);
        (0..self.pairings.len()).filter(has_space).min_by_key(|&at| {
            let players = &self.pairings[at].players;
            (players.len(), std::cmp::Reverse(seed(players[0])))
        })
    }
}
