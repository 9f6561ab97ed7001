//! A page's comment, which is escaped as by JavaScript's `escape()` and packed four characters to
//! five digits.

use super::{
    Cause,
    digits::{BASE, Reader, Writer},
};

/// The base of the packing: one more than the number of printable ASCII characters.
const LETTERS: u32 = 96;
const MAX_LENGTH: usize = (BASE * BASE - 1) as usize;

pub(super) fn read(reader: &mut Reader) -> Result<String, Cause> {
    let length = reader.number(2)? as usize;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let packed = reader.number(5)?;
        escaped.extend((0..4).map(|place| b' ' + (packed / LETTERS.pow(place) % LETTERS) as u8));
    }
    Ok(unescape(&escaped[..length]))
}

/// Writes a comment. One that is too long is cut off after a whole character.
pub(super) fn write(writer: &mut Writer, text: &str) {
    let mut escaped = String::new();
    for letter in text.chars().map(escape) {
        if escaped.len() + letter.len() > MAX_LENGTH {
            break;
        }
        escaped += &letter;
    }
    writer.number(escaped.len() as u32, 2);
    for four in escaped.as_bytes().chunks(4) {
        let packed =
            four.iter().rev().fold(0, |packed, &byte| packed * LETTERS + u32::from(byte - b' '));
        writer.number(packed, 5);
    }
}

fn escape(letter: char) -> String {
    if letter.is_ascii_alphanumeric() || "@*_+-./".contains(letter) {
        return letter.into();
    }
    let unit =
        |&unit: &u16| if unit < 0x100 { format!("%{unit:02X}") } else { format!("%u{unit:04X}") };
    letter.encode_utf16(&mut [0; 2]).iter().map(unit).collect()
}

fn unescape(mut escaped: &[u8]) -> String {
    let code = |text: &[u8], prefix: &[u8], digits: usize| {
        let hex = text.strip_prefix(prefix)?.get(..digits)?;
        let add = |sum: u16, &byte: &u8| Some(sum << 4 | char::from(byte).to_digit(16)? as u16);
        Some((hex.iter().try_fold(0, add)?, prefix.len() + digits))
    };
    let mut units = Vec::new();
    while let Some(&byte) = escaped.first() {
        let escape = code(escaped, b"%u", 4).or_else(|| code(escaped, b"%", 2));
        let (unit, length) = escape.unwrap_or((byte.into(), 1));
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}
