//! Becoming someone, and looking after one's account.

use asobiba_api::{
    Confirmation, Credentials, GuestName, Me, PasswordChange, PasswordReset, ProblemCode, Recovery,
    User,
};
use asobiba_store::{Error, Name, Proof};
use axum::{Json, extract::State, http::StatusCode};

use crate::{
    app::App,
    extract::{Address, Payload},
    problem::{Answer, Refusal},
    session::{Session, SetCookie},
};

/// A browser that has been let into the account before has an allowance that no one else can use up.
async fn admit_attempt(app: &App, address: Address, session: &Session, name: &str) -> Answer<()> {
    let user = match app.store.find_user(name).await {
        Ok(user) => user.id,
        // A class's misspelt names must not use up one account's allowance between them.
        Err(Error::NotFound(_)) => return app.limits.attempts.admit(&address),
        Err(error) => return Err(error.into()),
    };
    if let Some(token) = session.known_as(user).await? {
        app.limits.own_guesses.admit(&(token, user))?;
        return app.limits.own_attempts.admit(&(address, user));
    }
    app.limits.attempts.admit(&address)?;
    app.limits.guesses.admit(&(address, user))
}

/// Of the player who is logged in.
async fn confirm(app: &App, address: Address, session: &Session, password: &str) -> Answer<Proof> {
    let name = &session.registered()?.name;
    admit_attempt(app, address, session, name).await?;
    Ok(app.store.check_password(name, password).await?)
}

/// Who is asking
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
pub(super) async fn me(State(app): State<App>, session: Session) -> Json<Me> {
    Json(Me { user: session.user, can_register: !app.config.is_registration_closed })
}

/// Become a guest
///
/// A guest is renamed instead, and a registered player stays as they are.
#[utoipa::path(post, path = "/guests", request_body = GuestName, responses((status = OK, body = User)))]
pub(super) async fn become_guest(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(GuestName { name }): Payload<GuestName>,
) -> Answer<(Option<SetCookie>, Json<User>)> {
    let name = Name::of_guest(&name);
    if let Some(user) = session.user.as_ref().filter(|u| !u.is_guest || u.name == name.as_str()) {
        return Ok((None, Json(user.clone())));
    }
    app.limits.guests.admit(&address)?;
    if let Some(id) = session.id() {
        return Ok((None, Json(app.store.rename_guest(id, &name).await?)));
    }
    let proof = app.store.add_guest(&name).await?;
    Ok((Some(session.start(&proof).await?), Json(proof.user)))
}

/// Register, and log in
///
/// A guest keeps their history.
#[utoipa::path(post, path = "/users", request_body = Credentials, responses((status = OK, body = Recovery)))]
pub(super) async fn register(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(Credentials { name, password }): Payload<Credentials>,
) -> Answer<(SetCookie, Json<Recovery>)> {
    if app.config.is_registration_closed {
        return Err(Refusal::new(
            ProblemCode::RegistrationClosed,
            "this site takes no new accounts",
        ));
    }
    let name = Name::new(&name)?;
    app.limits.registrations.admit(&address)?;
    let guest = session.user.as_ref().filter(|user| user.is_guest).map(|user| user.id);
    let (proof, recovery_code) = app.store.register(guest, &name, &password).await?;
    Ok((session.start(&proof).await?, Json(Recovery { user: proof.user, recovery_code })))
}

/// Log in
#[utoipa::path(post, path = "/session", request_body = Credentials, responses((status = OK, body = User)))]
pub(super) async fn log_in(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(Credentials { name, password }): Payload<Credentials>,
) -> Answer<(SetCookie, Json<User>)> {
    admit_attempt(&app, address, &session, &name).await?;
    let proof = app.store.check_password(&name, &password).await?;
    Ok((session.start(&proof).await?, Json(proof.user)))
}

/// Log out
#[utoipa::path(delete, path = "/session", responses((status = NO_CONTENT)))]
pub(super) async fn log_out(session: Session) -> Answer<(StatusCode, SetCookie)> {
    Ok((StatusCode::NO_CONTENT, session.end().await?))
}

/// Change the password, and log out everywhere else
#[utoipa::path(
    post, path = "/me/password", request_body = PasswordChange, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn change_password(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(change): Payload<PasswordChange>,
) -> Answer<(StatusCode, SetCookie)> {
    let proof = confirm(&app, address, &session, &change.password).await?;
    let proof = app.store.change_password(proof, &change.new_password).await?;
    Ok((StatusCode::NO_CONTENT, session.start(&proof).await?))
}

/// Replace the recovery code
#[utoipa::path(
    post, path = "/me/recovery-code", request_body = Confirmation, security(("session" = [])),
    responses((status = OK, body = Recovery))
)]
pub(super) async fn replace_recovery_code(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(Confirmation { password }): Payload<Confirmation>,
) -> Answer<Json<Recovery>> {
    let proof = confirm(&app, address, &session, &password).await?;
    let recovery_code = app.store.replace_recovery_code(&proof).await?;
    Ok(Json(Recovery { user: proof.user, recovery_code }))
}

/// Set a new password with the recovery code, and log in
#[utoipa::path(post, path = "/recovery", request_body = PasswordReset, responses((status = OK, body = Recovery)))]
pub(super) async fn recover(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(reset): Payload<PasswordReset>,
) -> Answer<(SetCookie, Json<Recovery>)> {
    admit_attempt(&app, address, &session, &reset.name).await?;
    let (proof, recovery_code) =
        app.store.recover(&reset.name, &reset.recovery_code, &reset.new_password).await?;
    Ok((session.start(&proof).await?, Json(Recovery { user: proof.user, recovery_code })))
}

/// Delete the account
///
/// Listed records, and rounds that are another player's too, stay without the name.
#[utoipa::path(
    delete, path = "/me", request_body = Confirmation, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
pub(super) async fn delete_me(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(Confirmation { password }): Payload<Confirmation>,
) -> Answer<(StatusCode, SetCookie)> {
    let proof = match session.anyone()? {
        user if user.is_guest => Proof::of_guest(user.clone()),
        _ => confirm(&app, address, &session, &password).await?,
    };
    app.store.delete_user(&proof).await?;
    Ok((StatusCode::NO_CONTENT, session.forget()))
}
