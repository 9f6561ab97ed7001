//! One player's board, stepped frame by frame.
//!
//! Within a frame, the clock jumps from one step to the next: a key, a repeat, a fall of one row, a
//! lock or a spawn. So handling is exact to the millisecond, whatever the frame rate.

mod active_piece;
mod input;
mod queue;
mod turns;

use std::collections::VecDeque;

use asobiba_core::{
    Attack, Digest, Frame, FrameGame, GarbageQueue, Highlight, KeyChange, Rng, SOLO_LIMIT,
    Schedule, Trial, Versioned,
};
use serde::{Deserialize, Serialize};

use self::{active_piece::ActivePiece, queue::PieceQueue};
use crate::{
    COLUMNS, Event, GameMode, Handling, Incoming, Key, Matrix, PREVIEWS, Piece, PlayerOptions,
    Resumed, Rules, Stats, Streak, VISIBLE_ROWS, View,
    keyboard::Keyboard,
    mode::TRIALS,
    timing::{FRAME, MILLISECOND, Ticks},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    /// The entry delay between two pieces.
    Entry {
        until: Ticks,
        /// The rows that the last lock cleared.
        gaps: Vec<u8>,
    },
    Falling(ActivePiece),
    Lost,
    Finished,
}

/// One player's board in real time. It is played through its [`FrameGame`] methods, usually by an
/// [`asobiba_core::Round`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    rules: Rules,
    handling: Handling,
    mode: GameMode,
    extra_levels: u8,
    waits_for_drop: bool,
    /// The frames played before a resumed round, which count towards the speed-up.
    elapsed: Frame,

    frame: Frame,
    /// The clock, which stops when the player tops out or finishes.
    now: Ticks,
    phase: Phase,
    matrix: Matrix,
    queue: PieceQueue,
    turn: u32,
    keyboard: Keyboard,
    /// Key changes that wait for the next frame, because at most one piece locks in a frame.
    deferred_keys: VecDeque<KeyChange<Key>>,
    drop_guard_until: Ticks,
    /// Whether the last frame ended with the next spawn held back.
    is_waiting: bool,

    garbage_queue: GarbageQueue<u8>,
    /// The lines that were left to send after cancelling.
    sent: u32,
    /// The hole columns of the mode's own rows that are still to come. The next one is last.
    holes: Vec<u8>,
    streak: Streak,
    score: u32,
    stats: Stats,
}

/// The inputs and outputs of the frame that is being run.
struct FrameContext<'a> {
    waits: bool,
    events: &'a mut Vec<Event>,
    has_locked: bool,
    attack: Option<Schedule>,
}

impl Player {
    /// Returns the garbage that this side has generated, plus that which has entered it.
    pub fn garbage_total(&self) -> u32 {
        self.garbage_queue.total()
    }

    /// Returns how near the side is to topping out once its meter has entered, from 0 to 100.
    pub fn danger(&self) -> u8 {
        (100 * (self.matrix.board().height() + self.tray()) / VISIBLE_ROWS as u32).min(100) as u8
    }

    fn level(&self) -> u32 {
        self.mode.level(self.mode_frames(), &self.stats)
            + u32::from(self.extra_levels)
            + u32::from(self.rules.gravity.saturating_sub(1))
    }

    fn attack_factor(&self) -> u32 {
        self.mode.attack_factor(self.mode_frames())
    }

    fn mode_frames(&self) -> Frame {
        self.frame + self.elapsed
    }

    fn millis(&self) -> u32 {
        (self.now / MILLISECOND) as u32
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Lost | Phase::Finished)
    }

    fn active(&self) -> Option<&ActivePiece> {
        if let Phase::Falling(active) = &self.phase { Some(active) } else { None }
    }

    /// Runs the first `length` of the next frame, and returns the attack that begins in it.
    fn run_frame(
        &mut self,
        keys: &[KeyChange<Key>],
        waits: bool,
        length: Ticks,
        events: &mut Vec<Event>,
    ) -> Option<Schedule> {
        let (level, factor) = (self.level(), self.attack_factor());
        let mut context = FrameContext { waits, events, has_locked: false, attack: None };
        self.is_waiting = false;
        self.process_keys(keys, Ticks::from(self.frame) * FRAME, length, &mut context);
        self.frame += 1;
        if self.is_over() {
            return context.attack;
        }
        if self.mode.frames().is_some_and(|frames| self.frame >= frames) {
            self.phase = Phase::Finished;
        }
        let (new_level, new_factor) = (self.level(), self.attack_factor());
        if new_level > level {
            context.events.push(Event::Level { level: new_level });
        }
        if new_factor > factor {
            context.events.push(Event::Stronger { factor: new_factor });
        }
        context.attack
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
    /// The column of the garbage's hole.
    type Pattern = u8;
    type Event = Event;
    type View = View;
    type Stats = Stats;

    fn deal(_: &Rules, _: &PlayerOptions, rng: &mut Rng, dealt: &mut Vec<Piece>) {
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
        let Resumed { has_finite_queue, waits_for_drop, streak: (clears, difficult), midgame } =
            seat.resumed.clone().unwrap_or_default();
        Self {
            rules: *rules,
            handling: seat.handling,
            mode: seat.mode,
            extra_levels: seat.extra_levels,
            waits_for_drop,
            elapsed: midgame.elapsed.min(SOLO_LIMIT),
            frame: 0,
            now: 0,
            phase: Phase::Entry { until: Ticks::from(midgame.busy) * FRAME, gaps: Vec::new() },
            matrix,
            queue: PieceQueue::new(&seat.start, has_finite_queue),
            turn: 0,
            keyboard: Keyboard::default(),
            deferred_keys: VecDeque::new(),
            drop_guard_until: 0,
            is_waiting: false,
            garbage_queue: midgame.garbage_queue(|hole| hole % COLUMNS as u8),
            sent: 0,
            holes: Vec::new(),
            streak: Streak { clears, difficult },
            score: 0,
            stats: Stats::default(),
        }
    }

    fn init_solo(&mut self, rng: &mut Rng) {
        let (GameMode::Dig { rows } | GameMode::Survival { rows, .. }) = self.mode else { return };
        let mut hole = Self::draw_pattern(rng);
        let mut another = || {
            hole = (hole + 1 + rng.below(COLUMNS as u32 - 1) as u8) % COLUMNS as u8;
            hole
        };
        self.holes = (0..rows).map(|_| another()).collect();
        self.refill_dig(&mut Vec::new());
    }

    fn feed(&mut self, piece: Piece) {
        self.queue.feed(piece);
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
        self.run_frame(keys, waits, FRAME, events)
    }

    fn step_partly(&mut self, keys: &[KeyChange<Key>], waits: bool, ms: u8) {
        self.run_frame(keys, waits, (Ticks::from(ms) * MILLISECOND).min(FRAME), &mut Vec::new());
    }

    fn spawned(&self) -> u32 {
        self.queue.taken
    }

    fn turns(&self) -> u32 {
        self.turn
    }

    fn placed(&self) -> u32 {
        self.stats.pieces
    }

    fn has_put_off_keys(&self) -> bool {
        !self.deferred_keys.is_empty()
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
            piece: self.active().map(|active| active.view(self.matrix.board())),
            hold: self.queue.hold,
            can_hold: self.queue.can_hold,
            next: self.queue.previews(),
            bag: self.queue.bag_after_previews(),
            turn: self.turn,
            streak: self.streak,
            surge: self.rules.set.table().surge(self.streak.difficult),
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
        digest.add(self.queue.hold.map_or('.', Piece::letter));
        for (x, y) in self.active().iter().flat_map(|active| active.pose.cells()) {
            digest.add(u16::from_le_bytes([x as u8, y as u8]));
        }
        let counts = [self.millis(), self.score, self.queue.taken, self.garbage_queue.total()];
        counts.into_iter().for_each(|count| digest.add(count));
    }
}
