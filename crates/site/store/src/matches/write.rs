//! Adding a round to its match.

use std::collections::HashSet;

use asobiba_api::{RoundOfMatch, Scoring};
use asobiba_core::{MatchFormat, Scoreboard};
use serde_json::json;

use crate::{Error, Result, connection::Connection, secrets::digest};

const MAX_ID_BYTES: usize = 64;
/// It differs from the length of every online match's id, so no upload can join one.
const UPLOAD_ID_LENGTH: usize = 16;

pub(crate) fn check(round: &RoundOfMatch, seats: usize) -> Result<()> {
    let distinct: HashSet<_> = round.scores.iter().map(|score| score.seat).collect();
    let fault = match () {
        () if !(1..=MAX_ID_BYTES).contains(&round.id.len()) => "a match's id has 1 to 64 bytes",
        () if seats < 2 => "a round of a match has at least two seats",
        () if round.scores.len() != seats => "a match has one score for each of the round's seats",
        () if distinct.len() != seats => "a match's scores each have a different seat",
        () if round.goal == Some(0) => "a match's goal is at least 1",
        () => return Ok(()),
    };
    Err(Error::BadMatch(fault))
}

pub(crate) fn id_of_upload(owner: i64, sent: &str) -> String {
    digest(format!("{owner} {sent}"))[..UPLOAD_ID_LENGTH].into()
}

/// `seq` is the round's record, which this transaction has just inserted.
pub(crate) async fn add_round(
    tx: &mut Connection,
    seq: i64,
    round: &RoundOfMatch,
    final_places: Option<Vec<usize>>,
) -> Result<()> {
    let join = sqlx::query(
        "UPDATE records SET match_id = $2, match_scoring = $3, match_goal = $4 WHERE seq = $1",
    );
    join.bind(seq)
        .bind(&round.id)
        .bind(json!(round.scoring).as_str())
        .bind(round.goal.map(i64::from))
        .execute(&mut *tx)
        .await?;
    let places = final_places.unwrap_or_else(|| places_by_score(round));
    for (seat, (score, place)) in (0_i64..).zip(round.scores.iter().zip(places)) {
        sqlx::query(
            "UPDATE seats SET match_seat = $3, match_wins = $4, match_points = $5, match_place = $6
             WHERE seq = $1 AND seat = $2",
        )
        .bind(seq)
        .bind(seat)
        .bind(i64::from(score.seat))
        .bind(i64::from(score.wins))
        .bind(i64::from(score.points))
        .bind(place as i64)
        .execute(&mut *tx)
        .await?;
    }
    keep_names_off(tx, seq).await?;
    if round.ends_match {
        let end = "INSERT INTO matches (id, last_round) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sqlx::query(end).bind(&round.id).bind(seq).execute(tx).await?;
    }
    Ok(())
}

fn places_by_score(round: &RoundOfMatch) -> Vec<usize> {
    let goal = round.goal.unwrap_or(1);
    let format = match round.scoring {
        Scoring::Wins => MatchFormat::FirstTo(goal),
        Scoring::Points => MatchFormat::Rounds(goal),
    };
    let (wins, points) = round.scores.iter().map(|score| (score.wins, score.points)).unzip();
    Scoreboard::of(wins, points).places(format)
}

/// Takes off every round of this record's online match the names that are off any of them.
pub(crate) async fn keep_names_off(tx: &mut Connection, seq: i64) -> Result<()> {
    let find = sqlx::query_as(
        "SELECT DISTINCT own.match_id, user_id FROM records own
         JOIN records other ON other.match_id = own.match_id JOIN seats ON seats.seq = other.seq
         WHERE own.seq = $1 AND own.source = 'online' AND is_anonymous = 1",
    );
    let anonymous: Vec<(String, Option<i64>)> = find.bind(seq).fetch_all(&mut *tx).await?;
    for (id, user) in anonymous {
        let remove = sqlx::query(
            "UPDATE seats SET name = '', name_key = '', is_listed = 0, is_anonymous = 1
             WHERE seq IN (SELECT seq FROM records WHERE match_id = $1)
             AND user_id = $2 AND is_anonymous = 0",
        );
        remove.bind(id).bind(user).execute(&mut *tx).await?;
    }
    Ok(())
}
