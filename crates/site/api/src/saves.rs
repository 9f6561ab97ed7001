//! The settings, bests and progress that follow an account.

use crate::Json;

shapes! {
    /// One part of a save, such as one setting or one solved puzzle.
    pub struct SaveEntry {
        /// The save's name, a slash and the part's name, in at most 200 bytes.
        pub key: String,
        /// At most 256 KiB. `null` means that the part was removed.
        #[ts(type = "unknown")]
        #[schema(value_type = Value)]
        pub value: Json,
        /// An entry replaces only one of lower priority. It is the time of the change where the newest
        /// should win, and a measure of the value where the best should. From 0 to 2^53.
        pub priority: i64,
    }

    pub struct SavePage {
        /// In the order in which they were stored.
        pub entries: Vec<SaveEntry>,
        /// Give this as `after` for the entries that follow, now or later.
        pub cursor: i64,
        pub has_more: bool,
    }

    pub struct SaveChanges {
        /// At most 200.
        pub entries: Vec<SaveEntry>,
    }

    pub struct SaveReceipt {
        /// The keys of the entries that were too large, or for which the account has no room.
        pub refused: Vec<String>,
    }
}
