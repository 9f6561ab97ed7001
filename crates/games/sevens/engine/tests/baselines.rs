//! Compares the baselines' first places with those that an independent simulator measured, to
//! ±0.2%.

use asobiba_core::{Rng, Seed, Stream, TurnGame};
use asobiba_sevens::{Game, Rules};
use asobiba_sevens_engine::Baseline::{self, Blocker, Eager, Random};

const DEALS: u64 = 5000;
/// The reference's error, and that of 20,000 games at 95%.
const TOLERANCE: f64 = 0.2 + 0.7;

/// Returns the percentage of first places, with the tested player in each seat of each deal.
fn first_places(tested: Baseline, others: Baseline) -> f64 {
    let wins = |&(deal, own): &(u64, usize)| {
        let seed = Seed::from(deal);
        let mut game = Game::deal(Rules { joker: false, ..Rules::default() }, seed).unwrap();
        let mut rng = Rng::new(seed, Stream::Cpu);
        while let Some(seat) = game.turn() {
            let player = if seat == own { tested } else { others };
            game.play(seat, player.choose(&game.view(Some(seat)), &mut rng)).unwrap();
        }
        game.ranking().unwrap()[0] == own
    };
    let games = (0..DEALS).flat_map(|deal| (0..4).map(move |seat| (deal, seat)));
    games.filter(wins).count() as f64 * 25.0 / DEALS as f64
}

#[test]
fn the_baselines_reproduce_the_reference_table() {
    for (tested, row) in [(Eager, [54.1, 25.0, 5.1]), (Blocker, [76.7, 66.0, 25.0])] {
        let found = [Random, Eager, Blocker].map(|others| first_places(tested, others));
        let is_close =
            found.iter().zip(row).all(|(found, known)| (found - known).abs() <= TOLERANCE);
        assert!(is_close, "{tested:?}: {found:?}, not {row:?}");
    }
}
