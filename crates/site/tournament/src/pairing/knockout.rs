//! A seeded knockout. In a game for two the winner goes through, and at a table the better half.

use super::{Round, tables};
use crate::{Pairing, Tournament};

pub(super) fn next_round(event: &Tournament) -> Option<Round> {
    let last =
        Vec::from_iter(event.pairings_of(event.round()).filter(|one| !one.is_for_third_place));
    if last.len() == 1 {
        return None;
    }
    let through = Vec::from_iter(last.iter().flat_map(|pairing| qualifiers(event, pairing)));
    Some(match (event.plan.table_size, last.is_empty()) {
        (None, true) => Round::of(first_round(&event.seeds)),
        (None, false) => {
            let mut round = Round::of(through.chunks(2).map(<[_]>::to_vec).collect());
            let losers = last.iter().flat_map(|pairing| &pairing.players).copied();
            let losers = Vec::from_iter(losers.filter(|one| !through.contains(one)));
            if event.plan.has_third_place && (last.len(), losers.len()) == (2, 2) {
                round.groups.push(losers);
                round.third_place = Some(1);
            }
            round
        }
        (Some(size), true) => Round::of(tables::deal_evenly(&event.seeds, size)),
        // Neighbouring tables merge, so a correction changes only its own branch.
        (Some(size), false) => Round::of(tables::split(&through, size)),
    })
}

/// Returns who goes through from a pairing, the best first. Of two who are level, or both absent, the
/// better seed does.
pub(crate) fn qualifiers(event: &Tournament, pairing: &Pairing) -> Vec<usize> {
    let mut order = Vec::from_iter(pairing.players.iter().zip(&pairing.places));
    order.sort_by_cached_key(|&(one, place)| {
        (place.unwrap_or(usize::MAX), event.seeds.iter().position(|other| other == one))
    });
    let is_final = event.pairings_of(pairing.round).nth(1).is_none();
    let count = if is_final { 1 } else { pairing.players.len().div_ceil(2) };
    order.into_iter().take(count).map(|(&one, _)| one).collect()
}

pub(crate) fn rounds(event: &Tournament) -> u32 {
    let Some(size) = event.plan.table_size else {
        return event.starters.next_power_of_two().ilog2();
    };
    let (mut players, mut rounds) = (event.seeds.len(), 1);
    while let sizes @ [_, _, ..] = &tables::sizes(players, size)[..] {
        (players, rounds) = (sizes.iter().map(|size| size.div_ceil(2)).sum(), rounds + 1);
    }
    rounds
}

/// Draws the bracket in which the top seeds have the byes, and meet as late as they can.
fn first_round(seeds: &[usize]) -> Vec<Vec<usize>> {
    let mut order = vec![0];
    while order.len() < seeds.len() {
        let last = 2 * order.len() - 1;
        order = order.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    let players = |pair: &[usize]| pair.iter().filter_map(|&at| seeds.get(at).copied()).collect();
    order.chunks(2).map(players).collect()
}
