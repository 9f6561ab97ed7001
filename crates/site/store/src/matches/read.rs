//! Putting a match together from those of its rounds that are stored.

use asobiba_api::{
    Match, MatchEntry, MatchPlayer, MatchRound, MatchScore, RecordEntry, RoundOfMatch,
};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use crate::{
    Error, Result, Store,
    entries::{flag, number, variant},
    name,
};

/// A player is known by their seat in the room, their user and their CPU's number. So a CPU that
/// replaces someone is another player.
type Identity = [Option<i64>; 3];

struct Assembled {
    entry: MatchEntry,
    /// Each round's sequence number and id, and the index of each seat's player.
    rounds: Vec<(i64, String, Vec<usize>)>,
}

impl Store {
    pub async fn find_match(&self, id: &str, viewer: Option<i64>) -> Result<Match> {
        let found = self.assemble(&[id.replace('\0', " ")], viewer).await?.pop();
        let Assembled { entry, rounds } = found.ok_or(Error::NotFound("match"))?;
        let seqs = Vec::from_iter(rounds.iter().map(|round| round.0));
        let records = self.entries(&seqs, viewer).await?;
        let with_record = |(_, id, players): (i64, String, Vec<usize>)| {
            let record = records.iter().find(|record| record.id == id)?.clone();
            let record = RecordEntry { match_id: Some(entry.id.clone()), ..record };
            Some(MatchRound { record, players })
        };
        let rounds = rounds.into_iter().filter_map(with_record).collect();
        Ok(Match { entry, rounds })
    }

    /// Returns what the record's round was stored with, if its entry names a match.
    pub async fn round_of_match(&self, record: &RecordEntry) -> Result<Option<RoundOfMatch>> {
        let Some(id) = record.match_id.clone() else { return Ok(None) };
        let find = sqlx::query(
            "SELECT match_scoring, match_goal, match_seat, match_wins, match_points, last_round
             FROM records r JOIN seats s ON s.seq = r.seq LEFT JOIN matches ON last_round = r.seq
             WHERE r.id = $1 ORDER BY seat",
        );
        let rows = find.bind(&record.id).fetch_all(&mut self.reader().await?).await?;
        let Some(first) = rows.first() else { return Ok(None) };
        Ok(Some(RoundOfMatch {
            id,
            scoring: variant(first, "match_scoring")?,
            goal: number(first, "match_goal")?,
            ends_match: number::<i64>(first, "last_round")?.is_some(),
            scores: rows.iter().map(score).collect::<Result<_>>()?,
        }))
    }

    /// Returns the entries of those of these matches that the viewer may see, in no order.
    pub(crate) async fn match_entries(
        &self,
        ids: &[String],
        viewer: Option<i64>,
    ) -> Result<Vec<MatchEntry>> {
        Ok(self.assemble(ids, viewer).await?.into_iter().map(|one| one.entry).collect())
    }

    async fn assemble(&self, ids: &[String], viewer: Option<i64>) -> Result<Vec<Assembled>> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let list = Vec::from_iter((0..ids.len()).map(|at| format!("${}", at + 2))).join(",");
        // An upload's date comes from a clock that may be wrong, but its score can only have grown.
        // Online, the score falls when a player leaves.
        let sql = format!(
            "SELECT match_id, r.seq, r.id, r.game, source, mode, r.played_at, frames, by_forfeit,
                 match_scoring, match_goal, last_round, seat, s.user_id, s.name, is_bot, avatar,
                    CASE WHEN is_banned = 0 THEN u.name_key END AS name_key, cpu,
                 own_game, team, match_seat, match_wins, match_points, match_place,
                 (SELECT MAX(CASE WHEN c.user_id = s.user_id THEN change END)
                     FROM rating_changes c WHERE record_id = r.id) AS change
             FROM records r JOIN seats s ON s.seq = r.seq LEFT JOIN matches ON last_round = r.seq
             LEFT JOIN users u ON u.id = s.user_id AND is_anonymous = 0
             WHERE match_id IN ({list}) AND (source = 'online' OR owner_id = $1)
             ORDER BY match_id,
                 CASE WHEN source = 'online' THEN 0
                     ELSE SUM(match_wins + match_points) OVER (PARTITION BY r.seq) END,
                 r.played_at, r.seq, seat"
        );
        let find = sqlx::query(AssertSqlSafe(sql)).persistent(false).bind(viewer.unwrap_or(0));
        let find = ids.iter().fold(find, |find, id| find.bind(id));
        let rows = find.fetch_all(&mut self.reader().await?).await?;
        let id_of = |row: &AnyRow| row.try_get::<String, _>("match_id").ok();
        rows.chunk_by(|a, b| id_of(a) == id_of(b)).map(|rows| of_rows(rows, viewer)).collect()
    }
}

/// `rows` has each seat of each round of one match, in order.
fn of_rows(rows: &[AnyRow], viewer: Option<i64>) -> Result<Assembled> {
    let mut players: Vec<(Identity, MatchPlayer)> = Vec::new();
    let (mut rounds, mut frames, mut is_over) = (Vec::new(), 0, false);
    let seq_of = |row: &AnyRow| row.try_get::<i64, _>("seq").ok();
    for seats in rows.chunk_by(|a, b| seq_of(a) == seq_of(b)) {
        for (_, player) in &mut players {
            player.place = None;
        }
        let mut indices = Vec::new();
        for row in seats {
            let identity =
                [number(row, "match_seat")?, number(row, "user_id")?, number(row, "cpu")?];
            let known = players.iter().position(|(other, _)| *other == identity);
            indices.push(known.unwrap_or(players.len()));
            match known {
                Some(index) => players[index].1 = player(row, viewer)?,
                None => players.push((identity, player(row, viewer)?)),
            }
        }
        frames += seats[0].try_get::<i64, _>("frames")?;
        is_over |= number::<i64>(&seats[0], "last_round")?.is_some();
        rounds.push((seats[0].try_get("seq")?, seats[0].try_get("id")?, indices));
    }
    let last = rows.last().expect("no chunk is empty");
    let is_duel = last.try_get::<i64, _>("seat")? == 1;
    let entry = MatchEntry {
        id: last.try_get("match_id")?,
        game: last.try_get("game")?,
        source: variant(last, "source")?,
        mode: last.try_get("mode")?,
        played_at: last.try_get("played_at")?,
        frames,
        round_count: rounds.len(),
        scoring: variant(last, "match_scoring")?,
        goal: number(last, "match_goal")?,
        is_over,
        by_forfeit: is_over && is_duel && flag(last, "by_forfeit")?,
        players: players.into_iter().map(|(_, player)| player).collect(),
    };
    Ok(Assembled { entry, rounds })
}

fn player(row: &AnyRow, viewer: Option<i64>) -> Result<MatchPlayer> {
    let MatchScore { wins, points, .. } = score(row)?;
    let has_profile = row.try_get::<Option<String>, _>("name_key")?.is_some();
    let is_own = viewer.is_some() && number(row, "user_id")? == viewer;
    Ok(MatchPlayer {
        name: name::visible(row.try_get("name")?),
        has_profile,
        is_bot: flag(row, "is_bot")?,
        avatar: number(row, "avatar")?,
        is_own,
        cpu: number(row, "cpu")?,
        game: row.try_get::<Option<String>, _>("own_game")?.unwrap_or(row.try_get("game")?),
        team: number(row, "team")?,
        wins,
        points,
        place: number(row, "match_place")?,
        // A profile's graph would say whose it is.
        rating_change: number(row, "change")?.filter(|_| has_profile || is_own),
    })
}

fn score(row: &AnyRow) -> Result<MatchScore> {
    Ok(MatchScore {
        seat: number(row, "match_seat")?.unwrap_or(0),
        wins: number(row, "match_wins")?.unwrap_or(0),
        points: number(row, "match_points")?.unwrap_or(0),
    })
}
