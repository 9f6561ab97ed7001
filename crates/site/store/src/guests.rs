//! Moving a guest's history to an account that exists already.

use crate::{
    Error, Result, Store, blocks, connection::ACCOUNT_DEADLINE, events, locks::lock_seated, name,
};

impl Store {
    /// Counts the records that the user played or uploaded.
    pub async fn count_records(&self, user: i64) -> Result<i64> {
        let count = sqlx::query_scalar(
            "SELECT COUNT(*) FROM (SELECT seq FROM seats WHERE user_id = $1
                 UNION SELECT seq FROM records WHERE owner_id = $1) AS own",
        );
        Ok(count.bind(user).fetch_one(&mut self.reader().await?).await?)
    }

    /// Gives a guest's rounds, wins, losses, events and blocks to a registered player, and ends the guest's sessions.
    /// A round in which the two met stays as it is. Doing it again changes nothing.
    pub async fn take_over_guest(&self, player: i64, guest: i64) -> Result<()> {
        let mut tx = self.begin().await?;
        tx.set_deadline(ACCOUNT_DEADLINE).await?;
        let users = lock_seated(&mut tx, &[Some(player), Some(guest)]).await?;
        let name = &users[0].as_ref().ok_or(Error::LoggedOut)?.name;
        if !users[1].as_ref().is_some_and(|user| user.is_guest()) {
            return Ok(());
        }
        let move_seats = sqlx::query(
            "UPDATE seats SET user_id = $1,
                 name = CASE WHEN is_anonymous = 0 THEN $3 ELSE name END,
                 name_key = CASE WHEN is_anonymous = 0 THEN $4 ELSE name_key END
             WHERE user_id = $2 AND seq NOT IN (SELECT seq FROM seats WHERE user_id = $1)",
        );
        let move_seats = move_seats.bind(player).bind(guest).bind(name).bind(name::key(name));
        move_seats.execute(&mut tx).await?;
        for statement in [
            "UPDATE records SET owner_id = $1 WHERE owner_id = $2",
            "INSERT INTO standings (user_id, game, wins, losses, best_chain)
             SELECT $1, game, wins, losses, best_chain FROM standings WHERE user_id = $2
             ON CONFLICT (user_id, game) DO UPDATE SET
                 wins = standings.wins + excluded.wins,
                 losses = standings.losses + excluded.losses,
                 best_chain = CASE WHEN standings.best_chain < excluded.best_chain
                     THEN excluded.best_chain ELSE standings.best_chain END",
        ] {
            sqlx::query(statement).bind(player).bind(guest).execute(&mut tx).await?;
        }
        for statement in
            ["DELETE FROM standings WHERE user_id = $1", "DELETE FROM sessions WHERE user_id = $1"]
        {
            sqlx::query(statement).bind(guest).execute(&mut tx).await?;
        }
        blocks::take_over(&mut tx, player, guest).await?;
        events::take_over(&mut tx, player, guest, name).await?;
        tx.commit().await
    }
}
