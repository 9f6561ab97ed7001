//! The 256 bits from which everything random in a round follows.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A round's seed. Its text form is 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub [u8; 32]);

/// The error for text that is not a seed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is 64 hexadecimal digits")]
pub struct SeedError;

/// Makes a numbered seed, for tests and for measurements that others can repeat.
impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Self(bytes)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(text: &str) -> Result<Self, SeedError> {
        let mut digits = text.chars().map(|digit| digit.to_digit(16));
        let mut next = || digits.next().flatten().ok_or(SeedError);
        let mut bytes = [0; 32];
        for byte in &mut bytes {
            *byte = (next()? * 16 + next()?) as u8;
        }
        if digits.next().is_some() { Err(SeedError) } else { Ok(Self(bytes)) }
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = SeedError;

    fn try_from(text: String) -> Result<Self, SeedError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_its_own_text_and_nothing_else() {
        let text = Seed::from(0xbeef).to_string();
        assert_eq!(text, format!("{:0>64}", "beef"));
        assert_eq!(text.parse(), Ok(Seed::from(0xbeef)));
        for bad in [&text[1..], &format!("{text}0"), &text.replace('f', "ｆ")] {
            assert_eq!(bad.parse::<Seed>(), Err(SeedError));
        }
    }
}
