//! Storing, reading and removing one record.

use asobiba_api::{Rating, RecordEntry, RoomOutcome};
use asobiba_games::{Document, Participant};

use crate::{
    DAY, Error, NewRecord, Result, Store,
    connection::Connection,
    generated_names::remove_typed_names,
    locks::{lock_seated, lock_user},
    now, packing, ratings, runs,
};

const OWN_RECORD: &str = "record among those that you sent";

/// What one player may upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub records: i64,
    pub bytes: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub id: String,
    /// It is `false` if the same record was stored already. The id is then that record's.
    pub is_new: bool,
    /// Each seat's rating and its change, if the round ended a rated match.
    pub ratings: Vec<Option<(Rating, i64)>>,
}

pub struct StoredRecord {
    pub entry: RecordEntry,
    body: Vec<u8>,
}

impl StoredRecord {
    /// Returns the size of the packed body in bytes.
    pub fn size(&self) -> usize {
        self.body.len()
    }

    /// Unpacks the record without replaying it. This takes a while for a long record.
    pub fn document(&self) -> Result<Document> {
        let seats = self.entry.seats.iter();
        let players = seats.map(|seat| Participant { name: seat.name.clone(), cpu: seat.cpu });
        packing::document(players.collect(), self.entry.played_at, &self.body)
    }
}

impl Store {
    /// Stores a round and its result in one transaction, which is safe to retry after an error. The
    /// last round of a match also stores the match.
    ///
    /// If the round ends a rated match, `rated` has the rating with which each seat's registered
    /// player began, and the new ratings are stored too.
    pub async fn save_online(&self, record: &NewRecord, rated: &[Option<Rating>]) -> Result<Saved> {
        let mut tx = self.begin().await?;
        let users = lock_seated(&mut tx, &record.users).await?;
        let is_new = record.insert(&mut tx, &users).await?;
        let users = Vec::from_iter(users.into_iter().map(|user| Some(user?.id)));
        if is_new {
            for (seat, user) in users.iter().enumerate() {
                let Some(user) = *user else { continue };
                let has_won = record.summary.places.get(seat) == Some(&1);
                ratings::count_round(&mut tx, user, record, seat, Some(has_won)).await?;
            }
            ratings::rate(&mut tx, record, &users, rated).await?;
        }
        let mut saved = saved_as(&mut tx, record, is_new).await?;
        if !rated.is_empty() {
            for (change, user) in saved.ratings.iter_mut().zip(users) {
                *change = ratings::change(&mut tx, user, record.game, &saved.id).await?;
            }
        }
        tx.commit().await.and(Ok(saved))
    }

    /// Stores a run of a race, which is neither a win nor a loss, and returns its id.
    pub async fn save_run(&self, record: &NewRecord) -> Result<String> {
        let mut tx = self.begin().await?;
        let users = lock_seated(&mut tx, &record.users).await?;
        let is_new = record.insert(&mut tx, &users).await?;
        let saved = saved_as(&mut tx, record, is_new).await?;
        tx.commit().await.and(Ok(saved.id))
    }

    /// Stores an upload or an import. Sending an upload again can share it, but never hides it.
    /// Sharing a round that is listed already stores nothing, and returns the listed record.
    pub async fn save(&self, record: &NewRecord, quota: Option<Quota>) -> Result<Saved> {
        let Some(owner) = record.owner else {
            let mut tx = self.begin().await?;
            let is_new = record.insert(&mut tx, &[]).await?;
            let saved = saved_as(&mut tx, record, is_new).await?;
            return tx.commit().await.and(Ok(saved));
        };
        // Two players who share the same round at once lock no user in common.
        let mut tx =
            if record.is_listed { self.begin_exclusive().await? } else { self.begin().await? };
        let user = lock_user(&mut tx, owner).await?.ok_or(Error::LoggedOut)?;
        if record.is_listed {
            let find =
                sqlx::query_scalar("SELECT id FROM records WHERE content = $1 AND is_listed = 1");
            if let Some(id) = find.bind(&record.content).fetch_optional(&mut tx).await? {
                return Ok(Saved { id, is_new: false, ratings: Vec::new() });
            }
        }
        let is_new = record.insert_for(&mut tx, user).await?;
        let saved = saved_as(&mut tx, record, is_new).await?;
        if let (true, Some(quota)) = (is_new, quota) {
            check_quota(&mut tx, owner, quota).await?;
        }
        if !is_new && record.is_listed {
            list(&mut tx, &saved.id, owner).await?;
        }
        tx.commit().await.and(Ok(saved))
    }

    /// Returns the entry of a record that the viewer may see.
    pub async fn entry(&self, id: &str, viewer: Option<i64>) -> Result<RecordEntry> {
        self.entry_at(self.visible_record(id, viewer).await?, viewer).await
    }

    pub async fn record(&self, id: &str, viewer: Option<i64>) -> Result<StoredRecord> {
        self.record_at(self.visible_record(id, viewer).await?, viewer).await
    }

    pub(crate) async fn record_at(&self, seq: i64, viewer: Option<i64>) -> Result<StoredRecord> {
        let entry = self.entry_at(seq, viewer).await?;
        let find = sqlx::query_scalar("SELECT body FROM bodies WHERE seq = $1").bind(seq);
        let body = find.fetch_optional(&mut self.reader().await?).await?;
        Ok(StoredRecord { entry, body: body.ok_or(Error::NotFound("record"))? })
    }

    /// Returns the last round that the user finished in that room within the past day, and its
    /// match.
    pub async fn outcome(&self, room: &str, user: i64) -> Result<Option<RoomOutcome>> {
        let find = sqlx::query_as(
            "SELECT seq, seat FROM seats s JOIN records USING (seq)
             WHERE user_id = $1 AND s.played_at > $2 AND room = $3
             ORDER BY s.played_at DESC, seq DESC LIMIT 1",
        );
        let find = find.bind(user).bind(now() - DAY).bind(room.replace('\0', " "));
        let found = find.fetch_optional(&mut self.reader().await?).await?;
        let Some((seq, seat)): Option<(i64, i64)> = found else { return Ok(None) };
        let record = self.entry_at(seq, Some(user)).await?;
        let entry = self.match_entries(record.match_id.as_slice(), Some(user)).await?.pop();
        let mut db = self.reader().await?;
        let rated = ratings::change(&mut db, Some(user), &record.game, &record.id).await?;
        Ok(Some(RoomOutcome {
            record,
            seat: seat as usize,
            rating_change: rated.map(|(_, by)| by),
            entry,
        }))
    }

    /// Lists a record that this user sent.
    pub async fn share_record(&self, id: &str, owner: i64) -> Result<()> {
        let (mut tx, _) = self.begin_with_user(owner).await?;
        list(&mut tx, id, owner).await?;
        tx.commit().await
    }

    /// Deletes a record that `owner` uploaded. The player's next best run takes its place on a
    /// leaderboard. Wins, losses and ratings stay.
    pub async fn remove_record(&self, id: &str, owner: i64) -> Result<()> {
        let mut tx = self.begin().await?;
        lock_user(&mut tx, owner).await?;
        let find = sqlx::query_scalar("SELECT seq FROM records WHERE id = $1 AND owner_id = $2");
        let found = find.bind(id.replace('\0', " ")).bind(owner).fetch_optional(&mut tx).await?;
        remove(&mut tx, found.ok_or(Error::NotFound(OWN_RECORD))?, Some(owner)).await?;
        tx.commit().await
    }

    /// Returns the sequence number of a record that is listed, on a leaderboard, or the viewer's
    /// own. A private room's round is open to anyone who has its id, which cannot be guessed.
    pub(crate) async fn visible_record(&self, id: &str, viewer: Option<i64>) -> Result<i64> {
        let find = sqlx::query_scalar(
            "SELECT seq FROM records r WHERE id = $1 AND (is_listed = 1 OR source = 'online'
                 OR owner_id = $2 OR EXISTS (SELECT 1 FROM scores WHERE seq = r.seq))",
        );
        let find = find.bind(id.replace('\0', " ")).bind(viewer);
        find.fetch_optional(&mut self.reader().await?).await?.ok_or(Error::NotFound("record"))
    }

    async fn entry_at(&self, seq: i64, viewer: Option<i64>) -> Result<RecordEntry> {
        self.entries(&[seq], viewer).await?.pop().ok_or(Error::NotFound("record"))
    }
}

/// The record's sender must be locked.
pub(crate) async fn remove(tx: &mut Connection, seq: i64, sender: Option<i64>) -> Result<()> {
    if let Some(sender) = sender {
        runs::withdraw(tx, seq, sender).await?;
    }
    let removed = sqlx::query("DELETE FROM records WHERE seq = $1").bind(seq).execute(tx).await?;
    if removed.rows_affected() == 0 { Err(Error::NotFound("record")) } else { Ok(()) }
}

pub(crate) async fn saved_as(
    db: &mut Connection,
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

/// Fails if the player's uploads, with any that this transaction has added, exceed the quota.
pub(crate) async fn check_quota(tx: &mut Connection, owner: i64, quota: Quota) -> Result<()> {
    let count = sqlx::query_as(
        "SELECT COUNT(*), CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM records WHERE owner_id = $1",
    );
    let (records, bytes): (i64, i64) = count.bind(owner).fetch_one(tx).await?;
    if records > quota.records || bytes > quota.bytes {
        Err(Error::QuotaFull(quota))
    } else {
        Ok(())
    }
}

async fn list(tx: &mut Connection, id: &str, owner: i64) -> Result<()> {
    let list = sqlx::query_scalar(
        "UPDATE records SET is_listed = 1 WHERE id = $1 AND owner_id = $2 RETURNING seq",
    );
    let seq = list.bind(id.replace('\0', " ")).bind(owner).fetch_optional(&mut *tx).await?;
    let seq: i64 = seq.ok_or(Error::NotFound(OWN_RECORD))?;
    let list_seats =
        sqlx::query("UPDATE seats SET is_listed = 1 WHERE seq = $1 AND is_anonymous = 0");
    list_seats.bind(seq).execute(&mut *tx).await?;
    remove_typed_names(tx, id).await
}
