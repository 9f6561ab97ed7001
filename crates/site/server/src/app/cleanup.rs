//! What is done by the clock.

use std::time::Duration;

use tokio::time::sleep;

use crate::app::App;

const MINUTE: Duration = Duration::from_secs(60);

pub(crate) async fn run(app: App) {
    let sweep = async {
        loop {
            sleep(MINUTE).await;
            app.limits.sweep();
            app.transfers.sweep();
        }
    };
    let expire = async {
        loop {
            if let Err(error) = app.store.remove_expired().await {
                tracing::warn!(%error, "cannot delete expired sessions");
            }
            if let Some(days) = app.config.guest_record_days {
                match app.store.remove_guest_records(days).await {
                    Ok(0) => {}
                    Ok(records) => tracing::info!(records, "deleted guests' old records"),
                    Err(error) => tracing::warn!(%error, "cannot delete guests' old records"),
                }
            }
            sleep(6 * 60 * MINUTE).await;
        }
    };
    tokio::join!(sweep, expire);
}
