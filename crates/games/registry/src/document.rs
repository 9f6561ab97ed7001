//! A record of any game as a file holds it: the players and the date, and then the game's own keys.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use ts_rs::TS;

use crate::{Error, Figures, GAMES, Game, Replay, find, json, json_for_terminals};

/// The largest file that is read. The longest round takes about 3 MiB as a list of positions, and
/// twice that in UTF-16.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The player in one seat of a record.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Participant {
    /// The name is empty for an anonymous player.
    #[serde(default)]
    pub name: String,
    /// A CPU's level, or the number of its personality.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cpu: Option<u8>,
}

/// A record that has not been checked yet.
///
/// The names are kept apart from the body, because a name can change and a body never does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The player in each seat.
    pub players: Vec<Participant>,
    /// When the round ended, in RFC 3339 form.
    pub date: Option<String>,
    /// The text of a JSON object with the game's own keys. A parsed tree would take up to 150 times
    /// the memory.
    pub body: String,
}

/// The keys that a file has in front of its body's.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record")]
struct Header {
    #[serde(default)]
    players: Vec<Participant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

/// The keys that say how to read the rest of a body.
#[derive(Deserialize)]
struct Kind {
    game: Option<String>,
    positions: Option<IgnoredAny>,
}

/// A document whose body has been checked.
pub struct Opened {
    /// The game that was played.
    pub game: &'static Game,
    /// Exactly one player for each seat.
    pub players: Vec<Participant>,
    /// When the round ended, in RFC 3339 form.
    pub date: Option<String>,
    /// The round itself.
    pub replay: Box<dyn Replay>,
}

impl Document {
    /// Reads a record's JSON, or a text file that one of the games imports.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > MAX_FILE_BYTES {
            return Err(Error::TooLarge);
        }
        let first_line = text.trim_start().lines().next().unwrap_or_default();
        let importers = || GAMES.into_iter().filter_map(|game| game.importer.as_ref());
        // The importers are asked first, since a header may begin with a name that begins with `{`.
        // Other text that is not JSON goes to the first importer, which says what is wrong with it.
        let importer = importers()
            .find(|importer| (importer.is_header)(first_line))
            .or_else(|| importers().next().filter(|_| !first_line.starts_with('{')));
        match importer {
            Some(importer) => (importer.parse)(text),
            None => {
                Self::from_json(text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}'))
            }
        }
    }

    fn from_json(text: &str) -> Result<Self, Error> {
        let Header { players, date } = json::from_str(text)?;
        Ok(Self { players, date, body: text.into() })
    }

    /// Checks the body by replaying it.
    pub fn open(self) -> Result<Opened, Error> {
        let Self { mut players, date, body } = self;
        let Kind { game, positions } = json::from_str(&body)?;
        let name = game.ok_or_else(|| Error::invalid("this is no record: it names no `game`"))?;
        let game = find(&name)?;
        let open = match positions {
            Some(_) => game.importer.as_ref().ok_or(Error::NoPositions(game.info.name))?.open,
            None => game.open,
        };
        let replay = open(&body)?;
        players.resize(replay.summary().seats.len(), Participant::default());
        players.shrink_to_fit();
        Ok(Opened { game, players, date, replay })
    }

    /// Returns the file's text, which is one line. The body must be in its canonical form: without
    /// `players`, `date` or white space.
    pub fn into_json(self) -> String {
        let Self { players, date, mut body } = self;
        let header = json_for_terminals(&json::to_string(&Header { players, date }));
        let unclosed = header.strip_suffix('}').expect("the header is an object");
        body.replace_range(..1, &format!("{unclosed},"));
        body + "\n"
    }
}

impl Opened {
    /// Returns each seat's figures.
    pub fn figures(&self) -> Vec<Figures> {
        (0..self.players.len()).map(|seat| self.replay.figures(seat)).collect()
    }

    /// Returns one seat of a party round as a record of its own game. Any other round has none.
    pub fn excerpt(&self, seat: usize) -> Result<Option<Self>, Error> {
        let player = self.players.get(seat).ok_or(Error::NoSeat(seat))?;
        let document =
            |body| Document { players: vec![player.clone()], date: self.date.clone(), body };
        self.replay.excerpt(seat).map(|body| document(body).open()).transpose()
    }

    /// Reads and checks anything that [`Document::parse`] reads.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Document::parse(text)?.open()
    }

    /// Reads and checks a record's JSON, and no other kind of file.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::from_json(text)?.open()
    }

    /// Returns the text of the record's JSON file.
    pub fn to_json(&self) -> String {
        let (players, date) = (self.players.clone(), self.date.clone());
        Document { players, date, body: self.replay.body() }.into_json()
    }
}
