//! Reporting a name to the admins, and finding whom a name belongs to.

use crate::{Error, Result, Store, connection::Connection, locks::lock_seated, now};

/// A user, as someone met them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub user: i64,
    /// The name that was shown.
    pub name: String,
    /// The record that showed it.
    pub record: Option<String>,
}

impl Store {
    /// Finds who answers for a name on a record that the viewer may see: the seat's user, or else the
    /// record's sender. Someone who has taken their name off stays unknown.
    pub async fn encounter_in_record(
        &self,
        id: &str,
        seat: usize,
        viewer: Option<i64>,
    ) -> Result<Encounter> {
        let seq = self.visible_record(id, viewer).await?;
        let find = sqlx::query_as(
            "SELECT COALESCE(user_id, owner_id), name FROM seats s JOIN records USING (seq)
             WHERE seq = $1 AND seat = $2 AND cpu IS NULL AND is_anonymous = 0 AND (user_id IS NOT NULL
                 OR NOT EXISTS (SELECT 1 FROM seats WHERE seq = s.seq AND is_anonymous = 1))",
        );
        let find = find.bind(seq).bind(i64::try_from(seat).unwrap_or(-1));
        match find.fetch_optional(&mut self.reader().await?).await? {
            Some((Some(user), name)) => Ok(Encounter { user, name, record: Some(id.into()) }),
            _ => Err(Error::NotFound("player")),
        }
    }

    /// Replaces the reporter's earlier report about the same user.
    pub async fn report(&self, reporter: i64, other: &Encounter) -> Result<()> {
        let mut tx = self.begin_with_both(reporter, other.user).await?;
        sqlx::query(
            "INSERT INTO reports (user_id, reporter_id, name, record_id, at)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (user_id, reporter_id) DO UPDATE SET name = $3, record_id = $4, at = $5",
        )
        .bind(other.user)
        .bind(reporter)
        .bind(&other.name)
        .bind(&other.record)
        .bind(now())
        .execute(&mut tx)
        .await?;
        tx.commit().await
    }

    /// Begins a transaction in which a user reports or blocks another.
    pub(crate) async fn begin_with_both(&self, user: i64, other: i64) -> Result<Connection> {
        if user == other {
            return Err(Error::Invalid("one cannot report or block oneself"));
        }
        let mut tx = self.begin().await?;
        match lock_seated(&mut tx, &[Some(user), Some(other)]).await?[..] {
            [None, _] => Err(Error::LoggedOut),
            [_, None] => Err(Error::NotFound("player")),
            _ => Ok(tx),
        }
    }
}
