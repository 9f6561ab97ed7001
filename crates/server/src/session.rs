//! The session cookie, and who is asking.

use asobiba_api::{ProblemCode, User};
use asobiba_store::{SESSION_DAYS, session_key};
use axum::{
    extract::FromRequestParts,
    http::{HeaderName, header, request::Parts},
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

pub(crate) type SetCookie = [(HeaderName, String); 1];

pub(crate) struct Session {
    app: App,
    token: Option<String>,
    is_behind_tls: bool,
    pub(crate) user: Option<User>,
}

impl FromRequestParts<App> for Session {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Answer<Self> {
        let lists = parts
            .headers
            .get_all(header::COOKIE)
            .iter()
            .map(|list| String::from_utf8_lossy(list.as_bytes()));
        let ours =
            lists.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == COOKIE);
        let is_behind_tls = app.config.public_url.as_ref().is_some_and(PublicUrl::is_secure)
            || Client::of(parts).is_behind_tls;
        let token = ours.map(|cookie| cookie.value().to_owned());
        let user = match &token {
            Some(token) => app.store.session_user(token).await?,
            None => None,
        };
        Ok(Self { app: app.clone(), token, is_behind_tls, user })
    }
}

impl Session {
    pub(crate) fn caller(&self) -> Option<Caller> {
        Some(Caller { user: self.id()?, session_key: session_key(self.token.as_ref()?) })
    }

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

    /// Replaces this session with a new one of that user.
    pub(crate) async fn start(&self, user: i64) -> Answer<SetCookie> {
        self.end().await?;
        Ok(self.cookie(&self.app.store.start_session(user).await?, SESSION_DAYS))
    }

    pub(crate) async fn end(&self) -> Answer<SetCookie> {
        if let Some(token) = &self.token {
            self.app.store.end_session(token).await?;
        }
        Ok(self.cookie("", 0))
    }

    fn cookie(&self, token: &str, days: i64) -> SetCookie {
        let cookie = Cookie::build((COOKIE, token))
            .path(format!("{}/", self.app.prefix()))
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_behind_tls)
            .max_age(Duration::days(days));
        [(header::SET_COOKIE, cookie.to_string())]
    }
}
