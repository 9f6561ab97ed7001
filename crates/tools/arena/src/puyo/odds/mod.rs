//! Trains the Puyo odds network by self-play.
//!
//! The target for each chosen variation is a TD(λ) mix of the odds that both players' later
//! searches found, and of the round's result.

mod learner;

use asobiba_core::{Cpu, Rng, Seed, Setup, Stream};
use asobiba_puyo::Rules;
use asobiba_puyo_engine::{
    Answer, Bot, Level, SearchOptions,
    learning::{DuelSelfPlay, ONE, OddsNetwork},
};
use rayon::prelude::*;

use self::learner::{Learner, Sample, chance};
use crate::{Series, replay_buffer::ReplayBuffer, training::RESUMED_RATE, versus::round};

const GAMES_PER_ITERATION: u64 = 24;
const BUFFER_SIZE: usize = 600_000;
const INITIAL_LEARNING_RATE: f32 = 0.0015;
const BATCH: usize = 128;
const DRAWS_PER_SAMPLE: usize = 3;

/// Trains the network `from`, or else a new one. Calls `save` with the weights now and then, and at
/// the end. The same series gives the same weights.
pub fn train_odds<E>(
    series: &Series,
    from: Option<&OddsNetwork>,
    mut save: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
    let mut learner = from.map_or_else(|| Learner::new(&mut rng), Learner::resume);
    let mut replay_buffer = ReplayBuffer::new(BUFFER_SIZE);
    let first_rate = INITIAL_LEARNING_RATE * from.map_or(1.0, |_| RESUMED_RATE);
    let iterations = (series.games as u64).div_ceil(GAMES_PER_ITERATION);
    for iteration in 0..iterations {
        let done = iteration as f32 / iterations as f32;
        let maturity = from.map_or(done, |_| 1.0);
        let interpolate = |first: f32, last: f32| first + (last - first) * maturity;
        let bytes = learner.bytes();
        if iteration % 20 == 0 {
            save(&bytes)?;
        }
        let odds = OddsNetwork::from_bytes(&bytes).expect("there is a weight for each");
        let options = SearchOptions { odds: &odds, ..SearchOptions::default() };
        let self_play = DuelSelfPlay { options, width: interpolate(3.0, 20.0) as usize };
        let seeds = Vec::from_iter((0..GAMES_PER_ITERATION).map(|_| rng.seed()));
        let lambda = interpolate(0.96, 0.85);
        let games = seeds.into_par_iter().with_max_len(1);
        let samples: Vec<_> = games.flat_map_iter(|seed| play(&self_play, lambda, seed)).collect();
        let batches = DRAWS_PER_SAMPLE * samples.len() / BATCH;
        for sample in samples {
            replay_buffer.add(sample);
        }
        for _ in 0..batches {
            learner
                .learn((0..BATCH).map(|_| replay_buffer.draw(&mut rng)), first_rate * (1.0 - done));
        }
        series.progress.inc(GAMES_PER_ITERATION);
    }
    series.progress.finish_and_clear();
    save(&learner.bytes())
}

/// Plays one round, and returns its samples. `lambda` is how much later results count against a
/// move's own odds.
fn play(self_play: &DuelSelfPlay, lambda: f32, seed: Seed) -> Vec<Sample> {
    let setup = Setup::new(Rules::default(), vec![Bot::seat(); 2], seed);
    let (mut rng, mut moves) = (Rng::new(seed, Stream::Tiebreak), Vec::new());
    let played = round::<Bot>(setup, [Level::TOP.number(); 2], |seat, question| {
        let mut chosen = self_play.think(&question.position, &mut rng);
        let placements = std::mem::take(&mut chosen.moves);
        moves.push((seat, chosen));
        Ok(Answer { turn: question.turn, placements })
    });
    let winner = played.expect("no engine forfeits").winning_seat;
    let chance_at = |odds: i32| chance(odds as f32 / ONE as f32);
    let (mut samples, mut of_first_seat) = (Vec::new(), f32::from(winner == 0));
    for (seat, chosen) in moves.into_iter().rev() {
        let seen = |chance: f32| if seat == 0 { chance } else { 1.0 - chance };
        let won = seen(of_first_seat);
        if let Some(features) = chosen.features {
            samples.push(Sample { features, won });
        }
        let steps = chosen.steps.into_iter();
        samples.extend(steps.map(|(features, odds)| Sample { features, won: chance_at(odds) }));
        let predicted = chosen.odds.map_or(0.0, chance_at);
        // The outcome of an exploring move says nothing about the moves before it.
        let lambda = if chosen.is_best { lambda } else { 0.0 };
        of_first_seat = seen(predicted + lambda * (won - predicted));
    }
    samples
}
