//! The API's errors, and their responses.

use asobiba_api::{Problem, ProblemCode};
use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

pub(crate) type ApiResult<T> = Result<T, ApiError>;

/// A message is cut to this length, because it may quote megabytes of the request.
const MAX_MESSAGE_LENGTH: usize = 1000;

#[derive(Debug)]
pub(crate) struct ApiError(Problem);

impl ApiError {
    pub(crate) fn new(error: ProblemCode, message: impl ToString) -> Self {
        Self(Problem { error, message: format!("{:.MAX_MESSAGE_LENGTH$}", message.to_string()) })
    }

    pub(crate) fn code(&self) -> ProblemCode {
        self.0.error
    }

    pub(crate) fn not_found(what: &str) -> Self {
        Self::new(ProblemCode::NotFound, format!("there is no such {what}"))
    }

    pub(crate) fn bad_request(cause: impl ToString) -> Self {
        Self::new(ProblemCode::BadRequest, cause)
    }

    /// Logs the cause, and hides it from the client.
    fn internal(cause: &dyn std::error::Error) -> Self {
        tracing::error!(error = %cause, "a request failed");
        Self::new(ProblemCode::ServerError, "the server failed; its log has the cause")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        use ProblemCode::*;
        let status = match self.0.error {
            BadRequest | BadName | BadPassword | BadRecord => StatusCode::BAD_REQUEST,
            NotLoggedIn | WrongCredentials => StatusCode::UNAUTHORIZED,
            Forbidden | Locked | Removed | Banned | RegistrationClosed | NotInvited
            | OtherOrigin | QuotaFull | TooManyBlocks | TooManyBots => StatusCode::FORBIDDEN,
            NotFound => StatusCode::NOT_FOUND,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            NameTaken | LastAdmin | EventFull | TooLate | TooFewPlayers | WrongMoment
            | LaterMatchBegun | NotOnline => StatusCode::CONFLICT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            TooOften => StatusCode::TOO_MANY_REQUESTS,
            Busy | Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            ServerError => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, Json(self.0)).into_response()
    }
}

impl From<asobiba_store::Error> for ApiError {
    fn from(error: asobiba_store::Error) -> Self {
        use asobiba_store::Error;
        let code = match error {
            Error::BadName => ProblemCode::BadName,
            Error::NotAdmin => ProblemCode::Forbidden,
            Error::LastAdmin => ProblemCode::LastAdmin,
            Error::TooManyBlocks => ProblemCode::TooManyBlocks,
            Error::TooManyBots => ProblemCode::TooManyBots,
            Error::BadMatch(_) | Error::Invalid(_) => ProblemCode::BadRequest,
            Error::NameTaken => ProblemCode::NameTaken,
            Error::BadPassword => ProblemCode::BadPassword,
            Error::WrongCredentials => ProblemCode::WrongCredentials,
            Error::LoggedOut => ProblemCode::NotLoggedIn,
            Error::Busy => ProblemCode::Busy,
            Error::Banned => ProblemCode::Banned,
            Error::NotFound(_) => ProblemCode::NotFound,
            Error::QuotaFull(_) => ProblemCode::QuotaFull,
            Error::Database(error) => {
                tracing::error!(%error, "the database failed a request");
                let message = "the database cannot be used just now: try again shortly";
                return Self::new(ProblemCode::Unavailable, message);
            }
            _ => return Self::internal(&error),
        };
        Self::new(code, error)
    }
}

impl From<asobiba_games::Error> for ApiError {
    fn from(error: asobiba_games::Error) -> Self {
        match error {
            asobiba_games::Error::UnknownGame(_) => Self::new(ProblemCode::NotFound, error),
            _ => Self::new(ProblemCode::BadRecord, error),
        }
    }
}
