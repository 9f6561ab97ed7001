//! Profiles and leaderboards. Guests and banned players have no place in either, and bots have
//! leaderboards of their own.

use asobiba_api::{
    DailyProfile, GameProfile, Leaderboard, LeaderboardEntry, Profile, RatingPoint, TrialBest,
};

use crate::{Error, Result, Store, name, ratings};

const LEADERBOARD_LENGTH: i64 = 100;
const HISTORY_LENGTH: i64 = 1000;

impl Store {
    pub async fn profile(&self, name: &str) -> Result<Profile> {
        let find = sqlx::query_as(
            "SELECT u.id, u.name, u.created_at, u.is_bot, u.avatar, o.name FROM users u
             LEFT JOIN bot_owners ON bot_id = u.id LEFT JOIN users o ON o.id = owner_id
             WHERE u.name_key = $1 AND u.is_banned = 0 AND COALESCE(o.is_banned, 0) = 0",
        );
        let user = find.bind(name::key(name)).fetch_optional(&mut self.reader().await?).await?;
        let (id, name, registered_at, bot, avatar, owner): (_, _, _, i64, i64, _) =
            user.ok_or(Error::NotFound("user"))?;
        let games = self.game_profiles(id, HISTORY_LENGTH).await?;
        Ok(Profile {
            name,
            registered_at,
            is_bot: bot != 0,
            avatar: avatar as u8,
            owner,
            games,
            dailies: self.daily_profiles(id).await?,
        })
    }

    pub async fn daily_profiles(&self, user: i64) -> Result<Vec<DailyProfile>> {
        let find = sqlx::query_as(
            "SELECT game, COUNT(*), -MAX(score), CAST(-SUM(score) AS BIGINT) FROM scores
             WHERE user_id = $1 AND trial LIKE 'daily-%' GROUP BY game ORDER BY game",
        );
        let rows = find.bind(user).fetch_all(&mut self.reader().await?).await?;
        let profile = |(game, solved, best_millis, total): (_, i64, _, i64)| DailyProfile {
            game,
            solved,
            best_millis,
            mean_millis: total / solved,
        };
        Ok(rows.into_iter().map(profile).collect())
    }

    /// Returns the profile of each game that the user has played, with its latest `history`
    /// ratings.
    pub async fn game_profiles(&self, user: i64, history: i64) -> Result<Vec<GameProfile>> {
        let standings: Vec<(String, i64, i64, i64, i64)> = sqlx::query_as(
            "SELECT game, wins, losses, best_chain, rated_matches FROM standings
             WHERE user_id = $1 ORDER BY game",
        )
        .bind(user)
        .fetch_all(&mut self.reader().await?)
        .await?;
        let mut games = Vec::new();
        for (game, wins, losses, best_chain, rated_matches) in standings {
            let points = sqlx::query_as(
                "SELECT at, rating FROM rating_changes WHERE user_id = $1 AND game = $2
                 ORDER BY number DESC LIMIT $3",
            );
            let points = points
                .bind(user)
                .bind(&game)
                .bind(history)
                .fetch_all(&mut self.reader().await?)
                .await?;
            let bests = sqlx::query_as(
                "SELECT trial, ABS(score), id FROM scores s JOIN records USING (seq)
                 WHERE trial NOT LIKE 'daily-%' AND user_id = $1 AND s.game = $2 ORDER BY trial",
            );
            let bests = bests.bind(user).bind(&game).fetch_all(&mut self.reader().await?).await?;
            games.push(GameProfile {
                rating: self.rating(user, &game).await?,
                history: points
                    .into_iter()
                    .rev()
                    .map(|(at, value)| RatingPoint { at, value })
                    .collect(),
                bests: bests
                    .into_iter()
                    .map(|(trial, value, record)| TrialBest { trial, value, record })
                    .collect(),
                game,
                wins,
                losses,
                best_chain,
                rated_matches,
            });
        }
        Ok(games)
    }

    pub async fn rating_leaderboard(&self, game: &str, of_bots: bool) -> Result<Leaderboard> {
        let rows = sqlx::query_as(
            "SELECT name, rating, deviation, volatility, rated_at FROM standings JOIN users ON id = user_id
             WHERE game = $1 AND rating IS NOT NULL AND is_banned = 0 AND is_bot = $3 ORDER BY rating DESC LIMIT $2",
        );
        let rows = rows
            .bind(game)
            .bind(LEADERBOARD_LENGTH)
            .bind(i64::from(of_bots))
            .fetch_all(&mut self.reader().await?)
            .await?;
        let entry = |(name, rating, deviation, volatility, at)| {
            let rating = ratings::to_api((rating, deviation, volatility, at));
            LeaderboardEntry {
                name,
                value: rating.value,
                is_provisional: rating.is_provisional,
                at,
                record: None,
            }
        };
        Ok(Leaderboard { entries: rows.into_iter().map(entry).collect() })
    }

    /// Of equal scores, the earlier ranks higher.
    pub async fn trial_leaderboard(
        &self,
        game: &str,
        trial: &str,
        of_bots: bool,
    ) -> Result<Leaderboard> {
        let rows = sqlx::query_as(
            "SELECT name, ABS(score), at, (SELECT id FROM records WHERE seq = s.seq)
             FROM scores s JOIN users u ON u.id = user_id
             WHERE game = $1 AND trial = $2 AND is_banned = 0 AND is_bot = $4 ORDER BY score DESC, at LIMIT $3",
        );
        let rows = rows
            .bind(game)
            .bind(trial)
            .bind(LEADERBOARD_LENGTH)
            .bind(i64::from(of_bots))
            .fetch_all(&mut self.reader().await?)
            .await?;
        let entry = |(name, value, at, record)| LeaderboardEntry {
            name,
            value,
            is_provisional: false,
            at,
            record,
        };
        Ok(Leaderboard { entries: rows.into_iter().map(entry).collect() })
    }
}
