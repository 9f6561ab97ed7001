//! This node's copy of the site's settings, so that no request waits for the database to read them.

use std::sync::{Arc, Mutex};

use asobiba_api::SiteSettings;
use asobiba_store::{Result, Store};

use crate::sync::lock;

#[derive(Clone)]
pub(crate) struct Settings(Arc<Shared>);

struct Shared {
    store: Store,
    current: Mutex<Arc<SiteSettings>>,
    /// It keeps an older reading from replacing a newer one.
    reloading: tokio::sync::Mutex<()>,
}

impl Settings {
    pub(crate) async fn load(store: Store) -> Result<Self> {
        let current = Mutex::new(store.settings().await?.into());
        Ok(Self(Shared { store, current, reloading: Default::default() }.into()))
    }

    pub(crate) fn get(&self) -> Arc<SiteSettings> {
        lock(&self.0.current).clone()
    }

    pub(crate) async fn reload(&self) -> Result<()> {
        let _guard = self.0.reloading.lock().await;
        let fresh = self.0.store.settings().await?;
        *lock(&self.0.current) = fresh.into();
        Ok(())
    }
}
