//! Comparing a move with a better one, to find the reason for the advice.

use asobiba_puyo::{Chain, Field, Placement, SPAWN, VISIBLE_ROWS};
use asobiba_puyo_engine::{Position, longest_chain};
use asobiba_review::Step;

use crate::Reason;

/// What a move does to the field.
struct MoveEffect {
    chain: Chain,
    field: Field,
    /// The longest chain that is left to set off.
    potential: u8,
    connections: u32,
    tower: u8,
}

/// Returns how far a column that the pair landed in stands above all beside it.
pub(crate) fn tower(field: &Field, placement: Placement) -> u8 {
    let heights = field.heights();
    let of_column = |column: u8| {
        let beside = [column.wrapping_sub(1), column + 1].map(|at| heights.get(usize::from(at)));
        heights[usize::from(column)]
            .saturating_sub(beside.into_iter().flatten().fold(0, |a, &b| b.max(a)))
    };
    of_column(placement.column).max(of_column(placement.other_column()))
}

impl MoveEffect {
    fn new(position: &Position, placement: Placement) -> Self {
        let mut field = position.field;
        field.place(position.pairs[0], placement);
        let connections = field
            .connections(position.rules)
            .degrees()
            .into_iter()
            .map(|puyos| puyos.count())
            .sum();
        let chain = field.simulate(position.rules);
        let tower = tower(&field, placement);
        Self { chain, field, potential: longest_chain(&field, position), connections, tower }
    }
}

/// Returns the most serious reason that applies.
pub(crate) fn find_reason(
    position: &Position,
    played: Placement,
    better: Placement,
    line: &[Step],
    is_doomed: bool,
) -> Reason {
    let (own, other) = (MoveEffect::new(position, played), MoveEffect::new(position, better));
    let (links, garbage) = (own.chain.links, position.garbage);
    let potential_before = longest_chain(&position.field, position);
    let longest_in_line = line.iter().map(|step| step.clears).max().unwrap_or(0);
    let sent = position.attack(own.chain.score, position.all_clear);
    let free = VISIBLE_ROWS.saturating_sub(own.field.height(SPAWN.column) + 1);
    let is_higher = own.field.height(SPAWN.column) > other.field.height(SPAWN.column);
    let popped =
        || (position.field.occupied().count() + 2).saturating_sub(own.field.occupied().count());
    let kept = if links > 0 { own.potential.max(links) } else { own.potential };

    let reasons = [
        own.field.is_topped_out().then_some(Reason::TopsOut),
        (links > 0 && other.chain.links > links)
            .then_some(Reason::FiresSmaller { links, better: other.chain.links }),
        (garbage > 0 && links == 0 && other.chain.links > 1)
            .then_some(Reason::LetsGarbageFall { garbage, links: other.chain.links }),
        (other.field.is_empty() && !own.field.is_empty()).then_some(Reason::MissesAllClear),
        (links > 1 && garbage > 2 * sent && longest_in_line > links)
            .then_some(Reason::AnswersTooSmall { garbage, sent }),
        (links == 0 && other.chain.links > 1)
            .then_some(Reason::MissesChain { links: other.chain.links }),
        (potential_before >= 2
            && kept + 1 < potential_before
            && other.potential.max(longest_in_line) >= potential_before)
            .then_some(Reason::CutsChain { from: potential_before, to: kept }),
        (links > 1 && other.chain.links == 0).then_some(Reason::FiresEarly { links }),
        (links == 1 && other.chain.links == 0).then(|| Reason::PopsForNothing { puyos: popped() }),
        is_doomed.then_some(Reason::Doomed),
        (is_higher && (1..=3).contains(&free)).then_some(Reason::CrowdsTheCross { free }),
        (potential_before >= 2 && kept < potential_before && other.potential >= potential_before)
            .then_some(Reason::CutsChain { from: potential_before, to: kept }),
        (kept > 0 && other.potential.max(longest_in_line) > kept).then_some(
            Reason::MissesExtension { from: kept, to: other.potential.max(longest_in_line) },
        ),
        (own.tower >= 3 && own.tower > other.tower)
            .then_some(Reason::BuildsTower { rows: own.tower }),
        (own.connections < other.connections).then_some(Reason::JoinsLess),
    ];
    reasons.into_iter().flatten().next().unwrap_or(Reason::Awkward)
}
