//! The host of one round: it holds the seed, feeds the sides, carries attacks and decides the result.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Attack, Digest, FRAMES_PER_SECOND, Frame, FrameGame, Input, KeyChange, Rng, Seed, Stream,
};

/// A versus round that lasts this long goes to the higher score.
pub const ROUND_LIMIT: Frame = 20 * 60 * FRAMES_PER_SECOND;

/// All that decides a round, apart from its inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<G: FrameGame> {
    pub rules: G::Rules,
    /// One seat plays alone; two play against each other.
    pub seats: Vec<G::Seat>,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// A versus round has exactly one winner, and a solo round none.
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SeatEvent<E> {
    pub seat: usize,
    pub event: E,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
struct Side<G: FrameGame> {
    game: G,
    fed: usize,
    log: Vec<Input<G::Key>>,
}

impl<G: FrameGame> Side<G> {
    fn keys_at(&self, frame: Frame) -> Vec<KeyChange<G::Key>> {
        let first = self.log.partition_point(|input| input.frame < frame);
        self.log[first..].iter().map(|input| input.change).collect()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Round<G: FrameGame> {
    setup: Setup<G>,
    sides: Vec<Side<G>>,
    dealt: Vec<G::Piece>,
    piece_rng: Rng,
    garbage_rng: Rng,
    frame: Frame,
    outcome: Option<Outcome>,
}

impl<G: FrameGame> Round<G> {
    /// # Panics
    /// Unless the setup has one or two seats.
    pub fn new(setup: Setup<G>) -> Self {
        assert!(matches!(setup.seats.len(), 1 | 2), "a round has one or two seats");
        let side = |seat| Side { game: G::new(&setup.rules, seat), fed: 0, log: Vec::new() };
        let mut round = Self {
            sides: setup.seats.iter().map(side).collect(),
            dealt: Vec::new(),
            piece_rng: Rng::new(setup.seed, Stream::Pieces),
            garbage_rng: Rng::new(setup.seed, Stream::Garbage),
            frame: 0,
            outcome: None,
            setup,
        };
        round.feed();
        round
    }

    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// The frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn sides(&self) -> impl ExactSizeIterator<Item = &G> {
        self.sides.iter().map(|side| &side.game)
    }

    pub fn side(&self, seat: usize) -> &G {
        &self.sides[seat].game
    }

    /// Logs a key for the coming frame. Keys after the end, or of no seat, are dropped.
    pub fn input(&mut self, seat: usize, change: KeyChange<G::Key>) {
        if let (None, Some(side)) = (self.outcome, self.sides.get_mut(seat)) {
            side.log.push(Input { frame: self.frame, change });
        }
    }

    /// Runs one frame, unless the round is over.
    pub fn step(&mut self, events: &mut Vec<SeatEvent<G::Event>>) {
        if self.outcome.is_some() {
            return;
        }
        let mut announced = Vec::new();
        let mut own_events = Vec::new();
        for (seat, side) in self.sides.iter_mut().enumerate() {
            let schedule = side.game.step(&side.keys_at(self.frame), &mut own_events);
            announced.extend(schedule.map(|schedule| (seat, schedule)));
            events.extend(own_events.drain(..).map(|event| SeatEvent { seat, event }));
        }
        // Delivered once both have stepped, so that neither seat is ahead of the other.
        for (sender, schedule) in announced {
            if let Some(receiver) = self.sides.get_mut(1 - sender) {
                let pattern = G::draw_pattern(&mut self.garbage_rng);
                receiver.game.receive(Attack { schedule, pattern });
            }
        }
        self.frame += 1;
        self.outcome = self.judge();
        self.feed();
    }

    /// A seat's view as the coming frame will leave it, given the keys logged so far. Drawing this
    /// shows a key at once, even on a display that is faster than the rules.
    pub fn peek(&self, seat: usize) -> G::View {
        let side = &self.sides[seat];
        let mut game = side.game.clone();
        if self.outcome.is_none() {
            game.step(&side.keys_at(self.frame), &mut Vec::new());
        }
        game.view()
    }

    /// Takes back the first seat's last locked piece by truncating the log. False if there is none.
    pub fn undo(&mut self) -> bool {
        let piece = self.side(0).placed();
        if piece == 0 {
            return false;
        }
        let is_there = |round: &Self| round.side(0).spawned() == piece;
        let then = Self::replay(self.setup.clone(), &self.logs(), is_there);
        // Keys that were down back then are let go just as the piece appears.
        let release = |&key| Input { frame: then.frame - 1, change: KeyChange::release(key) };
        let mut logs = then.logs();
        logs[0].extend(G::KEYS.iter().map(release));
        *self = Self::replay(then.setup, &logs, is_there);
        true
    }

    pub fn hash(&self) -> String {
        let mut digest = Digest::default();
        digest.add(self.frame);
        self.sides().for_each(|side| side.digest(&mut digest));
        digest.finish()
    }

    pub(crate) fn logs(&self) -> Vec<Vec<Input<G::Key>>> {
        self.sides.iter().map(|side| side.log.clone()).collect()
    }

    /// Plays the logs from the start until the round ends or `is_there` says so.
    pub(crate) fn replay(
        setup: Setup<G>,
        logs: &[Vec<Input<G::Key>>],
        is_there: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut round = Self::new(setup);
        let mut logs: Vec<_> = logs.iter().map(|log| log.iter().peekable()).collect();
        while round.outcome.is_none() && !is_there(&round) {
            for (seat, log) in logs.iter_mut().enumerate() {
                while let Some(input) = log.next_if(|input| input.frame <= round.frame) {
                    round.input(seat, input.change);
                }
            }
            round.step(&mut Vec::new());
        }
        round
    }

    /// Keeps one piece beyond the previews with each side, which the next spawn reveals.
    fn feed(&mut self) {
        for side in &mut self.sides {
            while side.fed <= side.game.spawned() as usize + G::PREVIEWS {
                if side.fed == self.dealt.len() {
                    G::deal(&self.setup.rules, &mut self.piece_rng, &mut self.dealt);
                }
                side.game.feed(self.dealt[side.fed]);
                side.fed += 1;
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        let [Side { game: first, .. }, Side { game: second, .. }] = &self.sides[..] else {
            return self.side(0).has_lost().then_some(Outcome { winner: None });
        };
        let second_wins = match (first.has_lost(), second.has_lost()) {
            (false, false) if self.frame < ROUND_LIMIT => return None,
            (first_lost, second_lost) if first_lost != second_lost => first_lost,
            _ if first.score() != second.score() => first.score() < second.score(),
            _ => Rng::new(self.setup.seed, Stream::Lot).chance(50),
        };
        Some(Outcome { winner: Some(second_wins.into()) })
    }
}
