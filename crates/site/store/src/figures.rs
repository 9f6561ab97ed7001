//! The figures of a player's rounds, and working them out for the records that lack them.

use asobiba_api::{Progress, ProgressRound};
use serde_json::json;

use crate::{Error, Result, Store, WorkQueue, new_record::fingerprint, saves::raw_json};

const MAX_ROUNDS: i64 = 20_000;
const BATCH: i64 = 100;

impl Store {
    pub async fn progress(&self, user: i64) -> Result<Progress> {
        let find = sqlx::query_as(
            "SELECT COALESCE(own_game, s.game), mode, s.played_at, figures
             FROM seats s JOIN records USING (seq)
             WHERE user_id = $1 AND figures <> '{}' ORDER BY s.played_at DESC LIMIT $2",
        );
        let rows = find.bind(user).bind(MAX_ROUNDS).fetch_all(&mut self.reader().await?).await?;
        let round = |(game, mode, played_at, figures)| {
            Ok(ProgressRound { game, mode, played_at, figures: raw_json(figures)? })
        };
        Ok(Progress { rounds: rows.into_iter().map(round).collect::<Result<_>>()? })
    }

    /// Replays the latest few records that an older version stored, and fills in their figures and
    /// their content's fingerprint. Returns how many there were.
    pub async fn replay_older_records(&self) -> Result<usize> {
        let find = sqlx::query_scalar(
            "SELECT seq FROM records WHERE content IS NULL ORDER BY seq DESC LIMIT $1",
        );
        let batch: Vec<i64> = find.bind(BATCH).fetch_all(&mut self.reader().await?).await?;
        for &seq in &batch {
            let stored = match self.record_at(seq, None).await {
                // It has been deleted meanwhile.
                Err(Error::NotFound(_)) => continue,
                stored => stored?,
            };
            let replay = move || {
                let round = stored.document().ok()?.open().ok()?;
                Some((fingerprint(&round, &round.replay.body(), None), round.figures()))
            };
            // A damaged record gets an empty fingerprint, so that it is not tried again.
            let (content, figures) = WorkQueue::Records.run(replay).await?.unwrap_or_default();
            let mut tx = self.begin().await?;
            let set = sqlx::query("UPDATE records SET content = $1 WHERE seq = $2");
            set.bind(content).bind(seq).execute(&mut tx).await?;
            for (seat, figures) in (0_i64..).zip(figures) {
                let set = sqlx::query("UPDATE seats SET figures = $1 WHERE seq = $2 AND seat = $3");
                set.bind(json!(figures).to_string()).bind(seq).bind(seat).execute(&mut tx).await?;
            }
            tx.commit().await?;
        }
        Ok(batch.len())
    }
}
