//! The first move of a search, made once for all that are mirror images or turns of each other.

use super::cover::{Cover, Spot, moved};
use crate::Transform;

pub(super) struct Opening {
    pub(super) spot: Option<Spot>,
    /// A second kind, and the orientations that it may not take.
    pub(super) barred: Vec<(usize, usize)>,
    /// How many solutions each that is found stands for.
    pub(super) weight: u64,
}

/// The piece with the fewest places goes first.
pub(super) fn openings(cover: &Cover) -> Vec<Opening> {
    let symmetries = &cover.symmetries;
    let spots_of = |kind: usize| cover.spots.iter().filter(move |spot| spot.kind == kind);
    let mut singles: Vec<_> =
        (0..cover.kinds.len()).filter(|&kind| cover.kinds[kind].pieces.len() == 1).collect();
    singles.sort_by_cached_key(|&kind| spots_of(kind).count());
    let Some((&first, others)) = singles.split_first() else {
        return vec![Opening { spot: None, barred: Vec::new(), weight: 1 }];
    };
    let open = |&spot: &Spot| {
        let images: Vec<_> = symmetries.iter().map(|(_, order)| moved(spot.area, order)).collect();
        if images.iter().any(|&image| image < spot.area) {
            return None;
        }
        let keeping = symmetries.iter().zip(images).filter(|&(_, image)| image == spot.area);
        let keeping: Vec<_> = keeping.map(|((transform, _), _)| *transform).collect();
        let barred = others.iter().rev().find_map(|&kind| repeats(cover, kind, &keeping));
        let weight = symmetries.len() / if barred.is_some() { 1 } else { keeping.len() };
        Some(Opening {
            spot: Some(spot),
            barred: barred.unwrap_or_default(),
            weight: weight as u64,
        })
    };
    spots_of(first).filter_map(open).collect()
}

/// The orientations that these turns make out of earlier ones, if none of them leaves any as it is.
fn repeats(cover: &Cover, kind: usize, transforms: &[Transform]) -> Option<Vec<(usize, usize)>> {
    let mut repeats = Vec::new();
    for (orientation, shape) in cover.kinds[kind].orientations.iter().enumerate() {
        let images: Vec<_> =
            transforms.iter().map(|&transform| shape.transformed(transform)).collect();
        if images.iter().filter(|&image| image == shape).count() > 1 {
            return None;
        }
        repeats.extend(images.iter().any(|image| image < shape).then_some((kind, orientation)));
    }
    Some(repeats)
}
