//! The Swiss system. A round is the cheapest matching among those who have not met, where a gap in
//! points costs most. Within a group of equal points, the upper half meets the lower half.

use std::cmp::Reverse;

use asobiba_api::Decision;
use asobiba_core::{Rng, Seed, Stream};

use super::{
    history::PairCounts,
    matching::{all_pairs, cheapest_pairs},
    tables,
};
use crate::{Context, Tournament};

/// The cost of a gap of one point. It outweighs all the rest of a round together.
const GAP_COST: i32 = 10_000;
const MAX_DISTANCE_COST: usize = 39;
/// In a large field, only those this close in rank to a player, or to their ideal opponent, are tried
/// at first.
const REACH: usize = 12;
/// How often the rest of an event is drawn at random, to find a way in which no pair meets twice.
const DRAWS: usize = 200;

/// The players in order of rank. In an odd field the bye is one more player, at the end.
struct Field {
    players: Vec<usize>,
    points: Vec<u32>,
    /// Half the size of each player's group of equal points.
    half_groups: Vec<usize>,
    /// By rank, the pairs who have met or are blocked, and those who must not have the bye.
    barred: PairCounts,
    size: usize,
}

type Pairs = Vec<[usize; 2]>;

pub(super) fn pair(event: &Tournament, context: &Context) -> Vec<Vec<usize>> {
    let field = Field::of(event, context);
    let rounds_left = event.expected_rounds().map_or(0, |all| all.saturating_sub(event.round()));
    let pairs = field.pairs_with_a_future(rounds_left as usize);
    let entrants = |pair: &[usize; 2]| {
        Vec::from_iter(pair.iter().filter_map(|&rank| field.players.get(rank).copied()))
    };
    let mut groups = Vec::from_iter(pairs.iter().map(entrants));
    // Withdrawals and blocks may leave someone with no one new to meet.
    let left_over = (0..field.players.len()).filter(|rank| !pairs.as_flattened().contains(rank));
    groups.extend(left_over.map(|rank| vec![field.players[rank]]));
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// Seats players with equal points together, and swaps neighbours to avoid those who have met.
pub(super) fn seat(event: &Tournament, size: usize, context: &Context) -> Vec<Vec<usize>> {
    let (tally, mut players) = (event.tally(), event.active());
    players.sort_by_key(|&one| Reverse(tally[one].points));
    let (met, blocks) =
        (PairCounts::of_meetings(event), PairCounts::of_pairs(event, &context.blocks));
    let first = match event.round() {
        0 => tables::deal_evenly(&players, size),
        _ => tables::split(&players, size),
    };
    tables::improve(first, |one, other| {
        let gap = tally[one].points.abs_diff(tally[other].points);
        gap + 4 * u32::from(met.get(one, other)) + 1000 * u32::from(blocks.has(one, other))
    })
}

impl Field {
    fn of(event: &Tournament, context: &Context) -> Self {
        let (tally, mut players) = (event.tally(), event.active());
        players.sort_by_key(|&one| Reverse(tally[one].points));
        let points = Vec::from_iter(players.iter().map(|&one| tally[one].points));
        let half_group = |own| points.iter().filter(|&other| other == own).count() / 2;
        let half_groups = points.iter().map(half_group).collect();
        let size = players.len().next_multiple_of(2);
        let (met, blocks) =
            (PairCounts::of_meetings(event), PairCounts::of_pairs(event, &context.blocks));
        let mut barred = PairCounts::new(size);
        for (one, other) in all_pairs(players.len()) {
            if met.has(players[one], players[other]) || blocks.has(players[one], players[other]) {
                barred.add(one, other);
            }
        }
        if size > players.len() {
            let mut byes = vec![0; event.entrants.len()];
            for bye in event.pairings.iter().filter(|one| one.decision() == Some(Decision::Bye)) {
                byes[bye.players[0]] += 1;
            }
            let fewest = players.iter().map(|&one| byes[one]).min().unwrap_or(0);
            for rank in (0..players.len()).filter(|&rank| byes[players[rank]] > fewest) {
                barred.add(rank, size - 1);
            }
        }
        Self { players, points, half_groups, barred, size }
    }

    /// Returns how far `lower` is from the rank that `upper` would ideally meet.
    fn distance(&self, upper: usize, lower: usize) -> usize {
        match self.points.get(lower) {
            None => self.players.len() - 1 - upper,
            Some(&points) if points == self.points[upper] => {
                (lower - upper).abs_diff(self.half_groups[upper])
            }
            Some(_) => lower - upper,
        }
    }

    fn cost(&self, [upper, lower]: [usize; 2]) -> i32 {
        // The bye is far below everyone, so that it goes to someone with few points.
        let gap = match self.points.get(lower) {
            Some(points) => self.points[upper] - points,
            None => self.points[upper] - self.points[self.players.len() - 1] + 2,
        };
        gap.pow(2) as i32 * GAP_COST
            + self.distance(upper, lower).pow(2).min(MAX_DISTANCE_COST) as i32
    }

    fn cheapest(&self) -> Pairs {
        let among = |is_tried: &dyn Fn(usize, usize) -> bool| {
            let open =
                all_pairs(self.size).filter(|&(a, b)| !self.barred.has(a, b) && is_tried(a, b));
            cheapest_pairs(open.map(|(a, b)| (a, b, self.cost([a, b]))).collect())
        };
        let is_small = self.size <= 8 * REACH;
        let near = among(&|upper, lower| {
            let is_bye = lower == self.players.len();
            is_small || is_bye || lower - upper <= REACH || self.distance(upper, lower) <= REACH / 2
        });
        if is_small || self.is_complete(&near) { near } else { among(&|_, _| true) }
    }

    /// In a small field, the cheapest round may leave no way to pair a later one. This then takes the
    /// cheapest round of a schedule that works.
    fn pairs_with_a_future(&self, rounds_left: usize) -> Pairs {
        let best = self.cheapest();
        let barred_count =
            |one| (0..self.size).filter(|&other| self.barred.has(one, other)).count();
        let most_barred = (0..self.size).map(barred_count).max().unwrap_or(0);
        // By Dirac's theorem, all can be paired while each may still meet half of the field.
        let is_safe = most_barred + rounds_left <= self.size / 2;
        if is_safe || rounds_left < 2 || !self.is_complete(&best) {
            return best;
        }
        let mut rng = Rng::new(Seed::from(rounds_left as u64), Stream::Tiebreak);
        let mut draw =
            |start: &Pairs, rounds| (0..DRAWS).find_map(|_| self.draw(start, rounds, &mut rng));
        if draw(&best, rounds_left - 1).is_some() {
            return best;
        }
        let total = |pairs: &Pairs| pairs.iter().map(|&pair| self.cost(pair)).sum::<i32>();
        let schedule = draw(&Vec::new(), rounds_left).unwrap_or_default();
        schedule.into_iter().min_by_key(total).unwrap_or(best)
    }

    /// Draws that many rounds to follow `start`. Returns `None` if it gets stuck.
    fn draw(&self, start: &Pairs, rounds: usize, rng: &mut Rng) -> Option<Vec<Pairs>> {
        let (mut barred, mut schedule) = (self.barred.clone(), Vec::<Pairs>::new());
        while schedule.len() < rounds {
            schedule
                .last()
                .unwrap_or(start)
                .iter()
                .for_each(|&[one, other]| barred.add(one, other));
            let open = all_pairs(self.size).filter(|&(one, other)| !barred.has(one, other));
            let pairs = cheapest_pairs(open.map(|(a, b)| (a, b, rng.below(100) as i32)).collect());
            schedule.push(Some(pairs).filter(|pairs| self.is_complete(pairs))?);
        }
        Some(schedule)
    }

    fn is_complete(&self, pairs: &Pairs) -> bool {
        2 * pairs.len() == self.size
    }
}
