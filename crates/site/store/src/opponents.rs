//! A player's totals against each person whom they have met online.

use asobiba_api::{Opponent, Opponents};

use crate::{Error, Result, Store, name};

const MAX_ROUNDS: i64 = 10_000;
const MAX_OPPONENTS: i64 = 50;

impl Store {
    /// Team mates share a place, and so are not opponents. A match counts between those who played
    /// its last round. A round from which either has taken their name does not count.
    pub async fn opponents(&self, name: &str, viewer: Option<i64>) -> Result<Opponents> {
        let find = sqlx::query_scalar("SELECT id FROM users WHERE name_key = $1 AND is_banned = 0");
        let user = find.bind(name::key(name)).fetch_optional(&mut self.reader().await?).await?;
        let user: i64 = user.ok_or(Error::NotFound("user"))?;
        let add_up = sqlx::query_as(
            "SELECT MAX(them.name), COUNT(u.name_key), MAX(is_bot),
                 COUNT(CASE WHEN is_last = 1 AND own.match_place < them.match_place THEN 1 END),
                 COUNT(CASE WHEN is_last = 1 AND own.match_place > them.match_place THEN 1 END),
                 COUNT(CASE WHEN own.place < them.place THEN 1 END),
                 COUNT(CASE WHEN own.place > them.place THEN 1 END)
             FROM (SELECT seq, place, match_place,
                       (SELECT COUNT(*) FROM matches WHERE last_round = seats.seq) AS is_last
                   FROM seats WHERE user_id = $1 AND is_anonymous = 0 AND (is_listed = 1 OR $1 = $2)
                   ORDER BY played_at DESC LIMIT $3) own
             JOIN seats them ON them.seq = own.seq AND them.place <> own.place
             JOIN users u ON u.id = them.user_id AND is_banned = 0
             WHERE them.name <> '' GROUP BY u.id ORDER BY COUNT(*) DESC, u.id LIMIT $4",
        );
        let add_up = add_up.bind(user).bind(viewer.unwrap_or(0)).bind(MAX_ROUNDS);
        let rows: Vec<(String, i64, i64, _, _, _, _)> =
            add_up.bind(MAX_OPPONENTS).fetch_all(&mut self.reader().await?).await?;
        let opponents = rows.into_iter().map(
            |(name, named, bot, matches_won, matches_lost, rounds_won, rounds_lost)| Opponent {
                name,
                has_profile: named > 0,
                is_bot: bot != 0,
                matches_won,
                matches_lost,
                rounds_won,
                rounds_lost,
            },
        );
        Ok(Opponents { opponents: opponents.collect() })
    }
}
