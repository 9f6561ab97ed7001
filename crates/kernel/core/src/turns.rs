//! A turn-based game whose moves are being logged, and its record.

use serde::{Deserialize, Serialize};

use crate::{Digest, FORMAT_VERSION, ReplayError, Rng, Seed, Stream, TurnGame, record::check_head};

/// A series has at most this many games.
pub const MAX_GAMES: u32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase")]
pub struct TurnRecord<G: TurnGame> {
    pub format: u16,
    pub game: String,
    pub rules_version: u16,
    pub setup: TurnSetup<G>,
    pub hash: String,
    pub moves: Vec<G::Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TurnSetup<G: TurnGame> {
    pub rules: G::Rules,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redeals: Vec<Redeal>,
}

/// Where someone took the game over, and what that seat could not see was dealt afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redeal {
    /// So many moves.
    pub after: usize,
    pub seat: usize,
    pub seed: Seed,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnRefusal<R> {
    #[error("that move has been made already")]
    Doubled,
    #[error("that move is for an earlier turn")]
    Stale,
    #[error("that move is for a later turn")]
    Early,
    #[error(transparent)]
    Illegal(R),
}

#[derive(Clone)]
pub struct Turns<G: TurnGame> {
    setup: TurnSetup<G>,
    seats: usize,
    game: G,
    /// Each with its seat.
    moves: Vec<(usize, G::Move)>,
}

impl<G: TurnGame> Turns<G> {
    pub fn new(rules: G::Rules, seed: Seed) -> Result<Self, G::RulesError> {
        Self::set_up(TurnSetup { rules, seed, redeals: Vec::new() })
    }

    fn set_up(setup: TurnSetup<G>) -> Result<Self, G::RulesError> {
        let (seats, game) = (G::seats(&setup.rules)?, G::deal(setup.rules.clone(), setup.seed)?);
        let mut turns = Self { setup, seats, game, moves: Vec::new() };
        turns.redeal_if_due();
        Ok(turns)
    }

    /// The game after its first `count` moves. With a seat and a seed, it is then dealt afresh.
    pub fn rewound(&self, count: usize, redeal: Option<(usize, Seed)>) -> Self {
        let (mut setup, after) = (self.setup.clone(), count.min(self.count()));
        setup.redeals.retain(|redeal| redeal.after <= after);
        setup.redeals.extend(redeal.map(|(seat, seed)| Redeal { after, seat, seed }));
        let mut turns = Self::set_up(setup).expect("it was dealt before");
        for (number, &(seat, played)) in self.moves[..after].iter().enumerate() {
            turns.play(seat, number, played).expect("it was played before");
        }
        turns
    }

    /// The number of that seat's last move.
    pub fn last_move_of(&self, seat: usize) -> Option<usize> {
        self.moves.iter().rposition(|&(mover, _)| mover == seat)
    }

    fn redeal_if_due(&mut self) {
        for redeal in self.setup.redeals.iter().filter(|one| one.after == self.moves.len()) {
            self.game.redeal(redeal.seat, &mut Rng::new(redeal.seed, Stream::Pieces));
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn setup(&self) -> &TurnSetup<G> {
        &self.setup
    }

    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Moves made, which is also the number of the next one.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// A move names its `number`, so that one that comes twice or late is never played elsewhere.
    pub fn play(
        &mut self,
        seat: usize,
        number: usize,
        played: G::Move,
    ) -> Result<(), TurnRefusal<G::Refusal>> {
        match self.moves.get(number) {
            Some(&made) if made == (seat, played) => return Err(TurnRefusal::Doubled),
            Some(_) => return Err(TurnRefusal::Stale),
            None if number > self.count() => return Err(TurnRefusal::Early),
            None => self.game.play(seat, played).map_err(TurnRefusal::Illegal)?,
        }
        self.moves.push((seat, played));
        self.redeal_if_due();
        Ok(())
    }

    /// For a CPU's choice in this turn. It reveals nothing of the deal.
    pub fn cpu_seed(&self) -> Seed {
        let mut rng = Rng::new(self.setup.seed, Stream::Cpu);
        (0..self.count()).fold(rng.seed(), |_, _| rng.seed())
    }

    pub fn record(&self) -> TurnRecord<G> {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        TurnRecord {
            format: FORMAT_VERSION,
            game: G::NAME.into(),
            rules_version: G::RULES_VERSION,
            setup: self.setup.clone(),
            hash: digest.finish(),
            moves: self.moves.iter().map(|&(_, played)| played).collect(),
        }
    }
}

impl<G: TurnGame> TurnRecord<G> {
    /// Plays the record to its end, and checks that it gets where it says. `visit` is shown the deal
    /// and each position after it.
    pub fn replay(&self, mut visit: impl FnMut(&G)) -> Result<Turns<G>, ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (G::NAME, G::RULES_VERSION))?;
        let dealt = Turns::<G>::set_up(self.setup.clone());
        let mut turns = dealt.map_err(|error| ReplayError::Rules(error.to_string()))?;
        visit(&turns.game);
        for (number, &played) in self.moves.iter().enumerate() {
            let made = turns.play(turns.game.turn().unwrap_or(0), number, played);
            made.map_err(|cause| ReplayError::Move { number, cause: cause.to_string() })?;
            visit(&turns.game);
        }
        match turns.record().hash {
            found if found == self.hash => Ok(turns),
            found => Err(ReplayError::Diverged { found, recorded: self.hash.clone() }),
        }
    }
}

/// By seat: a point for each seat that it has beaten.
pub fn points(ranking: &[usize]) -> Vec<u32> {
    let mut points = vec![0; ranking.len()];
    ranking.iter().rev().zip(0..).for_each(|(&seat, beaten)| points[seat] = beaten);
    points
}
