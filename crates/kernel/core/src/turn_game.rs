//! The traits of turn-based games, and of their CPUs.

use std::error::Error;

use crate::{Digest, Rng, Seed, game::Data};

/// A whole game for several seats, with all that is hidden in it.
pub trait TurnGame: Clone + Send + 'static {
    /// Names the game in records.
    const NAME: &'static str;
    /// Raised whenever the same moves could lead to another result.
    const RULES_VERSION: u16;

    type Rules: Data + Default;
    type Move: Data + Copy;
    /// All that a seat, or a spectator, may see.
    type View: Data;
    type RulesError: Error;
    type Refusal: Error;

    /// How many play under these rules, if they are sound.
    fn seats(rules: &Self::Rules) -> Result<usize, Self::RulesError>;
    fn deal(rules: Self::Rules, seed: Seed) -> Result<Self, Self::RulesError>;
    /// What that seat could do in its turn.
    fn moves(view: &Self::View) -> Vec<Self::Move>;

    /// `None` once the game is over.
    fn turn(&self) -> Option<usize>;
    /// A refused move changes nothing.
    fn play(&mut self, seat: usize, played: Self::Move) -> Result<(), Self::Refusal>;
    /// Shuffles the cards that the seat cannot place among those who hold them.
    fn redeal(&mut self, seat: usize, rng: &mut Rng);
    /// A spectator's, without a seat at this table.
    fn view(&self, seat: Option<usize>) -> Self::View;
    /// The seats from first to last, once the game is over.
    fn ranking(&self) -> Option<Vec<usize>>;
    /// How long the deal or the last move takes to show, at the usual speed.
    fn show_ms(&self) -> u32;
    /// Adds what a record's final hash covers. This is part of the rules version.
    fn digest(&self, digest: &mut Digest);
}

/// One of a game's computer players.
pub trait TurnCpu: Copy + PartialEq + Send + 'static {
    type Game: TurnGame;
    /// In the order in which they fill empty seats. There is one for each seat of a full table.
    const ALL: &'static [Self];
    /// Plays for someone who is away. It is a weak one, so that no one gains by leaving.
    const STAND_IN: Self;

    /// Names it in records.
    fn number(self) -> u8;
    fn numbered(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|cpu| cpu.number() == number)
    }
    /// All of them, with those whose numbers are wished for first.
    fn lineup(wished: &[u8]) -> Vec<Self> {
        let mut all = Self::ALL.to_vec();
        all.sort_by_key(|cpu| wished.iter().position(|&n| n == cpu.number()).unwrap_or(usize::MAX));
        all
    }
    /// How long it seems to think, at the usual speed.
    fn pause_ms(self) -> u32;
    /// A legal move, if the view has one. A search ends early once it `is_late`.
    fn choose(
        self,
        view: &<Self::Game as TurnGame>::View,
        rng: &mut Rng,
        is_late: &dyn Fn() -> bool,
    ) -> <Self::Game as TurnGame>::Move;
}
