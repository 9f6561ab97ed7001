//! The state of a whole round at one frame.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Attack, Deck, Digest, FRAMES_PER_SECOND, Frame, FrameGame, IncomingAttack, Input, Rng, Seed,
    Side, Stream,
};

/// A versus round that lasts this long is won by the higher score.
pub const ROUND_LIMIT: Frame = 20 * 60 * FRAMES_PER_SECOND;
/// A solo round ends here, so that every record replays quickly.
pub const SOLO_LIMIT: Frame = 2 * 60 * 60 * FRAMES_PER_SECOND;

/// All that decides a round, apart from its inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<G: FrameGame> {
    /// The options that all seats share.
    pub rules: G::Rules,
    /// Each seat's options. A solo round has one seat, and a versus round two.
    #[serde(deserialize_with = "crate::at_most::<64, _, _>")]
    pub seats: Vec<G::PlayerOptions>,
    /// The source of all that is random in the round.
    pub seed: Seed,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// The winning seat. A versus round always has one, and a solo round never does.
    pub winner: Option<usize>,
}

/// An event of one side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct SeatEvent<E> {
    /// The seat of that side.
    pub seat: usize,
    /// What happened.
    pub event: E,
}

/// A round's sides, all at the same frame, and the deck that deals to them.
///
/// It holds no input log, so a copy is cheap enough to keep for seeking.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct RoundState<G: FrameGame> {
    pub(crate) sides: Vec<Side<G>>,
    pub(crate) deck: Deck<G>,
    pub(crate) outcome: Option<Outcome>,
}

impl<G: FrameGame> RoundState<G> {
    /// Returns the state before the first frame.
    ///
    /// # Panics
    /// If the setup does not have one or two seats.
    pub fn first(setup: &Setup<G>) -> Self {
        assert!(matches!(setup.seats.len(), 1 | 2), "a round has one or two seats");
        let mut deck = Deck::new(&setup.rules, setup.seed);
        let pieces = deck.pieces(2 * G::PREVIEWS);
        let mut sides: Vec<Side<G>> =
            setup.seats.iter().map(|seat| Side::new(&setup.rules, seat, pieces)).collect();
        if let [alone] = &mut sides[..] {
            alone.init_solo(&mut Rng::new(setup.seed, Stream::SoloSetup));
        }
        Self { sides, deck, outcome: None }
    }

    /// Returns the frame that the next step runs.
    pub fn frame(&self) -> Frame {
        self.sides[0].frame()
    }

    /// Returns `None` until the round has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns each seat's game.
    pub fn sides(&self) -> impl ExactSizeIterator<Item = &G> {
        self.sides.iter().map(Side::game)
    }

    /// Returns one seat's game.
    pub fn side(&self, seat: usize) -> &G {
        self.sides[seat].game()
    }

    /// Returns the sides, with their clocks and their unseen attacks.
    pub fn into_sides(self) -> Vec<Side<G>> {
        self.sides
    }

    /// Returns the hash that a record stores.
    pub fn hash(&self) -> String {
        let mut digest = Digest::default();
        digest.add(self.frame());
        self.sides().for_each(|side| side.digest(&mut digest));
        digest.finish()
    }

    /// Runs one frame with the inputs that the logs have for it, unless the round is over.
    pub fn step(&mut self, logs: &[Vec<Input<G::Key>>], events: &mut Vec<SeatEvent<G::Event>>) {
        if self.outcome.is_some() {
            return;
        }
        let frame = self.frame();
        let mut announced = Vec::new();
        let mut own_events = Vec::new();
        for (seat, (side, log)) in self.sides.iter_mut().zip(logs).enumerate() {
            let schedule = side.step(Input::at(log, frame), self.deck.dealt(), &mut own_events);
            if let Some(schedule) = schedule {
                announced.push((seat, schedule));
            }
            events.extend(own_events.drain(..).map(|event| SeatEvent { seat, event }));
            self.deck.pieces(side.wanted());
        }
        // Attacks are delivered after both sides have stepped, so that neither seat has an
        // advantage.
        for (sender, schedule) in announced {
            if let Some(receiver) = self.sides.get_mut(1 - sender) {
                let attack = Attack { schedule, pattern: self.deck.pattern(sender) };
                receiver.deliver(IncomingAttack {
                    number: receiver.delivered() + 1,
                    frame,
                    attack,
                });
            }
        }
        self.outcome = self.find_outcome();
    }

    /// Plays the logs from the start, until the round ends or `should_stop` returns true.
    pub(crate) fn play_until(
        setup: &Setup<G>,
        logs: &[Vec<Input<G::Key>>],
        should_stop: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut state = Self::first(setup);
        while state.outcome.is_none() && !should_stop(&state) {
            state.step(logs, &mut Vec::new());
        }
        state
    }

    fn find_outcome(&self) -> Option<Outcome> {
        let [first, second] = &self.sides[..] else {
            let side = self.side(0);
            let is_over = side.has_lost() || side.has_finished() || self.frame() >= SOLO_LIMIT;
            return is_over.then_some(Outcome { winner: None });
        };
        let (first, second) = (first.game(), second.game());
        let winner = match (first.has_lost(), second.has_lost()) {
            (false, false) if self.frame() < ROUND_LIMIT => return None,
            (first_lost, second_lost) if first_lost != second_lost => first_lost.into(),
            _ if first.score() != second.score() => (first.score() < second.score()).into(),
            _ => self.deck.tiebreak(),
        };
        Some(Outcome { winner: Some(winner) })
    }
}
