//! `asobiba serve`.

mod banner;
mod log;

use std::{io::Write, process::ExitCode, time::Duration};

use anyhow::Result;
use asobiba_server::{Config, Port, Proxies, PublicUrl, Server};
use clap::{builder::FalseyValueParser, value_parser};
use tokio::sync::mpsc;

use crate::database::{self, Access};

/// For the database, the bus and the log, which must work however many are connected.
const SPARE_DESCRIPTORS: u64 = 64;
const MOST_DESCRIPTORS: u64 = 1 << 16;

#[derive(rust_embed::Embed)]
#[folder = "$SITE_FOLDER"]
struct Site;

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
    trusted_proxies: Option<Proxies>,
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
    /// Rooms on this node, beyond which new ones are refused [default: 500 a core]
    #[arg(long, value_name = "N", env = "ASOBIBA_MAX_ROOMS")]
    max_rooms: Option<usize>,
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
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_back_large_blocks();
    let port = Port::bind(&args.listen).await?;
    let (store, name) = args.database.open(Access::Create).await?;
    tracing::info!("using {name}");
    let banner = banner::Banner::of(&port, args.public_url.as_ref());
    let descriptors = rlimit::increase_nofile_limit(MOST_DESCRIPTORS)?.min(MOST_DESCRIPTORS);
    let config = Config {
        files: |path| Site::get(path).map(|file| file.data),
        public_url: args.public_url,
        proxies: args.trusted_proxies.unwrap_or_default(),
        is_registration_closed: args.close_registration,
        guest_record_days: args.keep_guest_records,
        nats: args.nats,
        metrics_address: args.metrics_listen,
        spool_folder: args.database.folder(),
        max_rooms: args.max_rooms.unwrap_or(Config::default().max_rooms),
        max_connections: descriptors.saturating_sub(SPARE_DESCRIPTORS) as usize,
        drain_time: Duration::from_secs(args.drain_seconds.into()),
    };
    let (max_rooms, max_connections) = (config.max_rooms, config.max_connections);
    let server = Server::start(port, config, store).await?;
    let stops = stop_signals()?;
    tracing::info!(version = env!("CARGO_PKG_VERSION"), max_rooms, max_connections, "serving");
    // Whoever started it may have stopped reading, which is no reason to stop serving.
    _ = anstream::stdout().write_all(banner.text(server.metrics_url()).as_bytes());
    server.run(stops).await?;
    Ok(ExitCode::SUCCESS)
}

/// Left to itself, glibc raises this threshold as large blocks are freed. It then keeps them, and
/// with 19 MiB for each password's hash, the server would grow for good.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "no safe interface sets it")]
fn give_back_large_blocks() {
    // SAFETY: it takes two integers and the allocator's own lock, and touches no memory of ours.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}

/// Each Ctrl-C, and each request of a service manager's to stop.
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
