//! Tunes weights by SPSA: a random perturbation plays against its opposite, and the weights move
//! toward the winner.

use asobiba_core::{Rng, Seed, Stream};

/// Pairs of opposite perturbations in a generation.
const PAIRS: usize = 8;
/// A perturbation is this share of a weight's size.
const SPREAD: f64 = 0.25;
/// This is added to a weight's size, so that one near zero can still move.
const MIN_SIZE: f64 = 40.0;

/// Returns the tuned weights. `lead` is given two sets of weights and a seed for their games, and
/// returns by how much the first wins, from -1 to 1. `report` is called after each generation.
pub fn tune<const N: usize, E>(
    start: [i32; N],
    generations: u64,
    seed: u64,
    lead: impl Fn([[i32; N]; 2], u64) -> Result<f64, E>,
    mut report: impl FnMut([i32; N]),
) -> Result<[i32; N], E> {
    let mut rng = Rng::new(Seed::from(seed), Stream::Cpu);
    let rounded = |weights: [f64; N]| weights.map(|weight| weight.round() as i32);
    let mut centre = start.map(f64::from);
    for _ in 0..generations {
        let before = centre;
        for _ in 0..PAIRS {
            let change =
                before.map(|weight| rng.pick(&[-SPREAD, SPREAD]) * (weight.abs() + MIN_SIZE));
            let moved =
                |side: f64| rounded(std::array::from_fn(|at| before[at] + side * change[at]));
            let lead = lead([1.0, -1.0].map(moved), u64::from(rng.below(u32::MAX)) << 24)?;
            for (weight, change) in centre.iter_mut().zip(change) {
                *weight += change * lead / PAIRS as f64;
            }
        }
        report(rounded(centre));
    }
    Ok(rounded(centre))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn climbs_to_a_peak_on_the_other_side_of_zero() {
        let peak = [300, -120, 0];
        let distance =
            |weights: [i32; 3]| weights.iter().zip(peak).map(|(a, b)| (a - b).pow(2)).sum::<i32>();
        let lead = |[one, other]: [[i32; 3]; 2], _| {
            Ok::<_, ()>((f64::from(distance(other) - distance(one)) / 3e4).clamp(-1.0, 1.0))
        };
        let found = tune([-50, 80, 500], 200, 1, lead, |_| {}).unwrap();
        assert!(distance(found) < 60 * 60, "{found:?}");
    }
}
