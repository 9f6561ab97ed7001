//! An event, as its organiser and its players reach it.

use asobiba_api::{EventPairing, EventState};
use serde_json::{Value, json};

use crate::{ApiClient, Endpoint, Socket, eventually};

pub struct Evening {
    pub code: String,
    pub organiser: ApiClient,
    /// Guests named `P0`, `P1` and so on, whose numbers are also their seeds.
    pub players: Vec<ApiClient>,
}

impl Evening {
    /// Makes an event of Puyo with these settings, which that many guests join.
    pub async fn gather(site: &Endpoint, mut settings: Value, players: usize) -> Self {
        let mut organiser = site.player("Organiser").await;
        let fields = settings.as_object_mut().unwrap();
        fields.entry("name").or_insert("Club night".into());
        fields.entry("game").or_insert("puyo".into());
        let code = organiser.ok("POST events", settings).await["code"].as_str().unwrap().into();
        let mut evening = Self { code, organiser, players: Vec::new() };
        for number in 0..players {
            evening.join(site.guest(&format!("P{number}")).await).await;
        }
        evening
    }

    pub async fn start(site: &Endpoint, settings: Value, players: usize) -> Self {
        let mut evening = Self::gather(site, settings, players).await;
        evening.organise("POST /start", Value::Null).await;
        evening
    }

    pub async fn join(&mut self, mut player: ApiClient) {
        player.ok(&self.line("POST /players"), Value::Null).await;
        self.players.push(player);
    }

    /// Turns a line such as `POST /start` into one for an [`ApiClient`].
    pub fn line(&self, line: &str) -> String {
        let (method, path) = line.split_once(' ').unwrap_or((line, ""));
        format!("{method} events/{}{path}", self.code)
    }

    pub async fn organise(&mut self, line: &str, body: Value) -> Value {
        self.organiser.ok(&self.line(line), body).await
    }

    pub async fn set_winner(&mut self, id: u32, winner: usize) {
        self.organise(&format!("PUT /pairings/{id}"), json!({ "winner": winner })).await;
    }

    pub async fn state(&mut self) -> EventState {
        serde_json::from_value(self.organise("GET", Value::Null).await).unwrap()
    }

    pub async fn open(&mut self) -> Vec<EventPairing> {
        self.state().await.pairings.into_iter().filter(|one| one.decision.is_none()).collect()
    }

    pub async fn wait_for(
        &mut self,
        what: &str,
        holds: impl Fn(&EventState) -> bool,
    ) -> EventState {
        eventually(what, async || holds(&self.state().await)).await;
        self.state().await
    }

    /// Waits for a pairing's room to be open, and has its two players get ready in it.
    pub async fn sit(&mut self, pairing: &EventPairing) -> [Socket; 2] {
        let room = pairing.room.as_ref().unwrap();
        let line = format!("GET rooms/{room}");
        eventually("the room opens", async || {
            self.organiser.request(&line, Value::Null).await.0 == 200
        })
        .await;
        crate::start_match([0, 1].map(|at| &self.players[pairing.numbers[at]]), room).await
    }

    /// Goes on at another server, with everyone's sessions.
    pub fn move_to(&mut self, site: &Endpoint) {
        for client in self.players.iter_mut().chain([&mut self.organiser]) {
            *client = site.with_session_of(client);
        }
    }
}
