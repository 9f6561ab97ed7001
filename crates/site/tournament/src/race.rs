//! The rounds of a race, in which everyone plays alone at the same moment.

use asobiba_api::{Decision, EventFormat, Presence};

use crate::{Context, Pairing, Refusal, Run, Tournament};

/// A run that ends as time is up gets this long to arrive.
const UPLOAD_TIME: i64 = 3000;

impl Tournament {
    /// Returns when the open round of a race ends at the latest.
    pub fn race_deadline(&self) -> Option<i64> {
        Some(self.open_race()?.starts_at + self.plan.duration())
    }

    pub fn open_race(&self) -> Option<&Pairing> {
        self.open_pairings().next().filter(|_| self.plan.format == EventFormat::Race)
    }

    /// Notes that an entrant has begun, so that the round waits for them.
    pub fn start_run(&mut self, id: u32, entrant: usize) -> Result<(), Refusal> {
        self.run_of(id, entrant)?.has_started = true;
        Ok(())
    }

    /// Takes a verified run, or with `None` notes that the entrant has given up. The first run stands.
    pub fn finish_run(
        &mut self,
        id: u32,
        entrant: usize,
        result: Option<(u32, String)>,
    ) -> Result<(), Refusal> {
        let run = self.run_of(id, entrant)?;
        run.has_started = true;
        match result {
            _ if run.score.is_some() => {}
            Some((score, record)) => (run.score, run.record) = (Some(score), Some(record)),
            None => self.pairing_mut(id)?.absent.push(entrant),
        }
        Ok(())
    }

    /// Ends the open round once no one is still running, or its time is up.
    pub(crate) fn advance_race(&mut self, context: &Context) {
        let (deadline, is_paused) = (self.race_deadline(), self.paused_at.is_some());
        let Some(race) = self.pairings.last_mut().filter(|_| deadline.is_some()) else { return };
        race.has_begun |= !is_paused && context.now >= race.starts_at;
        let has_passed = |at| !context.is_catching_up && Some(context.now) >= at;
        let is_overdue = has_passed(Some(race.starts_at + context.arrival));
        let is_pending = |(one, run): (&usize, &Run)| {
            let is_there = !race.absent.contains(one) && self.entrants[*one].is_active();
            is_there && run.score.is_none() && (run.has_started || !is_overdue)
        };
        let is_awaited = race.players.iter().zip(&race.runs).any(is_pending);
        if !race.has_begun || is_awaited && !has_passed(deadline.map(|at| at + UPLOAD_TIME)) {
            return;
        }
        if is_overdue && race.runs.iter().all(|run| !run.has_started) {
            (race.has_begun, race.key) = (false, None);
            return self.pause_for_players(context.now);
        }
        for (&one, _) in race.players.iter().zip(&race.runs).filter(|(_, run)| !run.has_started) {
            if self.entrants[one].is_active() {
                self.entrants[one].presence = Presence::Away;
            }
        }
        self.close_race(context.now);
    }

    /// Ranks the runs of the open round, if it has begun.
    pub(crate) fn close_race(&mut self, now: i64) {
        if let Some(id) = self.open_race().filter(|race| race.has_begun).map(|race| race.id) {
            self.rank_runs(id, Decision::Played, now);
        }
    }

    pub(crate) fn rank_runs(&mut self, id: u32, decision: Decision, now: i64) {
        let is_timed = self.plan.is_timed;
        let Ok(race) = self.pairing_mut(id) else { return };
        let scores = || race.runs.iter().map(|run| run.score);
        let place = |own: u32| {
            1 + scores().flatten().filter(|&it| if is_timed { it < own } else { it > own }).count()
        };
        let places = scores().map(|score| score.map(place)).collect();
        race.decide(decision, places, now);
    }

    fn run_of(&mut self, id: u32, entrant: usize) -> Result<&mut Run, Refusal> {
        let is_open = self.open_race().is_some_and(|race| race.id == id);
        let race = self.pairing_mut(id)?;
        let at = race.players.iter().position(|&other| other == entrant);
        match at.filter(|_| is_open && !race.absent.contains(&entrant)) {
            Some(at) => Ok(&mut race.runs[at]),
            None => Err(Refusal::WrongMoment("you are not running in that round, or it is over")),
        }
    }
}
