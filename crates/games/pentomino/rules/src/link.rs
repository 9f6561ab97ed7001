//! Encodes a puzzle as one word that needs no escaping in a URL.
//!
//! The format is `BOARD.PIECES.FLIPS.FIXED.CHECKSUM`, with `o`, `_`, `-` and `~` in place of `.`,
//! `#`, `/` and `,`.

use asobiba_core::Digest;

use crate::{Error, Placement, Puzzle, Shape, notation::write_pieces};

const SUBSTITUTIONS: [[char; 2]; 4] = [['.', 'o'], ['#', '_'], ['/', '-'], [',', '~']];

fn substituted(text: &str, from: usize) -> String {
    text.chars()
        .map(|c| SUBSTITUTIONS.iter().find(|pair| pair[from] == c).map_or(c, |pair| pair[1 - from]))
        .collect()
}

fn checksum(body: &str) -> String {
    let mut digest = Digest::default();
    body.bytes().for_each(|byte| digest.add(byte));
    format!("{:04x}", digest.short() as u16)
}

fn read_placement(text: &str) -> Option<Placement> {
    let numbers: Vec<u16> =
        text.split('-').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [piece, transform, row, column] = numbers[..] else { return None };
    let transform = u8::try_from(transform).ok()?.try_into().ok()?;
    Some(Placement { piece: piece.into(), transform, at: [row.into(), column.into()] })
}

impl Puzzle {
    /// Encodes the whole puzzle as one word for a URL, with a checksum.
    pub fn link(&self) -> String {
        let placement = |&Placement { piece, transform, at: [row, column] }| {
            format!("{piece}-{}-{row}-{column}", transform.number())
        };
        let parts = [
            substituted(&self.board().line(), 0),
            substituted(&write_pieces(self.pieces()).to_uppercase(), 0),
            u8::from(self.flips()).to_string(),
            Vec::from_iter(self.fixed().iter().map(placement)).join("~"),
        ];
        let body = parts.join(".");
        format!("{body}.{}", checksum(&body))
    }

    /// Decodes a [`link`](Self::link). Words and punctuation after it are ignored.
    pub fn from_link(link: &str) -> Result<Self, Error> {
        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"._-~".contains(c);
        let link = link.trim_start().split(is_foreign).next().unwrap_or(link);
        let link = link.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        let (body, _) = link
            .rsplit_once('.')
            .filter(|&(body, given)| checksum(body) == given)
            .ok_or(Error::Link)?;
        let [board, pieces, flips, fixed] = body.split('.').collect::<Vec<_>>()[..] else {
            return Err(Error::Link);
        };
        let fixed: Option<Vec<_>> = fixed.split_terminator('~').map(read_placement).collect();
        let (board, pieces) = (Shape::from_line(&substituted(board, 1))?, substituted(pieces, 1));
        Self::new(board, Some(&pieces), flips == "1")?.with_fixed(&fixed.ok_or(Error::Link)?)
    }
}
