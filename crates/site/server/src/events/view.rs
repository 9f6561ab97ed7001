//! An event as the API shows it.

use asobiba_api::{
    EventFormat, EventHead, EventPairing, EventStanding, EventState, NewEvent, Presence,
};
use asobiba_store::StoredEvent;
use asobiba_tournament::{Pairing, Standing, Tournament};

pub(super) fn of(stored: &StoredEvent, event: &Tournament) -> EventState {
    let name = |number: usize| match (&event.entrants[number], &stored.entrants[number]) {
        (entrant, stored) if entrant.presence == Presence::Removed || stored.is_banned => {
            String::new()
        }
        (entrant, stored) => match entrant.cpu {
            Some(level) => format!("CPU {level}"),
            None => stored.user.as_ref().map_or_else(String::new, |user| user.name.clone()),
        },
    };
    let names = Vec::from_iter((0..event.entrants.len()).map(name));
    let standing = |row: Standing| EventStanding {
        player: row.entrant,
        name: names[row.entrant].clone(),
        cpu: event.entrants[row.entrant].cpu,
        is_bot: stored.entrants[row.entrant].user.as_ref().is_some_and(|user| user.is_bot),
        avatar: stored.entrants[row.entrant].user.as_ref().map(|user| user.avatar),
        presence: event.entrants[row.entrant].presence,
        place: row.place,
        seed: event.seeds.iter().position(|&one| one == row.entrant).map(|at| at + 1),
        points: row.points,
        tiebreak: row.tiebreak,
        wins: row.wins,
        played: row.played,
        best: row.best,
        is_out: row.is_out,
    };
    let is_race = event.plan.format == EventFormat::Race;
    let rounds = event.pairings.chunk_by(|one, other| one.round == other.round);
    let show = |(slot, one)| pairing(one, slot, &names, is_race);
    EventState {
        head: EventHead {
            code: stored.code.clone(),
            settings: NewEvent { rounds: event.expected_rounds(), ..stored.settings.clone() },
            organiser: stored.organiser.as_ref().map_or_else(String::new, |user| user.name.clone()),
            created_at: stored.created_at,
            status: event.status,
            round: event.round(),
            paused_at: event.paused_at,
            is_deserted: event.is_deserted,
            is_locked: event.is_locked,
            is_joinable: !event.is_locked && event.check_space().is_ok(),
            ends_at: event.ends_at.or(event.race_deadline()),
            is_timed: event.plan.is_timed,
        },
        standings: event.standings().into_iter().map(standing).collect(),
        pairings: rounds.flat_map(|round| round.iter().enumerate().map(show)).collect(),
    }
}

fn pairing(pairing: &Pairing, slot: usize, names: &[String], is_race: bool) -> EventPairing {
    let indexes = || 0..pairing.players.len();
    let score =
        |at: usize| pairing.runs.get(at).map_or(pairing.scores.get(at).copied(), |run| run.score);
    let is_done = |&at: &usize| {
        pairing.absent.contains(&pairing.players[at]) || is_race && score(at).is_some()
    };
    EventPairing {
        id: pairing.id,
        round: pairing.round,
        slot,
        seats: pairing.seats,
        players: pairing.players.iter().map(|&one| names[one].clone()).collect(),
        numbers: pairing.players.clone(),
        winner: pairing.winner(),
        decision: pairing.decision(),
        places: indexes().map(|at| pairing.places.get(at).copied().flatten()).collect(),
        scores: indexes().map(score).collect(),
        done: indexes().filter(is_done).collect(),
        room: pairing.room.clone(),
        match_id: pairing.key.clone().filter(|_| !pairing.scores.is_empty()),
        records: pairing
            .runs
            .iter()
            .map(|run| run.record.clone().filter(|_| !pairing.is_open()))
            .collect(),
        starts_at: pairing.starts_at,
        has_begun: pairing.has_begun,
        is_for_third_place: pairing.is_for_third_place,
    }
}
