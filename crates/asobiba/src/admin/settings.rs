//! `asobiba admin settings`.

use std::io::{self, Write};

use anyhow::Result;
use asobiba_api::{SettingsChange, SiteSettings};
use asobiba_store::{Actor, Store};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The site's name; an empty one restores Asobiba
    #[arg(long)]
    name: Option<String>,
    /// A notice on the home page; an empty one removes it
    #[arg(long, value_name = "TEXT")]
    notice: Option<String>,
    /// Serve nothing but the door without the invitation
    #[arg(long, value_name = "SWITCH")]
    invite_only: Option<Switch>,
    /// Replace the invitation, also for those who came in with it
    #[arg(long)]
    new_invitation: bool,
    /// Allow only names that the site generates
    #[arg(long, value_name = "SWITCH")]
    generated_names: Option<Switch>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

pub(super) async fn run(store: &Store, args: Args) -> Result<()> {
    let change = SettingsChange {
        name: args.name,
        notice: args.notice,
        is_invite_only: args.invite_only.map(|switch| switch == Switch::On),
        replaces_invitation: Some(args.new_invitation),
        has_generated_names: args.generated_names.map(|switch| switch == Switch::On),
    };
    let SiteSettings { name, notice, invitation, has_generated_names } =
        store.change_settings(Actor::CommandLine, change).await?;
    let switch = |is_on| if is_on { "on" } else { "off" };
    let mut out = io::stdout();
    writeln!(out, "name\t{name}\nnotice\t{}", notice.replace('\n', " "))?;
    writeln!(out, "invite-only\t{}", switch(invitation.is_some()))?;
    writeln!(out, "invitation\t{}", invitation.unwrap_or_default())?;
    writeln!(out, "generated-names\t{}", switch(has_generated_names))?;
    Ok(())
}
