//! `asobiba serve`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use asobiba_server::{PublicUrl, Server};

#[derive(rust_embed::Embed)]
#[folder = "$OUT_DIR/site"]
struct Site;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Address and port; 0.0.0.0:8080 lets other devices in
    #[arg(long, value_name = "ADDR", env = "ASOBIBA_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The address that players use, when a proxy serves the site under a path
    #[arg(long, value_name = "URL", env = "ASOBIBA_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// Data folder; unused, as all that players save is in their browsers
    #[arg(long, value_name = "DIR", env = "ASOBIBA_DATA")]
    data: Option<PathBuf>,
    /// Database; unused, like --data
    #[arg(long, value_name = "URL", env = "ASOBIBA_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// Bus between nodes; unused, as nodes have no state to share
    #[arg(long, value_name = "URL", env = "ASOBIBA_NATS", hide_env_values = true)]
    nats: Option<String>,
}

#[tokio::main]
pub(crate) async fn run(args: Args) -> Result<ExitCode> {
    let server = Server::bind(&args.listen).await?;
    let local_url = server.local_url();
    match &args.public_url {
        Some(url) => writeln!(io::stdout(), "Asobiba is open at {url} (listening at {local_url})")?,
        None => writeln!(io::stdout(), "Asobiba is open at {local_url}")?,
    }
    if args.data.is_some() || args.database.is_some() || args.nats.is_some() {
        eprintln!("This server stores nothing, so --data, --database and --nats have no effect.");
    }
    server.run(|path| Site::get(path).map(|file| file.data), args.public_url.as_ref()).await?;
    Ok(ExitCode::SUCCESS)
}
