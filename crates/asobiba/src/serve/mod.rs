//! `asobiba serve`.

mod banner;
mod log;

use std::{
    env,
    io::Write,
    process::ExitCode,
    time::{Duration, SystemTime},
};

use anyhow::{Context, Result};
use asobiba_server::{
    Config, Listener, PublicUrl, RoomLimits, Server, SiteFile, Timeouts, TrustedProxies,
};
use clap::{builder::FalseyValueParser, value_parser};
use tokio::sync::mpsc;

use crate::database::{self, Access};

/// File descriptors kept for the database, NATS and the log, which must work however many clients
/// are connected.
const SPARE_DESCRIPTORS: u64 = 64;
const MAX_DESCRIPTORS: u64 = 1 << 16;

#[derive(rust_embed::Embed)]
#[folder = "$SITE_FOLDER"]
struct Site;

fn site_file(path: &str) -> Option<SiteFile> {
    let file = Site::get(path)?;
    let seconds = file.metadata.last_modified().unwrap_or_default();
    Some(SiteFile {
        bytes: file.data,
        modified: SystemTime::UNIX_EPOCH + Duration::from_secs(seconds),
    })
}

#[derive(clap::Args)]
#[group(id = "serve")]
pub(crate) struct Args {
    /// Address and port; 0.0.0.0:8080 lets other devices in
    #[arg(long, value_name = "ADDR", env = "ASOBIBA_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The address that players use, when a proxy serves the site
    #[arg(long, value_name = "URL", env = "ASOBIBA_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Whose X-Forwarded-For and -Proto to believe, such as 10.0.0.0/8, or none [default: this machine]
    #[arg(long, value_name = "LIST", env = "ASOBIBA_TRUSTED_PROXIES")]
    trusted_proxies: Option<TrustedProxies>,
    #[command(flatten)]
    database: database::Args,
    /// The bus between nodes that share a database, such as nats://host:4222
    #[arg(long, value_name = "URL", env = "ASOBIBA_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// Take no new accounts; guests and existing accounts still play
    #[arg(long, env = "ASOBIBA_CLOSE_REGISTRATION", value_parser = FalseyValueParser::new())]
    close_registration: bool,
    /// Delete guests' records after so many days [default: never]
    #[arg(long, value_name = "DAYS", env = "ASOBIBA_KEEP_GUEST_RECORDS", value_parser = value_parser!(u32).range(1..))]
    keep_guest_records: Option<u32>,
    /// The most rooms on this node; a node that lags refuses new ones sooner [default: 5000 a core]
    #[arg(long, value_name = "N", env = "ASOBIBA_MAX_ROOMS")]
    max_rooms: Option<usize>,
    /// CPUs that play Puyo or the stacker on this node at once [default: 32 a core]
    #[arg(long, value_name = "N", env = "ASOBIBA_MAX_CPUS")]
    max_cpus: Option<u16>,
    /// How long running rounds may take to finish, on SIGTERM or Ctrl-C
    #[arg(long, value_name = "SECONDS", env = "ASOBIBA_DRAIN_SECONDS", default_value_t = 180)]
    drain_seconds: u32,
    /// Serve /metrics on this address of its own [default: nowhere]
    #[arg(long, value_name = "ADDR", env = "ASOBIBA_METRICS_LISTEN")]
    metrics_listen: Option<String>,
    #[command(flatten)]
    log: log::Args,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<ExitCode> {
    args.log.start();
    let timeouts = timeouts()?;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks_to_system();
    let listener = Listener::bind(&args.listen).await?;
    let (store, name) = args.database.open(Access::Create).await?;
    tracing::info!("using {name}");
    let banner = banner::Banner::of(&listener, args.public_url.as_ref());
    let descriptors = rlimit::increase_nofile_limit(MAX_DESCRIPTORS)?.min(MAX_DESCRIPTORS);
    let rooms = Config::default().rooms;
    let config = Config {
        files: site_file,
        public_url: args.public_url,
        lan_url: banner.lan_url(),
        proxies: args.trusted_proxies.unwrap_or_default(),
        is_registration_closed: args.close_registration,
        guest_record_days: args.keep_guest_records,
        nats: args.nats,
        metrics_address: args.metrics_listen,
        spool_folder: args.database.folder(),
        rooms: RoomLimits { max: args.max_rooms.unwrap_or(rooms.max), ..rooms },
        max_cpus: args.max_cpus.map_or(Config::default().max_cpus, usize::from),
        max_connections: descriptors.saturating_sub(SPARE_DESCRIPTORS) as usize,
        drain_time: Duration::from_secs(args.drain_seconds.into()),
        timeouts,
        ..Config::default()
    };
    let (max_rooms, max_connections) = (config.rooms.max, config.max_connections);
    // A database that takes no writes is no reason not to serve.
    let admin_secret = store.new_admin_link().await.unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot make a link for the first admin");
        None
    });
    let server = Server::start(listener, config, store).await?;
    let stops = stop_signals()?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), max_rooms, max_connections, "serving");
    let text = banner.text(server.metrics_url(), admin_secret.as_deref());
    // A closed standard output is no reason to stop serving.
    _ = anstream::stdout().write_all(text.as_bytes());
    server.run(stops).await?;
    Ok(ExitCode::SUCCESS)
}

/// Reads the overrides that tests set. They are not meant for hosts, so they have no flag.
fn timeouts() -> Result<Timeouts> {
    let overrides = env::var("ASOBIBA_TIMEOUTS").unwrap_or_default();
    overrides.parse().context("cannot read ASOBIBA_TIMEOUTS")
}

/// Fixes glibc's threshold for `mmap`. By default glibc raises it as large blocks are freed, and
/// then keeps such blocks, so each password hash of 19 MiB could grow the server permanently.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no safe interface sets it")]
fn return_large_blocks_to_system() {
    // SAFETY: it takes two integers and the allocator's own lock, and touches no memory of ours.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}

/// Returns a channel that receives each Ctrl-C, and each stop request from a service manager.
fn stop_signals() -> std::io::Result<mpsc::Receiver<()>> {
    let (stop, stops) = mpsc::channel(2);
    #[cfg(unix)]
    let kinds = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let kinds = [tokio::signal::windows::ctrl_c()?];
    for mut signals in kinds {
        let stop = stop.clone();
        tokio::spawn(async move {
            while signals.recv().await.is_some() && stop.send(()).await.is_ok() {}
        });
    }
    Ok(stops)
}
