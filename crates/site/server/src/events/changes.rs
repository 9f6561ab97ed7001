//! Changing an event: the edit, all that follows from it, and one write.

use std::{sync::Arc, time::Duration};

use asobiba_api::{EventFormat, EventStatus, Presence, ProblemCode};
use asobiba_store::{
    EVENT_CODE_LENGTH, EventWrite, StoredEvent, WorkQueue, new_id, random_code, random_seed,
};
use asobiba_tournament::{Context, Refusal, Tournament};

use super::{Events, cache::Event, settings};
use crate::http::{ApiError, ApiResult};

/// A copy of an event that is being changed.
pub(super) struct Draft {
    pub(super) stored: StoredEvent,
    pub(super) tournament: Tournament,
    pub(super) context: Context,
}

impl Events {
    /// Applies `edit`, lets the event advance, stores it, and opens the rooms of its new pairings. If
    /// another node changes the event meanwhile, `edit` runs again.
    pub(super) async fn change<T: Send + 'static>(
        &self,
        code: &str,
        edit: impl Fn(&mut Draft) -> ApiResult<T> + Send + Sync + 'static,
    ) -> ApiResult<(Arc<Event>, T)> {
        let (code, edit) = (code.to_uppercase(), Arc::new(edit));
        let slot = self.slot(&code);
        let _turn = slot.turn.lock().await;
        loop {
            let old = self.load(&slot, &code, self.store.event_revision(&code).await?).await?;
            let (context, base, edit) = (self.context(&old).await?, old.clone(), edit.clone());
            let work = move || -> ApiResult<_> {
                let (stored, tournament) = (base.stored.clone(), base.tournament.clone());
                let mut draft = Draft { stored, tournament, context };
                draft.drop_lost_accounts()?;
                Ok((edit(&mut draft)?, draft.finish(&base)?))
            };
            let (answer, next) = WorkQueue::Events.try_run(work).await??;
            let Some((new, write)) = next else { return Ok((old, answer)) };
            if self.store.save_event(old.stored.id, old.stored.revision, &write).await? {
                let new = Arc::new(new);
                slot.latest.send_replace(Some(new.clone()));
                self.open_new_rooms(&old, &new).await;
                return Ok((new, answer));
            }
        }
    }

    async fn context(&self, event: &Event) -> ApiResult<Context> {
        let arrival = self.timeouts.event_arrival;
        Ok(Context {
            now: (self.clock)(),
            rest: self.timeouts.event_rest as i64,
            arrival: arrival as i64,
            is_catching_up: self.started.elapsed() < Duration::from_millis(arrival / 3),
            blocks: self.blocks(event).await?,
        })
    }

    /// Only a Swiss event and an arena have a choice of who meets whom.
    async fn blocks(&self, Event { stored, .. }: &Event) -> ApiResult<Vec<(usize, usize)>> {
        if !matches!(stored.settings.format, EventFormat::Swiss | EventFormat::Arena) {
            return Ok(Vec::new());
        }
        let users = stored.entrants.iter().filter_map(|entrant| Some(entrant.user.as_ref()?.id));
        let blocks = self.store.blocks_among(&Vec::from_iter(users)).await?.into_iter();
        Ok(blocks
            .filter_map(|(one, other)| stored.number_of(one).zip(stored.number_of(other)))
            .collect())
    }
}

impl Draft {
    /// Returns the next revision and its write, or `None` if nothing has changed.
    fn finish(mut self, base: &Event) -> ApiResult<Option<(Event, EventWrite)>> {
        // The edit may have called one of them back.
        self.drop_lost_accounts()?;
        self.tournament.advance(&self.context);
        let Self { mut stored, mut tournament, .. } = self;
        let race = settings::race(base.game, &stored.settings).ok();
        let race = race.filter(|_| tournament.plan.format == EventFormat::Race);
        for pairing in tournament.pairings.iter_mut().filter(|pairing| pairing.is_open()) {
            pairing
                .key
                .get_or_insert_with(|| race.map_or_else(new_id, |race| (race.deal)(random_seed())));
            if race.is_none() {
                pairing.room.get_or_insert_with(|| random_code(EVENT_CODE_LENGTH));
            }
        }
        let entrants = stored.entrants.iter().cloned().enumerate();
        let entrants =
            entrants.filter(|(number, new)| base.stored.entrants.get(*number) != Some(new));
        let entrants = Vec::from_iter(entrants);
        if entrants.is_empty() && tournament == base.tournament {
            return Ok(None);
        }
        // A run that was listed earlier would give the race away to those who are still running.
        let ended_race =
            base.tournament.open_race().and_then(|race| tournament.pairing(race.id).ok());
        let ended_race = ended_race.filter(|race| !race.is_open() && stored.settings.is_listed);
        let runs = ended_race.iter().flat_map(|race| &race.runs);
        let listed_records = runs.filter_map(|run| run.record.clone()).collect();
        stored.revision += 1;
        let event = Event::new(stored, tournament)?;
        let Tournament { status, paused_at, .. } = event.tournament;
        let write = EventWrite {
            state: serde_json::to_string(&event.tournament).expect("an event is plain data"),
            status,
            is_active: status == EventStatus::Running && paused_at.is_none(),
            players: event.view.standings.len(),
            entrants,
            listed_records,
        };
        Ok(Some((event, write)))
    }

    /// Withdraws those who have been banned or have deleted their accounts.
    fn drop_lost_accounts(&mut self) -> ApiResult<()> {
        for (number, stored) in self.stored.entrants.iter().enumerate() {
            let entrant = &self.tournament.entrants[number];
            let is_lost = entrant.cpu.is_none() && (stored.user.is_none() || stored.is_banned);
            if is_lost && entrant.is_active() && self.tournament.status != EventStatus::Finished {
                self.tournament.set_presence(number, Presence::Withdrawn, self.context.now)?;
            }
        }
        Ok(())
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NotFound(_) => ProblemCode::NotFound,
            Refusal::Locked => ProblemCode::Locked,
            Refusal::Removed => ProblemCode::Removed,
            Refusal::Full(..) => ProblemCode::EventFull,
            Refusal::TooLate => ProblemCode::TooLate,
            Refusal::TooFewPlayers => ProblemCode::TooFewPlayers,
            Refusal::WrongMoment(_) => ProblemCode::WrongMoment,
            Refusal::LaterMatchBegun(_) => ProblemCode::LaterMatchBegun,
            Refusal::Invalid(_) => ProblemCode::BadRequest,
        };
        Self::new(code, refusal)
    }
}
