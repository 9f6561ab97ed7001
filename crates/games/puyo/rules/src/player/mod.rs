//! One side of a round, frame by frame.

mod turns;

use std::collections::VecDeque;

use asobiba_core::{
    Attack, AttackStep, Digest, Frame, FrameGame, GarbageQueue, Highlight, KeyChange, MAX_QUEUE,
    Rng, Schedule, Trial, Versioned,
};
use serde::{Deserialize, Serialize};

use crate::{
    COLUMNS, ColumnOrder, Event, Fall, Field, Key, Link, Outgoing, Pair, PairView, PlayerOptions,
    Popping, Resumed, Rules, SPAWN, Space, Stats, Threat, VISIBLE_ROWS, View, dealer,
    garbage::tray_symbols, keys::Keyboard, score::points_per_garbage, steering::Steering, timing,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    /// A turn has ended, and garbage may fall.
    Between,
    /// The next pair may spawn.
    Ready,
    Steering(Steering),
    /// Puyos fall and bounce, after a lock or after the chain's `links` so far.
    Settling {
        links: u8,
        falls: Vec<Fall>,
        until: Frame,
    },
    Popping {
        link: u8,
        until: Frame,
    },
    Garbage {
        amount: u32,
        falls: Vec<Fall>,
        until: Frame,
    },
    Lost,
    Finished,
}

const SCORE_ATTACK: &str = "attack";
const SCORE_ATTACK_PAIRS: u16 = 50;

/// One player's side of a round: the field, the current pair, the queue and the tray.
///
/// It is driven through [`FrameGame`], and never sees the seed or the opponent's side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    rules: Rules,
    gravity: u8,
    last_pair: Option<u16>,
    /// The frame that is running, or runs next.
    frame: Frame,
    field: Field,
    row_14: u8,
    queue: VecDeque<Pair>,
    spawned: u32,
    /// How many pairs came from the player's options, ahead of the dealt ones.
    given: u32,
    /// Frames that count toward margin time from before the round.
    elapsed: Frame,
    phase: Phase,
    keyboard: Keyboard,
    garbage_queue: GarbageQueue<ColumnOrder>,
    /// The opponent's settled total at the last drop check. Classic garbage falls one turn later.
    settled_before: u32,
    /// When the latest chain ends, and the garbage queue's total at that time.
    announced: AttackStep,
    score: u32,
    /// Points that have not become garbage yet.
    carry: u32,
    all_clear: bool,
    stats: Stats,
}

/// The rules have had only one version.
impl Versioned for Rules {}

impl FrameGame for Player {
    const NAME: &'static str = "puyo";
    const RULES_VERSION: u16 = 1;
    const KEYS: &'static [Key] = &[Key::Left, Key::Right, Key::Down, Key::TurnLeft, Key::TurnRight];
    const PREVIEWS: usize = 2;

    type Rules = Rules;
    type PlayerOptions = PlayerOptions;
    type Key = Key;
    type Piece = Pair;
    type Pattern = ColumnOrder;
    type Event = Event;
    type View = View;
    type Stats = Stats;

    fn deal(rules: &Rules, seat: &PlayerOptions, rng: &mut Rng, dealt: &mut Vec<Pair>) {
        dealer::deal(rules, seat, rng, dealt);
    }

    fn draw_pattern(rng: &mut Rng) -> ColumnOrder {
        ColumnOrder::random(rng)
    }

    fn with_speed_up(seat: &PlayerOptions, steps: u32) -> PlayerOptions {
        let gravity = seat.gravity.saturating_add(steps.try_into().unwrap_or(u8::MAX));
        PlayerOptions { gravity, ..seat.clone() }
    }

    fn for_online(_: &PlayerOptions) -> PlayerOptions {
        PlayerOptions::default()
    }

    fn trials(_: &PlayerOptions) -> Vec<Trial<Self>> {
        let seat = PlayerOptions { pairs: Some(SCORE_ATTACK_PAIRS), ..PlayerOptions::default() };
        vec![Trial { name: SCORE_ATTACK, rules: Rules::default(), seat, is_race: false }]
    }

    fn highlight(event: &Event) -> Option<Highlight> {
        match *event {
            Event::Burst { link, .. } => Some(Highlight::Link(link.into())),
            Event::GarbageLanded { amount } => Some(Highlight::Garbage(amount)),
            _ => None,
        }
    }

    fn new(rules: &Rules, seat: &PlayerOptions) -> Self {
        let Resumed { mut queue, all_clear, row_14, midgame, .. } =
            seat.resumed.clone().unwrap_or_default();
        queue.truncate(MAX_QUEUE);
        Self {
            rules: *rules,
            gravity: seat.gravity,
            last_pair: seat.pairs,
            frame: 0,
            field: seat.field,
            row_14,
            given: queue.len() as u32,
            queue: queue.into(),
            spawned: 0,
            elapsed: midgame.elapsed,
            phase: match midgame.busy {
                0 => Phase::Ready,
                frames => Phase::Garbage { amount: 0, falls: Vec::new(), until: frames.into() },
            },
            keyboard: Keyboard::default(),
            garbage_queue: midgame.garbage_queue(ColumnOrder::starting_at),
            settled_before: 0,
            announced: AttackStep { frame: 0, total: 0 },
            score: 0,
            carry: 0,
            all_clear,
            stats: Stats::default(),
        }
    }

    fn feed(&mut self, pair: Pair) {
        self.queue.push_back(pair);
    }

    fn receive(&mut self, attack: Attack<ColumnOrder>) {
        self.garbage_queue.receive(attack);
    }

    fn step(
        &mut self,
        keys: &[KeyChange<Key>],
        waits: bool,
        events: &mut Vec<Event>,
    ) -> Option<Schedule> {
        let intent = self.keyboard.step(keys, matches!(self.phase, Phase::Steering(_)));
        let space = self.space();
        let mut schedule = None;
        if let Phase::Steering(steering) = &mut self.phase {
            let steered = steering.step(&intent, &space, self.rules.set, self.gravity, events);
            self.score += steered.drop_bonus;
            self.carry += steered.drop_bonus;
            if steered.locks {
                let steering = steering.clone();
                self.lock(&steering);
                schedule = self.announce_chain();
            }
        }
        self.report_landings(events);
        self.leave_phase_if_due(events);
        if !waits {
            self.begin_turn_if_due(events);
        }
        let rate = self.rate();
        self.frame += 1;
        if self.rate() != rate {
            events.push(Event::MarginTime);
        }
        schedule
    }

    fn spawned(&self) -> u32 {
        self.spawned.saturating_sub(self.given)
    }

    fn turns(&self) -> u32 {
        self.spawned
    }

    fn placed(&self) -> u32 {
        self.stats.pairs
    }

    fn is_waiting(&self) -> bool {
        matches!(self.phase, Phase::Between | Phase::Ready)
    }

    fn has_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    fn tray(&self) -> u32 {
        self.garbage_queue.tray(self.frame)
    }

    fn has_lost(&self) -> bool {
        self.phase == Phase::Lost
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn view(&self) -> View {
        let tray = self.tray();
        let to_come = self.last_pair.map_or(u32::MAX, u32::from).saturating_sub(self.spawned);
        let to_come = to_come as usize;
        View {
            frame: self.frame,
            rules: self.rules,
            field: self.field,
            floating: Vec::new(),
            popping_rows: self.rules.set.popping_rows(),
            row_14: self.row_14,
            spawned: self.spawned,
            pairs_left: self.pairs_left(),
            pair: match &self.phase {
                Phase::Steering(s) => Some(PairView::new(s, self.field, &self.space(), self.rules)),
                _ => None,
            },
            next: self.queue.iter().take(Self::PREVIEWS.min(to_come)).copied().collect(),
            falls: match &self.phase {
                Phase::Settling { falls, .. } | Phase::Garbage { falls, .. } => falls.clone(),
                _ => Vec::new(),
            },
            popping: self.popping(),
            score: self.score,
            tray,
            tray_symbols: tray_symbols(tray),
            threat: self.garbage_queue.forecast().map(|(garbage, due)| Threat {
                garbage,
                settled: self
                    .garbage_queue
                    .settled(self.frame)
                    .saturating_sub(self.garbage_queue.total()),
                due,
            }),
            outgoing: (self.announced.frame > self.frame).then(|| Outgoing {
                garbage: self.announced.total - self.garbage_queue.total(),
                ends: self.announced.frame,
            }),
            all_clear: self.all_clear,
            points_per_garbage: self.rate(),
            has_lost: self.has_lost(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        for spot in self.field.occupied().spots() {
            for number in [spot.column, spot.row, self.field.get(spot).code()] {
                digest.add(number);
            }
        }
        let flags = [self.all_clear, self.has_lost()].map(u32::from);
        let counts =
            [self.row_14.into(), self.spawned, self.score, self.carry, self.garbage_queue.total()];
        for number in flags.into_iter().chain(counts) {
            digest.add(number);
        }
    }
}

impl Player {
    /// Returns the garbage that this side has generated, plus that which has fallen on it.
    pub fn garbage_total(&self) -> u32 {
        self.garbage_queue.total()
    }

    /// Returns how near the side is to topping out once its tray has fallen, from 0 to 100.
    pub fn danger(&self) -> u8 {
        let height = u32::from(self.field.height(SPAWN.column)) + self.tray() / u32::from(COLUMNS);
        (100 * height / u32::from(VISIBLE_ROWS)).min(100) as u8
    }

    /// Returns whether a locked pair is still settling, or its chain is still running.
    pub(crate) fn is_resolving(&self) -> bool {
        matches!(self.phase, Phase::Settling { .. } | Phase::Popping { .. })
    }

    fn space(&self) -> Space {
        Space::new(&self.field, self.row_14, self.rules.set)
    }

    fn rate(&self) -> u32 {
        points_per_garbage(self.rules.set, self.frame.saturating_add(self.elapsed))
    }

    fn pairs_left(&self) -> Option<u32> {
        self.last_pair.map(|last| u32::from(last).saturating_sub(self.stats.pairs))
    }

    fn popping(&self) -> Option<Popping> {
        let Phase::Popping { link, until } = self.phase else { return None };
        let Link { cleared, puyos, multiplier, .. } = self.field.link(self.rules.set, link)?;
        let cells = cleared.spots().collect();
        Some(Popping {
            link,
            cells,
            puyos,
            multiplier,
            starts: until - timing::BURST,
            bursts: until,
        })
    }
}
