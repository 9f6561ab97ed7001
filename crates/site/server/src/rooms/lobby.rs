//! Finds and opens rooms, and runs quick match, on whichever node they belong.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use asobiba_api::{CloseReason, GameActivity, ProblemCode, RoomState, ServerMessage};
use asobiba_games::{GAMES, Game};
use asobiba_store::{NodeId, ROOM_CODE_LENGTH, Store, random_code};
use futures_util::future::{join_all, select_ok};
use serde::de::DeserializeOwned;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    archive::Archive,
    bots::OnlineBots,
    calls::Call,
    capacity::{Capacity, RoomLimits},
    cpus::Cpus,
    directory::{Directory, OwnRoom},
    matchmaker::Matchmaker,
    node_status::NodeStatus,
    relay::{self, Request},
    room::{Command, Room, Services},
    socket::{Outbox, closed_message, text_message},
    socket_request::Destination,
    spec::{CheckedOptions, Player, RoomSpec},
};
use crate::{
    cluster::{Cluster, IncomingLinks, Owner},
    http::{ApiError, ApiResult},
    timeouts::Timeouts,
};

/// The node with this lease pairs all quick matches. A room's lease is named by its code, which is
/// in capitals, so the names never collide.
const QUEUES_LEASE: &str = "queues";
/// How long the database gets to name a room's owner before the other nodes are asked.
const LEASE_LOOKUP_TIMEOUT: Duration = Duration::from_millis(500);
const DRAIN_POLL: Duration = Duration::from_millis(20);

pub(crate) struct LobbyConfig {
    pub(crate) room_limits: RoomLimits,
    pub(crate) max_cpus: usize,
    pub(crate) spool_folder: Option<PathBuf>,
    pub(crate) timeouts: Timeouts,
}

pub(crate) struct Lobby {
    pub(crate) archive: Archive,
    pub(crate) capacity: Arc<Capacity>,
    pub(crate) cpus: Cpus,
    pub(super) store: Store,
    pub(super) rooms: Arc<Directory>,
    pub(super) cluster: Option<Arc<Cluster>>,
    pub(super) matchmaker: Matchmaker,
    pub(super) bots: OnlineBots,
    /// Those of all nodes, as of the last tick.
    pub(super) calls: watch::Sender<Vec<Call>>,
    pub(super) timeouts: Timeouts,
}

impl Lobby {
    pub(crate) async fn start(
        config: LobbyConfig,
        store: Store,
        cluster: Option<(Arc<Cluster>, IncomingLinks)>,
        tasks: &mut JoinSet<()>,
    ) -> asobiba_store::Result<Arc<Self>> {
        let (cluster, incoming_links) = cluster.unzip();
        let capacity = Capacity::new(config.room_limits);
        let rooms = Directory::new(capacity.clone(), cluster.clone());
        let lobby = Arc::new(Self {
            capacity: capacity.clone(),
            archive: Archive::open(store.clone(), config.spool_folder.as_deref()).await?,
            cpus: Cpus::new(config.max_cpus),
            store,
            rooms: rooms.clone(),
            cluster,
            matchmaker: Matchmaker::new(&config.timeouts),
            bots: OnlineBots::default(),
            calls: watch::Sender::default(),
            timeouts: config.timeouts,
        });
        tasks.spawn(capacity.watch(move || rooms.len()));
        tasks.spawn(lobby.clone().run_ticks());
        if let Some(links) = incoming_links {
            tasks.spawn(relay::serve_links(lobby.clone(), links));
            tasks.spawn(lobby.clone().watch_queues_lease());
        }
        Ok(lobby)
    }

    /// Opens a private room on this node if it has space, and any other room on the node with the
    /// most space.
    pub(super) async fn open(&self, spec: RoomSpec) -> ApiResult<RoomState> {
        let own = self.rooms.vacancies();
        let vacancies_of = |(node, status): (NodeId, NodeStatus)| (status.vacancies, node);
        if (spec.is_quick || own == 0)
            && let Some((_, node)) = self
                .peer_statuses()
                .into_iter()
                .map(vacancies_of)
                .max()
                .filter(|&(most, _)| most > own)
            && let Some(Some(room)) =
                relay::ask(self, node, &Request::Open(spec.clone().into())).await
        {
            return Ok(room);
        }
        self.open_here(spec).await
    }

    pub(crate) async fn state_of(&self, code: &str) -> ApiResult<RoomState> {
        let code = code.to_uppercase();
        let here = async { self.rooms.state_of(&code) };
        self.ask_room(&code, Request::StateOf(code.clone()), here)
            .await?
            .ok_or_else(|| ApiError::not_found("room"))
    }

    /// Gets an answer about a room: from `here` on this node, or by sending its node the `request`.
    pub(super) async fn ask_room<T: DeserializeOwned>(
        &self,
        code: &str,
        request: Request,
        here: impl Future<Output = T>,
    ) -> ApiResult<T> {
        let answer = match self.owner_of(&Destination::Room(code.into())).await? {
            Owner::Peer(node) => relay::ask(self, node, &request).await,
            Owner::Silent => None,
            Owner::This | Owner::Dead | Owner::Unowned => Some(here.await),
        };
        let unreachable =
            || ApiError::new(ProblemCode::Unavailable, "the room's node does not answer");
        answer.ok_or_else(unreachable)
    }

    pub(super) async fn describe(&self, viewer: Option<i64>) -> asobiba_api::Lobby {
        let NodeStatus { games, live, open, mut waiting, .. } = self.site_status();
        let own_room = match viewer {
            Some(user) => self.room_of(user).await,
            None => None,
        };
        let plays = match &own_room {
            Some((true, code)) => self.state_of(code).await.ok().map(|room| room.game),
            _ => None,
        };
        let waits_for = viewer.and_then(|user| waiting.remove(&user));
        let own_room = own_room.map(|(_, code)| code);
        asobiba_api::Lobby { games, live, open, own_room, waits_for, plays }
    }

    /// Returns the status of all nodes together.
    pub(super) fn site_status(&self) -> NodeStatus {
        let others = self.peer_statuses().into_iter().map(|(_, status)| status);
        others.fold(self.status(), NodeStatus::merge)
    }

    /// Returns the status of this node alone.
    pub(crate) fn status(&self) -> NodeStatus {
        let waiting = self.matchmaker.waiting();
        let activity = |game: &'static Game| GameActivity {
            game: game.info.name.into(),
            version: game.info.version(),
            trials: game.info.trials.iter().map(|&trial| trial.into()).collect(),
            waiting: waiting.values().filter(|wanted| *wanted == game.info.name).count(),
            playing: self.rooms.playing(game.info.name),
        };
        NodeStatus {
            rooms: self.rooms.len(),
            vacancies: self.rooms.vacancies(),
            games: GAMES.map(activity).into(),
            live: self.rooms.live(),
            open: self.rooms.open(),
            calls: self.rooms.calls(),
            bots: self.bots.list(),
            waiting,
        }
    }

    pub(super) fn socket_idle_timeout(&self) -> Duration {
        Duration::from_millis(self.timeouts.socket_idle)
    }

    pub(crate) fn peer_count(&self) -> usize {
        self.raw_statuses().len()
    }

    pub(crate) fn is_draining(&self) -> bool {
        self.rooms.is_draining()
    }

    pub(crate) fn is_bus_down(&self) -> bool {
        self.cluster.as_ref().is_some_and(|cluster| cluster.is_bus_down())
    }

    /// Begins no more rounds, and waits for the running ones.
    pub(crate) async fn drain(&self) {
        self.rooms.drain(false);
        if let Some(cluster) = &self.cluster {
            cluster.release(QUEUES_LEASE.into());
        }
        self.matchmaker.disconnect_all();
        self.wait_until_empty().await;
    }

    /// Ends the rounds that are still running.
    pub(crate) async fn close(&self) {
        self.rooms.drain(true);
        self.wait_until_empty().await;
    }

    pub(crate) async fn leave_cluster(&self) {
        if let Some(cluster) = &self.cluster {
            cluster.leave().await;
        }
    }

    pub(super) async fn owner_of(&self, destination: &Destination) -> ApiResult<Owner> {
        match (destination, &self.cluster) {
            (_, None) => Ok(Owner::This),
            (Destination::Room(code), _) if self.rooms.find(code).is_some() => Ok(Owner::This),
            (Destination::Room(code), Some(cluster)) => {
                if let Ok(Ok(owner)) = timeout(LEASE_LOOKUP_TIMEOUT, cluster.owner(code)).await {
                    return Ok(owner);
                }
                match self.peer_with_room(code).await {
                    Some(node) => Ok(Owner::Peer(node)),
                    None => Ok(cluster.owner(code).await?),
                }
            }
            (Destination::Queue(_), Some(cluster)) if self.is_draining() => {
                Ok(cluster.owner(QUEUES_LEASE).await?)
            }
            (Destination::Queue(_), Some(cluster)) => Ok(cluster.claim(QUEUES_LEASE).await?),
        }
    }

    pub(super) async fn enqueue(
        self: &Arc<Self>,
        options: CheckedOptions,
        player: Player,
        outbox: Outbox,
    ) {
        if let Some((true, code)) = self.room_of(player.user.id).await {
            _ = outbox.try_send(text_message(&ServerMessage::Matched { code }));
        } else if let Ok(avoided) = self.store.kept_apart_from(player.user.id).await
            && !self.is_draining()
        {
            self.matchmaker.add(options, player, avoided, outbox);
            self.make_matches();
        }
    }

    pub(super) async fn open_here(&self, spec: RoomSpec) -> ApiResult<RoomState> {
        while self.rooms.vacancies() > 0 {
            let code = random_code(ROOM_CODE_LENGTH);
            if let Some(cluster) = &self.cluster
                && cluster.claim(&code).await? != Owner::This
            {
                continue;
            }
            if let Some(state) = self.start_room(code, spec.clone()) {
                return Ok(state);
            }
        }
        Err(self.refuse_room())
    }

    /// Fails if no node takes rooms now.
    pub(super) fn check_vacancy(&self) -> ApiResult<()> {
        let has_vacancy = self.rooms.vacancies() > 0
            || self.peer_statuses().iter().any(|(_, status)| status.vacancies > 0);
        if has_vacancy { Ok(()) } else { Err(self.refuse_room()) }
    }

    fn refuse_room(&self) -> ApiError {
        metrics::counter!("asobiba_refused_total", "what" => "room").increment(1);
        let why = if self.is_draining() { "is about to restart" } else { "has no room left" };
        ApiError::new(ProblemCode::Busy, format!("the server {why}: try again later"))
    }

    /// Returns `None` if the node is full or the code is taken.
    pub(super) fn start_room(&self, code: String, spec: RoomSpec) -> Option<RoomState> {
        let services = Services {
            timeouts: self.timeouts,
            directory: self.rooms.clone(),
            archive: self.archive.clone(),
            cpus: self.cpus.clone(),
        };
        Room::open(code, spec, services)
    }

    /// Sends a command to a room, if it is on this node.
    pub(super) async fn tell(&self, code: &str, command: Command) {
        if let Some((_, room)) = self.rooms.find(code) {
            _ = room.send(command).await;
        }
    }

    pub(crate) fn close_room(&self, code: &str) {
        if let Some((_, room)) = self.rooms.find(code) {
            _ = room.try_send(Command::End);
        }
    }

    fn raw_statuses(&self) -> Vec<(NodeId, Arc<str>)> {
        self.cluster.iter().flat_map(|cluster| cluster.peers.statuses()).collect()
    }

    fn peer_statuses(&self) -> Vec<(NodeId, NodeStatus)> {
        let read = |(node, json): (_, Arc<str>)| Some((node, serde_json::from_str(&json).ok()?));
        self.raw_statuses().into_iter().filter_map(read).collect()
    }

    async fn peer_with_room(&self, code: &str) -> Option<NodeId> {
        let request = &Request::StateOf(code.into());
        let ask = |(node, _)| {
            Box::pin(async move {
                let state = relay::ask::<Option<RoomState>>(self, node, request).await;
                state.flatten().map(|_| node).ok_or(())
            })
        };
        let asked = Vec::from_iter(self.raw_statuses().into_iter().map(ask));
        if asked.is_empty() {
            return None;
        }
        let (node, _) = select_ok(asked).await.ok()?;
        Some(node)
    }

    async fn room_of(&self, user: i64) -> Option<OwnRoom> {
        let request = Request::RoomOf(user);
        let asked =
            self.raw_statuses().into_iter().map(|(node, _)| relay::ask(self, node, &request));
        join_all(asked).await.into_iter().flatten().chain([self.rooms.room_of(user)]).max()?
    }

    fn make_matches(self: &Arc<Self>) {
        for (spec, outboxes) in self.matchmaker.take_matches() {
            let lobby = self.clone();
            tokio::spawn(async move {
                let message = match lobby.open(spec).await {
                    Ok(room) => text_message(&ServerMessage::Matched { code: room.code }),
                    Err(error) if error.code() == ProblemCode::Busy => {
                        closed_message((CloseReason::Full, "the server has no room left".into()))
                    }
                    // Dropping the outboxes closes the sockets, and their clients reconnect.
                    Err(_) => return,
                };
                for outbox in outboxes {
                    _ = outbox.try_send(message.clone());
                }
            });
        }
    }

    /// Pairs the players who have waited long enough, gathers the calls, and sends this node's heartbeat.
    async fn run_ticks(self: Arc<Self>) {
        loop {
            self.make_matches();
            let theirs = self.peer_statuses().into_iter().flat_map(|(_, status)| status.calls);
            self.calls.send_replace(self.rooms.calls().into_iter().chain(theirs).collect());
            if let Some(cluster) = &self.cluster {
                let status = serde_json::json!(self.status()).to_string();
                cluster.peers.send_heartbeat(&status, Instant::now());
            }
            sleep(Duration::from_millis(self.timeouts.tick)).await;
        }
    }

    /// Disconnects the waiting players if another node has taken the lease, so that they reconnect
    /// there.
    async fn watch_queues_lease(self: Arc<Self>) {
        while let Some(cluster) = &self.cluster {
            sleep(Duration::from_millis(self.timeouts.tick)).await;
            if !self.matchmaker.is_empty()
                && cluster.owner(QUEUES_LEASE).await.is_ok_and(|owner| owner != Owner::This)
            {
                self.matchmaker.disconnect_all();
            }
        }
    }

    async fn wait_until_empty(&self) {
        while self.rooms.len() > 0 {
            sleep(DRAIN_POLL).await;
        }
    }
}
