//! `asobiba serve`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use asobiba_server::{Config, PublicUrl, Server};
use clap::builder::FalseyValueParser;

use crate::database;

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/site"]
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
    #[command(flatten)]
    database: database::Args,
    /// Take no new accounts; guests and existing accounts still play
    #[arg(long, env = "ASOBIBA_CLOSE_REGISTRATION", value_parser = FalseyValueParser::new())]
    close_registration: bool,
    /// Bus between nodes; unused, as each server keeps its rooms to itself
    #[arg(long, value_name = "URL", env = "ASOBIBA_NATS", hide_env_values = true)]
    nats: Option<String>,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<ExitCode> {
    tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).init();
    let server = Server::bind(&args.listen).await?;
    let store = args.database.open(true).await?;
    let local_url = server.local_url();
    match &args.public_url {
        Some(url) => writeln!(io::stdout(), "Asobiba is open at {url} (listening at {local_url})")?,
        None => writeln!(io::stdout(), "Asobiba is open at {local_url}")?,
    }
    if args.nats.is_some() {
        eprintln!("This server keeps its rooms to itself, so --nats has no effect.");
    }
    let config = Config {
        files: |path| Site::get(path).map(|file| file.data),
        public_url: args.public_url,
        is_registration_closed: args.close_registration,
    };
    server.run(config, store, stop_signal()).await?;
    Ok(ExitCode::SUCCESS)
}

/// Ctrl-C, or a service manager's request to stop.
async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut term) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! { _ = term.recv() => {}, _ = tokio::signal::ctrl_c() => {} };
    }
    _ = tokio::signal::ctrl_c().await;
}
