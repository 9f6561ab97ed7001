//! A Puyo puzzle: a field that a CPU has built, some pairs, and the most that they can do for an aim.

use asobiba_core::Rng;
use asobiba_puyo::{Aim, Colour, ColumnOrder, Diagram, Field, Goal, Move, Pair, RuleSet, Target};
use asobiba_puyo_engine::{Position, SearchOptions, think};
use asobiba_puyo_study::Puzzle;

use crate::Candidate;

/// Each aim comes with the least number worth asking for, and the number of pairs in the field.
const AIMS: [(Aim, u8, u32); 15] = [
    (Aim::Chain, 2, 6),
    (Aim::Chain, 3, 9),
    (Aim::Chain, 4, 12),
    (Aim::Chain, 5, 15),
    (Aim::Chain, 6, 18),
    (Aim::ChainAndClear, 2, 4),
    (Aim::Clear, 0, 4),
    (Aim::Clear, 0, 9),
    (Aim::Clear, 0, 10),
    (Aim::ColoursAtOnce, 2, 10),
    (Aim::PuyosAtOnce, 9, 11),
    (Aim::PlacesAtOnce, 2, 12),
    (Aim::Group, 7, 11),
    (Aim::ColoursInAll, 3, 8),
    (Aim::PuyosInAll, 14, 11),
];
/// At most this percentage of first moves may lead to a solution.
const MAX_SHARE: usize = 25;
const BUILDER: u8 = 7;

pub(crate) fn try_make(number: usize, rng: &mut Rng) -> Option<Candidate> {
    let (kind, pieces) = (number % AIMS.len(), [1, 2, 2, 2, 3, 3, 3, 4][number / AIMS.len() % 8]);
    let (aim, least, size) = AIMS[kind];
    let colours = &Colour::ALL[..if size < 6 { 3 } else { 4 }];
    let pair = |rng: &mut Rng| Pair { pivot: rng.pick(colours), other: rng.pick(colours) };
    let target = match kind {
        7 => Target::Only(rng.pick(colours)),
        8 => Target::Garbage,
        10 | 14 => Target::Coloured,
        _ => Target::All,
    };

    let mut field = Field::default();
    let pairs = Vec::from_iter((0..size + rng.below(3) + 2).map(|_| pair(rng)));
    for (count, seen) in (1..).zip(pairs.windows(3)) {
        let position = Position::solo(field, seen.into()).checked().ok()?;
        let effort = SearchOptions { seed: count.into(), ..SearchOptions::default() };
        field.place(seen[0], think(&position, BUILDER.try_into().ok()?, &effort).moves[0]);
        field.simulate(RuleSet::Tsu);
        if target == Target::Garbage && count == size * 2 / 3 {
            field.drop_garbage(RuleSet::Tsu, 4 + rng.below(3), ColumnOrder::random(rng));
        }
    }
    if target.within(&field).count() < 4 || field.heights().into_iter().any(|height| height > 10) {
        return None;
    }

    let pairs = Vec::from_iter((0..pieces).map(|_| pair(rng)));
    let puzzle = |number, placements: &[_]| {
        let moves = pairs
            .iter()
            .enumerate()
            .map(|(at, &pair)| Move::Pair(pair, placements.get(at).copied()));
        let goal = Some(Goal { aim, target, number, or_more: aim != Aim::Clear });
        Puzzle(Diagram { field, moves: moves.collect(), goal })
    };
    let numbers = least..=if aim == Aim::Clear { 0 } else { Goal::MAX_NUMBER };
    let solved = numbers
        .map_while(|number| Some((number, puzzle(number, &[]).solve(&[], &|| false).moves()?)));
    let (number, solution) = solved.last().filter(|(_, solution)| solution.len() == pieces)?;

    let puzzle = puzzle(number, &solution);
    let firsts = puzzle.first_moves();
    let working =
        firsts.iter().filter(|&&first| puzzle.solve(&[first], &|| false).moves().is_some());
    let share = 100 * working.count() / firsts.len();
    (share <= MAX_SHARE).then(|| Candidate { text: puzzle.0.code(), pieces, share })
}
