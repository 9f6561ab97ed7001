//! The site's rooms and queues, on whichever node they are.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use asobiba_api::{CloseReason, GameActivity, ProblemCode, RoomState, ServerMessage};
use asobiba_games::{GAMES, Game};
use asobiba_store::{NodeId, Store, random_code};
use futures_util::future::{join_all, select_ok};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    Errand, Occupant, Plan,
    archive::Archive,
    census::Census,
    directory::{Directory, OwnRoom},
    matchmaker::Matchmaker,
    relay::{self, Request},
    room::Room,
    socket::{Outbox, farewell, text},
    table::Table,
};
use crate::{
    Config, StartError,
    cluster::{Cluster, Owner},
    problem::{Answer, Refusal},
};

const CODE_LENGTH: usize = 6;
/// One node pairs all quick matches. Rooms' leases are named by their codes, which are in capitals.
const QUEUES_LEASE: &str = "queues";
const TICK: Duration = Duration::from_secs(1);
/// For the database to say who runs a room, before the other nodes are asked.
const LEASE_PATIENCE: Duration = Duration::from_millis(500);
const DRAIN_POLL: Duration = Duration::from_millis(20);

pub(crate) struct Lobby {
    pub(crate) archive: Archive,
    pub(super) store: Store,
    pub(super) rooms: Arc<Directory>,
    pub(super) cluster: Option<Arc<Cluster>>,
    matchmaker: Matchmaker,
}

impl Lobby {
    pub(crate) async fn start(
        config: &Config,
        store: Store,
        tasks: &mut JoinSet<()>,
    ) -> Result<Arc<Self>, StartError> {
        let (cluster, calls) = match &config.nats {
            Some(nats) => Some(Cluster::join(nats, store.clone(), tasks).await?).unzip(),
            None => (None, None),
        };
        if cluster.is_none() && store.is_shared() && !store.live_nodes().await?.is_empty() {
            tracing::warn!("other nodes use this database: without --nats, no room is shared");
        }
        let lobby = Arc::new(Self {
            archive: Archive::open(store.clone(), config.spool_folder.as_deref()).await?,
            store,
            rooms: Directory::new(config.max_rooms, cluster.clone()),
            cluster,
            matchmaker: Matchmaker::default(),
        });
        tasks.spawn(lobby.clone().tend());
        if let Some(calls) = calls {
            tasks.spawn(relay::take_calls(lobby.clone(), calls));
            tasks.spawn(lobby.clone().mind_queues_lease());
        }
        Ok(lobby)
    }

    /// A private room is opened here if it can be. Others go where there is the most space.
    pub(crate) async fn open(&self, plan: Plan) -> Answer<RoomState> {
        let own = self.rooms.vacancies();
        let room_on = |(node, census): (NodeId, Census)| (census.vacancies, node);
        if (plan.is_quick || own == 0)
            && let Some((_, node)) =
                self.peers().into_iter().map(room_on).max().filter(|&(most, _)| most > own)
            && let Some(Some(room)) = relay::ask(self, node, &Request::Open(plan.clone())).await
        {
            return Ok(room);
        }
        self.open_here(plan).await
    }

    pub(crate) async fn state_of(&self, code: &str) -> Answer<RoomState> {
        let code = code.to_uppercase();
        let state = match self.owner_of(&Errand::Room(code.clone())).await? {
            Owner::Peer(node) => relay::ask(self, node, &Request::StateOf(code)).await,
            Owner::Silent => None,
            Owner::This | Owner::Dead | Owner::NoOne => Some(self.rooms.state_of(&code)),
        };
        let unheard = || Refusal::new(ProblemCode::Unavailable, "the room's node does not answer");
        state.ok_or_else(unheard)?.ok_or_else(|| Refusal::not_found("room"))
    }

    pub(crate) async fn describe(&self, asker: Option<i64>) -> asobiba_api::Lobby {
        let others = self.peers().into_iter().map(|(_, census)| census);
        let Census { games, live, .. } = others.fold(self.census(), Census::merge);
        let own_room = match asker {
            Some(user) => self.room_of(user).await.map(|(_, code)| code),
            None => None,
        };
        asobiba_api::Lobby { games, live, own_room }
    }

    /// Of this node alone.
    pub(crate) fn census(&self) -> Census {
        let activity = |game: &'static Game| GameActivity {
            game: game.info.name.into(),
            version: game.info.version(),
            trials: game.info.trials.iter().map(|&trial| trial.into()).collect(),
            waiting: self.matchmaker.waiting(game.info.name),
            playing: self.rooms.playing(game.info.name),
        };
        Census {
            rooms: self.rooms.len(),
            vacancies: self.rooms.vacancies(),
            games: GAMES.map(activity).into(),
            live: self.rooms.live(),
        }
    }

    pub(crate) fn peer_count(&self) -> usize {
        self.reports().len()
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.rooms.is_draining()
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| cluster.is_cut_off())
    }

    /// Begins no more rounds, and waits for the running ones.
    pub(crate) async fn drain(&self) {
        self.rooms.drain(false);
        self.cluster.iter().for_each(|cluster| cluster.release(QUEUES_LEASE.into()));
        self.matchmaker.dismiss_all();
        self.emptied().await;
    }

    /// Ends the rounds that are still running.
    pub(crate) async fn close(&self) {
        self.rooms.drain(true);
        self.emptied().await;
    }

    pub(crate) async fn leave_cluster(&self) {
        if let Some(cluster) = &self.cluster {
            cluster.leave().await;
        }
    }

    pub(super) async fn owner_of(&self, errand: &Errand) -> Answer<Owner> {
        match (errand, &self.cluster) {
            (_, None) => Ok(Owner::This),
            (Errand::Room(code), _) if self.rooms.find(code).is_some() => Ok(Owner::This),
            (Errand::Room(code), Some(cluster)) => {
                if let Ok(Ok(owner)) = timeout(LEASE_PATIENCE, cluster.owner(code)).await {
                    return Ok(owner);
                }
                match self.peer_with_room(code).await {
                    Some(node) => Ok(Owner::Peer(node)),
                    None => cluster.owner(code).await,
                }
            }
            (Errand::Queue(_), Some(cluster)) if self.is_draining() => {
                cluster.owner(QUEUES_LEASE).await
            }
            (Errand::Queue(_), Some(cluster)) => cluster.claim(QUEUES_LEASE).await,
        }
    }

    pub(super) async fn enqueue(
        self: &Arc<Self>,
        game: &'static Game,
        occupant: Occupant,
        outbox: Outbox,
    ) {
        if let Some((true, code)) = self.room_of(occupant.user.id).await {
            _ = outbox.try_send(text(&ServerMessage::Matched { code }));
        } else if !self.is_draining() {
            self.matchmaker.add(game, occupant, outbox);
            self.make_matches(game);
        }
    }

    pub(super) async fn open_here(&self, plan: Plan) -> Answer<RoomState> {
        let game = asobiba_games::find(&plan.game)?;
        while self.rooms.vacancies() > 0 {
            let code = random_code(CODE_LENGTH);
            if let Some(cluster) = &self.cluster
                && cluster.claim(&code).await? != Owner::This
            {
                continue;
            }
            let table = Table::new(code, game, plan.clone());
            if let Some(state) = Room::open(table, self.rooms.clone(), self.archive.clone()) {
                return Ok(state);
            }
        }
        metrics::counter!("asobiba_refused_total", "what" => "room").increment(1);
        let why = if self.is_draining() { "is about to restart" } else { "has no room left" };
        Err(Refusal::new(ProblemCode::Busy, format!("the server {why}: try again later")))
    }

    fn reports(&self) -> Vec<(NodeId, Arc<str>)> {
        self.cluster.iter().flat_map(|cluster| cluster.trunks.reports()).collect()
    }

    fn peers(&self) -> Vec<(NodeId, Census)> {
        let read = |(node, text): (_, Arc<str>)| Some((node, serde_json::from_str(&text).ok()?));
        self.reports().into_iter().filter_map(read).collect()
    }

    async fn peer_with_room(&self, code: &str) -> Option<NodeId> {
        let request = &Request::StateOf(code.into());
        let ask = |(node, _)| {
            Box::pin(async move {
                let state = relay::ask::<Option<RoomState>>(self, node, request).await;
                state.flatten().map(|_| node).ok_or(())
            })
        };
        let asked = Some(Vec::from_iter(self.reports().into_iter().map(ask)));
        Some(select_ok(asked.filter(|asked| !asked.is_empty())?).await.ok()?.0)
    }

    async fn room_of(&self, user: i64) -> Option<OwnRoom> {
        let request = Request::RoomOf(user);
        let asked = self.reports().into_iter().map(|(node, _)| relay::ask(self, node, &request));
        join_all(asked).await.into_iter().flatten().chain([self.rooms.room_of(user)]).max()?
    }

    fn make_matches(self: &Arc<Self>, game: &'static Game) {
        for (plan, outboxes) in self.matchmaker.take_matches(game) {
            let lobby = self.clone();
            tokio::spawn(async move {
                let message = match lobby.open(plan).await {
                    Ok(room) => text(&ServerMessage::Matched { code: room.code }),
                    Err(refusal) if refusal.code() == ProblemCode::Busy => {
                        farewell((CloseReason::Full, "the server has no room left".into()))
                    }
                    // They connect again.
                    Err(_) => return,
                };
                outboxes.iter().for_each(|outbox| _ = outbox.try_send(message.clone()));
            });
        }
    }

    /// Pairs those who have waited long enough, and tells the other nodes how things stand.
    async fn tend(self: Arc<Self>) {
        loop {
            GAMES.into_iter().for_each(|game| self.make_matches(game));
            if let Some(cluster) = &self.cluster {
                let report = serde_json::json!(self.census()).to_string();
                cluster.trunks.beat(&report, Instant::now());
            }
            sleep(TICK).await;
        }
    }

    /// If the lease has passed to another node meanwhile, those who wait here must go there.
    async fn mind_queues_lease(self: Arc<Self>) {
        while let Some(cluster) = &self.cluster {
            sleep(TICK).await;
            if !self.matchmaker.is_empty()
                && cluster.owner(QUEUES_LEASE).await.is_ok_and(|owner| owner != Owner::This)
            {
                self.matchmaker.dismiss_all();
            }
        }
    }

    async fn emptied(&self) {
        while self.rooms.len() > 0 {
            sleep(DRAIN_POLL).await;
        }
    }
}
