//! The trait of frame-stepped games.

use std::{fmt::Debug, ops::AddAssign};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Attack, Digest, KeyChange, Rng, Schedule};

/// Plain data that can be copied, compared and stored.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static> Data for T {}

/// What an event means for a replay's scrubber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A step of a chain or combo, counted from 1.
    Link(u32),
    /// This much garbage has landed.
    Garbage(u32),
}

/// A solo mode with fixed rules and a leaderboard.
pub struct Trial<G: FrameGame> {
    pub name: &'static str,
    pub rules: G::Rules,
    pub seat: G::PlayerOptions,
    /// It is ranked by the time to its goal, and not by points.
    pub is_race: bool,
}

/// One player's side of a real-time game.
///
/// A side knows nothing of the seed or of the other side. It is fed pieces, keys and the opponent's
/// attacks, so the same code serves a local round and one end of a network.
pub trait FrameGame: Data {
    /// Names the game in records.
    const NAME: &'static str;
    /// Raised whenever the same inputs could lead to another result.
    const RULES_VERSION: u16;
    const KEYS: &'static [Self::Key];
    /// How many pieces a player sees beyond the one in hand.
    const PREVIEWS: usize;

    /// Options that all seats share.
    type Rules: Data + Default;
    /// Options of one seat.
    type PlayerOptions: Data + Default;
    type Key: Data + Copy;
    type Piece: Data + Copy;
    /// Where an attack's garbage goes.
    type Pattern: Data + Copy;
    /// A moment worth a sound or an effect.
    type Event: Serialize + Send;
    /// All that a player may see of a side.
    type View: Debug + PartialEq + Serialize;
    /// Figures for a result screen, which add up over rounds.
    type Stats: Data + Default + AddAssign;

    /// Appends at least one piece to those `dealt` so far.
    fn deal(rules: &Self::Rules, rng: &mut Rng, dealt: &mut Vec<Self::Piece>);
    fn draw_pattern(rng: &mut Rng) -> Self::Pattern;
    /// The same seat with pieces that fall faster, by `steps` of the game's own choosing.
    fn with_speed_up(seat: &Self::PlayerOptions, steps: u32) -> Self::PlayerOptions;
    /// What is left of a seat's options online, where none may give an advantage.
    fn for_online(seat: &Self::PlayerOptions) -> Self::PlayerOptions;
    /// As that seat would play them.
    fn trials(seat: &Self::PlayerOptions) -> Vec<Trial<Self>>;
    fn trial(name: &str, seat: &Self::PlayerOptions) -> Option<Trial<Self>> {
        Self::trials(seat).into_iter().find(|trial| trial.name == name)
    }
    fn highlight(event: &Self::Event) -> Option<Highlight>;

    fn new(rules: &Self::Rules, seat: &Self::PlayerOptions) -> Self;
    /// Before a solo round, lets it draw what it begins with.
    fn init_solo(&mut self, _rng: &mut Rng) {}
    fn feed(&mut self, piece: Self::Piece);
    fn receive(&mut self, attack: Attack<Self::Pattern>);
    /// Runs one frame, and announces the attack that begins in it, if one does. A side that `waits`
    /// stops at the end of its turn, before garbage falls or a piece spawns.
    fn step(
        &mut self,
        keys: &[KeyChange<Self::Key>],
        waits: bool,
        events: &mut Vec<Self::Event>,
    ) -> Option<Schedule>;
    /// Runs a copy through the first `ms` of a frame, to be drawn. A game whose keys act on whole
    /// frames runs all of it, but begins no turn: the piece would be seen before keys could move it.
    fn step_partly(&mut self, keys: &[KeyChange<Self::Key>], _waits: bool, _ms: u8) {
        self.step(keys, true, &mut Vec::new());
    }

    /// Pieces taken from the feed. One frame takes no more than the previews.
    fn spawned(&self) -> u32;
    /// Turns begun. Each ends as a piece locks.
    fn turns(&self) -> u32 {
        self.spawned()
    }
    /// Pieces that have locked.
    fn placed(&self) -> u32;
    /// Some of the keys that it was given will act only in a later frame.
    fn has_put_off_keys(&self) -> bool {
        false
    }
    /// The last frame ended between two pieces.
    fn is_waiting(&self) -> bool;
    fn has_lost(&self) -> bool;
    /// It has reached the goal of a solo mode.
    fn has_finished(&self) -> bool;
    /// The milliseconds that it took, if that goal is a race's.
    fn race_time(&self) -> Option<u32> {
        None
    }
    fn score(&self) -> u32;
    /// The garbage shown as waiting.
    fn tray(&self) -> u32;
    fn stats(&self) -> Self::Stats;
    fn view(&self) -> Self::View;
    /// Adds what a record's final hash covers. This is part of the rules version.
    fn digest(&self, digest: &mut Digest);
}
