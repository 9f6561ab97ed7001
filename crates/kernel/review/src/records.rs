//! Reading the records that are studied.

use asobiba_core::{FrameGame, Record, TurnGame, TurnRecord};

use crate::Error;

/// Reads a real-time game's record from JSON, and checks that it replays.
pub fn read_record<G: FrameGame>(json: &str) -> Result<Record<G>, Error> {
    let record: Record<G> = serde_json::from_str(json)?;
    record.replay()?;
    Ok(record)
}

/// Reads a turn-based game's record from JSON, and checks that it replays.
pub fn read_turn_record<G: TurnGame>(json: &str) -> Result<TurnRecord<G>, Error> {
    let record: TurnRecord<G> = serde_json::from_str(json)?;
    record.replay(|_| {})?;
    Ok(record)
}
