//! The commands that list users, reports and the log. Each prints lines of tab-separated fields.

use std::io::{self, Write};

use anyhow::Result;
use asobiba_api::{LogEntry, ManagedUser, Report};
use asobiba_store::Store;
use jiff::Timestamp;

pub(super) async fn users(store: &Store, search: &str, only_online: bool) -> Result<()> {
    let found = store.search_users(search, only_online).await?;
    for user in &found.users {
        writeln!(io::stdout(), "{}", describe(user))?;
    }
    match found.users.len() {
        0 => eprintln!("No one was found."),
        count if found.has_more => eprintln!("These are the first {count}: search to see others."),
        _ => {}
    }
    Ok(())
}

pub(super) async fn reports(store: &Store) -> Result<()> {
    let reports = store.reports().await?;
    for Report { user, name, count, at, .. } in &reports {
        let user = describe(user);
        writeln!(io::stdout(), "{}\t{user}\treported by {count} as {name:?}", time(*at)?)?;
    }
    if reports.is_empty() {
        eprintln!("No report is open.");
    }
    Ok(())
}

pub(super) async fn log(store: &Store, limit: u32) -> Result<()> {
    for entry in store.admin_log(None, limit).await?.entries.into_iter().rev() {
        let LogEntry { at, admin, action, user, user_name, detail, .. } = entry;
        let admin = match admin.as_deref() {
            None => "(command line)",
            Some("") => "(deleted)",
            Some(name) => name,
        };
        let (action, detail) = (serde_json::to_value(action)?, detail.replace('\n', " "));
        let action = action.as_str().unwrap_or_default();
        let user = user.map(|id| format!("#{id} {user_name}")).unwrap_or_default();
        writeln!(io::stdout(), "{}\t{admin}\t{action}\t{user}\t{detail}", time(at)?)?;
    }
    Ok(())
}

fn describe(user: &ManagedUser) -> String {
    let room = user.room.as_ref().map(|code| format!("in room {code}"));
    let facts = [
        Some(if user.is_guest {
            "guest"
        } else if user.is_bot {
            "bot"
        } else {
            "account"
        }),
        user.is_admin.then_some("admin"),
        user.is_banned.then_some("banned"),
        user.is_online.then_some("online"),
        room.as_deref(),
    ];
    format!(
        "#{}\t{}\t{}",
        user.id,
        user.name,
        Vec::from_iter(facts.into_iter().flatten()).join(", ")
    )
}

fn time(millis: i64) -> Result<Timestamp> {
    Ok(Timestamp::from_second(millis / 1000)?)
}
