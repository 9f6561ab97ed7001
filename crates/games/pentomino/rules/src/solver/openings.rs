//! Symmetry breaking: the first piece is placed only once for each class of symmetric placements.

use super::exact_cover::{Candidate, ExactCover, permuted};
use crate::Transform;

/// The root of one subtree of the search.
pub(super) struct Opening {
    /// The first placement, or `None` if no piece has a shape of its own.
    pub(super) candidate: Option<Candidate>,
    /// The orientations that a second kind of piece may not take, each as a kind and an
    /// orientation.
    pub(super) excluded: Vec<(usize, usize)>,
    /// The number of solutions that each one found here stands for.
    pub(super) weight: u64,
}

/// Lists the openings, which place the unique piece that has the fewest placements.
pub(super) fn openings(cover: &ExactCover) -> Vec<Opening> {
    let symmetries = &cover.symmetries;
    let candidates_of =
        |kind: usize| cover.candidates.iter().filter(move |candidate| candidate.kind == kind);
    let mut singles: Vec<_> =
        (0..cover.kinds.len()).filter(|&kind| cover.kinds[kind].pieces.len() == 1).collect();
    singles.sort_by_cached_key(|&kind| candidates_of(kind).count());
    let Some((&first, others)) = singles.split_first() else {
        return vec![Opening { candidate: None, excluded: Vec::new(), weight: 1 }];
    };
    let open = |&candidate: &Candidate| {
        let images: Vec<_> =
            symmetries.iter().map(|(_, order)| permuted(candidate.area, order)).collect();
        if images.iter().any(|&image| image < candidate.area) {
            return None;
        }
        let stabiliser =
            symmetries.iter().zip(images).filter(|&(_, image)| image == candidate.area);
        let stabiliser: Vec<_> = stabiliser.map(|((transform, _), _)| *transform).collect();
        let excluded =
            others.iter().rev().find_map(|&kind| redundant_orientations(cover, kind, &stabiliser));
        let weight = symmetries.len() / if excluded.is_some() { 1 } else { stabiliser.len() };
        Some(Opening {
            candidate: Some(candidate),
            excluded: excluded.unwrap_or_default(),
            weight: weight as u64,
        })
    };
    candidates_of(first).filter_map(open).collect()
}

/// Returns the kind's orientations that are images of earlier ones under `transforms`. Returns
/// `None` if any transform but the identity leaves an orientation unchanged.
fn redundant_orientations(
    cover: &ExactCover,
    kind: usize,
    transforms: &[Transform],
) -> Option<Vec<(usize, usize)>> {
    let mut redundant = Vec::new();
    for (orientation, shape) in cover.kinds[kind].orientations.iter().enumerate() {
        let images: Vec<_> =
            transforms.iter().map(|&transform| shape.transformed(transform)).collect();
        if images.iter().filter(|&image| image == shape).count() > 1 {
            return None;
        }
        if images.iter().any(|image| image < shape) {
            redundant.push((kind, orientation));
        }
    }
    Some(redundant)
}
