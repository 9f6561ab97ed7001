//! Training the odds of a Puyo duel from nothing, on rounds that they play against themselves.
//!
//! The line that a move set out on should have been given the odds that both players' later
//! searches found, and in the end the round's result.

mod learner;

use asobiba_core::{Cpu, Rng, Seed, Setup, Stream};
use asobiba_puyo::Rules;
use asobiba_puyo_engine::{
    Answer, Bot, Level, SearchOptions,
    learning::{ONE, Odds, Rehearsal},
};
use rayon::prelude::*;

use self::learner::{Learner, Lesson, chance};
use super::replay::Replay;
use crate::{Series, versus::round};

const GAMES_A_ROUND: u64 = 24;
const MEMORY: usize = 600_000;
const FIRST_RATE: f32 = 0.0015;
const BATCH: usize = 128;
const DRAWS_A_LESSON: usize = 3;

/// `save` gets the odds' bytes now and then, and at the end. The same series gives the same.
pub fn train_odds<E>(
    series: &Series,
    mut save: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let mut rng = Rng::new(Seed::from(series.first_seed), Stream::Tiebreak);
    let (mut learner, mut replay) = (Learner::new(&mut rng), Replay::new(MEMORY));
    let rounds = (series.games as u64).div_ceil(GAMES_A_ROUND);
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let between = |first: f32, last: f32| first + (last - first) * done;
        let bytes = learner.bytes();
        if round % 20 == 0 {
            save(&bytes)?;
        }
        let odds = Odds::from_bytes(&bytes).expect("there is a weight for each");
        let effort = SearchOptions { odds: &odds, ..SearchOptions::default() };
        let rehearsal = Rehearsal { effort, width: between(3.0, 20.0) as usize };
        let seeds = Vec::from_iter((0..GAMES_A_ROUND).map(|_| rng.seed()));
        let hindsight = between(0.96, 0.85);
        let games = seeds.into_par_iter().with_max_len(1);
        let lessons: Vec<_> =
            games.flat_map_iter(|seed| play(&rehearsal, hindsight, seed)).collect();
        let batches = DRAWS_A_LESSON * lessons.len() / BATCH;
        lessons.into_iter().for_each(|lesson| replay.add(lesson));
        for _ in 0..batches {
            learner.learn((0..BATCH).map(|_| replay.draw(&mut rng)), between(FIRST_RATE, 0.0));
        }
        series.progress.inc(GAMES_A_ROUND);
    }
    series.progress.finish_and_clear();
    save(&learner.bytes())
}

/// `hindsight` is how far what came after a move counts, against that move's own odds.
fn play(rehearsal: &Rehearsal, hindsight: f32, seed: Seed) -> Vec<Lesson> {
    let setup = Setup { rules: Rules::default(), seats: vec![Bot::seat(); 2], seed };
    let (mut rng, mut moves) = (Rng::new(seed, Stream::Tiebreak), Vec::new());
    let played = round::<Bot>(setup, [Level::TOP.number(); 2], |seat, question| {
        let mut rehearsed = rehearsal.think(&question.position, &mut rng);
        let placements = std::mem::take(&mut rehearsed.moves);
        moves.push((seat, rehearsed));
        Ok(Answer { turn: question.turn, placements })
    });
    let winner = played.expect("no engine forfeits").winning_seat;
    let chance_at = |odds: i32| chance(odds as f32 / ONE as f32);
    let (mut lessons, mut of_first_seat) = (Vec::new(), f32::from(winner == 0));
    for (seat, rehearsed) in moves.into_iter().rev() {
        let seen = |chance: f32| if seat == 0 { chance } else { 1.0 - chance };
        let won = seen(of_first_seat);
        lessons.extend(rehearsed.signs.map(|signs| Lesson { signs, won }));
        let steps = rehearsed.steps.into_iter();
        lessons.extend(steps.map(|(signs, odds)| Lesson { signs, won: chance_at(odds) }));
        let foreseen = rehearsed.odds.map_or(0.0, chance_at);
        // What came of a trial says nothing of the moves before it.
        let hindsight = if rehearsed.is_best { hindsight } else { 0.0 };
        of_first_seat = seen(foreseen + hindsight * (won - foreseen));
    }
    lessons
}
