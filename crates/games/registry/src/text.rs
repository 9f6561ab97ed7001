//! Escapes text from a file before it is printed.

/// Returns whether a character could control a terminal, or change the direction of the text.
fn is_unsafe(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escape(text: &str, write: fn(u32) -> String) -> String {
    text.chars()
        .map(|letter| if is_unsafe(letter) { write(letter.into()) } else { letter.into() })
        .collect()
}

/// Escapes the characters that are not safe to print on a terminal.
pub fn printable(text: &str) -> String {
    escape(text, |code| format!("\\u{{{code:x}}}"))
}

/// Escapes the same characters in one line of JSON, which keeps its value.
pub fn json_for_terminals(json: &str) -> String {
    escape(json, |code| format!("\\u{code:04x}"))
}
