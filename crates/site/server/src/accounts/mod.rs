//! Guests, registered players, their bots, their passwords and their sessions.

mod bots;
mod names;
mod routes;
mod session;

use std::sync::Arc;

use asobiba_api::ProblemCode;
use asobiba_store::{Error, Name, Store, VerifiedUser};
use axum::extract::FromRef;

pub(crate) use self::{
    routes::routes,
    session::{SESSION_COOKIE, Session, Sessions, SetCookie, SocketSession},
};
use crate::http::{ApiError, ApiResult, ClientIp, RateLimit};

pub(crate) struct Accounts {
    store: Store,
    sessions: Sessions,
    can_register: bool,
    /// The address at which other devices reach the site, if they can.
    network_url: Option<String>,
    /// Limits all checks of a password or a recovery code.
    attempts: RateLimit<ClientIp>,
    /// Limits such checks of one account. No one at another address can use it up.
    account_attempts: RateLimit<(ClientIp, i64)>,
    /// Replaces those two for a browser that has logged in to the account before, by its token.
    device_attempts: RateLimit<(String, i64)>,
    /// Limits all such browsers at one address together, since each log-in can create another.
    device_attempts_by_ip: RateLimit<(ClientIp, i64)>,
    registrations: RateLimit<ClientIp>,
    guests: RateLimit<ClientIp>,
    avatars: RateLimit<i64>,
}

impl Accounts {
    pub(crate) fn new(
        store: Store,
        sessions: Sessions,
        can_register: bool,
        network_url: Option<String>,
    ) -> Self {
        Self {
            store,
            sessions,
            can_register,
            network_url,
            attempts: RateLimit::new(200, 2000),
            account_attempts: RateLimit::new(10, 30_000),
            device_attempts: RateLimit::new(10, 30_000),
            device_attempts_by_ip: RateLimit::new(50, 10_000),
            registrations: RateLimit::new(150, 30_000),
            guests: RateLimit::new(200, 5000),
            avatars: RateLimit::new(50, 1000),
        }
    }

    pub(crate) fn prune_limits(&self) {
        self.attempts.prune();
        self.account_attempts.prune();
        self.device_attempts.prune();
        self.device_attempts_by_ip.prune();
        self.registrations.prune();
        self.guests.prune();
        self.avatars.prune();
    }

    /// Counts one attempt at the named account's password or recovery code. A browser that has logged
    /// in to the account before has a quota that no one else can use up.
    async fn limit_attempt(&self, ip: ClientIp, session: &Session, name: &str) -> ApiResult<()> {
        let user = match self.store.find_user(name).await {
            Ok(user) => user.id,
            // Unknown names count only toward the address, or a class's typos would share one quota.
            Err(Error::NotFound(_)) => return self.attempts.check(&ip),
            Err(error) => return Err(error.into()),
        };
        if let Some(token) = session.device_token_for(user).await? {
            self.device_attempts.check(&(token, user))?;
            return self.device_attempts_by_ip.check(&(ip, user));
        }
        self.attempts.check(&ip)?;
        self.account_attempts.check(&(ip, user))
    }

    /// Checks the name of a new account.
    fn check_name(&self, typed: &str) -> ApiResult<Name> {
        let name = Name::new(typed)?;
        if self.sessions.settings.get().has_generated_names && !name.is_generated() {
            return Err(ApiError::new(
                ProblemCode::BadName,
                "this site takes only names from /names",
            ));
        }
        Ok(name)
    }

    /// Checks the password of the player who is logged in.
    async fn confirm_password(
        &self,
        ip: ClientIp,
        session: &Session,
        password: &str,
    ) -> ApiResult<VerifiedUser> {
        let name = &session.require_registered()?.name;
        self.limit_attempt(ip, session, name).await?;
        Ok(self.store.check_password(name, password).await?)
    }
}

impl FromRef<Arc<Accounts>> for Sessions {
    fn from_ref(accounts: &Arc<Accounts>) -> Self {
        accounts.sessions.clone()
    }
}
