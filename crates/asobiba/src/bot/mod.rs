//! `asobiba bot connect`, the bridge between a program's standard streams and a bot's socket.

mod bridge;
mod commentary;
mod engine;

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use asobiba_arena::{Forfeit, OnlineEngine};
use tokio_tungstenite::tungstenite::{
    client::IntoClientRequest,
    handshake::client::Request,
    http::{HeaderValue, header::AUTHORIZATION},
};
use url::Url;

use self::{commentary::Commentary, engine::Engine};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play on a site by a program that speaks the game's bot protocol
    Connect(Args),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Puyo,
    Stacker,
    Sevens,
}

impl Game {
    fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).expect("no game is hidden").get_name().into()
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The site's address, such as https://games.example.org
    url: Url,
    /// The game that the program plays
    #[arg(long)]
    game: Game,
    /// The bot's token; the variable keeps it out of the list of processes
    #[arg(long, env = "ASOBIBA_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Sit down in the room with this code or link and get ready, in place of waiting for challenges
    #[arg(long, value_name = "CODE", group = "place")]
    room: Option<String>,
    /// Join this event and play its matches, in place of waiting for challenges
    #[arg(long, value_name = "CODE", group = "place")]
    event: Option<String>,
    /// Play rated matches against other bots, as well as challenges
    #[arg(long, group = "place")]
    ladder: bool,
    /// How long a stacker bot thinks before it is asked for each move
    #[arg(long, value_name = "MS", default_value_t = 200)]
    think_ms: u32,
    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

/// Returns the code at the end of a link, or the text itself if it is no link.
fn code_in(typed: &str) -> &str {
    let path = typed.split(['?', '#']).next().unwrap_or(typed);
    path.trim().trim_end_matches('/').rsplit('/').next().unwrap_or(path)
}

impl Args {
    fn request(&self) -> Result<Request> {
        let mut url = self.url.clone();
        let scheme = match url.scheme() {
            "http" | "ws" => "ws",
            "https" | "wss" => "wss",
            _ => return Err(anyhow!("the site's address begins with http:// or https://")),
        };
        url.set_scheme(scheme).expect("all of these schemes are special");
        let path: &[&str] = match (&self.room, &self.event) {
            (Some(code), _) => &["rooms", code_in(code), "bot-socket"],
            (_, Some(code)) => &["events", code_in(code), "bot-socket"],
            (None, None) => &["bots", "socket"],
        };
        let mut segments = url.path_segments_mut().expect("such an address has a path");
        segments.pop_if_empty().extend(["api", "v1"]).extend(path);
        drop(segments);
        url.query_pairs_mut().clear().append_pair("game", &self.game.name());
        if self.ladder {
            url.query_pairs_mut().append_pair("ladder", "true");
        }
        url.set_fragment(None);

        let token = self.token.as_deref().unwrap_or_default().trim();
        ensure!(!token.is_empty(), "set ASOBIBA_TOKEN to the bot's token, or pass --token");
        let mut bearer =
            HeaderValue::try_from(format!("Bearer {token}")).context("that is no token")?;
        bearer.set_sensitive(true);
        let mut request = url.as_str().into_client_request()?;
        request.headers_mut().insert(AUTHORIZATION, bearer);
        Ok(request)
    }
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(Command::Connect(args): Command) -> Result<ExitCode> {
    let request = args.request()?;
    let started = match args.game {
        Game::Puyo => OnlineEngine::puyo(&args.command),
        Game::Sevens => OnlineEngine::sevens(&args.command),
        Game::Stacker => {
            OnlineEngine::stacker(&args.command, Duration::from_millis(args.think_ms.into()))
        }
    };
    let mut engine = Engine::start(started.map_err(|fault| match fault {
        Forfeit::TimedOut => {
            anyhow!("the program sent no `info` and `ready`, as a stacker bot must")
        }
        fault => fault.into(),
    })?);
    let result = tokio::select! {
        biased;
        signal = tokio::signal::ctrl_c() => signal.map_err(Into::into),
        error = bridge::run(Commentary::new(&args.url, &args.game.name(), args.event.is_some()), request, &mut engine) => Err(error),
    };
    engine.stop().await;
    result.and(Ok(ExitCode::SUCCESS))
}
