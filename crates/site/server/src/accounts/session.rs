//! The cookies, and who is asking.

use asobiba_api::{ProblemCode, User};
use asobiba_store::{Proof, SESSION_DAYS, random_seed, session_key};
use axum::{
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
    response::AppendHeaders,
};
use cookie::{Cookie, SameSite, time::Duration};

use crate::{
    PublicUrl,
    app::App,
    connections::Client,
    live::Caller,
    problem::{Answer, Refusal},
};

pub(crate) const COOKIE: &str = "asobiba_session";
/// It outlasts a log-out and logs no one in. It only shows that this browser has been let into an
/// account before, so that others' wrong guesses do not count against it.
const DEVICE_COOKIE: &str = "asobiba_device";

pub(crate) type SetCookie = AppendHeaders<Vec<(HeaderName, String)>>;

pub(crate) struct Session {
    app: App,
    token: Option<String>,
    device: Option<String>,
    is_behind_tls: bool,
    pub(crate) user: Option<User>,
}

/// Who opens a socket. It does not fail with the database, so that a player can return to a match.
pub(crate) struct SocketSession(pub(crate) Option<Caller>);

fn cookie_value(parts: &Parts, name: &str) -> Option<String> {
    let lists = parts.headers.get_all(header::COOKIE).iter();
    let lists = lists.map(|list| String::from_utf8_lossy(list.as_bytes()));
    let found = lists.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name);
    found.map(|cookie| cookie.value().into())
}

impl FromRequestParts<App> for Session {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Answer<Self> {
        let is_behind_tls = app.config.public_url.as_ref().is_some_and(PublicUrl::is_secure)
            || Client::of(parts).is_behind_tls;
        let token = cookie_value(parts, COOKIE);
        let device = cookie_value(parts, DEVICE_COOKIE);
        let device = device.filter(|token| token.parse::<asobiba_core::Seed>().is_ok());
        let user = match &token {
            Some(token) => app.store.session_user(token).await?,
            None => None,
        };
        Ok(Self { app: app.clone(), token, device, is_behind_tls, user })
    }
}

impl FromRequestParts<App> for SocketSession {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Answer<Self> {
        let Some(token) = cookie_value(parts, COOKIE) else { return Ok(Self(None)) };
        let (user, has_ended) = match app.store.session_user(&token).await {
            Ok(user) => (user.as_ref().map(|user| user.id), user.is_none()),
            Err(_) => (None, false),
        };
        Ok(Self(Some(Caller { user, has_ended, session_key: session_key(&token) })))
    }
}

impl Session {
    pub(crate) fn id(&self) -> Option<i64> {
        self.user.as_ref().map(|user| user.id)
    }

    /// A guest or a registered player.
    pub(crate) fn anyone(&self) -> Answer<&User> {
        let refusal = || Refusal::new(ProblemCode::NotLoggedIn, "log in, or become a guest first");
        self.user.as_ref().ok_or_else(refusal)
    }

    pub(crate) fn registered(&self) -> Answer<&User> {
        let refusal = || Refusal::new(ProblemCode::NotLoggedIn, "this takes a registered account");
        self.user.as_ref().filter(|user| !user.is_guest).ok_or_else(refusal)
    }

    /// A token that only this browser has, if it is or has been logged in as that user.
    pub(crate) async fn known_as(&self, user: i64) -> Answer<Option<String>> {
        Ok(match &self.device {
            Some(device) if self.app.store.knows_device(device, user).await? => {
                Some(device.clone())
            }
            _ => self.token.clone().filter(|_| self.id() == Some(user)),
        })
    }

    /// Replaces this session with a new one.
    pub(crate) async fn start(&self, proof: &Proof) -> Answer<SetCookie> {
        let device = self.remember_device(&proof.user).await?;
        let token = self.app.store.start_session(proof).await?;
        if let Some(old) = &self.token {
            self.app.store.end_session(old).await?;
        }
        Ok(self.cookies(&token, SESSION_DAYS, device))
    }

    pub(crate) async fn end(&self) -> Answer<SetCookie> {
        let device = match &self.user {
            Some(user) => self.remember_device(user).await?,
            None => None,
        };
        if let Some(token) = &self.token {
            self.app.store.end_session(token).await?;
        }
        Ok(self.cookies("", 0, device))
    }

    /// For a session that has gone with its user.
    pub(crate) fn forget(&self) -> SetCookie {
        self.cookies("", 0, None)
    }

    /// Returns its token. A guest has no password to guess.
    async fn remember_device(&self, user: &User) -> Answer<Option<String>> {
        if user.is_guest {
            return Ok(None);
        }
        let device = self.device.clone().unwrap_or_else(|| random_seed().to_string());
        self.app.store.remember_device(&device, user.id).await?;
        Ok(Some(device))
    }

    fn cookies(&self, token: &str, days: i64, device: Option<String>) -> SetCookie {
        let set = |name, value: &str, days| {
            let cookie = Cookie::build((name, value))
                .path(format!("{}/", self.app.prefix()))
                .http_only(true)
                .same_site(SameSite::Lax)
                .secure(self.is_behind_tls)
                .max_age(Duration::days(days));
            (header::SET_COOKIE, cookie.to_string())
        };
        let device = device.map(|device| set(DEVICE_COOKIE, &device, SESSION_DAYS));
        AppendHeaders([set(COOKIE, token, days)].into_iter().chain(device).collect())
    }
}
