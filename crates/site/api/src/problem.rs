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
        /// The organiser has locked the event.
        Locked,
        /// The organiser has removed the asker from the event.
        Removed,
        EventFull,
        /// The event is too far along to join, or a run came after its time.
        TooLate,
        TooFewPlayers,
        /// The event is not at a point where that can be done.
        WrongMoment,
        /// A match that depends on that result has begun.
        LaterMatchBegun,
        /// It would leave the site without an admin.
        LastAdmin,
        /// The challenged player or bot is not online.
        NotOnline,
        QuotaFull,
        TooManyBots,
        TooManyBlocks,
        TooLarge,
        TooOften,
        Busy,
        /// The database or another node is away for now.
        Unavailable,
        ServerError,
    }
}
