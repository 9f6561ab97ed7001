//! Text that people saved or typed.

/// The WHATWG name of a file's encoding. Decoders take away a byte order mark themselves.
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    // Without a mark, UTF-16 shows in the zeros beside digits and line ends.
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&b| b == 0).count();
    let is_mostly_zero = |from| zeros(from) * 4 > bytes.len();
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        _ if is_mostly_zero(1) => "utf-16le",
        _ if is_mostly_zero(0) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "shift_jis",
    }
}

/// With all that could steer a terminal, or turn the text around, written as an escape.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}
