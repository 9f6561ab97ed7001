//! The CPU as a player: it steers with the same keys as a person, at its level's speed.

use asobiba_core::{Cpu, Frame, KeyChange, MIRRORED_MISTAKE_PERCENT, Rng, Seed, Steering, Stream};
use asobiba_puyo::{Key, Pair, Placement, Player, Pose, SPAWN, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Position, SearchOptions, moves::is_at_wall, think::think_with};

/// Over a stack this high, the pair has little time before it lands.
const HIGH_STACK: u8 = 10;
/// A stack this high can only be passed before the pair has fallen a row.
const TOWER: u8 = SPAWN.row;
/// Two different players may place this many pairs alike.
const ALIKE_BY_CHANCE: u32 = 3;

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
    /// Whether the opponent has made the same moves at the same times.
    #[serde(default)]
    pub is_mirrored: bool,
}

impl Question {
    /// Returns whether the level searches with the networks.
    pub fn needs_networks(&self) -> bool {
        self.level.settings().budget.extra_depth > 0
    }

    /// Searches with these options, and the question's own seed.
    pub fn answer(&self, options: SearchOptions) -> Answer {
        let options = SearchOptions { seed: self.seed.into(), ..options };
        let usual = *self.level.settings();
        let mut settings =
            if self.is_against_another_game { usual.against_another_game() } else { usual };
        if self.is_mirrored {
            settings.mistakes = MIRRORED_MISTAKE_PERCENT;
        }
        Answer {
            turn: self.turn,
            placements: think_with(&self.position, &settings, &options).moves,
        }
    }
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
    spawned_at: Frame,
    /// No key is pressed before this frame.
    next_key: Frame,
    /// How many keys were left to press for the first placement of the plan.
    keys_left: usize,
    /// The key that it holds: Down, or a direction that leads to the wall.
    held: Option<Key>,
}

impl Cpu for Bot {
    type Game = Player;
    type Question = Question;
    type Answer = Answer;

    const LEVELS: u8 = Level::TOP.number();

    fn new(level: u8, seed: Seed) -> Option<Self> {
        let (level, rng) = (level.try_into().ok()?, Rng::new(seed, Stream::Cpu));
        Some(Self {
            level,
            rng,
            turn: 0,
            plan: Vec::new(),
            spawned_at: 0,
            next_key: 0,
            keys_left: 0,
            held: None,
        })
    }

    fn act(
        &mut self,
        own: &View,
        opponent: Option<&View>,
        keys: &mut Vec<KeyChange<Key>>,
    ) -> Option<Question> {
        let Some(pair) = &own.pair else {
            keys.extend(self.held.take().map(KeyChange::release));
            return None;
        };
        if own.spawned != self.turn {
            self.turn = own.spawned;
            self.plan.clear();
            (self.spawned_at, self.next_key, self.keys_left) = (own.frame, own.frame, usize::MAX);
            let (seed, position) = (self.rng.below(u32::MAX), Position::from_views(own, opponent));
            return Some(Question {
                turn: self.turn,
                level: self.level,
                seed,
                position,
                is_against_another_game: false,
                is_mirrored: own.spawned > ALIKE_BY_CHANCE
                    && opponent.is_some_and(|it| it.field == own.field && it.pair == own.pair),
            });
        }
        let reacts_at = self.spawned_at + self.paced(own, self.level.settings().reaction);
        let is_due = own.frame >= self.next_key.max(reacts_at);
        if is_due && self.held != Some(Key::Down) && !self.plan.is_empty() {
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
        question.answer(SearchOptions { out_of_time, ..SearchOptions::default() })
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
    /// Presses the next key toward the best placement that is still in reach. It holds a direction
    /// that leads to the wall, and turns the pair meanwhile. Over high stacks every step is a tap.
    fn steer(&mut self, own: &View, pose: Pose, keys: &mut Vec<KeyChange<Key>>) {
        let routes = own.space().routes(pose);
        let route_to =
            |placement: &Placement| routes.iter().find(|route| route.placement == *placement);
        // A route gets longer when the pair has slipped off a climb, which it would do again.
        if self.plan.len() > 1
            && route_to(&self.plan[0]).is_some_and(|route| route.keys.len() > self.keys_left)
        {
            self.plan.remove(0);
        }
        self.keys_left = route_to(&self.plan[0]).map_or(0, |route| route.keys.len());
        let Some(route) = self.plan.iter().find_map(route_to) else { return };
        let settings = self.level.settings();
        let tap = self.paced(own, settings.tap);
        if let Some(held) = self.held.take_if(|held| !route.keys.contains(held)) {
            keys.push(KeyChange::release(held));
            if route.keys.is_empty() && settings.hesitation > 0 {
                self.next_key = own.frame + settings.hesitation;
                return;
            }
        }
        let is_to_wall = |key: &Key| {
            let steps = route.keys.iter().filter(|&other| other == key).count();
            let has_time = tallest_inner_column(own) < HIGH_STACK && !self.passes_tower(own);
            steps >= 2 && is_at_wall(route.placement) && has_time
        };
        let direction = [Key::Left, Key::Right].into_iter().find(is_to_wall);
        match (direction.filter(|_| self.held.is_none()), route.keys.split_first()) {
            (Some(direction), _) => {
                keys.push(KeyChange::press(direction));
                self.held = Some(direction);
                self.next_key = own.frame + tap;
            }
            (None, Some((&key, _))) if self.held == Some(key) => {}
            (None, Some((&key, rest))) => {
                keys.extend(KeyChange::tap(key));
                let is_last = rest.is_empty() && self.held.is_none();
                self.next_key = own.frame + if is_last { settings.hesitation.max(1) } else { tap };
            }
            (None, None) => {
                keys.push(KeyChange::press(Key::Down));
                self.held = Some(Key::Down);
            }
        }
    }

    /// Shortens a delay when the stacks are high and the pair has little room to fall.
    fn paced(&self, own: &View, frames: Frame) -> Frame {
        match tallest_inner_column(own) {
            _ if self.passes_tower(own) => frames.div_ceil(4),
            HIGH_STACK.. => frames.div_ceil(4).max(frames.min(3)),
            7.. => frames.div_ceil(2).max(frames.min(6)),
            _ => frames,
        }
    }

    /// Returns whether the best placement is on or beyond a [`TOWER`].
    fn passes_tower(&self, own: &View) -> bool {
        self.plan.first().is_some_and(|best| {
            let ends = [best.column, best.other_column()];
            let way =
                SPAWN.column.min(ends[0]).min(ends[1])..=SPAWN.column.max(ends[0]).max(ends[1]);
            way.into_iter().any(|column| own.field.height(column) >= TOWER)
        })
    }
}

fn tallest_inner_column(own: &View) -> u8 {
    own.field.heights()[1..5].iter().copied().max().unwrap_or(0)
}
