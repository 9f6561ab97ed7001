//! The trait of real-time games.

use std::{fmt::Debug, ops::AddAssign};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Attack, CrowdRules, Digest, KeyChange, Rng, Schedule, Versioned};

/// Plain data that can be copied, compared and stored.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

/// What an event marks on a replay's scrubber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// A step of a chain or combo, counted from 1.
    Link(u32),
    /// This much garbage has landed.
    Garbage(u32),
}

/// A solo mode with fixed rules and a leaderboard.
pub struct Trial<G: FrameGame> {
    /// Identifies the trial in routes and the database.
    pub name: &'static str,
    /// The rules that every run uses.
    pub rules: G::Rules,
    /// The player options that a run must have.
    pub seat: G::PlayerOptions,
    /// Whether runs are ranked by their time, and not by points.
    pub is_race: bool,
}

/// One player's side of a real-time game.
///
/// A side knows nothing of the seed or of the other side. It is given pieces, keys and the
/// opponent's attacks, so the same code serves a local round and one end of a network.
pub trait FrameGame: Data {
    /// Identifies the game in records.
    const NAME: &'static str;
    /// The newest version of the rules, counted from 1. Raise it whenever the same inputs could
    /// lead to another result, and keep the old behaviour by [`Versioned`].
    const RULES_VERSION: u16;
    /// Every key.
    const KEYS: &'static [Self::Key];
    /// How many pieces a player sees beyond the current one.
    const PREVIEWS: usize;
    /// How it is played by more than two seats. Without this, a round has one seat or two.
    const CROWD: Option<CrowdRules<Self>> = None;

    /// The options that all seats share.
    type Rules: Data + Default + Versioned;
    /// The options of one seat.
    type PlayerOptions: Data + Default;
    /// A button that a player can hold.
    type Key: Data + Copy;
    /// What the deck deals.
    type Piece: Data + Copy;
    /// Where an attack's garbage goes.
    type Pattern: Data + Copy;
    /// Something that happened, for which the page may play a sound or an effect.
    type Event: Serialize + Send;
    /// All that a player may see of a side.
    type View: Debug + PartialEq + Serialize;
    /// Figures for a result screen, which add up over rounds.
    type Stats: Data + Default + AddAssign;

    /// Appends at least one piece to those `dealt` to a seat so far.
    fn deal(
        rules: &Self::Rules,
        seat: &Self::PlayerOptions,
        rng: &mut Rng,
        dealt: &mut Vec<Self::Piece>,
    );
    /// Draws the pattern of one attack.
    fn draw_pattern(rng: &mut Rng) -> Self::Pattern;
    /// Returns the same options with pieces that fall faster. The game chooses the size of a step.
    fn with_speed_up(seat: &Self::PlayerOptions, steps: u32) -> Self::PlayerOptions;
    /// Returns the options with those reset that would be an advantage online.
    fn for_online(seat: &Self::PlayerOptions) -> Self::PlayerOptions;
    /// Returns the game's trials, as a player with those options would play them.
    fn trials(seat: &Self::PlayerOptions) -> Vec<Trial<Self>>;
    /// Returns the trial of that name.
    fn trial(name: &str, seat: &Self::PlayerOptions) -> Option<Trial<Self>> {
        Self::trials(seat).into_iter().find(|trial| trial.name == name)
    }
    /// Returns what the event marks on a replay's scrubber, if anything.
    fn highlight(event: &Self::Event) -> Option<Highlight>;

    /// Creates a side before its first frame.
    fn new(rules: &Self::Rules, seat: &Self::PlayerOptions) -> Self;
    /// Draws whatever a solo round begins with. It is called once, before the first frame.
    fn init_solo(&mut self, _rng: &mut Rng) {}
    /// Adds a piece to the end of the queue.
    fn feed(&mut self, piece: Self::Piece);
    /// Queues an attack from the opponent.
    fn receive(&mut self, attack: Attack<Self::Pattern>);
    /// Runs one frame. Returns the attack that begins in it, if one does. A side that `waits` stops
    /// at the end of its turn, before garbage falls or a piece spawns.
    fn step(
        &mut self,
        keys: &[KeyChange<Self::Key>],
        waits: bool,
        events: &mut Vec<Self::Event>,
    ) -> Option<Schedule>;
    /// Runs the first `ms` of a frame, on a copy that is only drawn.
    ///
    /// The default suits a game whose keys act on whole frames. It runs the whole frame but begins
    /// no turn, since the new piece would be seen before keys could move it.
    fn step_partly(&mut self, keys: &[KeyChange<Self::Key>], _waits: bool, _ms: u8) {
        self.step(keys, true, &mut Vec::new());
    }

    /// Returns how many pieces have left the queue. At most [`FrameGame::PREVIEWS`] leave in one
    /// frame.
    fn spawned(&self) -> u32;
    /// Returns how many pieces this side sees beyond the current one, if seats differ in that.
    fn previews(&self) -> usize {
        Self::PREVIEWS
    }

    /// Returns how many turns have begun. A turn ends when a piece locks.
    fn turns(&self) -> u32 {
        self.spawned()
    }
    /// Returns how many pieces have locked.
    fn placed(&self) -> u32;
    /// Returns whether some keys that it was given will act only in a later frame.
    fn has_put_off_keys(&self) -> bool {
        false
    }
    /// Returns whether the last frame ended between two pieces.
    fn is_waiting(&self) -> bool;
    /// Returns whether the player has topped out.
    fn has_lost(&self) -> bool;
    /// Returns whether the player has reached the goal of a solo mode.
    fn has_finished(&self) -> bool;
    /// Returns the time in milliseconds, once the player has finished a race.
    fn race_time(&self) -> Option<u32> {
        None
    }
    /// Returns the score so far.
    fn score(&self) -> u32;
    /// Returns how much garbage is shown as waiting.
    fn tray(&self) -> u32;
    /// Returns the figures of this round so far.
    fn stats(&self) -> Self::Stats;
    /// Returns what a player sees of this side.
    fn view(&self) -> Self::View;
    /// Adds the state that a record's final hash covers. A change to this needs a new rules
    /// version.
    fn digest(&self, digest: &mut Digest);
}
