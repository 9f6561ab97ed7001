//! Prints `src/puzzles.txt`: endgames from games between CPUs, in which exactly one first move wins.

use asobiba_core::{Rng, Seed, Stream, TurnGame};
use asobiba_sevens::{Game, Move, Rules, Status};
use asobiba_sevens_engine::{Baseline, Endgame};
use asobiba_sevens_study::{MAX_PUZZLE_CARDS, winning_line};

const PER_GRADE: usize = 48;
/// The least odds against winning by random moves, for each grade.
const ODDS: [f64; 5] = [2.0, 5.0, 10.0, 24.0, 60.0];
/// More than this do not fit beside a name on a phone.
const MAX_HAND: usize = 6;

fn main() {
    let mut graded = ODDS.map(|_| Vec::new());
    for seed in 0.. {
        let puzzles = endgames(seed).into_iter().filter_map(|one| Some((grade(&one)?, one)));
        // A game gives at most one puzzle, so that no two look alike.
        let wanted = puzzles.filter(|&(grade, _)| graded[grade].len() < PER_GRADE);
        if let Some((grade, puzzle)) = wanted.max_by_key(|&(grade, _)| grade) {
            graded[grade].push(puzzle);
        }
        if graded.iter().all(|puzzles| puzzles.len() == PER_GRADE) {
            break;
        }
    }
    let all =
        (1..).zip(graded).flat_map(|(grade, list)| list.into_iter().map(move |one| (grade, one)));
    for (id, (grade, puzzle)) in (1..).zip(all) {
        println!("{id} {grade} {puzzle}");
    }
}

/// Plays a game, and returns its small positions in which no one has left play.
fn endgames(seed: u64) -> Vec<Endgame> {
    let seats = 3 + seed as usize % 2;
    let rules = Rules { seats: seats as u8, joker: false, ..Rules::default() };
    let mut game = Game::deal(rules, Seed::from(seed)).expect("the rules are valid");
    let mut rng = Rng::new(Seed::from(seed), Stream::Cpu);
    let mut found = Vec::new();
    while let Some(turn) = game.turn() {
        let view = game.view(Some(turn));
        if view.players.iter().any(|player| player.status != Status::Playing) {
            break;
        }
        let counts = || view.players.iter().map(|player| player.cards);
        if counts().sum::<usize>() <= MAX_PUZZLE_CARDS && counts().all(|cards| cards <= MAX_HAND) {
            let views = (0..seats).map(|step| game.view(Some((turn + step) % seats)));
            found.extend(Endgame::new(&Vec::from_iter(
                views.map(|one| (one.hand, one.passes_left())),
            )));
        }
        let cpu = rng.pick(&[Baseline::Blocker, Baseline::Eager]);
        game.play(turn, cpu.choose(&view, &mut rng)).expect("a CPU's move is legal");
    }
    found
}

/// Returns an index in `ODDS`, or `None` if the endgame makes no good puzzle.
fn grade(endgame: &Endgame) -> Option<usize> {
    let first = endgame.outcomes();
    let winning = Vec::from_iter(first.iter().filter(|(_, moves)| moves.is_some()));
    let cards = first.iter().filter(|(played, _)| *played != Move::Pass).count();
    // Laying the only card that fits is no discovery.
    let [&(key, _)] = winning[..] else { return None };
    if cards < if key == Move::Pass { 1 } else { 2 } {
        return None;
    }
    let (mut odds, mut now) = (1.0, endgame.clone());
    for (seat, played) in winning_line(endgame.clone())? {
        // Everyone plays their last card.
        if seat == 0 && now.hands()[0].len() > 1 {
            let outcomes = now.outcomes();
            let winning = outcomes.iter().filter(|(_, moves)| moves.is_some()).count();
            odds *= outcomes.len() as f64 / winning as f64;
        }
        now.play(played).ok()?;
    }
    ODDS.iter().rposition(|&least| odds >= least)
}
