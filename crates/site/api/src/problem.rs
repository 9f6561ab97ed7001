//! The API's errors.

shapes! {
    /// The body of every answer that is not a success.
    pub struct Problem {
        pub error: ProblemCode,
        /// The cause, in English.
        pub message: String,
    }

    #[derive(Copy, Eq)]
    pub enum ProblemCode {
        BadRequest,
        BadName,
        BadPassword,
        BadRecord,
        NotLoggedIn,
        /// The asker is logged in, but is not the admin or the organiser that this takes.
        Forbidden,
        WrongCredentials,
        Banned,
        RegistrationClosed,
        OtherOrigin,
        NotFound,
        WrongMethod,
        NameTaken,
        QuotaFull,
        TooLarge,
        TooOften,
        Busy,
        /// The database or another node is away for now.
        Unavailable,
        ServerError,
    }
}
