//! How far some matches have come, for those who follow or resume them.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;

use crate::{Result, Store, events::quoted};

/// A stored round of a match, with the score after it.
#[derive(Clone, Debug)]
pub struct PlayedRound {
    pub record: String,
    pub by_forfeit: bool,
    pub ends_match: bool,
    pub seats: Vec<PlayedSeat>,
}

#[derive(Clone, Debug)]
pub struct PlayedSeat {
    pub is_cpu: bool,
    pub place: usize,
    pub wins: u32,
    pub points: u32,
    pub place_in_match: usize,
}

type SeatRow = (String, String, i64, Option<i64>, Option<i64>, i64, i64, i64, i64);

impl Store {
    /// Returns the rounds of each of these matches that has any, the oldest first.
    pub async fn played_rounds(&self, ids: &[String]) -> Result<HashMap<String, Vec<PlayedRound>>> {
        let sql = format!(
            "SELECT match_id, r.id, by_forfeit, last_round, cpu, place, match_wins, match_points, match_place
             FROM records r JOIN seats s ON s.seq = r.seq LEFT JOIN matches ON last_round = r.seq
             WHERE match_id IS NOT NULL AND match_id IN ({}) ORDER BY r.played_at, r.seq, seat",
            quoted(ids)
        );
        let find = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
        let rows: Vec<SeatRow> = find.fetch_all(&mut self.reader().await?).await?;
        let mut matches = HashMap::<_, Vec<_>>::new();
        for seats in rows.chunk_by(|one, other| one.1 == other.1) {
            let seat = |&(.., cpu, place, wins, points, place_in_match): &SeatRow| PlayedSeat {
                is_cpu: cpu.is_some(),
                place: place as usize,
                wins: wins as u32,
                points: points as u32,
                place_in_match: place_in_match as usize,
            };
            let (id, record, by_forfeit, last_round, ..) = seats[0].clone();
            matches.entry(id).or_default().push(PlayedRound {
                record,
                by_forfeit: by_forfeit != 0,
                ends_match: last_round.is_some(),
                seats: seats.iter().map(seat).collect(),
            });
        }
        Ok(matches)
    }
}
