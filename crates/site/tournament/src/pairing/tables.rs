//! Sharing players out among tables.

pub(crate) const MIN_SIZE: usize = 3;
pub(crate) const MAX_SIZE: usize = 6;
/// A player is swapped only with someone this many tables away at most.
const REACH: usize = 12;
const MAX_PASSES: usize = 20;

/// Returns even sizes that are near the `wanted` one. Only two players make a smaller table than
/// [`MIN_SIZE`].
pub(super) fn sizes(players: usize, wanted: usize) -> Vec<usize> {
    let nearest = (players + wanted / 2) / wanted;
    let count = nearest.min(players / MIN_SIZE).max(players.div_ceil(MAX_SIZE));
    (0..count).map(|table| (players + count - 1 - table) / count).collect()
}

/// Keeps neighbours in the list together.
pub(super) fn split(players: &[usize], wanted: usize) -> Vec<Vec<usize>> {
    let mut rest = players.iter().copied();
    sizes(players.len(), wanted)
        .into_iter()
        .map(|size| rest.by_ref().take(size).collect())
        .collect()
}

/// Deals the players out to and fro, so that the tables are equally strong.
pub(super) fn deal_evenly(players: &[usize], wanted: usize) -> Vec<Vec<usize>> {
    let count = sizes(players.len(), wanted).len();
    let mut tables = vec![Vec::new(); count];
    for (&player, table) in players.iter().zip((0..count).chain((0..count).rev()).cycle()) {
        tables[table].push(player);
    }
    tables
}

/// Swaps players for as long as that lowers the total `cost` of the pairs who share a table.
pub(super) fn improve(
    mut tables: Vec<Vec<usize>>,
    cost: impl Fn(usize, usize) -> u32,
) -> Vec<Vec<usize>> {
    let cost_in_seat = |player: usize, table: &[usize], seat: usize| -> u32 {
        (0..table.len())
            .filter(|&other| other != seat)
            .map(|other| cost(player, table[other]))
            .sum()
    };
    let seats_of =
        |(table, players): (usize, &Vec<usize>)| (0..players.len()).map(move |at| (table, at));
    let seats = Vec::from_iter(tables.iter().enumerate().flat_map(seats_of));
    for _ in 0..MAX_PASSES {
        let mut has_improved = false;
        for (index, &(here, a)) in seats.iter().enumerate() {
            let near = seats[index..].iter().take_while(|seat| seat.0 <= here + REACH);
            for &(there, b) in near.filter(|seat| seat.0 != here) {
                let (one, other) = (tables[here][a], tables[there][b]);
                let total =
                    |x, y| cost_in_seat(x, &tables[here], a) + cost_in_seat(y, &tables[there], b);
                if total(other, one) < total(one, other) {
                    (tables[here][a], tables[there][b], has_improved) = (other, one, true);
                }
            }
        }
        if !has_improved {
            break;
        }
    }
    tables
}
