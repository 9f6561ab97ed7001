//! Matches, which are made of stored rounds. Times are milliseconds since 1970, in UTC.

shapes! {
    /// What decides a match.
    #[derive(Copy, Default, Eq)]
    pub enum Scoring {
        /// The first to `goal` wins.
        #[default]
        Wins,
        /// The most points after `goal` rounds.
        Points,
    }

    /// One seat's score in its match, after a round.
    #[derive(Copy, Eq)]
    pub struct MatchScore {
        /// Its seat in the room, by which it is known from round to round.
        pub seat: u8,
        pub wins: u32,
        pub points: u32,
    }
}
