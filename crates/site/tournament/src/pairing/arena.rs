//! An arena, which pairs whoever is free with someone close in the standings.

use super::{history::PairCounts, matching::cheapest_pairs, tables};
use crate::{Context, Tournament};

/// A player waits for this many rests for someone new, before meeting the same opponent again or
/// sitting at a small table.
const PATIENCE: i64 = 2;
/// Only those this close in the standings are tried.
const REACH: usize = 20;
/// Having met once costs as much as this many places between two players.
const MEETING_COST: i32 = 5;

pub(crate) fn pair(event: &Tournament, context: &Context) -> Vec<Vec<usize>> {
    let mut free_at = Vec::from_iter(event.entrants.iter().map(|one| Some(one.free_at)));
    let mut last_pairing = vec![None; free_at.len()];
    for pairing in &event.pairings {
        for &one in &pairing.players {
            free_at[one] = free_at[one].zip(pairing.decided).map(|(at, (_, since))| at.max(since));
            last_pairing[one] = Some(pairing.id);
        }
    }
    let is_free = |one: &usize| free_at[*one].is_some() && event.entrants[*one].is_active();
    let is_person = |one: &usize| event.entrants[*one].cpu.is_none();
    let active = event.active();
    if active.iter().filter(|one| is_free(one)).nth(1).is_none() {
        return Vec::new();
    }
    let free = Vec::from_iter(event.standings().into_iter().map(|row| row.entrant).filter(is_free));
    // There is no one else to wait for if all are free.
    let is_impatient = |one: usize| {
        free.len() == active.len() || free_at[one] <= Some(context.now - PATIENCE * context.rest)
    };
    let (met, blocks) =
        (PairCounts::of_meetings(event), PairCounts::of_pairs(event, &context.blocks));
    let have_just_met =
        |a: usize, b: usize| last_pairing[a].is_some() && last_pairing[a] == last_pairing[b];

    let mut groups = if let Some(size) = event.plan.table_size {
        let is_fresh = free.len() >= size && !free.iter().all(|&one| have_just_met(one, free[0]));
        let is_enough = free.len() >= tables::MIN_SIZE.min(active.len());
        let is_due = is_fresh || is_enough && free.iter().any(|&one| is_impatient(one));
        if !is_due {
            return Vec::new();
        }
        let cost = |a, b| u32::from(met.get(a, b)) + 1000 * u32::from(blocks.has(a, b));
        tables::improve(tables::split(&free, size), cost)
    } else {
        // If someone must wait, it is a CPU, or else a person who has only just become free.
        let claim = |one: usize| {
            let has_waited = free_at[one] < Some(context.now);
            1000 * i32::from(is_person(&one)) + 100 * i32::from(has_waited)
        };
        let near =
            (0..free.len()).flat_map(|a| (a + 1..free.len().min(a + REACH)).map(move |b| (a, b)));
        let edges = near.filter_map(|(upper, lower)| {
            let (a, b) = (free[upper], free[lower]);
            let is_rematch = have_just_met(a, b);
            // A block between the only two players would stop the event.
            let is_blocked = blocks.has(a, b) && active.len() > 2;
            let is_allowed = !is_blocked && (!is_rematch || is_impatient(a));
            let meetings = i32::from(met.get(a, b)) + 100 * i32::from(is_rematch);
            let cost = (lower - upper) as i32 + MEETING_COST * meetings - claim(a) - claim(b);
            is_allowed.then_some((upper, lower, cost))
        });
        let pairs = cheapest_pairs(edges.collect());
        pairs.into_iter().map(|pair| pair.map(|at| free[at]).to_vec()).collect()
    };
    // CPUs are there for the people, and stay free for them.
    groups.retain(|group| group.iter().any(is_person));
    groups
}
