//! One player with a chosen field and pairs.

use asobiba_core::{Attack, AttackStep, Frame, FrameGame, KeyChange, Rng, Schedule, Seed, Stream};
use asobiba_puyo::{
    ColumnOrder, Event, Field, Key, Player, PlayerOptions, Rotation, RuleSet, Rules, View,
};

pub(crate) struct Harness {
    pub(crate) player: Player,
    pub(crate) events: Vec<Event>,
    pub(crate) announced: Vec<Schedule>,
}

/// Parses a field whose rows are separated by spaces.
pub(crate) fn field(rows: &str) -> Field {
    rows.replace(' ', "\n").parse().unwrap()
}

/// Returns a field with columns of garbage of these heights.
pub(crate) fn towers(heights: [u8; 6]) -> Field {
    let mut field = Field::default();
    field.drop_columns(heights);
    field
}

impl Harness {
    /// Returns a player whose first pair has just spawned. Pairs of other colours follow the given
    /// ones.
    pub(crate) fn new(set: RuleSet, seat: &PlayerOptions, pairs: &str) -> Self {
        let mut player = Player::new(&Rules { set, ..Rules::default() }, seat);
        for pair in pairs.split_whitespace().chain(["YP"; 20]) {
            player.feed(pair.parse().unwrap());
        }
        let mut game = Self { player, events: Vec::new(), announced: Vec::new() };
        game.step(&[]);
        game
    }

    pub(crate) fn tsu(field: Field, pairs: &str) -> Self {
        Self::new(RuleSet::Tsu, &PlayerOptions { field, ..PlayerOptions::default() }, pairs)
    }

    pub(crate) fn classic(field: Field, pairs: &str) -> Self {
        Self::new(RuleSet::Classic, &PlayerOptions { field, ..PlayerOptions::default() }, pairs)
    }

    pub(crate) fn view(&self) -> View {
        self.player.view()
    }

    /// Returns the pivot's column and row, and the rotation.
    pub(crate) fn pose(&self) -> (i8, i8, Rotation) {
        let pose = self.view().pair.expect("a pair is being steered").pose;
        (pose.column, pose.row, pose.rotation)
    }

    pub(crate) fn step(&mut self, keys: &[KeyChange<Key>]) {
        self.announced.extend(self.player.step(keys, false, &mut self.events));
    }

    /// Taps all the keys within one frame.
    pub(crate) fn tap(&mut self, keys: &[Key]) {
        self.step(&keys.iter().flat_map(|&key| KeyChange::tap(key)).collect::<Vec<_>>());
    }

    pub(crate) fn wait(&mut self, frames: Frame) {
        for _ in 0..frames {
            self.step(&[]);
        }
    }

    /// Steps until the condition holds, and returns the frames that it took.
    pub(crate) fn wait_until(&mut self, is_there: impl Fn(&View) -> bool) -> Frame {
        let start = self.view().frame;
        while !is_there(&self.view()) {
            assert!(self.view().frame < start + 2000, "never got there: {:?}", self.view());
            self.step(&[]);
        }
        self.view().frame - start
    }

    /// Steers, and drops until the pair locks.
    pub(crate) fn lock(&mut self, keys: &[Key]) {
        self.tap(keys);
        while self.view().pair.is_some() {
            self.tap(&[Key::Down]);
        }
    }

    /// Plays a whole turn, and returns the frames from the lock to its end.
    pub(crate) fn play(&mut self, keys: &[Key]) -> Frame {
        self.lock(keys);
        self.wait_until(|view| view.pair.is_some() || view.has_lost)
    }

    /// Receives an attack that raises the opponent's total to `total` at once, and ends in frame
    /// `due`.
    pub(crate) fn receive(&mut self, total: u32, due: Frame) {
        let schedule = Schedule { steps: vec![AttackStep { frame: 0, total }], due };
        let pattern = ColumnOrder::random(&mut Rng::new(Seed::from(3), Stream::Garbage));
        self.player.receive(Attack::new(schedule, pattern));
    }

    pub(crate) fn garbage_by_column(&self) -> [u32; 6] {
        std::array::from_fn(|column| self.view().field.garbage().lane(column as u8).count_ones())
    }
}
