//! Counts solutions up to symmetry, by Burnside's lemma.

use super::exact_cover::{CellSet, ExactCover, permuted};

/// A placement together with all its images under one symmetry.
struct Orbit {
    kind: usize,
    pieces: usize,
    area: CellSet,
}

/// Returns the mean, over the symmetries, of the number of solutions that each leaves unchanged.
pub(super) fn distinct(cover: &ExactCover, total: u64) -> u64 {
    if total == 0 {
        return 0;
    }
    let mut left: Vec<_> = cover.kinds.iter().map(|kind| kind.pieces.len()).collect();
    let others = cover.symmetries.iter().skip(1);
    let unchanged: u64 =
        others.map(|(_, order)| count(&orbits(cover, order), cover.open_cells, &mut left)).sum();
    (total + unchanged) / cover.symmetries.len() as u64
}

/// Lists the orbits that do not overlap themselves, grouped by their first cell.
fn orbits(cover: &ExactCover, order: &[usize]) -> Vec<Vec<Orbit>> {
    let mut orbits = Vec::from_iter(order.iter().map(|_| Vec::new()));
    let mut is_possible = vec![false; cover.kinds.len()];
    for candidate in &cover.candidates {
        let next =
            |&area: &CellSet| Some(permuted(area, order)).filter(|&image| image != candidate.area);
        let images: Vec<_> = std::iter::successors(Some(candidate.area), next).collect();
        let (pieces, area) =
            (images.len(), images.iter().fold(CellSet::EMPTY, |all, &one| all | one));
        let is_valid = area.len() == pieces * candidate.area.len()
            && pieces <= cover.kinds[candidate.kind].pieces.len();
        if is_valid && area.first() == candidate.area.first() {
            orbits[area.first()].push(Orbit { kind: candidate.kind, pieces, area });
            is_possible[candidate.kind] = true;
        }
    }
    if is_possible.contains(&false) {
        orbits.iter_mut().for_each(Vec::clear);
    }
    orbits
}

fn count(orbits: &[Vec<Orbit>], free: CellSet, left: &mut [usize]) -> u64 {
    if free.is_empty() {
        return 1;
    }
    let mut found = 0;
    for &Orbit { kind, pieces, area } in &orbits[free.first()] {
        if pieces <= left[kind] && (area - free).is_empty() {
            left[kind] -= pieces;
            found += count(orbits, free - area, left);
            left[kind] += pieces;
        }
    }
    found
}
