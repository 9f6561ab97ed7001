//! The routes of accounts. Their doc comments are part of the OpenAPI description.

use std::sync::Arc;

use asobiba_api::{
    AVATARS, AvatarChoice, Confirmation, Credentials, GuestName, Me, PasswordChange, PasswordReset,
    ProblemCode, Recovery, Registration, SiteSettings, User,
};
use asobiba_store::{Error, Name, VerifiedUser};
use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Accounts, Session, bots, names, session::SetCookie};
use crate::http::{ApiError, ApiResult, ClientIp, JsonBody, is_at_loopback};

pub(crate) fn routes(accounts: Arc<Accounts>) -> OpenApiRouter {
    OpenApiRouter::new()
        .routes(routes!(me, delete_me))
        .routes(routes!(become_guest))
        .routes(routes!(names::generated_name))
        .routes(routes!(choose_avatar))
        .routes(routes!(take_over_guest))
        .routes(routes!(register))
        .routes(routes!(log_in, log_out))
        .routes(routes!(change_password))
        .routes(routes!(replace_recovery_code))
        .routes(routes!(recover))
        .routes(routes!(bots::own_bots, bots::add_bot))
        .routes(routes!(bots::delete_bot))
        .routes(routes!(bots::replace_token, bots::revoke_token))
        .with_state(accounts)
}

/// Who is asking
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
async fn me(
    State(accounts): State<Arc<Accounts>>,
    headers: HeaderMap,
    session: Session,
) -> ApiResult<Json<Me>> {
    let guest_rounds = match session.earlier_guest().await? {
        Some(guest) => Some(accounts.store.count_records(guest.id).await?),
        None => None,
    };
    let Session { user, is_admin, is_name_fixed, banned, needs_invitation, .. } = session;
    let settings = accounts.sessions.settings.get();
    // A bot's token must not tell its owner an invitation that was replaced to keep them out.
    let site = match needs_invitation || user.as_ref().is_some_and(|user| user.is_bot) {
        true => SiteSettings { name: settings.name.clone(), ..SiteSettings::default() },
        false => SiteSettings::clone(&settings),
    };
    let may_know_network = !needs_invitation && is_at_loopback(&headers);
    Ok(Json(Me {
        user,
        can_register: accounts.can_register,
        guest_rounds,
        is_admin,
        is_name_fixed,
        banned,
        needs_invitation,
        site,
        network_url: accounts.network_url.clone().filter(|_| may_know_network),
    }))
}

/// Become a guest
///
/// A guest is renamed instead, and a registered player stays as they are. A client that was a guest
/// before it logged in and out becomes that guest again. The answer has the name that counts: one that an
/// admin chose stays, and a site with generated names only replaces any other.
#[utoipa::path(post, path = "/guests", request_body = GuestName, responses((status = OK, body = User)))]
async fn become_guest(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(GuestName { name, language }): JsonBody<GuestName>,
) -> ApiResult<(Option<SetCookie>, Json<User>)> {
    if session.banned.is_some() {
        return Err(Error::Banned.into());
    }
    let current = session.user.as_ref().map_or("", |user| &user.name);
    let name = match accounts.sessions.settings.get().has_generated_names {
        true => names::first_generated([&name, current], language),
        false => Name::of_guest(&name),
    };
    let is_settled =
        |user: &&User| !user.is_guest || session.is_name_fixed || user.name == name.as_str();
    if let Some(user) = session.user.as_ref().filter(is_settled) {
        return Ok((None, Json(user.clone())));
    }
    accounts.guests.check(&ip)?;
    if let Some(id) = session.user_id() {
        return Ok((None, Json(accounts.store.rename_guest(id, &name).await?)));
    }
    if let Some(guest) = session.earlier_guest().await? {
        let guest = accounts.store.rename_guest(guest.id, &name).await?;
        return Ok((Some(session.resume_guest()), Json(guest)));
    }
    session.refuse_banned_guest().await?;
    let verified = accounts.store.add_guest(&name).await?;
    Ok((Some(session.start(&verified).await?), Json(verified.user)))
}

/// Choose the toy that stands for one in rooms, events and records
#[utoipa::path(
    put, path = "/me/avatar", request_body = AvatarChoice, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
async fn choose_avatar(
    State(accounts): State<Arc<Accounts>>,
    session: Session,
    JsonBody(AvatarChoice { avatar }): JsonBody<AvatarChoice>,
) -> ApiResult<StatusCode> {
    let user = session.refuse_bot()?.require_user()?;
    if avatar >= AVATARS {
        return Err(ApiError::bad_request(format!("an avatar is from 0 to {}", AVATARS - 1)));
    }
    if avatar != user.avatar {
        accounts.avatars.check(&user.id)?;
        accounts.store.set_avatar(user.id, avatar).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Take over the rounds that this client played as a guest
///
/// They are those that `guestRounds` counts in `/me`. Wins and losses come with them.
#[utoipa::path(post, path = "/me/guest", security(("session" = [])), responses((status = NO_CONTENT)))]
async fn take_over_guest(
    State(accounts): State<Arc<Accounts>>,
    session: Session,
) -> ApiResult<StatusCode> {
    let player = session.require_registered()?.id;
    if let Some(guest) = session.earlier_guest().await? {
        accounts.store.take_over_guest(player, guest.id).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Register, and log in
///
/// A guest keeps their history, unless they start afresh.
#[utoipa::path(post, path = "/users", request_body = Registration, responses((status = OK, body = Recovery)))]
async fn register(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(Registration { name, password, starts_afresh }): JsonBody<Registration>,
) -> ApiResult<(SetCookie, Json<Recovery>)> {
    if !accounts.can_register {
        return Err(ApiError::new(
            ProblemCode::RegistrationClosed,
            "this site takes no new accounts",
        ));
    }
    let name = accounts.check_name(&name)?;
    session.refuse_bot()?;
    session.refuse_banned_guest().await?;
    accounts.registrations.check(&ip)?;
    let guest =
        session.user.as_ref().filter(|user| user.is_guest && !starts_afresh).map(|user| user.id);
    let (verified, recovery_code) = accounts.store.register(guest, &name, &password).await?;
    Ok((session.start(&verified).await?, Json(Recovery { user: verified.user, recovery_code })))
}

/// Log in
#[utoipa::path(post, path = "/session", request_body = Credentials, responses((status = OK, body = User)))]
async fn log_in(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(Credentials { name, password }): JsonBody<Credentials>,
) -> ApiResult<(SetCookie, Json<User>)> {
    accounts.limit_attempt(ip, &session, &name).await?;
    let verified = accounts.store.check_password(&name, &password).await?;
    Ok((session.start(&verified).await?, Json(verified.user)))
}

/// Log out
#[utoipa::path(delete, path = "/session", responses((status = NO_CONTENT)))]
async fn log_out(session: Session) -> ApiResult<(StatusCode, SetCookie)> {
    Ok((StatusCode::NO_CONTENT, session.end().await?))
}

/// Change the password, and log out everywhere else
#[utoipa::path(
    post, path = "/me/password", request_body = PasswordChange, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
async fn change_password(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(change): JsonBody<PasswordChange>,
) -> ApiResult<(StatusCode, SetCookie)> {
    let verified = accounts.confirm_password(ip, &session, &change.password).await?;
    let verified = accounts.store.change_password(verified, &change.new_password).await?;
    Ok((StatusCode::NO_CONTENT, session.start(&verified).await?))
}

/// Replace the recovery code
#[utoipa::path(
    post, path = "/me/recovery-code", request_body = Confirmation, security(("session" = [])),
    responses((status = OK, body = Recovery))
)]
async fn replace_recovery_code(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(Confirmation { password }): JsonBody<Confirmation>,
) -> ApiResult<Json<Recovery>> {
    let verified = accounts.confirm_password(ip, &session, &password).await?;
    let recovery_code = accounts.store.replace_recovery_code(&verified).await?;
    Ok(Json(Recovery { user: verified.user, recovery_code }))
}

/// Set a new password with the recovery code, and log in
#[utoipa::path(post, path = "/recovery", request_body = PasswordReset, responses((status = OK, body = Recovery)))]
async fn recover(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(reset): JsonBody<PasswordReset>,
) -> ApiResult<(SetCookie, Json<Recovery>)> {
    accounts.limit_attempt(ip, &session, &reset.name).await?;
    let (verified, recovery_code) =
        accounts.store.recover(&reset.name, &reset.recovery_code, &reset.new_password).await?;
    Ok((session.start(&verified).await?, Json(Recovery { user: verified.user, recovery_code })))
}

/// Delete the account
///
/// Listed records, and rounds that are another player's too, stay without the name.
#[utoipa::path(
    delete, path = "/me", request_body = Confirmation, security(("session" = [])),
    responses((status = NO_CONTENT))
)]
async fn delete_me(
    State(accounts): State<Arc<Accounts>>,
    ip: ClientIp,
    session: Session,
    JsonBody(Confirmation { password }): JsonBody<Confirmation>,
) -> ApiResult<(StatusCode, SetCookie)> {
    let verified = match session.require_user()? {
        user if user.is_guest => VerifiedUser::of_guest(user.clone()),
        _ => accounts.confirm_password(ip, &session, &password).await?,
    };
    accounts.store.delete_user(&verified).await?;
    Ok((StatusCode::NO_CONTENT, session.clear_cookie()))
}
