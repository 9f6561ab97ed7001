//! Storing, reading and removing one record.

use asobiba_api::{Rating, RecordEntry};
use asobiba_games::{Document, Participant};
use sqlx::AnyConnection;

use crate::{Error, NewRecord, Result, Store, packing, ratings};

/// What one player may upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub records: i64,
    pub bytes: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub id: String,
    /// False if the same record was there already. The id is then that one's.
    pub is_new: bool,
    /// After a rated match: each seat's rating, and its change.
    pub ratings: Vec<Option<(Rating, i64)>>,
}

pub struct StoredRecord {
    pub entry: RecordEntry,
    body: Vec<u8>,
}

impl StoredRecord {
    /// Takes a while for a long kifu.
    pub fn document(&self) -> Result<Document> {
        let seats = self.entry.seats.iter();
        let players = seats.map(|seat| Participant { name: seat.name.clone(), cpu: seat.cpu });
        packing::document(players.collect(), self.entry.played_at, &self.body)
    }
}

impl Store {
    /// Stores a round with its result in one transaction, and the ratings too if it ends a rated
    /// match. Trying again after an error changes nothing twice.
    pub async fn save_online(&self, record: &NewRecord, ends_rated_match: bool) -> Result<Saved> {
        let mut tx = self.begin().await?;
        let inserted = record.insert(&mut tx).await?;
        if let Some((_, users)) = &inserted {
            // In order of ids, so that two transactions never wait for each other's rows.
            let mut seats: Vec<_> =
                (0..).zip(users).filter_map(|(seat, u)| Some(((*u)?, seat))).collect();
            seats.sort_unstable();
            for &(user, seat) in &seats {
                let has_won = record.summary.winner == Some(seat);
                ratings::count_round(&mut tx, user, record, seat, Some(has_won)).await?;
            }
            if ends_rated_match {
                ratings::rate(&mut tx, record, &seats).await?;
            }
        }
        let mut saved = identify(&mut tx, record, inserted.is_some()).await?;
        if ends_rated_match {
            for (change, user) in saved.ratings.iter_mut().zip(&record.users) {
                *change = ratings::change(&mut tx, *user, record.game, &saved.id).await?;
            }
        }
        tx.commit().await?;
        Ok(saved)
    }

    /// Stores an upload or an import. Sending one again can share it, but never hides it.
    pub async fn save(&self, record: &NewRecord, quota: Option<Quota>) -> Result<Saved> {
        let mut tx = self.begin().await?;
        let is_new = record.insert(&mut tx).await?.is_some();
        let saved = identify(&mut tx, record, is_new).await?;
        if let (true, Some(quota)) = (is_new, quota) {
            let (records, bytes): (i64, i64) = sqlx::query_as(
                "SELECT COUNT(*), CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM records WHERE owner_id = $1",
            )
            .bind(record.owner)
            .fetch_one(&mut *tx)
            .await?;
            if records > quota.records || bytes > quota.bytes {
                return Err(Error::QuotaFull(quota));
            }
        }
        if !is_new && record.is_listed {
            list(&mut tx, &saved.id).await?;
        }
        tx.commit().await?;
        Ok(saved)
    }

    /// A listed record, one on a leaderboard, or the asker's own.
    pub async fn record(&self, id: &str, asker: Option<i64>) -> Result<StoredRecord> {
        let row: Option<(i64, Vec<u8>)> = sqlx::query_as(
            "SELECT seq, body FROM records r JOIN bodies USING (seq) WHERE id = $1
             AND (is_listed = 1 OR owner_id = $2 OR EXISTS (SELECT 1 FROM scores WHERE seq = r.seq))",
        )
        .bind(id.replace('\0', " "))
        .bind(asker)
        .fetch_optional(&self.readers)
        .await?;
        let (seq, body) = row.ok_or(Error::NotFound("record"))?;
        let entry = self.entries(&[seq], asker).await?.pop().ok_or(Error::NotFound("record"))?;
        Ok(StoredRecord { entry, body })
    }

    pub async fn share_record(&self, id: &str) -> Result<()> {
        let mut tx = self.begin().await?;
        list(&mut tx, id).await?;
        Ok(tx.commit().await?)
    }

    /// A score that it holds goes with it. Wins, losses and ratings stay.
    pub async fn remove_record(&self, id: &str) -> Result<()> {
        let remove = sqlx::query("DELETE FROM records WHERE id = $1").bind(id);
        let removed = remove.execute(&self.writers).await?.rows_affected();
        if removed == 0 { Err(Error::NotFound("record")) } else { Ok(()) }
    }
}

pub(crate) async fn identify(
    db: &mut AnyConnection,
    record: &NewRecord,
    is_new: bool,
) -> Result<Saved> {
    let find = sqlx::query_scalar("SELECT id FROM records WHERE fingerprint = $1");
    Ok(Saved {
        id: find.bind(&record.fingerprint).fetch_one(db).await?,
        is_new,
        ratings: vec![None; record.users.len()],
    })
}

async fn list(db: &mut AnyConnection, id: &str) -> Result<()> {
    for statement in [
        "UPDATE records SET is_listed = 1 WHERE id = $1",
        "UPDATE seats SET is_listed = 1 WHERE seq = (SELECT seq FROM records WHERE id = $1)",
    ] {
        sqlx::query(statement).bind(id).execute(&mut *db).await?;
    }
    Ok(())
}
