//! `asobiba admin`. It works on the database directly, whether or not a server is running.

mod backup;
mod export;
mod import;
mod reading;
mod settings;
mod stored_rounds;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Result, bail};
use asobiba_server::file_name;
use asobiba_store::{Actor::CommandLine, Error, Name, Store};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::tz::TimeZone;

use self::export::Format;
use crate::database::{self, Access};

#[derive(clap::Args)]
#[group(id = "admin")]
#[command(mut_arg("data", |arg| arg.global(true)), mut_arg("database", |arg| arg.global(true)))]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    database: database::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write all data to a new file, or - for standard output; the site may go on serving
    Backup { file: PathBuf },
    /// Load a backup into an empty database of either kind
    Restore { file: PathBuf },
    /// List accounts and guests; other commands take an id from here, such as '#12', for a name
    Users {
        /// A part of a name
        search: Option<String>,
        /// Only those who are online
        #[arg(long)]
        online: bool,
    },
    /// Make a bot account, and print its token
    AddBot { name: String },
    /// Give a player a new password or a bot a new token, print it, and log them out everywhere; a guest becomes an account
    ResetPassword { name: String },
    /// Keep a player from logging in and playing online, and hide their profile and rankings
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Rename a player, in their records too
    Rename { name: String, new_name: String },
    /// Make an account an admin
    Grant { name: String },
    /// Make an admin an ordinary player
    Revoke { name: String },
    /// List the names that players have reported
    Reports,
    /// Dismiss the reports about a player
    Dismiss { name: String },
    /// Close a room, on whichever node it runs
    CloseRoom { code: String },
    /// Show or change the site's settings
    Settings(settings::Args),
    /// Show who did what, oldest first
    Log {
        /// How many of the latest entries
        #[arg(long, value_name = "N", default_value_t = 50)]
        limit: u32,
    },
    /// Remove a record, by the id in its address
    RemoveRecord { id: String },
    /// Delete an event, by the code in its address; its records stay
    RemoveEvent { code: String },
    /// Take a player's score off a leaderboard
    RemoveScore {
        name: String,
        game: String,
        /// Such as attack
        trial: String,
    },
    /// Add the kifu and records in a folder and its subfolders
    Import(Folder),
    /// Write all listed records into a folder
    Export {
        #[command(flatten)]
        folder: Folder,
        /// As kifu, rounds that have none are left out
        #[arg(long, default_value = "kifu")]
        to: Format,
    },
}

#[derive(clap::Args)]
struct Folder {
    folder: PathBuf,
    /// The time zone of the files' names, such as Asia/Tokyo or +09:00 [default: this machine's]
    #[arg(long, value_name = "ZONE", value_parser = file_name::time_zone, allow_hyphen_values = true)]
    time_zone: Option<TimeZone>,
}

impl Folder {
    fn zone(&self) -> TimeZone {
        self.time_zone.clone().unwrap_or_else(TimeZone::system)
    }
}

fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<ExitCode> {
    let access = match args.command {
        Command::AddBot { .. } | Command::Import(_) | Command::Restore { .. } => Access::Create,
        Command::Backup { .. } => Access::WithoutMigrating,
        _ => Access::Migrate,
    };
    let (store, name) = args.database.open(access).await?;
    eprintln!("Using {name}.");
    let result = run_command(&store, args.command).await;
    store.close().await;
    result
}

async fn run_command(store: &Store, command: Command) -> Result<ExitCode> {
    let id_of = async |name: &str| match store.identify(name).await {
        Err(error @ Error::NotFound(_)) => {
            bail!("{error}: name a guest by the id that `users` lists, such as '#12'")
        }
        found => Ok(found?),
    };
    let succeeded = |()| ExitCode::SUCCESS;
    match command {
        Command::Backup { file } => {
            backup::back_up(store, &file).await?;
            // A backup matters most when the database takes no writes.
            if let Err(error) = store.log_backup(CommandLine).await {
                eprintln!("The backup is whole, but the log has no entry for it: {error}");
            }
            return Ok(ExitCode::SUCCESS);
        }
        Command::Restore { file } => return backup::restore(store, &file).await.map(succeeded),
        Command::Users { search, online } => {
            return reading::users(store, &search.unwrap_or_default(), online).await.map(succeeded);
        }
        Command::Reports => return reading::reports(store).await.map(succeeded),
        Command::Log { limit } => return reading::log(store, limit).await.map(succeeded),
        Command::Settings(args) => return settings::run(store, args).await.map(succeeded),
        Command::ResetPassword { name } => {
            let new = store.reset_password(CommandLine, id_of(&name).await?).await?;
            eprintln!("They log in as {}. The new password or token is:", new.name);
            writeln!(io::stdout(), "{}", new.password)?;
        }
        Command::AddBot { name } => {
            let bot = store.add_bot(CommandLine, &Name::new(&name)?).await?;
            writeln!(io::stdout(), "{}", bot.token)?;
            return Ok(ExitCode::SUCCESS);
        }
        Command::Ban { name } => store.set_banned(CommandLine, id_of(&name).await?, true).await?,
        Command::Unban { name } => {
            store.set_banned(CommandLine, id_of(&name).await?, false).await?
        }
        Command::Rename { name, new_name } => {
            store.rename(CommandLine, id_of(&name).await?, &Name::new(&new_name)?).await?
        }
        Command::Grant { name } => store.set_admin(CommandLine, id_of(&name).await?, true).await?,
        Command::Revoke { name } => {
            store.set_admin(CommandLine, id_of(&name).await?, false).await?
        }
        Command::Dismiss { name } => {
            store.dismiss_reports(CommandLine, id_of(&name).await?).await?
        }
        Command::CloseRoom { code } => {
            store.close_room(CommandLine, &code).await?;
            eprintln!("If a server runs that room, it closes it within seconds.");
        }
        Command::RemoveRecord { id } => store.remove_any_record(CommandLine, &id).await?,
        Command::RemoveEvent { code } => store.remove_any_event(CommandLine, &code).await?,
        Command::RemoveScore { name, game, trial } => {
            store.remove_score(CommandLine, id_of(&name).await?, &game, &trial).await?
        }
        Command::Import(folder) => return import::run(store, &folder).await,
        Command::Export { folder, to } => return export::run(store, &folder, to).await,
    }
    eprintln!("Done.");
    Ok(ExitCode::SUCCESS)
}
