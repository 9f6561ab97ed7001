//! Writes a record in a format that is chosen by name.

use asobiba_core::Frame;

use crate::{Error, GAMES, Opened};

/// The format that every record has.
const JSON: &str = "json";

/// A notation in which some of a game's records can be written.
pub(crate) struct Format {
    pub(crate) name: &'static str,
    /// Whether it holds one seat's game, and so uses a [`Selection`].
    pub(crate) is_of_one_seat: bool,
    /// The error for a record that cannot be written in it.
    pub(crate) requirement: &'static str,
}

/// The part of a round to export. A format that holds the whole round ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Whose game to write, counted from 0.
    pub seat: usize,
    /// Writes only the position after this many frames, and not the whole game.
    pub frame: Option<Frame>,
}

fn game_formats() -> impl Iterator<Item = &'static Format> {
    GAMES.into_iter().flat_map(|game| game.formats)
}

/// Returns the name of every game's formats, and then `json`.
pub fn format_names() -> impl Iterator<Item = &'static str> {
    game_formats().map(|format| format.name).chain([JSON])
}

impl Opened {
    /// Returns the names of the formats in which this record can be written. The last is `json`.
    pub fn formats(&self) -> Vec<&'static str> {
        [self.replay.formats(), &[JSON]].concat()
    }

    /// Writes the record in the format of that name.
    pub fn export(&self, format: &str, selection: Selection) -> Result<String, Error> {
        if format == JSON {
            return Ok(self.to_json());
        }
        let known = game_formats().find(|known| known.name == format);
        let format =
            known.ok_or_else(|| Error::UnknownFormat(format.chars().take(40).collect()))?;
        if format.is_of_one_seat && selection.seat >= self.replay.summary().seats.len() {
            return Err(Error::NoSeat(selection.seat));
        }
        if format.is_of_one_seat
            && let Some(excerpt) = self.excerpt(selection.seat)?
        {
            return excerpt.export(format.name, Selection { seat: 0, ..selection });
        }
        let text = self.replay.export(format.name, &self.players, selection);
        text.ok_or(Error::NotExportable(format.requirement))
    }
}
