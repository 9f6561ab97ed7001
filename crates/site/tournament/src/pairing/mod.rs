//! Who meets whom in each format.

pub(crate) mod arena;
mod history;
pub(crate) mod knockout;
mod matching;
mod round_robin;
mod swiss;
pub(crate) mod tables;

use asobiba_api::EventFormat;

use crate::{Context, Tournament};

/// The players of each of a round's pairings. A group of one is a bye.
pub(crate) struct Round {
    pub(crate) groups: Vec<Vec<usize>>,
    /// The index of the match for third place.
    pub(crate) third_place: Option<usize>,
}

impl Round {
    pub(crate) fn of(groups: Vec<Vec<usize>>) -> Self {
        Self { groups, third_place: None }
    }
}

/// Returns the round after the last, which must be complete, or `None` if there is no other.
pub(crate) fn next_round(event: &Tournament, context: &Context) -> Option<Round> {
    let (active, plan) = (event.active(), &event.plan);
    let is_over = plan.rounds.is_some_and(|rounds| event.round() >= rounds) || active.len() < 2;
    let groups = match (plan.format, plan.table_size) {
        (EventFormat::Knockout, _) => return knockout::next_round(event),
        (EventFormat::RoundRobin, None) => round_robin::pair(event),
        (EventFormat::Arena, _) => return None,
        _ if is_over => return None,
        (EventFormat::RoundRobin, Some(size)) => round_robin::seat(event, size),
        (EventFormat::Swiss, None) => swiss::pair(event, context),
        (EventFormat::Swiss, Some(size)) => swiss::seat(event, size, context),
        (EventFormat::Race, _) => vec![active],
    };
    groups.iter().any(|group| group.len() > 1).then(|| Round::of(groups))
}
