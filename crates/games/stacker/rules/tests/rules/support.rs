//! A test game of one player, with a chosen board and queue.

use asobiba_core::{Attack, AttackStep, Frame, FrameGame, KeyChange, Schedule};
use asobiba_stacker::{
    Clear, Event, GameMode, Handling, Key, Orientation, Piece, Player, PlayerOptions, Position,
    Rules, View,
};

pub(crate) struct TestGame {
    pub(crate) player: Player,
    pub(crate) events: Vec<Event>,
    pub(crate) attacks_sent: Vec<Schedule>,
    /// The `GarbageQueue::total` of the imaginary opponent.
    received: u32,
}

/// Returns options that start from this position. The board's rows are separated by spaces.
pub(crate) fn seat(board: &str, queue: &str) -> PlayerOptions {
    let (board, queue) = (board.parse().unwrap(), Piece::queue(queue).unwrap());
    PlayerOptions { start: Position { board, hold: None, queue }, ..PlayerOptions::default() }
}

pub(crate) fn rows(row: &str, count: usize) -> String {
    vec![row; count].join(" ")
}

/// `<` and `>` shift, `v` is the soft drop and `!` the hard drop. `z`, `x` and `a` rotate
/// anticlockwise, clockwise and by 180°, and `c` holds.
fn key(letter: char) -> Key {
    Player::KEYS["czxa<>v!".find(letter).unwrap()]
}

pub(crate) fn down(letter: char, ms: u8) -> KeyChange<Key> {
    KeyChange { key: key(letter), down: true, ms }
}

pub(crate) fn up(letter: char, ms: u8) -> KeyChange<Key> {
    KeyChange { down: false, ..down(letter, ms) }
}

impl TestGame {
    /// Runs one frame, so that the first piece has spawned. Os follow the starting queue.
    pub(crate) fn with_rules(rules: Rules, seat: &PlayerOptions) -> Self {
        let mut player = Player::new(&rules, seat);
        (0..400).for_each(|_| player.feed(Piece::O));
        let mut game = Self { player, events: Vec::new(), attacks_sent: Vec::new(), received: 0 };
        game.step(&[]);
        game
    }

    pub(crate) fn new(board: &str, queue: &str) -> Self {
        Self::in_mode(GameMode::Versus, board, queue)
    }

    pub(crate) fn in_mode(mode: GameMode, board: &str, queue: &str) -> Self {
        Self::with_rules(Rules::default(), &PlayerOptions { mode, ..seat(board, queue) })
    }

    pub(crate) fn with_handling(handling: Handling, board: &str, queue: &str) -> Self {
        Self::with_rules(Rules::default(), &PlayerOptions { handling, ..seat(board, queue) })
    }

    pub(crate) fn view(&self) -> View {
        self.player.view()
    }

    pub(crate) fn board(&self) -> String {
        self.view().board.text_rows().join(" ")
    }

    /// Returns the piece's orientation, leftmost column and lowest row.
    pub(crate) fn pose(&self) -> (Orientation, i8, i8) {
        let pose = self.view().piece.expect("a piece is in hand").at.pose;
        (pose.orientation, pose.x, pose.y)
    }

    pub(crate) fn x(&self) -> i8 {
        self.pose().1
    }

    pub(crate) fn y(&self) -> i8 {
        self.pose().2
    }

    pub(crate) fn step(&mut self, keys: &[KeyChange<Key>]) {
        self.attacks_sent.extend(self.player.step(keys, false, &mut self.events));
    }

    /// Taps each word's keys within one frame. `_` taps the soft drop down to the floor.
    pub(crate) fn tap(&mut self, words: &str) -> &mut Self {
        for word in words.replace('_', &"v".repeat(22)).split(' ') {
            self.step(&word.chars().map(key).flat_map(KeyChange::tap).collect::<Vec<_>>());
        }
        self
    }

    pub(crate) fn wait(&mut self, frames: Frame) -> &mut Self {
        (0..frames).for_each(|_| self.step(&[]));
        self
    }

    /// Taps the words in turn, one a frame, until the piece locks. Returns the frames that it took.
    pub(crate) fn frames_to_lock(&mut self, words: &[&str]) -> Frame {
        let (start, placed) = (self.view().frame, self.player.placed());
        for word in words.iter().cycle().take(5000) {
            if self.tap(word).player.placed() > placed {
                return self.view().frame - start;
            }
        }
        panic!("it never locked: {:?}", self.view());
    }

    pub(crate) fn clears(&self) -> Vec<Clear> {
        let clear = |event: &Event| match *event {
            Event::Locked { clear, .. } => Some(clear),
            _ => None,
        };
        self.events.iter().filter_map(clear).collect()
    }

    /// Receives an attack that can enter from the next frame on.
    pub(crate) fn receive(&mut self, lines: u32, hole: u8) {
        self.received += lines;
        let steps = vec![AttackStep { frame: 0, total: self.received }];
        self.player.receive(Attack::new(Schedule { steps, due: 0 }, hole));
    }
}
