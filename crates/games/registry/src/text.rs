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

/// Whether it could steer a terminal, or turn the text around.
fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escape(text: &str, write: fn(u32) -> String) -> String {
    text.chars()
        .map(|letter| if steers(letter) { write(letter.into()) } else { letter.into() })
        .collect()
}

/// Safe on a terminal.
pub fn printable(text: &str) -> String {
    escape(text, |code| format!("\\u{{{code:x}}}"))
}

/// The same one-line JSON, safe on a terminal.
pub fn json_for_terminals(json: &str) -> String {
    escape(json, |code| format!("\\u{code:04x}"))
}
