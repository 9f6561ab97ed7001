//! Finding the user whom a request names by where they were met.

use asobiba_api::PlayerRef;
use asobiba_store::Encounter;

use super::Admin;
use crate::http::ApiResult;

impl Admin {
    /// Finds only someone whose name the viewer can see there.
    pub(super) async fn resolve(&self, player: PlayerRef, viewer: i64) -> ApiResult<Encounter> {
        let store = &self.store;
        Ok(match player {
            PlayerRef::Profile { name } => {
                let user = store.find_user(&name).await?;
                Encounter { user: user.id, name: user.name, record: None }
            }
            PlayerRef::Room { code, seat } => {
                let user = self.lobby.user_in_seat(&code, seat).await?;
                Encounter { user: user.id, name: user.name, record: None }
            }
            PlayerRef::Event { code, player } => {
                let (event, _) = store.event(&code.to_uppercase()).await?;
                let user = event.entrants.into_iter().nth(player).and_then(|entrant| entrant.user);
                let user = user.ok_or(asobiba_store::Error::NotFound("player"))?;
                Encounter { user: user.id, name: user.name, record: None }
            }
            PlayerRef::Record { id, seat } => {
                store.encounter_in_record(&id, seat, Some(viewer)).await?
            }
        })
    }
}
