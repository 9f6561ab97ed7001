//! Estimates a player's strength on the scale of the CPUs' levels, from their results against them.

use wasm_bindgen::prelude::*;

const TOP_LEVEL: u8 = 10;
/// The log-odds by which a level beats the one below: about 86% of rounds.
const STEP: f64 = 1.8;
/// The share of rounds that say nothing of strength, as when a child borrows the phone.
const NOISE: f64 = 0.06;
/// The prior is wide, and centred where a newcomer has a chance.
const PRIOR_LEVEL: f64 = 2.0;
const PRIOR_DEVIATION: f64 = 2.0;
/// Each round counts this much of the one after it, since players improve.
const DECAY: f64 = 0.93;
/// Strengths are tried in steps of one level divided by this.
const GRID: u8 = 10;

/// Returns the level whose rounds against the player would be most even. The arguments have the CPU's
/// level in each of the player's rounds, and 1 if the player won it, from the latest round back.
#[wasm_bindgen(js_name = evenLevel)]
pub fn even_level(levels: &[u8], wins: &[u8]) -> u8 {
    let log_posterior = |strength: f64| {
        let rounds = levels.iter().zip(wins).zip(0..).map(|((&level, &won), age)| {
            let chance = 1.0 / (1.0 + (STEP * (f64::from(level) - strength)).exp());
            let chance = NOISE / 2.0 + (1.0 - NOISE) * if won == 1 { chance } else { 1.0 - chance };
            DECAY.powi(age) * chance.ln()
        });
        rounds.sum::<f64>() - ((strength - PRIOR_LEVEL) / PRIOR_DEVIATION).powi(2) / 2.0
    };
    let strengths = (0..=(TOP_LEVEL + 1) * GRID).map(|at| f64::from(at) / f64::from(GRID));
    let scored = strengths.map(|strength| (log_posterior(strength), strength));
    let (_, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the grid is not empty");
    (best.round() as u8).clamp(1, TOP_LEVEL)
}

#[cfg(test)]
mod tests {
    use asobiba_core::{Rng, Seed, Stream};

    use super::*;

    #[test]
    fn a_newcomer_meets_level_2_and_a_match_moves_that_by_its_result() {
        assert_eq!(even_level(&[], &[]), 2);
        assert_eq!((even_level(&[2, 2], &[0, 0]), even_level(&[2, 2], &[1, 1])), (1, 3));
    }

    #[test]
    fn one_loss_to_the_weakest_does_not_undo_a_record_against_the_strong() {
        assert_eq!(even_level(&[1, 8, 8, 8, 8, 8, 8, 8, 8], &[0, 1, 0, 1, 0, 1, 0, 1, 1]), 8);
    }

    #[test]
    fn thirty_rounds_find_any_strength_to_within_a_level() {
        for (strength, seed) in (1..=TOP_LEVEL).flat_map(|one| (0..5).map(move |seed| (one, seed)))
        {
            let mut rng = Rng::new(Seed::from(seed), Stream::Cpu);
            let (mut levels, mut wins) = (Vec::new(), Vec::new());
            for _ in 0..30 {
                let level = even_level(&levels, &wins);
                let odds = 6_f64.powi(i32::from(strength) - i32::from(level));
                levels.insert(0, level);
                wins.insert(0, rng.chance((100.0 * odds / (1.0 + odds)) as u32).into());
            }
            assert!(even_level(&levels, &wins).abs_diff(strength) <= 1, "{strength}: {levels:?}");
        }
    }
}
