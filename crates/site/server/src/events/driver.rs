//! What keeps events going. At each tick a node takes in stored results, opens the rooms that are
//! missing, closes those that are no longer wanted, and reports who has not turned up in its own.

use std::{collections::HashMap, sync::Arc, time::Duration};

use asobiba_api::{Decision, RoomPhase, RoomState};
use asobiba_store::{PlayedRound, PlayedSeat};
use asobiba_tournament::{Pairing, Tournament};
use tokio::time::sleep;

use super::{Events, cache::Event, changes::Draft};
use crate::http::ApiResult;

/// One of this node's rooms, and when the driver first saw it.
struct OpenRoom {
    state: RoomState,
    since: i64,
}

type OpenRooms = HashMap<String, OpenRoom>;

/// What has happened in an open pairing since the event last changed.
struct News {
    id: u32,
    /// The news is dropped if the pairing has been given another room or match meanwhile.
    room: Option<String>,
    key: Option<String>,
    has_begun: bool,
    scores: Vec<u32>,
    places: Option<Vec<Option<usize>>>,
    missing: Vec<usize>,
}

pub(crate) async fn drive(events: Arc<Events>) {
    let mut rooms = OpenRooms::new();
    loop {
        // The rooms are read before the events, so that no room is newer than its event.
        let now = (events.clock)();
        let open = events.lobby.fixtures().into_iter().map(|state| {
            let since = rooms.get(&state.code).map_or(now, |known| known.since);
            (state.code.clone(), OpenRoom { state, since })
        });
        rooms = open.collect();
        if events.tick(&rooms).await.is_err() {
            // No one could be called while the database was down, so no one is late.
            rooms.clear();
        }
        sleep(Duration::from_millis(events.timeouts.tick)).await;
    }
}

impl Events {
    async fn tick(&self, rooms: &OpenRooms) -> ApiResult<()> {
        let event_of = |room: &OpenRoom| Some(room.state.event.as_ref()?.code.clone());
        let mut in_use =
            Vec::from_iter(self.watched().into_iter().chain(rooms.values().filter_map(event_of)));
        in_use.sort_unstable();
        in_use.dedup();
        let revisions = self.store.event_revisions(&in_use).await?;
        for deleted in
            in_use.iter().filter(|&code| revisions.iter().all(|(other, _)| other != code))
        {
            self.slot(deleted).latest.send_replace(None);
            for (code, _) in
                rooms.iter().filter(|(_, room)| event_of(room).as_ref() == Some(deleted))
            {
                self.lobby.close_room(code);
            }
        }
        self.forget_others(&revisions);
        let mut result = Ok(());
        for (code, revision) in revisions {
            let own = Vec::from_iter(
                rooms.values().filter(|room| event_of(room).as_ref() == Some(&code)),
            );
            result = result.and(self.run(&code, revision, &own).await);
        }
        result
    }

    async fn run(&self, code: &str, revision: i64, rooms: &[&OpenRoom]) -> ApiResult<()> {
        let mut event = self.get_since(code, revision).await?;
        // A match is resumed only once all of its rounds are in the database.
        let can_resume = self.lobby.archive.backlog() == 0;
        let with_rooms = event.tournament.open_pairings().filter(|pairing| pairing.room.is_some());
        let keys = Vec::from_iter(with_rooms.filter_map(|pairing| pairing.key.clone()));
        let mut played =
            if keys.is_empty() { HashMap::new() } else { self.store.played_rounds(&keys).await? };

        let now = (self.clock)();
        let room_of = |pairing: &Pairing| {
            rooms.iter().find(|room| pairing.room.as_ref() == Some(&room.state.code))
        };
        let news = event.tournament.open_pairings().filter_map(|pairing| {
            let last = pairing.key.as_ref().and_then(|key| played.get(key)?.last());
            self.news_of(&event.tournament, pairing, room_of(pairing).copied(), last, now)
        });
        let news = Vec::from_iter(news);
        if !news.is_empty() || event.tournament.is_timed() {
            let report = move |draft: &mut Draft| {
                let mut overdue = Vec::new();
                for news in &news {
                    overdue.extend(news.apply(&mut draft.tournament, draft.context.now));
                }
                if !overdue.is_empty() {
                    draft.tournament.report_no_shows(&overdue, &draft.context);
                }
                Ok(())
            };
            (event, ()) = self.change(code, report).await?;
        }

        for room in rooms.iter().filter(|room| !is_wanted(&event, &room.state)) {
            self.lobby.close_room(&room.state.code);
        }
        for pairing in event.tournament.open_pairings().filter(|pairing| room_of(pairing).is_none())
        {
            let rounds =
                pairing.key.as_ref().and_then(|key| played.remove(key)).unwrap_or_default();
            if can_resume || !pairing.has_begun {
                self.open_room(&event, pairing, rounds).await?;
            }
        }
        Ok(())
    }

    fn news_of(
        &self,
        event: &Tournament,
        pairing: &Pairing,
        room: Option<&OpenRoom>,
        last: Option<&PlayedRound>,
        now: i64,
    ) -> Option<News> {
        let seats = || last.iter().flat_map(|last| &last.seats);
        let is_table = event.plan.table_size.is_some();
        let scores = seats().take(pairing.players.len());
        let scores =
            Vec::from_iter(scores.map(|seat| if is_table { seat.points } else { seat.wins }));
        let places = last.filter(|last| last.ends_match).map(|_| {
            let place = |(&one, seat): (&usize, &PlayedSeat)| {
                // A CPU has taken the seat of someone who was absent, or who left the table.
                let has_played = seat.is_cpu == event.entrants[one].cpu.is_some()
                    && !pairing.absent.contains(&one);
                has_played.then(|| {
                    1 + seats().filter(|other| other.place_in_match < seat.place_in_match).count()
                })
            };
            pairing.players.iter().zip(seats()).map(place).collect()
        });
        let is_waiting = |room: &&OpenRoom| room.state.phase == RoomPhase::Waiting;
        let has_begun =
            pairing.has_begun || last.is_some() || room.is_some_and(|room| !is_waiting(&room));
        let is_overdue = |room: &&OpenRoom| {
            let deadline = room.since.max(pairing.starts_at) + self.timeouts.event_arrival as i64;
            event.paused_at.is_none() && now >= deadline
        };
        let seats = room
            .filter(is_waiting)
            .filter(is_overdue)
            .into_iter()
            .flat_map(|room| &room.state.seats);
        let missing = pairing.players.iter().zip(seats).filter_map(|(&one, seat)| {
            seat.as_ref()
                .is_none_or(|seat| seat.cpu.is_none() && seat.ready.is_none())
                .then_some(one)
        });
        let missing = Vec::from_iter(missing);
        let is_new = places.is_some()
            || !missing.is_empty()
            || (has_begun, &scores) != (pairing.has_begun, &pairing.scores);
        let (id, room, key) = (pairing.id, pairing.room.clone(), pairing.key.clone());
        is_new.then_some(News { id, room, key, has_begun, scores, places, missing })
    }
}

impl News {
    /// Returns the pairing's id and its no-shows, if it has any.
    fn apply(&self, event: &mut Tournament, now: i64) -> Option<(u32, Vec<usize>)> {
        let pairing =
            event.pairing_mut(self.id).ok().filter(|one| one.is_open() && one.key == self.key)?;
        pairing.has_begun |= self.has_begun;
        pairing.scores.clone_from(&self.scores);
        let is_overdue = pairing.room == self.room && !self.missing.is_empty();
        if let Some(places) = &self.places {
            event.report_result(self.id, places.clone(), now);
            return None;
        }
        is_overdue.then(|| (self.id, self.missing.clone()))
    }
}

/// A room whose match is over closes by itself, once its result has been shown.
fn is_wanted(event: &Event, room: &RoomState) -> bool {
    let is_named =
        event.tournament.open_pairings().any(|one| one.room.as_ref() == Some(&room.code));
    match room.phase {
        RoomPhase::Waiting => is_named && event.tournament.paused_at.is_none(),
        RoomPhase::Playing => is_named || was_played_in(event, &room.code),
        RoomPhase::Over => true,
    }
}

/// The match may have ended since the room's state was read.
fn was_played_in(event: &Event, room: &str) -> bool {
    let played = |pairing: &&Pairing| pairing.decision() == Some(Decision::Played);
    event
        .tournament
        .pairings
        .iter()
        .filter(played)
        .any(|pairing| pairing.room.as_deref() == Some(room))
}
