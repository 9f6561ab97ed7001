//! The CPU as a player: it steers with the same keys as a person, at its level's speed.

use asobiba_core::{Cpu, Frame, KeyChange, Rng, Seed, Steering, Stream};
use asobiba_puyo::{Key, Pair, Placement, Player, Pose, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Position, SearchOptions, think::think_with};

/// A request to search for one pair's placement.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Question {
    /// Which of the round's pairs this is about.
    pub turn: u32,
    /// The level that searches.
    pub level: Level,
    /// The seed for the level's mistakes.
    pub seed: u32,
    /// What the bot sees.
    pub position: Position,
    /// Whether the opponent plays another game, so that their field in `position` means nothing.
    #[serde(default)]
    pub is_against_another_game: bool,
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Answer {
    /// The `turn` of the question.
    pub turn: u32,
    /// The reachable placements, the best first.
    pub placements: Vec<Placement>,
}

/// A CPU player. It asks for a search when a pair spawns, and then presses keys to place it.
pub struct Bot {
    level: Level,
    rng: Rng,
    turn: u32,
    plan: Vec<Placement>,
    /// No key is pressed before this frame.
    next_key: Frame,
    holds_down: bool,
}

impl Cpu for Bot {
    type Game = Player;
    type Question = Question;
    type Answer = Answer;

    const LEVELS: u8 = Level::TOP.number();

    fn new(level: u8, seed: Seed) -> Option<Self> {
        let (level, rng) = (level.try_into().ok()?, Rng::new(seed, Stream::Cpu));
        Some(Self { level, rng, turn: 0, plan: Vec::new(), next_key: 0, holds_down: false })
    }

    fn act(
        &mut self,
        own: &View,
        opponent: Option<&View>,
        keys: &mut Vec<KeyChange<Key>>,
    ) -> Option<Question> {
        let Some(pair) = &own.pair else {
            if std::mem::take(&mut self.holds_down) {
                keys.push(KeyChange::release(Key::Down));
            }
            return None;
        };
        if own.spawned != self.turn {
            self.turn = own.spawned;
            self.plan.clear();
            self.next_key = own.frame + self.paced(own, self.level.settings().reaction);
            let (seed, position) = (self.rng.below(u32::MAX), Position::from_views(own, opponent));
            return Some(Question {
                turn: self.turn,
                level: self.level,
                seed,
                position,
                is_against_another_game: false,
            });
        }
        if own.frame >= self.next_key && !self.holds_down && !self.plan.is_empty() {
            self.steer(own, pair.pose, keys);
        }
        None
    }

    fn hear(&mut self, answer: Answer) {
        if answer.turn == self.turn {
            self.plan = answer.placements;
        }
    }

    fn think(question: &Question, out_of_time: &(dyn Fn() -> bool + Sync)) -> Answer {
        let options =
            SearchOptions { out_of_time, seed: question.seed.into(), ..SearchOptions::default() };
        let usual = *question.level.settings();
        let settings =
            if question.is_against_another_game { usual.against_another_game() } else { usual };
        Answer {
            turn: question.turn,
            placements: think_with(&question.position, &settings, &options).moves,
        }
    }
}

impl Steering for Bot {
    type Shown = Position;
    type Move = Placement;

    fn show(question: Question, _: &View, _: Option<&View>) -> (Position, Vec<Placement>) {
        let legal = question.position.legal();
        (question.position, legal)
    }

    fn follow(&mut self, own: &View, played: Placement) -> bool {
        let Some(pair) = &own.pair else { return false };
        let reachable = own.space().routes(pair.pose).into_iter().map(|route| route.placement);
        self.plan = Vec::from_iter(find_placement(reachable, pair.colours, played));
        !self.plan.is_empty()
    }
}

/// Finds a placement among those, or for a pair of one colour its upside-down twin.
pub fn find_placement(
    among: impl IntoIterator<Item = Placement>,
    pair: Pair,
    wanted: Placement,
) -> Option<Placement> {
    let is_double = pair.pivot == pair.other;
    among.into_iter().find(|one| *one == wanted || is_double && one.swapped() == wanted)
}

impl Bot {
    /// Presses the next key toward the best placement that is still in reach.
    fn steer(&mut self, own: &View, pose: Pose, keys: &mut Vec<KeyChange<Key>>) {
        let routes = own.space().routes(pose);
        let route_to =
            |placement: &Placement| routes.iter().find(|route| route.placement == *placement);
        let Some(route) = self.plan.iter().find_map(route_to) else { return };
        let settings = self.level.settings();
        if let Some((&key, rest)) = route.keys.split_first() {
            keys.extend(KeyChange::tap(key));
            let pause = if rest.is_empty() {
                settings.hesitation.max(1)
            } else {
                self.paced(own, settings.tap)
            };
            self.next_key = own.frame + pause;
        } else {
            keys.push(KeyChange::press(Key::Down));
            self.holds_down = true;
        }
    }

    /// Shortens a delay when the stacks are high and the pair has little room to fall.
    fn paced(&self, own: &View, frames: Frame) -> Frame {
        match own.field.heights()[1..5].iter().max() {
            Some(10..) => frames.div_ceil(4).max(frames.min(3)),
            Some(7..) => frames.div_ceil(2).max(frames.min(6)),
            _ => frames,
        }
    }
}
