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
        /// The site is invite-only, and the invitation is missing or wrong.
        NotInvited,
        OtherOrigin,
        NotFound,
        WrongMethod,
        NameTaken,
        /// It would leave the site without an admin.
        LastAdmin,
        QuotaFull,
        TooManyBlocks,
        TooLarge,
        TooOften,
        Busy,
        /// The database or another node is away for now.
        Unavailable,
        ServerError,
    }
}
