//! The trait of computer players in frame-stepped games.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Act, FrameGame, KeyChange, Seed, Side, Targeting};

type View<C> = <<C as Cpu>::Game as FrameGame>::View;
type Key<C> = <<C as Cpu>::Game as FrameGame>::Key;

/// How often a CPU errs while its opponent has made the same moves at the same times. Two CPUs of one
/// level get the same pieces, and would otherwise play alike for ever.
pub const MIRRORED_MISTAKE_PERCENT: u32 = 50;

/// A computer player of a real-time game.
///
/// It has two halves. [`Cpu::act`] watches the views and presses keys in every frame.
/// [`Cpu::think`] is a pure function from a question to an answer, so it can run in a worker while
/// the round goes on.
pub trait Cpu: Sized {
    /// The game that it plays.
    type Game: FrameGame;
    /// All that a search needs to know.
    type Question: Serialize + DeserializeOwned;
    /// The result of a search.
    type Answer: Serialize + DeserializeOwned;

    /// The top level. Levels count from 1.
    const LEVELS: u8;

    /// Returns `None` if there is no such level.
    fn new(level: u8, seed: Seed) -> Option<Self>;
    /// Returns the player options that CPUs use.
    fn seat() -> <Self::Game as FrameGame>::PlayerOptions {
        Default::default()
    }
    /// Returns the options of a CPU in a seat that was set up with those.
    fn seat_from(
        _chosen: &<Self::Game as FrameGame>::PlayerOptions,
    ) -> <Self::Game as FrameGame>::PlayerOptions {
        Self::seat()
    }

    /// Returns how it chooses a target in a crowd, where it may not attack every opponent.
    fn targeting(&self) -> Targeting {
        Targeting::Auto
    }

    /// Returns the input that changes its target, if that should change.
    fn retarget(&self, sides: &[Side<Self::Game>], seat: usize) -> Option<Act<Key<Self>>> {
        let targeting = if sides[seat].may_attack_all() {
            Targeting::Auto
        } else {
            self.targeting().unless_mobbing(sides, seat)
        };
        targeting.retarget(sides, seat)
    }

    /// Overrides the level's speed, in a game where a player sets their own pace.
    fn set_pace(&mut self, _pieces_a_minute: u16) {}
    /// Adds this frame's keys to `keys`. Returns a question when a new piece needs a plan.
    fn act(
        &mut self,
        own: &View<Self>,
        opponent: Option<&View<Self>>,
        keys: &mut Vec<KeyChange<Key<Self>>>,
    ) -> Option<Self::Question>;
    /// Takes the answer to a question. An answer that comes too late for its piece is ignored.
    fn hear(&mut self, answer: Self::Answer);
    /// Searches for as long as the level allows, or until `out_of_time` returns true.
    fn think(question: &Self::Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Self::Answer;
}

/// A CPU that can press the keys for moves which an outside program chooses. The program takes the
/// place of [`Cpu::think`].
pub trait Steering: Cpu {
    /// What the program is shown, which is no more than a player sees.
    type Shown: Serialize;
    /// What the program answers with.
    type Move: Serialize + DeserializeOwned;

    /// Returns what to show for a question, and its legal moves. The views are those that led to it.
    fn show(
        question: Self::Question,
        own: &View<Self>,
        opponent: Option<&View<Self>>,
    ) -> (Self::Shown, Vec<Self::Move>);

    /// Makes that move the plan for the piece in play. Returns `false` if the piece cannot get there.
    fn follow(&mut self, own: &View<Self>, played: Self::Move) -> bool;
}
