//! The session cookie, a bot's token, and the extractors that find out who sent a request.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use asobiba_api::{ProblemCode, User};
use asobiba_store::{
    BOT_TOKEN_PREFIX, Error, SESSION_DAYS, SessionOwner, Store, VerifiedUser, is_same_code,
    random_seed, session_key,
};
use axum::{
    extract::{FromRef, FromRequestParts, OptionalFromRequestParts},
    http::{HeaderName, header, request::Parts},
    response::AppendHeaders,
};
use cookie::{Cookie, SameSite, time::Duration};
use serde::{Deserialize, Serialize};

use crate::{
    http::{ApiError, ApiResult, ClientInfo, PublicUrl},
    settings::Settings,
    sync::lock,
};

pub(crate) const SESSION_COOKIE: &str = "asobiba_session";
/// This cookie shows that the browser has logged in to an account before, so that other people's
/// wrong guesses do not count against it. It survives a log-out, and logs no one in.
const DEVICE_COOKIE: &str = "asobiba_device";
/// This cookie keeps a guest's session while someone is logged in, until they take it over.
const GUEST_COOKIE: &str = "asobiba_guest";
/// This cookie holds the key of an invite-only site.
const INVITATION_COOKIE: &str = "asobiba_invitation";
/// A request with this header counts as logged out, unless the session is that user's. So a tab never
/// sends one player's things to the account of another, who has just logged in from a second tab.
const USER_HEADER: &str = "asobiba-user";

pub(crate) type SetCookie = AppendHeaders<Vec<(HeaderName, String)>>;

/// What the session extractors need. A feature's state provides it through `FromRef`.
#[derive(Clone)]
pub(crate) struct Sessions {
    store: Store,
    pub(crate) settings: Settings,
    /// The users who have made a request since [`Sessions::take_seen`].
    seen: Arc<Mutex<HashSet<i64>>>,
    cookie_path: Arc<str>,
    is_always_secure: bool,
}

impl Sessions {
    pub(crate) fn new(store: Store, settings: Settings, public_url: Option<&PublicUrl>) -> Self {
        Self {
            store,
            settings,
            seen: Arc::default(),
            cookie_path: format!("{}/", public_url.map_or("", PublicUrl::prefix)).into(),
            is_always_secure: public_url.is_some_and(PublicUrl::is_secure),
        }
    }

    pub(crate) fn take_seen(&self) -> HashSet<i64> {
        std::mem::take(&mut lock(&self.seen))
    }

    /// Returns whether the request has the invitation, or the site asks for none.
    pub(crate) fn has_invitation(&self, parts: &Parts) -> bool {
        self.settings.get().invitation.as_ref().is_none_or(|right| {
            cookie_value(parts, INVITATION_COOKIE).is_some_and(|key| is_same_code(&key, right))
        })
    }
}

/// A request's session. Its `user` is `None` if no one is logged in.
pub(crate) struct Session {
    sessions: Sessions,
    token: Option<String>,
    device: Option<String>,
    guest_token: Option<String>,
    is_behind_tls: bool,
    pub(crate) user: Option<User>,
    pub(crate) is_admin: bool,
    pub(super) is_name_fixed: bool,
    /// The session's owner, if they are banned. They do not count as logged in.
    pub(super) banned: Option<User>,
    pub(crate) needs_invitation: bool,
}

/// The session of a WebSocket. Extracting it succeeds while the database is down, so that a player
/// can return to a match. It may be sent to another node, so it holds the session's key and not its
/// token.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SocketSession {
    /// It is `None` if the session has ended, or if the database is down.
    pub(crate) user: Option<i64>,
    #[serde(default)]
    pub(crate) has_ended: bool,
    pub(crate) session_key: String,
}

fn cookie_value(parts: &Parts, name: &str) -> Option<String> {
    let lists = parts.headers.get_all(header::COOKIE).iter();
    let lists = lists.map(|list| String::from_utf8_lossy(list.as_bytes()));
    let found = lists.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name);
    found.map(|cookie| cookie.value().into())
}

/// Returns a bot's token, or else a browser's.
fn session_token(parts: &Parts) -> Option<String> {
    let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let bearer = value.and_then(|value| value.split_once(' ')).filter(|(scheme, token)| {
        // A proxy in front may have its own use for the header.
        scheme.eq_ignore_ascii_case("bearer") && token.trim().starts_with(BOT_TOKEN_PREFIX)
    });
    bearer.map(|(_, token)| token.trim().into()).or_else(|| cookie_value(parts, SESSION_COOKIE))
}

impl<S: Sync> FromRequestParts<S> for Session
where
    Sessions: FromRef<S>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let sessions = Sessions::from_ref(state);
        let is_behind_tls = sessions.is_always_secure || ClientInfo::of(parts).is_behind_tls;
        let token = session_token(parts);
        let device = cookie_value(parts, DEVICE_COOKIE);
        let device = device.filter(|token| token.parse::<asobiba_core::Seed>().is_ok());
        let owner = match &token {
            Some(token) => sessions.store.session_owner(&session_key(token)).await?,
            None => None,
        };
        let banned = owner.as_ref().filter(|owner| owner.is_banned).map(|owner| owner.user.clone());
        let expected = parts.headers.get(USER_HEADER);
        let owner = owner.filter(|owner| {
            !owner.is_banned && expected.is_none_or(|id| *id == owner.user.id.to_string())
        });
        lock(&sessions.seen).extend(owner.as_ref().map(|owner| owner.user.id));
        let is_bot = owner.as_ref().is_some_and(|owner| owner.user.is_bot);
        let is_admin = owner.as_ref().is_some_and(|owner| owner.is_admin);
        Ok(Self {
            needs_invitation: !is_admin && !is_bot && !sessions.has_invitation(parts),
            is_name_fixed: owner.as_ref().is_some_and(|owner| owner.is_name_fixed),
            user: owner.map(|owner| owner.user),
            guest_token: cookie_value(parts, GUEST_COOKIE),
            sessions,
            token,
            device,
            is_behind_tls,
            is_admin,
            banned,
        })
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for SocketSession
where
    Sessions: FromRef<S>,
{
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Option<Self>> {
        let Some(token) = session_token(parts) else { return Ok(None) };
        let sessions = Sessions::from_ref(state);
        let (user, has_ended) = match sessions.store.session_user(&token).await {
            Ok(user) => (user.as_ref().map(|user| user.id), user.is_none()),
            Err(_) => (None, false),
        };
        lock(&sessions.seen).extend(user);
        Ok(Some(Self { user, has_ended, session_key: session_key(&token) }))
    }
}

impl Session {
    pub(crate) fn user_id(&self) -> Option<i64> {
        self.user.as_ref().map(|user| user.id)
    }

    /// Returns the guest or registered player who is logged in.
    pub(crate) fn require_user(&self) -> ApiResult<&User> {
        let error = || ApiError::new(ProblemCode::NotLoggedIn, "log in, or become a guest first");
        self.user.as_ref().ok_or_else(error)
    }

    pub(crate) fn require_registered(&self) -> ApiResult<&User> {
        let error = || ApiError::new(ProblemCode::NotLoggedIn, "this takes a registered account");
        self.user.as_ref().filter(|user| !user.is_guest).ok_or_else(error)
    }

    /// Returns the bot that asks, with what its socket needs to know of the session.
    pub(crate) fn require_bot(&self) -> ApiResult<(User, SocketSession)> {
        let (Some(user), Some(token), None) = (&self.user, &self.token, &self.banned) else {
            let advice = "the bot's token is missing, wrong or revoked";
            let error = ApiError::new(ProblemCode::NotLoggedIn, advice);
            return Err(if self.banned.is_some() { Error::Banned.into() } else { error });
        };
        if !user.is_bot {
            return Err(ApiError::new(ProblemCode::Forbidden, "this takes a bot's token"));
        }
        let session_key = session_key(token);
        Ok((user.clone(), SocketSession { user: Some(user.id), has_ended: false, session_key }))
    }

    /// Refuses a bot, and leaves any other check to the caller.
    pub(crate) fn refuse_bot(&self) -> ApiResult<&Self> {
        match &self.user {
            Some(User { is_bot: true, .. }) => {
                Err(ApiError::new(ProblemCode::Forbidden, "a bot cannot do that"))
            }
            _ => Ok(self),
        }
    }

    pub(crate) fn require_admin(&self) -> ApiResult<&User> {
        let user = self.require_user()?;
        if self.is_admin { Ok(user) } else { Err(Error::NotAdmin.into()) }
    }

    /// Fails if this client is a banned guest, or was one before it logged in. Such a client gets no
    /// new guest and no new account.
    pub(super) async fn refuse_banned_guest(&self) -> ApiResult<()> {
        let was_banned = self.earlier_owner().await?.is_some_and(|owner| owner.is_banned);
        if was_banned || self.is_banned_guest() { Err(Error::Banned.into()) } else { Ok(()) }
    }

    fn is_banned_guest(&self) -> bool {
        self.banned.as_ref().is_some_and(|user| user.is_guest)
    }

    pub(crate) fn keep_invitation(&self, key: &str) -> SetCookie {
        AppendHeaders(vec![self.cookie(INVITATION_COOKIE, key, SESSION_DAYS)])
    }

    /// Returns a token that only this browser has, if it is or has been logged in as that user.
    pub(crate) async fn device_token_for(&self, user: i64) -> ApiResult<Option<String>> {
        Ok(match &self.device {
            Some(device) if self.sessions.store.knows_device(device, user).await? => {
                Some(device.clone())
            }
            _ => self.token.clone().filter(|_| self.user_id() == Some(user)),
        })
    }

    /// Replaces this session with a new one.
    pub(crate) async fn start(&self, verified: &VerifiedUser) -> ApiResult<SetCookie> {
        self.refuse_bot()?;
        let device = self.remember_device(&verified.user).await?;
        let token = self.sessions.store.start_session(verified).await?;
        lock(&self.sessions.seen).insert(verified.user.id);
        let mut cookies = self.cookies(&token, SESSION_DAYS, device);
        let is_other_guest = |user: &User| user.is_guest && user.id != verified.user.id;
        match &self.token {
            Some(old) if self.user.iter().chain(&self.banned).any(is_other_guest) => {
                cookies.0.push(self.cookie(GUEST_COOKIE, old, SESSION_DAYS));
            }
            Some(old) => self.sessions.store.end_session(old).await?,
            None => {}
        }
        Ok(cookies)
    }

    /// Returns the guest who used this client before someone logged in.
    pub(crate) async fn earlier_guest(&self) -> ApiResult<Option<User>> {
        Ok(self.earlier_owner().await?.filter(|owner| !owner.is_banned).map(|owner| owner.user))
    }

    async fn earlier_owner(&self) -> ApiResult<Option<SessionOwner>> {
        let Some(token) = &self.guest_token else { return Ok(None) };
        let owner = self.sessions.store.session_owner(&session_key(token)).await?;
        Ok(owner.filter(|owner| owner.user.is_guest))
    }

    /// Makes the session of the [`Session::earlier_guest`] the current one again.
    pub(crate) fn resume_guest(&self) -> SetCookie {
        AppendHeaders(vec![
            self.cookie(SESSION_COOKIE, self.guest_token.as_deref().unwrap_or(""), SESSION_DAYS),
            self.cookie(GUEST_COOKIE, "", 0),
        ])
    }

    /// A banned guest keeps their session, since it is all that the ban holds on to.
    pub(crate) async fn end(&self) -> ApiResult<SetCookie> {
        if self.is_banned_guest() {
            return Ok(AppendHeaders(Vec::new()));
        }
        let device = match &self.user {
            Some(user) => self.remember_device(user).await?,
            None => None,
        };
        if let Some(token) = &self.token {
            self.sessions.store.end_session(token).await?;
        }
        Ok(self.cookies("", 0, device))
    }

    /// Removes the cookie of a session that was deleted with its user.
    pub(crate) fn clear_cookie(&self) -> SetCookie {
        self.cookies("", 0, None)
    }

    /// Remembers this browser, and returns its token. A guest needs none, having no password to
    /// guess.
    async fn remember_device(&self, user: &User) -> ApiResult<Option<String>> {
        if user.is_guest {
            return Ok(None);
        }
        let device = self.device.clone().unwrap_or_else(|| random_seed().to_string());
        self.sessions.store.remember_device(&device, user.id).await?;
        Ok(Some(device))
    }

    fn cookies(&self, token: &str, days: i64, device: Option<String>) -> SetCookie {
        let device = device.map(|device| self.cookie(DEVICE_COOKIE, &device, SESSION_DAYS));
        AppendHeaders(
            [self.cookie(SESSION_COOKIE, token, days)].into_iter().chain(device).collect(),
        )
    }

    fn cookie(&self, name: &str, value: &str, days: i64) -> (HeaderName, String) {
        let cookie = Cookie::build((name, value))
            .path(&*self.sessions.cookie_path)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_behind_tls)
            .max_age(Duration::days(days));
        (header::SET_COOKIE, cookie.to_string())
    }
}
