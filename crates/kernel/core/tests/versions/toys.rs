//! The smallest real-time game and the smallest turn-based game, each with two versions.

use std::{convert::Infallible, fmt};

use asobiba_core::{
    Attack, Digest, FrameGame, Highlight, KeyChange, Rng, Schedule, Seed, Trial, TurnGame,
    Versioned,
};
use serde::{Deserialize, Serialize};

const NEWEST: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Rules {
    version: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self { version: NEWEST }
    }
}

impl Versioned for Rules {
    fn version(&self) -> u16 {
        self.version
    }

    fn with_version(self, version: u16) -> Self {
        Self { version }
    }
}

impl Rules {
    /// This is the rule that changed.
    fn point_value(self) -> u32 {
        if self.version == 1 { 1 } else { 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Key {
    Tap,
}

/// Each press scores a point, and a side tops out at 20.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tapper {
    rules: Rules,
    score: u32,
}

impl FrameGame for Tapper {
    const NAME: &'static str = "tapper";
    const RULES_VERSION: u16 = NEWEST;
    const KEYS: &'static [Key] = &[Key::Tap];
    const PREVIEWS: usize = 0;

    type Rules = Rules;
    type PlayerOptions = ();
    type Key = Key;
    type Piece = ();
    type Pattern = ();
    type Event = ();
    type View = u32;
    type Stats = u32;

    fn deal(_: &Rules, _: &(), _: &mut Rng, dealt: &mut Vec<()>) {
        dealt.push(());
    }
    fn draw_pattern(_: &mut Rng) {}
    fn with_speed_up(_: &(), _: u32) {}
    fn for_online(_: &()) {}
    fn trials(_: &()) -> Vec<Trial<Self>> {
        Vec::new()
    }
    fn highlight(_: &()) -> Option<Highlight> {
        None
    }
    fn new(&rules: &Rules, _: &()) -> Self {
        Self { rules, score: 0 }
    }
    fn feed(&mut self, _: ()) {}
    fn receive(&mut self, _: Attack<()>) {}
    fn step(&mut self, keys: &[KeyChange<Key>], _: bool, _: &mut Vec<()>) -> Option<Schedule> {
        let presses = keys.iter().filter(|change| change.down).count() as u32;
        self.score += presses * self.rules.point_value();
        None
    }
    fn spawned(&self) -> u32 {
        0
    }
    fn placed(&self) -> u32 {
        0
    }
    fn is_waiting(&self) -> bool {
        false
    }
    fn has_lost(&self) -> bool {
        self.score >= 20
    }
    fn has_finished(&self) -> bool {
        false
    }
    fn score(&self) -> u32 {
        self.score
    }
    fn tray(&self) -> u32 {
        0
    }
    fn stats(&self) -> u32 {
        self.score
    }
    fn view(&self) -> u32 {
        self.score
    }
    fn digest(&self, digest: &mut Digest) {
        digest.add(self.score);
    }
}

/// Two seats take turns to add one or two points to a total. Whoever reaches 20 wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tally {
    rules: Rules,
    total: u32,
    next_seat: usize,
}

impl TurnGame for Tally {
    const NAME: &'static str = "tally";
    const RULES_VERSION: u16 = NEWEST;

    type Rules = Rules;
    type Move = u32;
    type View = u32;
    type RulesError = Infallible;
    type Refusal = fmt::Error;

    fn seats(_: &Rules) -> Result<usize, Infallible> {
        Ok(2)
    }
    fn deal(rules: Rules, _: Seed) -> Result<Self, Infallible> {
        Ok(Self { rules, total: 0, next_seat: 0 })
    }
    fn moves(_: &u32) -> Vec<u32> {
        vec![1, 2]
    }
    fn turn(&self) -> Option<usize> {
        (self.total < 20).then_some(self.next_seat)
    }
    fn play(&mut self, seat: usize, points: u32) -> Result<(), fmt::Error> {
        if self.turn() != Some(seat) {
            return Err(fmt::Error);
        }
        self.total += points * self.rules.point_value();
        self.next_seat = 1 - seat;
        Ok(())
    }
    fn redeal(&mut self, _: usize, _: &mut Rng) {}
    fn view(&self, _: Option<usize>) -> u32 {
        self.total
    }
    fn ranking(&self) -> Option<Vec<usize>> {
        self.turn().is_none().then(|| vec![1 - self.next_seat, self.next_seat])
    }
    fn show_ms(&self) -> u32 {
        0
    }
    fn digest(&self, digest: &mut Digest) {
        digest.add(self.total);
    }
}
