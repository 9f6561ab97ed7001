//! One player's side, stepped frame by frame.
//!
//! Within a frame, time runs from one happening to the next: a key, a repeat, a row fallen, a lock
//! or a spawn. So handling holds to the millisecond, whatever the frame rate.

mod falling;
mod steering;
mod supply;
mod turns;

use std::collections::VecDeque;

use asobiba_core::{
    Attack, Digest, Frame, FrameGame, GarbageQueue, Highlight, KeyChange, Rng, SOLO_LIMIT,
    Schedule, Trial, Versioned,
};
use serde::{Deserialize, Serialize};

use self::{falling::Falling, supply::Supply};
use crate::{
    COLUMNS, Event, GameMode, Handling, Incoming, Key, Matrix, PREVIEWS, Piece, PlayerOptions,
    Resumed, Rules, Stats, Streak, View,
    keys::Keyboard,
    mode::TRIALS,
    timing::{FRAME, MILLISECOND, Ticks},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    /// Between two pieces.
    Entry {
        until: Ticks,
        /// The rows that the last lock cleared.
        gaps: Vec<u8>,
    },
    Falling(Falling),
    Lost,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    rules: Rules,
    handling: Handling,
    mode: GameMode,
    extra_levels: u8,
    /// Frames that count toward its pace from before the round.
    elapsed: Frame,

    frame: Frame,
    /// Stops when the side does.
    now: Ticks,
    phase: Phase,
    matrix: Matrix,
    supply: Supply,
    turn: u32,
    keyboard: Keyboard,
    /// Keys that came after a frame's one lock, and would have made another.
    put_off: VecDeque<KeyChange<Key>>,
    guarded_until: Ticks,
    /// A wait held up the last frame.
    is_waiting: bool,

    garbage_queue: GarbageQueue<u8>,
    /// In dig, the holes of the rows still to come, the next last.
    holes: Vec<u8>,
    streak: Streak,
    score: u32,
    stats: Stats,
}

/// What a frame is given, and what it yields.
struct Run<'a> {
    waits: bool,
    events: &'a mut Vec<Event>,
    has_locked: bool,
    attack: Option<Schedule>,
}

impl Player {
    fn level(&self) -> u32 {
        self.mode.level(self.age(), &self.stats) + u32::from(self.extra_levels)
    }

    fn attack_factor(&self) -> u32 {
        self.mode.attack_factor(self.age())
    }

    fn age(&self) -> Frame {
        self.frame + self.elapsed
    }

    fn millis(&self) -> u32 {
        (self.now / MILLISECOND) as u32
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Lost | Phase::Finished)
    }

    fn falling(&self) -> Option<&Falling> {
        if let Phase::Falling(falling) = &self.phase { Some(falling) } else { None }
    }

    /// Runs the coming frame for so long.
    fn run(
        &mut self,
        keys: &[KeyChange<Key>],
        waits: bool,
        length: Ticks,
        events: &mut Vec<Event>,
    ) -> Option<Schedule> {
        let (level, factor) = (self.level(), self.attack_factor());
        let mut run = Run { waits, events, has_locked: false, attack: None };
        self.is_waiting = false;
        self.play(keys, Ticks::from(self.frame) * FRAME, length, &mut run);
        self.frame += 1;
        if self.is_over() {
            return run.attack;
        }
        if self.mode.frames().is_some_and(|frames| self.frame >= frames) {
            self.phase = Phase::Finished;
        }
        let (new_level, new_factor) = (self.level(), self.attack_factor());
        run.events.extend((new_level > level).then_some(Event::Level { level: new_level }));
        run.events.extend((new_factor > factor).then_some(Event::Stronger { factor: new_factor }));
        run.attack
    }
}

/// The rules have had only one version.
impl Versioned for Rules {}

impl FrameGame for Player {
    const NAME: &'static str = "stacker";
    const RULES_VERSION: u16 = 1;
    const KEYS: &'static [Key] = {
        use Key::{HardDrop, Hold, Left, Right, SoftDrop, TurnHalf, TurnLeft, TurnRight};
        &[Hold, TurnLeft, TurnRight, TurnHalf, Left, Right, SoftDrop, HardDrop]
    };
    const PREVIEWS: usize = PREVIEWS;

    type Rules = Rules;
    type PlayerOptions = PlayerOptions;
    type Key = Key;
    type Piece = Piece;
    /// The hole's column.
    type Pattern = u8;
    type Event = Event;
    type View = View;
    type Stats = Stats;

    fn deal(_: &Rules, rng: &mut Rng, dealt: &mut Vec<Piece>) {
        let mut bag = Piece::ALL;
        rng.shuffle(&mut bag);
        dealt.extend(bag);
    }

    fn draw_pattern(rng: &mut Rng) -> u8 {
        rng.below(COLUMNS as u32) as u8
    }

    fn with_speed_up(seat: &PlayerOptions, steps: u32) -> PlayerOptions {
        let extra_levels = seat.extra_levels.saturating_add(steps.try_into().unwrap_or(u8::MAX));
        PlayerOptions { extra_levels, ..seat.clone() }
    }

    fn for_online(seat: &PlayerOptions) -> PlayerOptions {
        PlayerOptions { handling: seat.handling, ..PlayerOptions::default() }
    }

    fn trials(seat: &PlayerOptions) -> Vec<Trial<Self>> {
        let trial = |(name, mode): (&'static str, GameMode)| Trial {
            name,
            rules: Rules::default(),
            seat: PlayerOptions { mode, ..Self::for_online(seat) },
            is_race: mode.is_race(),
        };
        TRIALS.map(trial).into()
    }

    fn highlight(event: &Event) -> Option<Highlight> {
        match *event {
            Event::Locked { clear, .. } if clear.lines > 0 => {
                Some(Highlight::Link(u32::from(clear.combo) + 1))
            }
            Event::Raised { lines, .. } => Some(Highlight::Garbage(lines)),
            _ => None,
        }
    }

    fn new(rules: &Rules, seat: &PlayerOptions) -> Self {
        let mut matrix = seat.start.board.clone();
        matrix.clear();
        let Resumed { has_finite_queue, streak: (clears, difficult), midgame } =
            seat.resumed.clone().unwrap_or_default();
        Self {
            rules: *rules,
            handling: seat.handling,
            mode: seat.mode,
            extra_levels: seat.extra_levels,
            elapsed: midgame.elapsed.min(SOLO_LIMIT),
            frame: 0,
            now: 0,
            phase: Phase::Entry { until: Ticks::from(midgame.busy) * FRAME, gaps: Vec::new() },
            matrix,
            supply: Supply::new(&seat.start, has_finite_queue),
            turn: 0,
            keyboard: Keyboard::default(),
            put_off: VecDeque::new(),
            guarded_until: 0,
            is_waiting: false,
            garbage_queue: midgame.garbage_queue(|hole| hole % COLUMNS as u8),
            holes: Vec::new(),
            streak: Streak { clears, difficult },
            score: 0,
            stats: Stats::default(),
        }
    }

    fn init_solo(&mut self, rng: &mut Rng) {
        let GameMode::Dig { rows } = self.mode else { return };
        let mut hole = Self::draw_pattern(rng);
        let mut another = || {
            hole = (hole + 1 + rng.below(COLUMNS as u32 - 1) as u8) % COLUMNS as u8;
            hole
        };
        self.holes = (0..rows).map(|_| another()).collect();
        self.refill_dig(&mut Vec::new());
    }

    fn feed(&mut self, piece: Piece) {
        self.supply.feed(piece);
    }

    fn receive(&mut self, attack: Attack<u8>) {
        self.garbage_queue.receive(attack);
    }

    fn step(
        &mut self,
        keys: &[KeyChange<Key>],
        waits: bool,
        events: &mut Vec<Event>,
    ) -> Option<Schedule> {
        self.run(keys, waits, FRAME, events)
    }

    fn step_partly(&mut self, keys: &[KeyChange<Key>], waits: bool, ms: u8) {
        self.run(keys, waits, (Ticks::from(ms) * MILLISECOND).min(FRAME), &mut Vec::new());
    }

    fn spawned(&self) -> u32 {
        self.supply.taken
    }

    fn turns(&self) -> u32 {
        self.turn
    }

    fn placed(&self) -> u32 {
        self.stats.pieces
    }

    fn has_put_off_keys(&self) -> bool {
        !self.put_off.is_empty()
    }

    fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    fn has_lost(&self) -> bool {
        self.phase == Phase::Lost
    }

    fn has_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    fn race_time(&self) -> Option<u32> {
        (self.has_finished() && self.mode.is_race()).then(|| self.millis())
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn tray(&self) -> u32 {
        self.garbage_queue.tray(self.frame)
    }

    fn stats(&self) -> Stats {
        Stats { millis: self.millis(), ..self.stats.clone() }
    }

    fn view(&self) -> View {
        let incoming = |(lines, due): (u32, Frame)| Incoming {
            lines,
            frames: (due + 1).saturating_sub(self.frame),
        };
        View {
            frame: self.frame,
            rules: self.rules,
            mode: self.mode,
            board: self.matrix.clone(),
            gaps: if let Phase::Entry { gaps, .. } = &self.phase {
                gaps.clone()
            } else {
                Vec::new()
            },
            piece: self.falling().map(|falling| falling.view(self.matrix.board())),
            hold: self.supply.hold,
            can_hold: self.supply.can_hold,
            next: self.supply.previews(),
            bag: self.supply.bag_after_previews(),
            turn: self.turn,
            streak: self.streak,
            meter: self.garbage_queue.debts().map(incoming).collect(),
            score: self.score,
            level: self.level(),
            lines_left: self
                .mode
                .progress(&self.stats)
                .map(|(done, goal)| goal.saturating_sub(done)),
            frames_left: self.mode.frames().map(|frames| frames.saturating_sub(self.frame)),
            stats: self.stats(),
            has_lost: self.has_lost(),
            has_finished: self.has_finished(),
        }
    }

    fn digest(&self, digest: &mut Digest) {
        self.matrix.rows().as_flattened().iter().for_each(|cell| digest.add(cell.letter()));
        digest.add(self.supply.hold.map_or('.', Piece::letter));
        for (x, y) in self.falling().iter().flat_map(|falling| falling.pose.cells()) {
            digest.add(u16::from_le_bytes([x as u8, y as u8]));
        }
        let counts = [self.millis(), self.score, self.supply.taken, self.garbage_queue.total()];
        counts.into_iter().for_each(|count| digest.add(count));
    }
}
