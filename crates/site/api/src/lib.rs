//! The shapes of the JSON API and of the sockets' text messages. The OpenAPI description and the
//! site's TypeScript types are both generated from these, including their doc comments.

/// Derives serialisation, a TypeScript type and an OpenAPI schema for each item.
macro_rules! shapes {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS, utoipa::ToSchema)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod accounts;
mod admin;
mod bots;
mod challenges;
mod events;
mod matches;
mod problem;
mod records;
mod rooms;
mod saves;
mod tables;

pub use accounts::*;
pub use admin::*;
pub use bots::*;
pub use challenges::*;
pub use events::*;
pub use matches::*;
pub use problem::*;
pub use records::*;
pub use rooms::*;
pub use saves::*;
pub use tables::*;

/// Writes the TypeScript types of everything that the site sends or reads.
pub fn export_types(config: &ts_rs::Config) -> Result<(), ts_rs::ExportError> {
    macro_rules! export {
        ($($shape:ty),*) => { $(<$shape as ts_rs::TS>::export_all(config)?;)* };
    }
    export!(Me, Recovery, Profile, Leaderboard, Problem);
    export!(SettingsChange, GeneratedName, PlayerRef, Blocks, Claimed, Credentials);
    export!(ManagedUsers, UserDetails, Reports, LogPage);
    export!(RecordPage, Upload, Uploaded, Ticket, DailyClock, Progress);
    export!(EventView, EventUpdate, EventList, EventChange, PairingResult, Handover);
    export!(NewEvent, EventRole, RaceDeal);
    export!(Match, MatchPage, Opponents);
    export!(SavePage, SaveChanges, SaveReceipt);
    export!(Lobby, NewRoom, RoomOutcome, ClientMessage, ServerMessage);
    export!(OwnBots, BotToken, OnlinePlayers, NewChallenge, Challenges);
    Ok(())
}
