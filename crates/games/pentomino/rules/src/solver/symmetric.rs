//! Counting solutions up to symmetry, by Burnside's lemma.

use super::cover::{Area, Cover, moved};

/// A placement together with all its images under one turn.
struct Orbit {
    kind: usize,
    pieces: usize,
    area: Area,
}

/// The mean, over the symmetries, of the solutions that each leaves as they are.
pub(super) fn distinct(cover: &Cover, total: u64) -> u64 {
    if total == 0 {
        return 0;
    }
    let mut left: Vec<_> = cover.kinds.iter().map(|kind| kind.pieces.len()).collect();
    let turned = cover.symmetries.iter().skip(1);
    let unchanged: u64 =
        turned.map(|(_, order)| count(&orbits(cover, order), cover.whole, &mut left)).sum();
    (total + unchanged) / cover.symmetries.len() as u64
}

/// By their first cell. None overlaps itself.
fn orbits(cover: &Cover, order: &[usize]) -> Vec<Vec<Orbit>> {
    let mut orbits = Vec::from_iter(order.iter().map(|_| Vec::new()));
    let mut is_possible = vec![false; cover.kinds.len()];
    for spot in &cover.spots {
        let next = |&area: &Area| Some(moved(area, order)).filter(|&image| image != spot.area);
        let images: Vec<_> = std::iter::successors(Some(spot.area), next).collect();
        let (pieces, area) = (images.len(), images.iter().fold(Area::EMPTY, |all, &one| all | one));
        let is_sound =
            area.len() == pieces * spot.area.len() && pieces <= cover.kinds[spot.kind].pieces.len();
        if is_sound && area.first() == spot.area.first() {
            orbits[area.first()].push(Orbit { kind: spot.kind, pieces, area });
            is_possible[spot.kind] = true;
        }
    }
    if is_possible.contains(&false) {
        orbits.iter_mut().for_each(Vec::clear);
    }
    orbits
}

fn count(orbits: &[Vec<Orbit>], free: Area, left: &mut [usize]) -> u64 {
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
