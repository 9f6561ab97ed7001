//! The cheapest way to pair as many as possible, by Edmonds' blossom algorithm.

use mwmatching::{Matching, SENTINEL};

/// Takes the possible pairs with their costs, and returns the chosen ones in order. The lower of each
/// pair comes first.
pub(super) fn cheapest_pairs(mut edges: Vec<(usize, usize, i32)>) -> Vec<[usize; 2]> {
    let dearest = edges.iter().map(|edge| edge.2).max().unwrap_or(0);
    for (.., cost) in &mut edges {
        *cost = dearest + 1 - *cost;
    }
    let mates = Matching::new(edges).max_cardinality().solve().into_iter().enumerate();
    mates.filter(|&(one, mate)| mate != SENTINEL && one < mate).map(<[_; 2]>::from).collect()
}

/// Returns each pair of numbers below `count` once, the lower first.
pub(super) fn all_pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |one| (one + 1..count).map(move |other| (one, other)))
}
