//! Applies admins' actions to this node, whichever node or command line took them.

use std::{sync::Arc, time::Duration};

use asobiba_store::Result;
use tokio::time::sleep;

use super::Admin;

/// `position` is that of the log before the node read its settings.
pub(crate) async fn follow_log(admin: Arc<Admin>, mut position: i64, interval: Duration) {
    let mut is_failing = false;
    loop {
        sleep(interval).await;
        let result = catch_up(&admin, &mut position).await;
        if let (Err(error), false) = (&result, is_failing) {
            tracing::warn!(%error, "cannot read the admins' log, so their actions are delayed");
        }
        is_failing = result.is_err();
    }
}

async fn catch_up(admin: &Admin, position: &mut i64) -> Result<()> {
    let latest = admin.store.log_position().await?;
    if latest != *position {
        admin.settings.reload().await?;
        for change in admin.store.changes_between(*position, latest).await? {
            admin.lobby.apply(change).await;
        }
        *position = latest;
    }
    Ok(())
}
