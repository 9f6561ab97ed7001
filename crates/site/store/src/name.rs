//! Players' names, and when two are the same.

use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

pub const MAX_NAME_LENGTH: usize = 16;
/// Only this much of a guest's name is read. A name in an upload may have millions of characters.
const MAX_CHARS_READ: usize = 1000;
/// The names that the site gives to anonymous players and to its CPUs, in both languages.
const RESERVED: &str = "Anonymous 名無しさん Guest ゲスト CPU \
    Suzu すず Temari てまり Koma こま Kokeshi こけし Kendama けんだま \
    Kite たこあげ Daruma だるま Maneki まねき Kitsune きつね Buriki ブリキ";
/// These draw nothing, though Unicode calls them neither spaces nor ignorable: the blank braille
/// pattern, the null notehead and the object replacement character.
const BLANKS: [char; 3] = ['\u{2800}', '\u{1d159}', '\u{fffc}'];

/// A name without invisible characters, and with single spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Checks an account's name.
    pub fn new(typed: &str) -> Result<Self> {
        let name = normalise(typed);
        if name.chars().count() > MAX_NAME_LENGTH || !name.chars().any(char::is_alphanumeric) {
            return Err(Error::BadName);
        }
        let own = skeletons(&name);
        let is_reserved = RESERVED.split(' ').flat_map(skeletons).any(|other| own.contains(&other));
        if is_reserved { Err(Error::NameTaken) } else { Ok(Self(name)) }
    }

    /// A guest is never refused: their name is cut short, and may be empty.
    pub fn of_guest(typed: &str) -> Self {
        let start: String = typed.chars().take(MAX_CHARS_READ).collect();
        Self(normalise(&normalise(&start).chars().take(MAX_NAME_LENGTH).collect::<String>()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Removes invisible characters, including those that change the text's direction.
pub(crate) fn visible(typed: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let is_shown = |c: &char| c.is_whitespace() || !(c.is_control() || invisible.contains(*c));
    typed.chars().filter(is_shown).collect()
}

/// Returns the text without invisible characters, and with single spaces.
pub fn normalise(typed: &str) -> String {
    let shown: String = visible(typed).nfc().collect();
    shown.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns a key that is equal for names that differ only in case, width or composition.
pub(crate) fn key(name: &str) -> String {
    let fold = |text: String| caseless::default_case_fold_str(&text).nfkc().collect::<String>();
    normalise(&fold(fold(normalise(name).nfd().collect())))
}

/// Two names look alike if they share one of these [confusable skeletons]. One is taken before case
/// is folded, since a Cyrillic В looks like B only as a capital. The other is taken after, since I
/// looks like l and is still the capital of i.
///
/// [confusable skeletons]: https://www.unicode.org/reports/tr39/#Confusable_Detection
pub(crate) fn skeletons(name: &str) -> [String; 2] {
    let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
    let name: String = name.replace(BLANKS, " ").nfkc().collect();
    [key(&skeleton(&name)), key(&name)].map(|folded| key(&skeleton(&folded)))
}
