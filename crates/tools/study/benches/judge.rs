//! How well the judge tells blunders from other moves, and strong players from weak ones.
//!
//! The blunders are engine-labelled: now and then the top CPU is made to play a move from the worst
//! quarter of its own ranking, or in Sevens one that a far longer search finds to cost a tenth of
//! the game. `JUDGE_SEED` picks other games, for tuning. An argument runs only the lines whose
//! names contain it, such as `planted`, `level` or `puyo solo`.

use asobiba_core::{Cpu, FrameGame, Record, Rng, Seed, Setup, Stream, TurnCpu, TurnGame, Turns};
use asobiba_local::{Addressed, Table};
use asobiba_review::{Grade, Report, Study, Verdict};
use asobiba_sevens_engine::{Style, evaluate_moves};
use rayon::prelude::*;
use serde_json::to_string;

/// The percentage of moves that are made blunders.
const PLANTING_RATE: u32 = 8;
/// No move is a blunder on a field that is nearly empty.
const FIRST_PLANTED: usize = 8;
const MAX_MOVES: u32 = 60;
const SEVENS_BLUNDER: u32 = 100;

/// A record as JSON, and the numbers of the first seat's moves that are planted.
type Game = (String, Vec<usize>);

/// `spoil` puts a blunder first in an answer.
fn play<C: Cpu>(levels: &[u8], seed: Seed, spoil: Option<fn(&mut C::Answer, &mut Rng)>) -> Game {
    let setup = Setup::new(Default::default(), vec![C::seat(); levels.len()], seed);
    let mut table =
        Table::<C>::new(setup, &Vec::from_iter(levels.iter().copied().map(Some))).unwrap();
    let (mut rng, mut planted) = (Rng::new(seed, Stream::Tiebreak), Vec::new());
    while table.round().outcome().is_none() && table.round().side(0).placed() < MAX_MOVES {
        for Addressed { seat, body } in table.step(&mut Vec::new()) {
            let (mut body, number) =
                (C::think(&body, &|| false), table.round().side(0).turns() as usize);
            if let Some(spoil) =
                spoil.filter(|_| seat == 0 && number >= FIRST_PLANTED && rng.chance(PLANTING_RATE))
            {
                spoil(&mut body, &mut rng);
                planted.push(number);
            }
            table.answer(Addressed { seat, body });
        }
    }
    (to_string(&Record::of(table.round())).unwrap(), planted)
}

fn from_worst_quarter<M>(ranked: &mut [M], rng: &mut Rng) {
    let count = ranked.len();
    ranked.swap(0, count - 1 - rng.below(count.div_ceil(4) as u32) as usize);
}

fn play_sevens(style: Style, seed: Seed, plants: bool) -> Game {
    let mut turns = Turns::<asobiba_sevens::Game>::new(Default::default(), seed).unwrap();
    let (mut rng, mut planted, mut number) = (Rng::new(seed, Stream::Tiebreak), Vec::new(), 0);
    while let Some(seat) = turns.game().turn() {
        let view = turns.game().view(Some(seat));
        let mut played = style.choose(&view, &mut rng, &|| false);
        number += usize::from(seat == 0);
        if plants && seat == 0 && view.moves().len() > 1 && rng.chance(50) {
            let mut all = evaluate_moves(&view, 8000, rng.seed());
            all.sort_by_key(|one| one.value);
            if all[0].value + SEVENS_BLUNDER <= all[all.len() - 1].value {
                played = all[0].first;
                planted.push(number);
            }
        }
        turns.play(seat, turns.count(), played).unwrap();
    }
    (to_string(&turns.record()).unwrap(), planted)
}

fn review(study: &Study, record: &str) -> Vec<Option<Verdict>> {
    let turns = study.turns(record).unwrap().into_iter().filter(|turn| turn.seat == 0);
    turns.map(|turn| Some(study.judge(&turn.decision?).unwrap())).collect()
}

fn seeds(count: u64) -> impl ParallelIterator<Item = Seed> {
    let first = std::env::var("JUDGE_SEED").map_or(1, |seed| seed.parse().unwrap());
    (first..first + count).into_par_iter().map(Seed::from)
}

fn is_wanted(name: &str) -> bool {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    arguments.next().is_none_or(|part| name.contains(&part))
}

fn measure(name: &str, study: &Study, games: u64, game: impl Fn(Seed) -> Game + Sync) {
    if !is_wanted(&format!("{name}, planted")) {
        return;
    }
    let judged = seeds(games).flat_map_iter(|seed| {
        let (record, planted) = game(seed);
        let verdicts = (1..).zip(review(study, &record));
        verdicts.filter_map(move |(number, verdict)| Some((planted.contains(&number), verdict?)))
    });
    let (forced, judged): (Vec<_>, Vec<(bool, Verdict)>) =
        judged.partition(|(_, verdict)| verdict.grade == Grade::Forced);
    println!(
        "{name}: {} planted where every move loses, and left out",
        forced.iter().filter(|one| one.0).count()
    );
    for (is_planted, kind) in [(true, "planted blunders"), (false, "other moves")] {
        let mut own =
            Vec::from_iter(judged.iter().filter(|one| one.0 == is_planted).map(|one| &one.1));
        own.sort_by_key(|verdict| verdict.loss);
        let share = |least| {
            100.0 * own.iter().filter(|one| one.grade >= least).count() as f64 / own.len() as f64
        };
        let [marked, mistakes, blunders] =
            [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(share);
        let losses =
            [5, 10, 25, 50, 75, 90, 95, 98].map(|percent| own[own.len() * percent / 100].loss);
        println!(
            "{name}, {} {kind}: {marked:.1}% marked, {mistakes:.1}% mistakes or worse, {blunders:.1}% blunders; \
             losses at 5, 10, 25, 50, 75, 90, 95 and 98%: {losses:?}",
            own.len()
        );
    }
}

fn accuracy(name: &str, study: &Study, games: u64, game: impl Fn(Seed) -> Game + Sync) {
    if !is_wanted(name) {
        return;
    }
    let all: Vec<f64> = seeds(games)
        .filter_map(|seed| Report::new(&review(study, &game(seed).0)).accuracy)
        .map(|tenths| f64::from(tenths) / 10.0)
        .collect();
    let count = all.len() as f64;
    let mean = all.iter().sum::<f64>() / count;
    let variance = all.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / (count - 1.0);
    println!("{name}: accuracy {mean:.1} ± {:.1}%", 1.96 * (variance / count).sqrt());
}

fn main() {
    use asobiba_puyo_engine::Bot as Puyo;
    use asobiba_stacker_engine::Bot as Stacker;
    let (puyo, stacker) = (&asobiba_puyo_study::STUDY, &asobiba_stacker_study::STUDY);
    let sevens = &asobiba_sevens_study::STUDY;
    let games = std::env::var("JUDGE_GAMES").map_or(40, |games| games.parse().unwrap());
    for (name, levels) in [("puyo versus", &[10, 10][..]), ("puyo solo", &[10])] {
        measure(name, puyo, games, |seed| {
            play::<Puyo>(
                levels,
                seed,
                Some(|answer, rng| from_worst_quarter(&mut answer.placements, rng)),
            )
        });
    }
    measure("stacker", stacker, games, |seed| {
        play::<Stacker>(
            &[10, 10],
            seed,
            Some(|answer, rng| from_worst_quarter(&mut answer.moves, rng)),
        )
    });
    measure("sevens", sevens, 3 * games, |seed| play_sevens(Style::Master, seed, true));
    for level in 1..=10 {
        accuracy(&format!("puyo, level {level}"), puyo, games, |seed| {
            play::<Puyo>(&[level; 2], seed, None)
        });
        accuracy(&format!("stacker, level {level}"), stacker, games, |seed| {
            play::<Stacker>(&[level; 2], seed, None)
        });
    }
    for style in [Style::Generous, Style::Copycat, Style::Hasty, Style::Blocker, Style::Master] {
        accuracy(&format!("sevens, level {}", style.name()), sevens, games, |seed| {
            play_sevens(style, seed, false)
        });
    }
}
