//! Points, tiebreaks and places.

use std::cmp::Reverse;

use asobiba_api::{Decision, EventFormat, EventStatus, Presence};

use crate::{Pairing, Tournament, pairing::knockout};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    /// From 1. Entrants who are level share one.
    pub place: usize,
    pub points: u32,
    /// Buchholz in a Swiss event, and Sonneborn-Berger in a round robin.
    pub tiebreak: u32,
    pub wins: u32,
    pub played: u32,
    /// In a race, their best score.
    pub best: Option<u32>,
    /// They have lost in a knockout.
    pub is_out: bool,
    /// How far they have come in a knockout, and then how well they did there.
    progress: (u32, i64),
}

impl Tournament {
    /// Returns the best first, without those who were removed, or who left before the start.
    pub fn standings(&self) -> Vec<Standing> {
        let all = self.tally();
        let shown = match self.status {
            EventStatus::Waiting => {
                (0..all.len()).filter(|&one| self.entrants[one].is_active()).collect()
            }
            _ => self.seeds.clone(),
        };
        let is_kept = |one: &usize| self.entrants[*one].presence != Presence::Removed;
        let mut rows =
            Vec::from_iter(shown.into_iter().filter(is_kept).map(|one| all[one].clone()));
        rows.sort_by_key(|row| Reverse(self.merit(row)));
        for at in 0..rows.len() {
            let is_level = at > 0 && self.merit(&rows[at]) == self.merit(&rows[at - 1]);
            rows[at].place = if is_level { rows[at - 1].place } else { at + 1 };
        }
        rows
    }

    /// Returns every entrant's figures, by number and without places.
    pub(crate) fn tally(&self) -> Vec<Standing> {
        let blank = |entrant| Standing { entrant, ..Standing::default() };
        let mut rows = Vec::from_iter((0..self.entrants.len()).map(blank));
        for pairing in &self.pairings {
            let is_match =
                !matches!(pairing.decision(), None | Some(Decision::Bye | Decision::Unplayed));
            for (at, &place) in pairing.places.iter().enumerate() {
                let row = &mut rows[pairing.players[at]];
                row.points += place.map_or(0, |place| self.points(pairing, place));
                row.played += u32::from(is_match);
                row.wins += u32::from(is_match && place == Some(1));
                let scores =
                    row.best.into_iter().chain(pairing.runs.get(at).and_then(|run| run.score));
                row.best = if self.plan.is_timed { scores.min() } else { scores.max() };
            }
        }
        for pairing in self.pairings.iter().filter(|pairing| !pairing.is_open()) {
            self.add_tiebreaks(pairing, &mut rows);
        }
        if self.plan.format == EventFormat::Knockout {
            self.add_progress(&mut rows);
        }
        rows
    }

    fn points(&self, pairing: &Pairing, place: usize) -> u32 {
        let beaten = pairing.seats.saturating_sub(place) as u32;
        match (self.plan.format, pairing.decision()) {
            (EventFormat::Race, _) => beaten + 1,
            (format, Some(Decision::Bye)) => u32::from(format == EventFormat::Swiss),
            _ => beaten,
        }
    }

    fn add_tiebreaks(&self, pairing: &Pairing, rows: &mut [Standing]) {
        if !matches!(self.plan.format, EventFormat::Swiss | EventFormat::RoundRobin) {
            return;
        }
        let seats =
            || pairing.players.iter().zip(pairing.places.iter().map(|at| at.unwrap_or(usize::MAX)));
        for (&one, place) in seats() {
            for (&other, other_place) in seats().filter(|&(&other, _)| other != one) {
                if self.plan.format == EventFormat::Swiss || place < other_place {
                    rows[one].tiebreak += rows[other].points;
                }
            }
        }
    }

    /// Someone who goes through although they were absent rises only once they turn up.
    fn add_progress(&self, rows: &mut [Standing]) {
        let mut was_absent = vec![false; rows.len()];
        for pairing in &self.pairings {
            let is_decided = !matches!(pairing.decision(), None | Some(Decision::Unplayed));
            let through = if is_decided { knockout::qualifiers(self, pairing) } else { Vec::new() };
            for (at, &one) in pairing.players.iter().enumerate() {
                let place = pairing.places.get(at).copied().flatten();
                let (row, is_through) = (&mut rows[one], through.contains(&one));
                let has_won = is_through && place.is_some();
                if pairing.is_for_third_place {
                    row.progress.1 = i64::from(has_won);
                    continue;
                }
                row.is_out = is_decided && !is_through;
                let is_expected = pairing.is_open() && self.entrants[one].is_active();
                if was_absent[one] && place.is_none() && !is_expected {
                    continue;
                }
                was_absent[one] = is_decided && place.is_none();
                let has_lost = is_decided && !has_won;
                let merit = match place {
                    _ if !has_lost => 1,
                    None => -(pairing.seats as i64) - 1,
                    Some(place) if self.plan.table_size.is_some() => -(place as i64),
                    // In a game for two, all who lose in one round share a place.
                    Some(_) => 0,
                };
                row.progress = (pairing.round + u32::from(has_won), merit);
            }
        }
    }

    /// Returns what the format ranks by. More is better.
    fn merit(&self, row: &Standing) -> (i64, i64) {
        let points = i64::from(row.points);
        match self.plan.format {
            EventFormat::Swiss | EventFormat::RoundRobin => (points, row.tiebreak.into()),
            EventFormat::Knockout => (row.progress.0.into(), row.progress.1),
            EventFormat::Arena if row.played == 0 => (points, i64::MIN),
            EventFormat::Arena => (points, -i64::from(row.played)),
            EventFormat::Race => {
                let sign = if self.plan.is_timed { -1 } else { 1 };
                (points, row.best.map_or(i64::MIN, |best| sign * i64::from(best)))
            }
        }
    }
}
