//! When a bot gets ready, and when it has no reason to stay.

use asobiba_api::{RoomPhase, RoomSeat, RoomState, Scores};

fn people(room: &RoomState) -> impl Iterator<Item = &RoomSeat> {
    room.seats.iter().flatten().filter(|seat| !seat.has_left && !seat.is_bot && seat.cpu.is_none())
}

/// Returns what the bot in that seat should now be ready for, unless it is already. It agrees to any
/// rematch that a person asks for, and asks for none itself, so bots alone play one match.
pub(super) fn wanted(room: &RoomState, seat: usize) -> Option<Scores> {
    let asked = people(room).find_map(|person| person.ready);
    let has_queue = !room.queue.is_empty() && people(room).next().is_some();
    let scores = match room.phase {
        RoomPhase::Playing => None,
        RoomPhase::Waiting => Some(Scores::Reset),
        RoomPhase::Over => asked.or(has_queue.then_some(Scores::Reset)),
    };
    scores.filter(|&scores| room.seats[seat].as_ref().is_some_and(|own| own.ready != Some(scores)))
}

/// Returns whether no match is to come in a room that called a bot, and in which none is running.
pub(super) fn is_done(room: &RoomState) -> bool {
    let is_over = room.phase == RoomPhase::Over;
    match room.event {
        Some(_) => is_over,
        None if room.is_quick => is_over || room.seats.iter().flatten().count() < 2,
        None => people(room).next().is_none(),
    }
}
