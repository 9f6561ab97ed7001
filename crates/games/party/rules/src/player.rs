//! One seat's side, which passes everything on to its own game.

use asobiba_core::{
    Attack, CrowdRules, Digest, FrameGame, Highlight, KeyChange, Rng, Role, Schedule, Trial,
};
use asobiba_puyo as puyo;
use asobiba_stacker as stacker;
use serde::{Deserialize, Serialize};

use crate::{Event, Game, Handicap, Key, PlayerOptions, Rules, Stats, View, conversion, keys};

/// One seat's side of a party round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(
    clippy::large_enum_variant,
    reason = "a side is copied for every picture, and a box would add an allocation"
)]
pub enum Player {
    /// A Puyo seat.
    Puyo(puyo::Player),
    /// A stacker's seat.
    Stacker(stacker::Player),
}

/// What a seat's deck deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    /// A pair of puyos.
    Puyo(puyo::Pair),
    /// A tetromino.
    Stacker(stacker::Piece),
}

/// Where an attack's garbage goes, in whichever game its receiver plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub(crate) columns: puyo::ColumnOrder,
    pub(crate) hole: u8,
}

/// Evaluates the same expression for the side of either game.
macro_rules! either {
    ($player:expr, $side:ident => $body:expr) => {
        match $player {
            Player::Puyo($side) => $body,
            Player::Stacker($side) => $body,
        }
    };
}

impl FrameGame for Player {
    const NAME: &'static str = "party";
    const RULES_VERSION: u16 = 1;
    const KEYS: &'static [Key] = {
        use Key::{Down, HardDrop, Hold, Left, Right, SoftDrop, TurnHalf, TurnLeft, TurnRight};
        &[Hold, TurnLeft, TurnRight, TurnHalf, Left, Right, Down, SoftDrop, HardDrop]
    };
    const PREVIEWS: usize = stacker::Player::PREVIEWS;
    const CROWD: Option<CrowdRules<Self>> = Some(CrowdRules {
        role: |seat| Role {
            team: seat.team,
            kind: seat.game as u8,
            attack_percent: seat.handicap.attack,
            may_attack_all: seat.game == Game::Puyo,
        },
        to_shared_unit: conversion::to_shared_unit,
        memory: conversion::GAUGE_FRAMES,
        from_shared_unit: conversion::from_shared_unit,
        garbage_total: |player| either!(player, side => side.garbage_total()),
        danger: |player| either!(player, side => side.danger()),
    });

    type Rules = Rules;
    type PlayerOptions = PlayerOptions;
    type Key = Key;
    type Piece = Piece;
    type Pattern = Pattern;
    type Event = Event;
    type View = View;
    type Stats = Stats;

    fn deal(rules: &Rules, seat: &PlayerOptions, rng: &mut Rng, dealt: &mut Vec<Piece>) {
        match seat.game {
            Game::Puyo => {
                let (rules, seat) = seat.in_puyo(rules);
                // Puyo's deal repeats, and so looks back at what it has dealt.
                let mut pairs = Vec::from_iter(dealt.iter().filter_map(|piece| match piece {
                    Piece::Puyo(pair) => Some(*pair),
                    Piece::Stacker(_) => None,
                }));
                puyo::Player::deal(&rules, &seat, rng, &mut pairs);
                dealt.extend(pairs.drain(dealt.len()..).map(Piece::Puyo));
            }
            Game::Stacker => {
                let mut bag = Vec::new();
                stacker::Player::deal(&rules.stacker, &Default::default(), rng, &mut bag);
                dealt.extend(bag.into_iter().map(Piece::Stacker));
            }
        }
    }

    fn draw_pattern(rng: &mut Rng) -> Pattern {
        Pattern {
            columns: puyo::Player::draw_pattern(rng),
            hole: stacker::Player::draw_pattern(rng),
        }
    }

    fn with_speed_up(seat: &PlayerOptions, steps: u32) -> PlayerOptions {
        let speed = seat.handicap.speed.saturating_add(steps.try_into().unwrap_or(u8::MAX));
        PlayerOptions { handicap: Handicap { speed, ..seat.handicap }, ..seat.clone() }
    }

    fn for_online(seat: &PlayerOptions) -> PlayerOptions {
        PlayerOptions { handicap: Handicap::default(), ..seat.clone() }
    }

    fn trials(_: &PlayerOptions) -> Vec<Trial<Self>> {
        Vec::new()
    }

    fn highlight(event: &Event) -> Option<Highlight> {
        match event {
            Event::Puyo(event) => puyo::Player::highlight(event),
            Event::Stacker(event) => stacker::Player::highlight(event),
        }
    }

    fn new(rules: &Rules, seat: &PlayerOptions) -> Self {
        match seat.game {
            Game::Puyo => {
                let (rules, seat) = seat.in_puyo(rules);
                Self::Puyo(puyo::Player::new(&rules, &seat))
            }
            Game::Stacker => {
                let (rules, seat) = seat.in_stacker(rules);
                Self::Stacker(stacker::Player::new(&rules, &seat))
            }
        }
    }

    fn feed(&mut self, piece: Piece) {
        match (self, piece) {
            (Self::Puyo(side), Piece::Puyo(pair)) => side.feed(pair),
            (Self::Stacker(side), Piece::Stacker(piece)) => side.feed(piece),
            // A seat's deck deals only the pieces of its own game.
            _ => {}
        }
    }

    fn receive(&mut self, attack: Attack<Pattern>) {
        match self {
            Self::Puyo(side) => side.receive(attack.map_pattern(|pattern| pattern.columns)),
            Self::Stacker(side) => side.receive(attack.map_pattern(|pattern| pattern.hole)),
        }
    }

    fn step(
        &mut self,
        keys: &[KeyChange<Key>],
        waits: bool,
        events: &mut Vec<Event>,
    ) -> Option<Schedule> {
        match self {
            Self::Puyo(side) => step(side, keys, waits, events, Event::Puyo),
            Self::Stacker(side) => step(side, keys, waits, events, Event::Stacker),
        }
    }

    fn step_partly(&mut self, keys: &[KeyChange<Key>], waits: bool, ms: u8) {
        either!(self, side => side.step_partly(&own_keys(keys), waits, ms));
    }

    fn spawned(&self) -> u32 {
        either!(self, side => side.spawned())
    }

    fn previews(&self) -> usize {
        either!(self, side => side.previews())
    }

    fn turns(&self) -> u32 {
        either!(self, side => side.turns())
    }

    fn placed(&self) -> u32 {
        either!(self, side => side.placed())
    }

    fn has_put_off_keys(&self) -> bool {
        either!(self, side => side.has_put_off_keys())
    }

    fn is_waiting(&self) -> bool {
        either!(self, side => side.is_waiting())
    }

    fn has_lost(&self) -> bool {
        either!(self, side => side.has_lost())
    }

    fn has_finished(&self) -> bool {
        either!(self, side => side.has_finished())
    }

    fn score(&self) -> u32 {
        either!(self, side => side.score())
    }

    fn tray(&self) -> u32 {
        either!(self, side => side.tray())
    }

    fn stats(&self) -> Stats {
        match self {
            Self::Puyo(side) => Stats { puyo: Some(side.stats()), stacker: None },
            Self::Stacker(side) => Stats { puyo: None, stacker: Some(side.stats()) },
        }
    }

    fn view(&self) -> View {
        match self {
            Self::Puyo(side) => View::Puyo(side.view()),
            Self::Stacker(side) => View::Stacker(side.view()),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        either!(self, side => side.digest(digest));
    }
}

fn own_keys<K: TryFrom<Key>>(keys: &[KeyChange<Key>]) -> Vec<KeyChange<K>> {
    keys.iter().filter_map(keys::in_game).collect()
}

fn step<G: FrameGame<Key: TryFrom<Key>>>(
    side: &mut G,
    keys: &[KeyChange<Key>],
    waits: bool,
    events: &mut Vec<Event>,
    wrap: fn(G::Event) -> Event,
) -> Option<Schedule> {
    let mut own_events = Vec::new();
    let schedule = side.step(&own_keys(keys), waits, &mut own_events);
    events.extend(own_events.into_iter().map(wrap));
    schedule
}
