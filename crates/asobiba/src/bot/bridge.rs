//! The bridge's socket, which connects again after any failure that may pass.

use std::{io::ErrorKind, time::Duration};

use anyhow::{Error, anyhow};
use asobiba_api::{BotMessage, BotRequest, CloseReason, MoveRefusal, Problem};
use asobiba_arena::Forfeit;
use asobiba_games::printable;
use futures_util::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::{
    connect_async_with_config,
    tungstenite::{self, Message, handshake::client::Request, http::StatusCode},
};

use super::{
    commentary::{Commentary, say},
    engine::{Engine, Turn},
};

/// The pause before connecting again doubles from the first of these to the second. The first few
/// tries come well within the time that a match waits for an absent player.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The server pings a quiet socket well within this time.
const SILENCE: Duration = Duration::from_secs(45);
/// How often a program is asked again after an illegal move.
const RETRIES: u32 = 3;

enum Failure {
    Passing(String),
    Lasting(Error),
}

fn lasting(cause: &str) -> Failure {
    Failure::Lasting(anyhow!(printable(cause).to_string()))
}

/// Returns only for a failure that connecting again would not mend.
pub(super) async fn run(
    mut commentary: Commentary,
    request: Request,
    engine: &mut Engine,
) -> Error {
    let mut pause = FIRST_PAUSE;
    loop {
        let began = Instant::now();
        let cause = match play(&mut commentary, request.clone(), engine).await {
            Failure::Passing(cause) => cause,
            Failure::Lasting(error) => return error,
        };
        if began.elapsed() > CONNECT_TIMEOUT {
            pause = FIRST_PAUSE;
        }
        say(&format!("Not connected: {cause}. Trying again."));
        sleep(pause).await;
        pause = LONGEST_PAUSE.min(2 * pause);
    }
}

async fn play(commentary: &mut Commentary, request: Request, engine: &mut Engine) -> Failure {
    let mut socket =
        match timeout(CONNECT_TIMEOUT, connect_async_with_config(request, None, true)).await {
            Ok(Ok((socket, _))) => socket,
            Ok(Err(error)) => return of_handshake(error),
            Err(_) => return Failure::Passing("the site does not answer".into()),
        };
    // The latest turn, and how often it has been refused.
    let mut latest: Option<(Turn, u32)> = None;
    loop {
        let received = tokio::select! {
            received = timeout(SILENCE, socket.next()) => received,
            (id, answer) = engine.answer() => {
                match answer {
                    Ok(r#move) => {
                        let request = serde_json::json!(BotRequest::Move { id, r#move });
                        // A socket that has failed says so when it is next read.
                        _ = socket.send(Message::text(request.to_string())).await;
                    }
                    Err(fault @ (Forfeit::Refused(_) | Forfeit::Illegal)) => say(&format!("No move: {fault}.")),
                    Err(fault @ Forfeit::Unreadable(_)) => {
                        return lasting(&format!("{fault}: print anything else to standard error"));
                    }
                    Err(fault) => return lasting(&fault.to_string()),
                }
                continue;
            }
        };
        let text = match received {
            Ok(Some(Ok(Message::Text(text)))) => text,
            Ok(Some(Ok(_))) => continue,
            Ok(Some(Err(error))) => return Failure::Passing(error.to_string()),
            Ok(None) | Err(_) => return Failure::Passing("the connection has ended".into()),
        };
        match serde_json::from_str(&text) {
            Ok(BotMessage::Waiting) => commentary.waiting(),
            Ok(BotMessage::Room { room, seat }) => commentary.room(&room, seat),
            Ok(BotMessage::Turn { id, view, legal }) => {
                engine.ask(latest.insert((Turn { id, view, legal }, 0)).0.clone());
            }
            Ok(BotMessage::Refused { id, reason: MoveRefusal::Illegal, detail }) => {
                say(&format!("The move was refused: {detail}."));
                if let Some((turn, tries @ ..RETRIES)) =
                    latest.as_mut().filter(|(turn, _)| turn.id == id)
                {
                    *tries += 1;
                    turn.view["refused"] = detail.into();
                    engine.ask(turn.clone());
                }
            }
            Ok(BotMessage::Refused { detail, .. }) => {
                say(&format!("The move was not played: {detail}."))
            }
            Ok(BotMessage::Closed { reason, detail }) => {
                return match reason {
                    CloseReason::Restarting | CloseReason::Interrupted | CloseReason::Full => {
                        Failure::Passing(detail)
                    }
                    CloseReason::Stalled => {
                        lasting(&format!("{detail}: does the program flush its output?"))
                    }
                    _ => lasting(&detail),
                };
            }
            // A newer server may have more to say.
            Ok(BotMessage::Accepted { .. }) | Err(_) => {}
        }
    }
}

fn of_handshake(error: tungstenite::Error) -> Failure {
    match &error {
        tungstenite::Error::Http(response) => {
            let (status, body) =
                (response.status(), response.body().as_deref().unwrap_or_default());
            let cause = match serde_json::from_slice::<Problem>(body) {
                Ok(problem) => problem.message,
                Err(_) => {
                    format!("that address answers with {status}: give that of the site's home page")
                }
            };
            let may_pass = status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
            if may_pass { Failure::Passing(cause) } else { lasting(&cause) }
        }
        // This is how a certificate that cannot be trusted is reported.
        tungstenite::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
            lasting(&cause.to_string())
        }
        tungstenite::Error::Io(cause) => Failure::Passing(cause.to_string()),
        tungstenite::Error::Protocol(_) => Failure::Passing(error.to_string()),
        _ => lasting(&error.to_string()),
    }
}
