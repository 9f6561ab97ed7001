//! Becoming someone, and looking after one's account.

use asobiba_api::{
    Confirmation, Credentials, GuestName, Me, PasswordChange, PasswordReset, ProblemCode, Recovery,
    User,
};
use asobiba_store::Name;
use axum::{Json, extract::State, http::StatusCode};

use crate::{
    app::App,
    extract::{Address, Payload},
    problem::{Answer, Refusal},
    session::{Session, SetCookie},
};

async fn admit_attempt(app: &App, address: Address, name: &str) -> Answer<()> {
    app.limits.attempts.admit(&address)?;
    // A class's misspelt names must not use up one allowance between them.
    match app.store.find_user(name).await {
        Ok(user) => app.limits.guesses.admit(&(address, user.id)),
        Err(_) => Ok(()),
    }
}

async fn check_password(app: &App, address: Address, name: &str, password: &str) -> Answer<User> {
    admit_attempt(app, address, name).await?;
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
    let user = app.store.add_guest(&name).await?;
    Ok((Some(session.start(user.id).await?), Json(user)))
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
    let recovery = app.store.register(guest, &name, &password).await?;
    Ok((session.start(recovery.user.id).await?, Json(recovery)))
}

/// Log in
#[utoipa::path(post, path = "/session", request_body = Credentials, responses((status = OK, body = User)))]
pub(super) async fn log_in(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(Credentials { name, password }): Payload<Credentials>,
) -> Answer<(SetCookie, Json<User>)> {
    let user = check_password(&app, address, &name, &password).await?;
    Ok((session.start(user.id).await?, Json(user)))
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
    let user = check_password(&app, address, &session.registered()?.name, &change.password).await?;
    app.store.change_password(user.id, &change.new_password).await?;
    Ok((StatusCode::NO_CONTENT, session.start(user.id).await?))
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
    let user = check_password(&app, address, &session.registered()?.name, &password).await?;
    Ok(Json(Recovery { recovery_code: app.store.replace_recovery_code(user.id).await?, user }))
}

/// Set a new password with the recovery code, and log in
#[utoipa::path(post, path = "/recovery", request_body = PasswordReset, responses((status = OK, body = Recovery)))]
pub(super) async fn recover(
    State(app): State<App>,
    address: Address,
    session: Session,
    Payload(reset): Payload<PasswordReset>,
) -> Answer<(SetCookie, Json<Recovery>)> {
    admit_attempt(&app, address, &reset.name).await?;
    let recovery =
        app.store.recover(&reset.name, &reset.recovery_code, &reset.new_password).await?;
    Ok((session.start(recovery.user.id).await?, Json(recovery)))
}

/// Delete the account
///
/// Listed records stay, without the name.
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
    let user = session.anyone()?;
    if !user.is_guest {
        check_password(&app, address, &user.name, &password).await?;
    }
    app.store.delete_user(user.id).await?;
    Ok((StatusCode::NO_CONTENT, session.end().await?))
}
