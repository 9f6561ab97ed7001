//! Events, from their routes to their rooms.

mod matches;
mod organising;
mod races;

use asobiba_api::{EventState, EventStatus};

fn is_finished(event: &EventState) -> bool {
    event.head.status == EventStatus::Finished
}

/// Returns each player's name and points, the best first.
fn table(event: &EventState) -> Vec<(&str, u32)> {
    event.standings.iter().map(|row| (row.name.as_str(), row.points)).collect()
}
