//! The traits of turn-based games, and of their CPUs.

use std::error::Error;

use crate::{Digest, Rng, Seed, Versioned, game::Data};

/// The whole state of a turn-based game, including what is hidden from the players.
pub trait TurnGame: Clone + Send + 'static {
    /// Identifies the game in records.
    const NAME: &'static str;
    /// The newest version of the rules, counted from 1. Raise it whenever the same moves could lead
    /// to another result, and keep the old behaviour by [`Versioned`].
    const RULES_VERSION: u16;

    /// The options of a game.
    type Rules: Data + Default + Versioned;
    /// What a seat does in its turn.
    type Move: Data + Copy;
    /// All that a seat, or a spectator, may see.
    type View: Data;
    /// Why some rules are not valid.
    type RulesError: Error;
    /// Why a move is not legal.
    type Refusal: Error;

    /// Checks the rules, and returns how many seats they have.
    fn seats(rules: &Self::Rules) -> Result<usize, Self::RulesError>;
    /// Starts a game. It must succeed for all rules that [`TurnGame::seats`] accepts.
    fn deal(rules: Self::Rules, seed: Seed) -> Result<Self, Self::RulesError>;
    /// Returns the legal moves of the seat whose view this is.
    fn moves(view: &Self::View) -> Vec<Self::Move>;

    /// Returns the seat that is to move, or `None` once the game is over.
    fn turn(&self) -> Option<usize>;
    /// Makes a move. An illegal move changes nothing.
    fn play(&mut self, seat: usize, played: Self::Move) -> Result<(), Self::Refusal>;
    /// Shuffles the cards whose holders that seat cannot know, among those holders.
    fn redeal(&mut self, seat: usize, rng: &mut Rng);
    /// Returns what that seat sees. `None`, or a seat that does not exist, gives a spectator's
    /// view.
    fn view(&self, seat: Option<usize>) -> Self::View;
    /// Returns the seats from first to last, once the game is over.
    fn ranking(&self) -> Option<Vec<usize>>;
    /// Returns how long the deal or the last move takes to animate, at the normal speed.
    fn show_ms(&self) -> u32;
    /// Adds the state that a record's final hash covers. A change to this needs a new rules
    /// version.
    fn digest(&self, digest: &mut Digest);
}

/// One of a game's computer players.
pub trait TurnCpu: Copy + PartialEq + Send + 'static {
    /// The game that it plays.
    type Game: TurnGame;
    /// Every CPU, in the order in which they fill empty seats. There is one for each seat of a full
    /// table.
    const ALL: &'static [Self];
    /// The CPU that plays for someone who is away. It is weak, so that no one gains by leaving.
    const STAND_IN: Self;

    /// Returns the number that identifies it in records.
    fn number(self) -> u8;
    /// Returns the CPU of that number.
    fn numbered(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|cpu| cpu.number() == number)
    }
    /// Returns every CPU, with those of the `preferred` numbers first.
    fn lineup(preferred: &[u8]) -> Vec<Self> {
        let mut all = Self::ALL.to_vec();
        all.sort_by_key(|cpu| {
            preferred.iter().position(|&n| n == cpu.number()).unwrap_or(usize::MAX)
        });
        all
    }
    /// Returns how long it pauses before a move, at the normal speed.
    fn pause_ms(self) -> u32;
    /// Returns a legal move, if the view has one. A search ends early once `is_late` returns true.
    fn choose(
        self,
        view: &<Self::Game as TurnGame>::View,
        rng: &mut Rng,
        is_late: &dyn Fn() -> bool,
    ) -> <Self::Game as TurnGame>::Move;
}
