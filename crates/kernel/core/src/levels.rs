//! The numbered levels of a game's CPU.

/// The error for a number that is not a level.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("levels run from 1 to {top}")]
pub struct LevelError {
    /// The game's top level.
    pub top: u8,
}

/// Defines `Level`, a number from 1 to `$count`. The calling crate must depend on serde and ts-rs.
#[macro_export]
macro_rules! levels {
    ($count:expr) => {
        /// A CPU's strength, counted from 1.
        #[derive(
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            serde::Serialize,
            serde::Deserialize,
            ts_rs::TS,
        )]
        #[serde(try_from = "u8")]
        pub struct Level(u8);

        impl Level {
            /// The weakest level.
            pub const EASIEST: Self = Self(1);
            /// The strongest level.
            pub const TOP: Self = Self($count as u8);

            /// Returns the level's number.
            pub const fn number(self) -> u8 {
                self.0
            }

            /// Returns every level, the weakest first.
            pub fn all() -> impl Iterator<Item = Self> {
                (Self::EASIEST.0..=Self::TOP.0).map(Self)
            }
        }

        impl TryFrom<u8> for Level {
            type Error = $crate::LevelError;

            fn try_from(number: u8) -> Result<Self, Self::Error> {
                let level = Self::all().find(|level| level.0 == number);
                level.ok_or($crate::LevelError { top: Self::TOP.0 })
            }
        }

        impl std::str::FromStr for Level {
            type Err = $crate::LevelError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse::<u8>().unwrap_or(0).try_into()
            }
        }

        impl std::fmt::Display for Level {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}
