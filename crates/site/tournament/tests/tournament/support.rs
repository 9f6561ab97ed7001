use std::collections::BTreeSet;

use asobiba_api::{EventFormat, EventStatus};
use asobiba_core::{Rng, Seed, Stream};
use asobiba_tournament::{Context, Entrant, Pairing, Plan, Tournament};
use proptest::test_runner::{Config, RngSeed};

pub(crate) const REST: i64 = 10_000;
pub(crate) const ARRIVAL: i64 = 60_000;

pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A running event whose entrants' numbers are their seeds.
pub(crate) struct Evening {
    pub(crate) event: Tournament,
    pub(crate) context: Context,
    pub(crate) rng: Rng,
}

impl Evening {
    pub(crate) fn of(format: EventFormat, players: usize) -> Self {
        Self::start(Plan::of(format), players, 0)
    }

    pub(crate) fn start(plan: Plan, players: usize, seed: u64) -> Self {
        let mut event = Tournament::new(plan);
        for number in 0..players {
            event.add(Entrant::person(2000 - number as i64)).unwrap();
        }
        let context = Context { now: 1, rest: REST, arrival: ARRIVAL, ..Context::default() };
        event.start(&context).unwrap();
        event.advance(&context);
        Self { event, context, rng: Rng::new(Seed::from(seed), Stream::Tiebreak) }
    }

    pub(crate) fn open(&self) -> Vec<Pairing> {
        self.event.open_pairings().cloned().collect()
    }

    pub(crate) fn open_players(&self) -> Vec<Vec<usize>> {
        self.open().into_iter().map(|pairing| pairing.players).collect()
    }

    pub(crate) fn pass(&mut self, time: i64) {
        self.context.now += time;
        self.event.advance(&self.context);
    }

    /// Plays the open match of that entrant, who wins it.
    pub(crate) fn win(&mut self, entrant: usize) -> u32 {
        let pairing = self.open().into_iter().find(|one| one.players.contains(&entrant)).unwrap();
        let places = pairing.players.iter().map(|&one| Some(if one == entrant { 1 } else { 2 }));
        self.event.report_result(pairing.id, places.collect(), self.context.now);
        self.pass(0);
        pairing.id
    }

    pub(crate) fn play_at_random(&mut self, pairing: &Pairing) {
        let mut places = Vec::from_iter((1..=pairing.seats).map(Some));
        self.rng.shuffle(&mut places);
        places.truncate(pairing.players.len());
        self.event.report_result(pairing.id, places, self.context.now);
        self.pass(0);
    }

    pub(crate) fn play_round(&mut self) {
        self.open().iter().for_each(|pairing| self.play_at_random(pairing));
    }

    pub(crate) fn play_out(mut self) -> Tournament {
        for _ in 0..200 {
            self.play_round();
        }
        assert_eq!(self.event.status, EventStatus::Finished);
        self.event
    }

    /// Returns each entrant with their place, the best first.
    pub(crate) fn places(&self) -> Vec<(usize, usize)> {
        self.event.standings().iter().map(|row| (row.entrant, row.place)).collect()
    }
}

/// Returns every two players who have shared a pairing, once for each time.
pub(crate) fn meetings(event: &Tournament) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for Pairing { players, .. } in &event.pairings {
        for (at, &one) in players.iter().enumerate() {
            pairs.extend(players[..at].iter().map(|&other| [one.min(other), one.max(other)]));
        }
    }
    pairs
}

pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    BTreeSet::from_iter(items).len()
}

pub(crate) fn players_in(event: &Tournament, round: u32) -> Vec<usize> {
    let pairings = event.pairings.iter().filter(|pairing| pairing.round == round);
    let mut players = Vec::from_iter(pairings.flat_map(|pairing| pairing.players.clone()));
    players.sort_unstable();
    players
}

pub(crate) fn byes(event: &Tournament) -> Vec<usize> {
    event.pairings.iter().filter(|one| one.players.len() == 1).map(|bye| bye.players[0]).collect()
}
