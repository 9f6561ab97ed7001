//! The CPU of party rounds. It plays its seat's game with that game's own CPU.
#![deny(missing_docs)]

use asobiba_core::{Cpu, KeyChange, Seed, Steering, Targeting};
use asobiba_party::{Key, Player, PlayerOptions, View};
use asobiba_puyo_engine as puyo;
use asobiba_stacker_engine as stacker;
use serde::{Deserialize, Serialize};

/// From these levels on, a CPU pays attacks back, and goes for whoever is nearest to losing.
const PAYBACK_LEVEL: u8 = 4;
const WEAKEST_LEVEL: u8 = 7;

/// A question or an answer of either game's CPU.
#[derive(Serialize, Deserialize)]
pub enum Either<P, S> {
    /// Puyo's.
    Puyo(P),
    /// The stacker's.
    Stacker(S),
}

/// A view or a move of either game, which an outside program sees as that game's own.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "this is no move of the seat's game")]
pub enum Untagged<P, S> {
    /// Puyo's.
    Puyo(P),
    /// The stacker's.
    Stacker(S),
}

/// A CPU player. It is used through its [`Cpu`] methods.
pub struct Bot {
    level: u8,
    puyo: puyo::Bot,
    stacker: stacker::Bot,
}

impl Cpu for Bot {
    type Game = Player;
    type Question = Either<<puyo::Bot as Cpu>::Question, <stacker::Bot as Cpu>::Question>;
    type Answer = Either<<puyo::Bot as Cpu>::Answer, <stacker::Bot as Cpu>::Answer>;

    const LEVELS: u8 = puyo::Bot::LEVELS;

    fn new(level: u8, seed: Seed) -> Option<Self> {
        Some(Self { level, puyo: Cpu::new(level, seed)?, stacker: Cpu::new(level, seed)? })
    }

    fn seat_from(chosen: &PlayerOptions) -> PlayerOptions {
        PlayerOptions { handling: stacker::Bot::seat().handling, ..chosen.clone() }
    }

    fn targeting(&self) -> Targeting {
        match self.level {
            WEAKEST_LEVEL.. => Targeting::Weakest,
            PAYBACK_LEVEL.. => Targeting::Payback,
            _ => Targeting::Random,
        }
    }

    fn set_pace(&mut self, pieces_a_minute: u16) {
        self.stacker.set_pace(pieces_a_minute);
    }

    fn act(
        &mut self,
        own: &View,
        opponent: Option<&View>,
        keys: &mut Vec<KeyChange<Key>>,
    ) -> Option<Self::Question> {
        match (own, opponent) {
            (View::Puyo(own), Some(View::Puyo(opponent))) => {
                act(&mut self.puyo, own, Some(opponent), keys).map(Either::Puyo)
            }
            (View::Puyo(own), _) => {
                let mut question = act(&mut self.puyo, own, None, keys)?;
                // With no opponent at all, it would build one long chain for its own sake.
                question.position.opponent = Some(puyo::Opponent::default());
                question.is_against_another_game = true;
                Some(Either::Puyo(question))
            }
            (View::Stacker(own), Some(View::Stacker(opponent))) => {
                act(&mut self.stacker, own, Some(opponent), keys).map(Either::Stacker)
            }
            (View::Stacker(own), _) => act(&mut self.stacker, own, None, keys).map(Either::Stacker),
        }
    }

    fn hear(&mut self, answer: Self::Answer) {
        match answer {
            Either::Puyo(answer) => self.puyo.hear(answer),
            Either::Stacker(answer) => self.stacker.hear(answer),
        }
    }

    fn think(question: &Self::Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Self::Answer {
        match question {
            Either::Puyo(question) => Either::Puyo(puyo::Bot::think(question, out_of_time)),
            Either::Stacker(question) => {
                Either::Stacker(stacker::Bot::think(question, out_of_time))
            }
        }
    }
}

impl Steering for Bot {
    type Shown = Untagged<<puyo::Bot as Steering>::Shown, <stacker::Bot as Steering>::Shown>;
    type Move = Untagged<<puyo::Bot as Steering>::Move, <stacker::Bot as Steering>::Move>;

    fn show(
        question: Self::Question,
        own: &View,
        opponent: Option<&View>,
    ) -> (Self::Shown, Vec<Self::Move>) {
        match (question, own) {
            (Either::Puyo(question), View::Puyo(own)) => {
                let (shown, legal) = puyo::Bot::show(question, own, None);
                (Untagged::Puyo(shown), legal.into_iter().map(Untagged::Puyo).collect())
            }
            (Either::Stacker(question), View::Stacker(own)) => {
                let opponent = match opponent {
                    Some(View::Stacker(view)) => Some(view as &_),
                    _ => None,
                };
                let (shown, legal) = stacker::Bot::show(question, own, opponent);
                (Untagged::Stacker(shown), legal.into_iter().map(Untagged::Stacker).collect())
            }
            _ => unreachable!("a question is of its view's game"),
        }
    }

    fn follow(&mut self, own: &View, played: Self::Move) -> bool {
        match (played, own) {
            (Untagged::Puyo(played), View::Puyo(own)) => self.puyo.follow(own, played),
            (Untagged::Stacker(played), View::Stacker(own)) => self.stacker.follow(own, played),
            _ => false,
        }
    }
}

type ViewOf<C> = <<C as Cpu>::Game as asobiba_core::FrameGame>::View;

/// Lets one game's CPU act, and adds its keys to `keys`.
fn act<C: Cpu<Game: asobiba_core::FrameGame<Key: Into<Key>>>>(
    cpu: &mut C,
    own: &ViewOf<C>,
    opponent: Option<&ViewOf<C>>,
    keys: &mut Vec<KeyChange<Key>>,
) -> Option<C::Question> {
    let mut own_keys = Vec::new();
    let question = cpu.act(own, opponent, &mut own_keys);
    keys.extend(own_keys.into_iter().map(|KeyChange { key, down, ms }| KeyChange {
        key: key.into(),
        down,
        ms,
    }));
    question
}
