//! The rooms of events. Such a room has fixed players, plays one match, and may resume it.

use asobiba_api::{RoomEvent, RoomOptions, RoomState, User};
use asobiba_games::Game;
use asobiba_store::PlayedRound;

use super::{
    Lobby,
    spec::{CheckedOptions, RoomSpec},
};
use crate::{
    cluster::Owner,
    http::{ApiError, ApiResult},
};

/// A match that an event has arranged.
#[derive(Clone)]
pub(crate) struct Fixture {
    pub(crate) event: RoomEvent,
    pub(crate) match_id: String,
    /// A table's CPUs take the empty ones.
    pub(crate) seats: Vec<Option<Contestant>>,
    /// The rounds that were stored before the room was lost.
    pub(crate) played: Vec<PlayedRound>,
}

#[derive(Clone)]
pub(crate) enum Contestant {
    Person(User),
    Cpu(u8),
}

/// Checks a room's options, and fills in what is left out.
pub(crate) fn check_options(game: &'static Game, options: RoomOptions) -> ApiResult<RoomOptions> {
    Ok(CheckedOptions::new(game, options).map_err(ApiError::bad_request)?.get().clone())
}

impl Lobby {
    /// Opens the room on this node, unless some node has it or this one is full.
    pub(crate) async fn open_fixture(
        &self,
        code: &str,
        game: &'static Game,
        options: RoomOptions,
        fixture: Fixture,
    ) -> ApiResult<()> {
        if self.rooms.find(code).is_some() || self.rooms.vacancies() == 0 {
            return Ok(());
        }
        // Looking first spares the database a write for each room of another node.
        if let Some(cluster) = &self.cluster
            && (matches!(cluster.owner(code).await?, Owner::Peer(_))
                || cluster.claim(code).await? != Owner::This)
        {
            return Ok(());
        }
        let options = CheckedOptions::new(game, options).map_err(ApiError::bad_request)?;
        let spec = RoomSpec { fixture: Some(fixture), ..RoomSpec::private(options, Vec::new()) };
        self.start_room(code.into(), spec);
        Ok(())
    }

    /// Returns the rooms of events that are open on this node.
    pub(crate) fn fixtures(&self) -> Vec<RoomState> {
        self.rooms.of_events()
    }

    /// Returns whether CPUs may meet each other. Half of the node's CPUs are kept for people's matches.
    pub(crate) fn has_idle_cpus(&self) -> bool {
        self.cpus.playing() < self.cpus.max().div_ceil(2)
    }
}
