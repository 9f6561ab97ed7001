//! Solving a Puyo puzzle, by iterative deepening.

use std::collections::HashSet;

use asobiba_puyo::{
    Aim, Cell, Colour, Field, Goal, Move, Pair, Placement, Pose, RuleSet, Space, Tally, Target,
    VISIBLE_ROWS,
};
use asobiba_review::solver::{Deadline, MAX_DEAD_ENDS, OutOfTime, Solution, first_found};

pub(crate) const RULE_SET: RuleSet = RuleSet::Tsu;

/// Returns the placements that a pair can reach. For a pair of one colour, this leaves out those
/// that only swap its puyos.
pub(crate) fn placements(field: &Field, pair: Pair) -> Vec<Placement> {
    let is_open = field.heights().iter().all(|&height| height < VISIBLE_ROWS - 1);
    let mut all = match is_open {
        true => Vec::from_iter(Placement::all()),
        false => Space::new(field, 0, RULE_SET)
            .routes(Pose::SPAWN)
            .iter()
            .map(|route| route.placement)
            .collect(),
    };
    if pair.pivot == pair.other {
        let either = all.clone();
        all.retain(|one| (one.rotation as u8) < 2 || !either.contains(&one.swapped()));
    }
    all
}

/// Finds one of the shortest solutions. The moves' own placements are ignored.
pub(crate) fn solve(
    (field, tally): (Field, Tally),
    moves: &[Move],
    goal: Goal,
    is_late: &dyn Fn() -> bool,
) -> Solution<Placement> {
    let mut solver = Solver { goal, dead_ends: HashSet::new(), deadline: Deadline::new(is_late) };
    first_found((1..=moves.len()).map(|count| {
        solver.dead_ends.clear();
        solver.search(field, tally, &moves[..count])
    }))
}

struct Solver<'a> {
    goal: Goal,
    /// Each holds a field's key, the tally and the number of moves that were left.
    dead_ends: HashSet<(u64, Tally, usize)>,
    deadline: Deadline<'a>,
}

impl Solver<'_> {
    fn search(
        &mut self,
        mut field: Field,
        tally: Tally,
        moves: &[Move],
    ) -> Result<Option<Vec<Placement>>, OutOfTime> {
        self.deadline.check()?;
        let (pair, rest) = match *moves {
            [] => return Ok(None),
            [Move::Pair(pair, _), ref rest @ ..] => (pair, rest),
            [Move::Garbage(amounts), ref rest @ ..] => {
                field.drop_columns(amounts);
                return self.search(field, tally, rest);
            }
        };
        let key = (field.key(), tally, moves.len());
        if field.is_topped_out() || !self.has_enough(&field, moves) || self.dead_ends.contains(&key)
        {
            return Ok(None);
        }
        for placement in placements(&field, pair) {
            let (mut after, mut tally) = (field, tally);
            after.place(pair, placement);
            let is_met = self.goal.run(&mut after, RULE_SET, &mut tally);
            let later = match is_met {
                true => Some(Vec::new()),
                false if rest.is_empty() => None,
                false => self.search(after, tally, rest)?,
            };
            if let Some(mut backwards) = later {
                backwards.push(placement);
                return Ok(Some(backwards));
            }
        }
        if self.dead_ends.len() < MAX_DEAD_ENDS {
            self.dead_ends.insert(key);
        }
        Ok(None)
    }

    /// Tells whether the puyos on the field and those to come are enough for the goal.
    fn has_enough(&self, field: &Field, moves: &[Move]) -> bool {
        let Goal { aim, target, number, .. } = self.goal;
        let coming = |colour| {
            let halves = moves.iter().flat_map(|next| match *next {
                Move::Pair(pair, _) => [pair.pivot, pair.other].map(Cell::from),
                Move::Garbage(_) => [Cell::Garbage; 2],
            });
            halves.filter(|&cell| cell == Cell::Puyo(colour)).count() as u32
        };
        let counts =
            Colour::ALL.map(|colour| (colour, field.puyos(colour).count(), coming(colour)));
        let groups = counts.iter().map(|(_, there, coming)| (there + coming) / 4);
        let is_stranded = |&(colour, there, coming): &(Colour, u32, u32)| {
            let must_go =
                matches!(target, Target::All | Target::Coloured) || target == Target::Only(colour);
            must_go && there > 0 && there + coming < 4
        };
        let has_groups = match aim {
            Aim::Chain | Aim::ChainAndClear | Aim::PlacesAtOnce => {
                groups.sum::<u32>() >= number.into()
            }
            Aim::ColoursAtOnce => groups.filter(|&count| count > 0).count() >= number.into(),
            _ => true,
        };
        has_groups
            && !(matches!(aim, Aim::Clear | Aim::ChainAndClear) && counts.iter().any(is_stranded))
    }
}
