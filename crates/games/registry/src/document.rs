//! A record of any game as a file holds it: who played and when, around the game's own part.

use asobiba_puyo::kifu::Kifu;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use ts_rs::TS;

use crate::{
    Error, Game, Replay, error::parse, find, game::json, json_for_terminals, kifu::Positions,
};

/// The longest round's kifu has about 3 MiB, and twice that in UTF-16.
pub const MAX_FILE_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Participant {
    /// Empty for someone anonymous.
    #[serde(default)]
    pub name: String,
    /// A CPU's level, or the number of its personality.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cpu: Option<u8>,
}

/// Names are kept apart from the body, so that one can change while the other never does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub players: Vec<Participant>,
    /// When the round ended, by RFC 3339.
    pub date: Option<String>,
    /// The text of a JSON object with the game's own keys. As a tree it would take up to 150 times
    /// the memory.
    pub body: String,
}

/// The keys that a file has in front of its body's.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record")]
struct Head {
    #[serde(default)]
    players: Vec<Participant>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<String>,
}

/// What says how to read the rest of a body.
#[derive(Deserialize)]
struct Kind {
    game: Option<String>,
    positions: Option<IgnoredAny>,
}

/// A document whose body is sound, and which has one player for each seat.
pub struct Opened {
    pub game: &'static dyn Game,
    pub players: Vec<Participant>,
    pub date: Option<String>,
    pub replay: Box<dyn Replay>,
}

impl Document {
    /// Reads a record's JSON or a kifu.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        if text.len() > MAX_FILE_BYTES {
            return Err(Error::TooLarge);
        }
        // A kifu's first name may begin with a brace too.
        let first_line = text.trim_start().lines().next().unwrap_or_default();
        let is_header = first_line.trim_end().ends_with(['0', '1']) && first_line.contains('\t');
        if first_line.starts_with('{') && !is_header {
            let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
            return Self::from_json(text);
        }
        let Kifu { names, winner, snapshots } = text.parse()?;
        let players = names.map(|name| Participant { name, cpu: None }).into();
        Ok(Self { players, date: None, body: json(&Positions::new(winner, snapshots)) })
    }

    fn from_json(text: &str) -> Result<Self, Error> {
        let Head { players, date } = parse(text)?;
        Ok(Self { players, date, body: text.into() })
    }

    pub fn open(self) -> Result<Opened, Error> {
        let Self { mut players, date, body } = self;
        let Kind { game, positions } = parse(&body)?;
        let game = find(
            &game.ok_or_else(|| Error::Form("this is no record: it names no `game`".into()))?,
        )?;
        let replay = match positions {
            Some(_) => game.open_positions(&body)?,
            None => game.open(&body)?,
        };
        players.resize(replay.summary().seats.len(), Participant::default());
        players.shrink_to_fit();
        Ok(Opened { game, players, date, replay })
    }

    /// The file, in one line. The body must be as a program wrote it: without `players` and `date`,
    /// and without white space.
    pub fn into_json(self) -> String {
        let Self { players, date, mut body } = self;
        let head = json_for_terminals(&json(&Head { players, date }));
        let unclosed = head.strip_suffix('}').expect("it is an object");
        body.replace_range(..1, &format!("{unclosed},"));
        body + "\n"
    }
}

impl Opened {
    pub fn parse(text: &str) -> Result<Self, Error> {
        Document::parse(text)?.open()
    }

    /// Takes no kifu.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Document::from_json(text)?.open()
    }

    pub fn to_json(&self) -> String {
        let (players, date) = (self.players.clone(), self.date.clone());
        Document { players, date, body: self.replay.body() }.into_json()
    }

    pub fn to_kifu(&self) -> Result<String, Error> {
        let [first, second] = &self.players[..] else { return Err(Error::NoKifu) };
        self.replay.kifu([first, second].map(|player| player.name.clone()))
    }
}
