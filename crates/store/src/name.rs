//! Players' names, and when two are the same.

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

pub const MAX_NAME_LENGTH: usize = 16;
/// What the site shows for no name.
const RESERVED: [&str; 2] = ["anonymous", "名無しさん"];

/// A name without invisible characters, and with single spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// For an account.
    pub fn new(typed: &str) -> Result<Self> {
        let name = tidy(typed);
        if name.chars().count() > MAX_NAME_LENGTH || !name.chars().any(char::is_alphanumeric) {
            return Err(Error::BadName);
        }
        if RESERVED.contains(&key(&name).as_str()) { Err(Error::NameTaken) } else { Ok(Self(name)) }
    }

    /// A guest is never refused: their name is cut short, and may be empty.
    pub fn of_guest(typed: &str) -> Self {
        Self(tidy(&tidy(typed).chars().take(MAX_NAME_LENGTH).collect::<String>()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn tidy(typed: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let is_shown = |c: &char| c.is_whitespace() || !(c.is_control() || invisible.contains(*c));
    let shown: String = typed.chars().filter(is_shown).nfc().collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Equal for names that differ only in case, width or composition.
pub(crate) fn key(name: &str) -> String {
    let fold = |text: String| caseless::default_case_fold_str(&text).nfkc().collect::<String>();
    tidy(&fold(fold(tidy(name).nfd().collect())))
}
