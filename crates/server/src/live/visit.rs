//! What a socket's task does: it carries messages, and does all the waiting for its room.

use asobiba_api::{ClientMessage, CloseReason};
use asobiba_games::Game;
use axum::extract::ws::Message;

use super::{
    Occupant,
    room::Command,
    socket::{End, Socket, because, outbox},
};
use crate::{app::App, session::Session};

fn check_version(game: &dyn Game, version: &str) -> Result<(), End> {
    let ours = game.version();
    if version == ours {
        Ok(())
    } else {
        Err(because(CloseReason::Stale, format!("the version is {ours}")))
    }
}

/// Asks the database anew, so that a ban or a log-out holds from the next match on.
async fn occupant(app: &App, session: &mut Session, game: &dyn Game) -> Result<Occupant, End> {
    session.refresh().await.map_err(|_| None)?;
    let user = session
        .user
        .clone()
        .ok_or_else(|| because(CloseReason::NotLoggedIn, "playing takes a session"))?;
    let rating = app.store.rating(user.id, game.name()).await.map_err(|_| None)?;
    Ok(Occupant { user, rating })
}

pub(crate) async fn visit_room(
    app: &App,
    socket: &mut Socket,
    mut session: Session,
    code: &str,
    version: &str,
) -> End {
    let Some((game, room)) = app.lobby.find(code) else {
        return because(CloseReason::NoSuchRoom, "the room has closed, or never was");
    };
    if let Err(end) = check_version(game, version) {
        return end;
    }
    let (visitor, (outbox, mut outgoing)) = (app.lobby.new_visitor(), outbox());
    room.send(Command::Join { visitor, user: session.id(), outbox }).await.ok()?;
    let end = loop {
        let command = match socket.exchange(&mut outgoing).await {
            Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                Ok(ClientMessage::Ready { scores, seat }) => {
                    match occupant(app, &mut session, game).await {
                        Ok(occupant) => Command::Ready { visitor, occupant, scores, options: seat },
                        Err(end) => break end,
                    }
                }
                Ok(ClientMessage::Configure { options }) => Command::Configure { visitor, options },
                Ok(ClientMessage::Emote { emote }) => Command::Emote { visitor, emote },
                Ok(ClientMessage::Leave) => Command::Leave { visitor },
                Err(error) => break because(CloseReason::Illegal, error),
            },
            Ok(message) => Command::Play { visitor, message: message.into_data() },
            Err(end) => break end,
        };
        room.send(command).await.ok()?;
    };
    _ = room.send(Command::Part { visitor }).await;
    end
}

pub(crate) async fn wait_in_queue(
    app: &App,
    socket: &mut Socket,
    mut session: Session,
    game: &'static dyn Game,
    version: &str,
) -> End {
    let wait = async {
        check_version(game, version)?;
        let (outbox, mut outgoing) = outbox();
        app.lobby.enqueue(game, occupant(app, &mut session, game).await?, outbox);
        socket.exchange(&mut outgoing).await
    };
    wait.await
        .map_or_else(|end| end, |_| because(CloseReason::Illegal, "a queue takes no messages"))
}
