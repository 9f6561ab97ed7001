//! What all requests share.

use std::sync::Arc;

use asobiba_store::Store;

use crate::{Files, PublicUrl, limits::Limits, live::Lobby};

pub struct Config {
    pub files: Files,
    pub public_url: Option<PublicUrl>,
    /// No one can register. Guests and existing accounts still play.
    pub is_registration_closed: bool,
}

pub(crate) struct Shared {
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) lobby: Arc<Lobby>,
}

pub(crate) type App = Arc<Shared>;

impl Shared {
    /// The path under which the site is served: empty, or with a leading slash.
    pub(crate) fn prefix(&self) -> &str {
        self.config.public_url.as_ref().map_or("", PublicUrl::prefix)
    }
}
