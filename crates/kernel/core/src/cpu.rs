//! The trait of computer players in frame-stepped games.

use serde::{Serialize, de::DeserializeOwned};

use crate::{FrameGame, KeyChange, Seed};

type View<C> = <<C as Cpu>::Game as FrameGame>::View;
type Key<C> = <<C as Cpu>::Game as FrameGame>::Key;

/// A computer player's hands and head.
///
/// The hands watch the views and press keys every frame. Thinking is a pure function from a
/// question to an answer, so it can run in a worker while the round goes on.
pub trait Cpu: Sized {
    type Game: FrameGame;
    type Question: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned;

    /// Levels run from 1 to this.
    const LEVELS: u8;

    /// `None` if there is no such level.
    fn new(level: u8, seed: Seed) -> Option<Self>;
    /// The options that it plays with.
    fn seat() -> <Self::Game as FrameGame>::PlayerOptions {
        Default::default()
    }
    /// Replaces its level's own speed, in a game where a player sets their own.
    fn set_pace(&mut self, _pieces_a_minute: u16) {}
    /// Adds this frame's keys, and asks a question when a new piece needs a plan.
    fn act(
        &mut self,
        own: &View<Self>,
        opponent: Option<&View<Self>>,
        keys: &mut Vec<KeyChange<Key<Self>>>,
    ) -> Option<Self::Question>;
    /// Takes an answer. One that comes too late for its piece is ignored.
    fn hear(&mut self, answer: Self::Answer);
    /// Thinks for the level's own budget, or less if `out_of_time` turns true.
    fn think(question: &Self::Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Self::Answer;
}
