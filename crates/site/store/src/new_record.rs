//! A record that is ready to be stored. Preparing it takes a replay, so that is done before any
//! transaction.

use asobiba_api::{RoundOfMatch, Source, User};
use asobiba_games::{Figures, Opened, Participant, Summary};
use serde_json::json;

use crate::{
    Name, Result, connection::Connection, generated_names::remove_typed_names, locks::LockedUser,
    matches, name, new_id, now, packing, secrets::digest,
};

/// A kifu's names need not follow our rules, but they must fit in an index.
const MAX_STORED_NAME_LENGTH: usize = 100;

#[derive(Clone)]
pub struct NewRecord {
    pub(crate) id: String,
    pub(crate) game: &'static str,
    pub(crate) summary: Summary,
    pub(crate) body: Vec<u8>,
    pub(crate) fingerprint: String,
    /// The fingerprint that the round has whoever sends it.
    pub(crate) content: String,
    pub(crate) played_at: i64,
    /// The user in each seat, where that is known.
    pub(crate) users: Vec<Option<i64>>,
    pub(crate) owner: Option<i64>,
    pub(crate) is_listed: bool,
    pub(crate) round_of_match: Option<RoundOfMatch>,
    final_places: Option<Vec<usize>>,
    source: Source,
    mode: String,
    room: Option<String>,
    players: Vec<Participant>,
    figures: Vec<Figures>,
}

impl NewRecord {
    /// `users` has an entry for each seat, which is `None` for a CPU.
    pub fn online(
        round: &Opened,
        mode: &str,
        played_at: i64,
        users: impl IntoIterator<Item: Into<Option<i64>>>,
    ) -> Self {
        Self {
            users: users.into_iter().map(Into::into).collect(),
            ..Self::new(round, Source::Online, mode, played_at, None)
        }
    }

    /// Makes an unlisted record of a run in an event's race. Two players' runs may be the same.
    pub fn of_race(run: &Opened, played_at: i64, user: &User) -> Self {
        Self {
            fingerprint: fingerprint(run, &run.replay.body(), Some(user.id)),
            players: vec![Participant { name: user.name.clone(), cpu: None }],
            is_listed: false,
            ..Self::online(run, "event", played_at, [user.id])
        }
    }

    /// Sets the round's room. Unless that is listed, the round appears only in its players' own
    /// lists.
    pub fn in_room(self, code: &str, is_listed: bool) -> Self {
        Self { room: Some(code.into()), is_listed, ..self }
    }

    /// Makes it a round of a match. An upload's match gets an id that is its sender's alone.
    pub fn in_match(self, mut round: RoundOfMatch) -> Result<Self> {
        matches::check(&round, self.players.len())?;
        if let Some(owner) = self.owner {
            round.id = matches::id_of_upload(owner, &round.id);
        }
        Ok(Self { round_of_match: Some(round), ..self })
    }

    /// Sets the seats' places in the match, which leavers may have kept from following the score.
    /// It does nothing unless there is one for each seat.
    pub fn with_final_places(self, places: &[usize]) -> Self {
        let final_places = (places.len() == self.players.len()).then(|| places.to_vec());
        Self { final_places, ..self }
    }

    /// The uploader gets the first seat, unless a CPU played it or the record is a kifu. The names
    /// follow the rules for guests' names.
    pub fn uploaded(
        round: &Opened,
        mode: &str,
        played_at: i64,
        owner: i64,
        is_listed: bool,
    ) -> Self {
        let mut record = Self::new(round, Source::Uploaded, mode, played_at, Some(owner));
        let has_played = record.summary.has_inputs && record.players[0].cpu.is_none();
        record.users[0] = has_played.then_some(owner);
        for (player, sent) in record.players.iter_mut().zip(&round.players) {
            player.name = Name::of_guest(&sent.name).as_str().into();
        }
        Self { is_listed, ..record }
    }

    pub fn imported(round: &Opened, played_at: i64) -> Self {
        let mode = if round.replay.summary().has_inputs { "" } else { "kifu" };
        Self::new(round, Source::Imported, mode, played_at, None)
    }

    /// Returns the size of the packed body in bytes.
    pub fn size(&self) -> usize {
        self.body.len()
    }

    fn new(round: &Opened, source: Source, mode: &str, played_at: i64, owner: Option<i64>) -> Self {
        let (summary, body) = (round.replay.summary(), round.replay.body());
        let mut players = round.players.clone();
        for Participant { name, .. } in &mut players {
            *name = storable(name);
        }
        Self {
            id: new_id(),
            game: round.game.info.name,
            fingerprint: fingerprint(round, &body, owner),
            content: fingerprint(round, &body, None),
            figures: round.figures(),
            body: packing::pack(&body),
            users: vec![None; players.len()],
            summary,
            played_at,
            owner,
            is_listed: true,
            round_of_match: None,
            final_places: None,
            source,
            mode: mode.into(),
            room: None,
            players,
        }
    }

    /// `users` has the locked user of each seat. Returns `false` if the record is stored already.
    pub(crate) async fn insert(
        &self,
        db: &mut Connection,
        users: &[Option<LockedUser>],
    ) -> Result<bool> {
        let seq: Option<i64> = sqlx::query_scalar(
            "INSERT INTO records (id, fingerprint, game, source, mode, played_at, frames, winner,
                 by_forfeit, is_listed, owner_id, size, stored_at, room, content)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT DO NOTHING RETURNING seq",
        )
        .bind(&self.id)
        .bind(&self.fingerprint)
        .bind(self.game)
        .bind(json!(self.source).as_str())
        .bind(&self.mode)
        .bind(self.played_at)
        .bind(i64::from(self.summary.frames))
        .bind(self.summary.winner.map(|seat| seat as i64))
        .bind(i64::from(self.summary.by_forfeit))
        .bind(i64::from(self.is_listed))
        .bind(self.owner)
        .bind(self.body.len() as i64)
        .bind(now())
        .bind(&self.room)
        .bind(&self.content)
        .fetch_optional(&mut *db)
        .await?;
        let Some(seq) = seq else { return Ok(false) };
        let add_body = sqlx::query("INSERT INTO bodies (seq, body) VALUES ($1, $2)");
        add_body.bind(seq).bind(&self.body).execute(&mut *db).await?;
        for seat in 0..self.players.len() {
            self.insert_seat(db, seq, seat, users.get(seat).and_then(Option::as_ref)).await?;
        }
        if let Some(round) = &self.round_of_match {
            matches::add_round(db, seq, round, self.final_places.clone()).await?;
        }
        Ok(true)
    }

    /// Inserts an upload, whose owner is the only user who can have a seat.
    pub(crate) async fn insert_for(&self, db: &mut Connection, owner: LockedUser) -> Result<bool> {
        let is_new = self.insert(db, &[self.users[0].and(Some(owner))]).await?;
        remove_typed_names(db, &self.id).await.and(Ok(is_new))
    }

    async fn insert_seat(
        &self,
        db: &mut Connection,
        seq: i64,
        seat: usize,
        user: Option<&LockedUser>,
    ) -> Result<()> {
        let (player, summary) = (&self.players[seat], self.summary.seats[seat]);
        let place = self.summary.places.get(seat).filter(|_| self.players.len() > 1);
        // The user may have been renamed or deleted since the round began.
        let name = match user {
            None if self.users[seat].is_some() => "",
            Some(user) if !user.chooses_name() => &user.name,
            _ => &player.name,
        };
        sqlx::query(
            "INSERT INTO seats (seq, seat, user_id, name, name_key, cpu, score, best_chain, game,
                 played_at, is_listed, figures, place, team, own_game)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)",
        )
        .bind(seq)
        .bind(seat as i64)
        .bind(user.map(|user| user.id))
        .bind(name)
        .bind(name::key(name))
        .bind(player.cpu.map(i64::from))
        .bind(i64::from(summary.score))
        .bind(i64::from(summary.best_chain))
        .bind(self.game)
        .bind(self.played_at)
        .bind(i64::from(self.is_listed))
        .bind(json!(self.figures[seat]).to_string())
        .bind(place.map(|&place| place as i64))
        .bind(summary.team.map(i64::from))
        .bind((summary.game != self.game).then_some(summary.game))
        .execute(db)
        .await?;
        Ok(())
    }
}

fn storable(name: &str) -> String {
    let kept = name.chars().take(MAX_STORED_NAME_LENGTH);
    kept.map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The seed tells rounds apart. A kifu has none, so its names are part of its fingerprint.
pub(crate) fn fingerprint(round: &Opened, body: &str, owner: Option<i64>) -> String {
    let named = if round.replay.summary().has_inputs { &[] } else { &round.players[..] };
    let names = Vec::from_iter(named.iter().map(|player| storable(&player.name)));
    digest(format!("[{},{},{body}]", json!(owner), json!(names)))
}
