//! Recognises a link that was given to the wrong reader, so that the error can name the right one.

use std::fmt::{self, Display};

use asobiba_core::{Foreign, has_marker};
use serde::{Serialize, Serializer};

use crate::LINKS;

/// A kind of link that belongs to one game. It displays as advice for the command line.
pub struct LinkKind {
    /// Identifies the kind to the page, which has its own advice in each language.
    pub id: &'static str,
    /// A text that has one of these is of this kind. See [`has_marker`].
    pub(crate) markers: &'static [&'static str],
    pub(crate) advice: &'static (dyn Display + Sync),
}

impl Display for LinkKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.advice.fmt(f)
    }
}

/// What was opened in place of a record. It displays as advice, and serialises as an identifier.
#[derive(Clone, Copy)]
pub enum Recognised {
    /// Something that no game reads.
    Foreign(Foreign),
    /// One of a game's links.
    Link(&'static LinkKind),
}

impl Display for Recognised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign(foreign) => foreign.fmt(f),
            Self::Link(link) => link.fmt(f),
        }
    }
}

impl Serialize for Recognised {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Foreign(foreign) => foreign.serialize(out),
            Self::Link(link) => link.id.serialize(out),
        }
    }
}

/// Returns each kind of link in `bytes`, with its game's name.
fn links_in(bytes: &[u8]) -> impl Iterator<Item = (&'static str, &'static LinkKind)> {
    let kinds = LINKS.iter().flat_map(|&(game, kinds)| kinds.iter().map(move |kind| (game, kind)));
    kinds.filter(|(_, kind)| has_marker(bytes, kind.markers))
}

/// Says what a file is, if it is of a known kind that holds no record. Only the first
/// [`Foreign::HEAD_BYTES`] matter.
pub fn recognise(bytes: &[u8]) -> Option<Recognised> {
    // A game's link may end like a picture's address, so links come before the other kinds of text.
    Foreign::of_file(bytes)
        .map(Recognised::Foreign)
        .or_else(|| links_in(bytes).next().map(|(_, kind)| Recognised::Link(kind)))
        .or_else(|| Foreign::of(bytes).map(Recognised::Foreign))
}

/// Explains why `game` could not read `text`, if that holds another game's link and none of its own.
pub fn link_of_another_game(text: &str, game: &str) -> Option<&'static LinkKind> {
    let links = Vec::from_iter(links_in(text.as_bytes()));
    let has_own = links.iter().any(|&(owner, _)| owner == game);
    links.first().filter(|_| !has_own).map(|&(_, kind)| kind)
}
