//! `asobiba admin`. It works on the database directly, whether or not a server is running.

mod backup;
mod export;
mod import;
mod stored_rounds;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use asobiba_server::file_name;
use asobiba_store::{Name, Store, random_code};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::tz::TimeZone;

use self::export::Format;
use crate::database::{self, Access};

const NEW_PASSWORD_LENGTH: usize = 12;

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
    /// Give a player a new password, print it, and log them out everywhere
    ResetPassword { name: String },
    /// Keep a player from logging in, and hide their profile and rankings
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Rename a player, in their records too
    Rename { name: String, new_name: String },
    /// Remove a record, by the id in its address
    RemoveRecord { id: String },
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
        Command::Import(_) | Command::Restore { .. } => Access::Create,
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
    let id_of = async |name: &str| store.find_user(name).await.map(|user| user.id);
    match command {
        Command::Backup { file } => {
            return backup::back_up(store, &file).await.map(|()| ExitCode::SUCCESS);
        }
        Command::Restore { file } => {
            return backup::restore(store, &file).await.map(|()| ExitCode::SUCCESS);
        }
        Command::ResetPassword { name } => {
            let password = random_code(NEW_PASSWORD_LENGTH).to_lowercase();
            store.reset_password(id_of(&name).await?, &password).await?;
            eprintln!("The new password is:");
            writeln!(io::stdout(), "{password}")?;
        }
        Command::Ban { name } => store.set_banned(id_of(&name).await?, true).await?,
        Command::Unban { name } => store.set_banned(id_of(&name).await?, false).await?,
        Command::Rename { name, new_name } => {
            store.rename(id_of(&name).await?, &Name::new(&new_name)?).await?
        }
        Command::RemoveRecord { id } => store.remove_record(&id, None).await?,
        Command::RemoveScore { name, game, trial } => {
            store.remove_score(id_of(&name).await?, &game, &trial).await?
        }
        Command::Import(folder) => return import::run(store, &folder).await,
        Command::Export { folder, to } => return export::run(store, &folder, to).await,
    }
    eprintln!("Done.");
    Ok(ExitCode::SUCCESS)
}
