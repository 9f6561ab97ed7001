//! Why an event turns a change down.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no such {0}")]
    NotFound(&'static str),
    #[error("the organiser has locked the event")]
    Locked,
    #[error("the organiser has removed you from this event")]
    Removed,
    #[error("this event takes at most {0} {1}")]
    Full(usize, &'static str),
    #[error("the event is too far along for that")]
    TooLate,
    #[error("an event needs at least two players")]
    TooFewPlayers,
    #[error("{0}")]
    WrongMoment(&'static str),
    #[error(
        "a match of round {0} depends on this result, and has begun: have that one played again first"
    )]
    LaterMatchBegun(u32),
    #[error("{0}")]
    Invalid(&'static str),
}
