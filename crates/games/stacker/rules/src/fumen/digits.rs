//! Numbers as little-endian digits of base 64.

use std::str::Chars;

use super::Cause;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(super) const BASE: u32 = ALPHABET.len() as u32;

pub(super) fn is_digit(letter: char) -> bool {
    u8::try_from(letter).is_ok_and(|byte| ALPHABET.contains(&byte))
}

fn is_padding(letter: char) -> bool {
    matches!(letter, '?' | '\u{200b}' | '\u{ad}' | '\u{feff}') || letter.is_whitespace()
}

pub(super) struct Reader<'a> {
    letters: Chars<'a>,
    /// The number of characters read, including padding.
    pub(super) read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(data: &'a str) -> Self {
        Self { letters: data.chars(), read: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.letters.clone().all(is_padding)
    }

    /// Returns whether a space or punctuation comes next, followed by something short enough to be
    /// a word.
    pub(super) fn is_before_word(&self) -> bool {
        const MAX_WORD_LENGTH: usize = 30;
        let is_data = |letter: &char| *letter == '?' || is_digit(*letter);
        let mut rest = self.letters.clone().skip_while(|&letter| letter == '?').peekable();
        rest.peek().is_some_and(|letter| !is_data(letter))
            && rest.skip_while(|l| !is_data(l)).take_while(is_data).nth(MAX_WORD_LENGTH).is_none()
    }

    pub(super) fn number(&mut self, digits: u32) -> Result<u32, Cause> {
        (0..digits).map(|place| Ok(self.digit()? * BASE.pow(place))).sum()
    }

    fn digit(&mut self) -> Result<u32, Cause> {
        loop {
            self.read += 1;
            let letter = self.letters.next().ok_or(Cause::CutOff)?;
            if !is_padding(letter) {
                let digit = ALPHABET.iter().position(|&known| char::from(known) == letter);
                return digit.map(|digit| digit as u32).ok_or(Cause::Character);
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Writer {
    pub(super) digits: Vec<u32>,
}

impl Writer {
    pub(super) fn number(&mut self, number: u32, digits: u32) {
        self.digits.extend((0..digits).map(|place| number / BASE.pow(place) % BASE));
    }

    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.digits.iter().map(|&digit| ALPHABET[digit as usize].into())
    }
}
