//! A turn-based game in play, and its record.

use serde::{Deserialize, Serialize};

use crate::{
    Digest, FIRST_FORMAT, ReplayError, Rng, Seed, Stream, TurnGame, Versioned,
    record::{check_head, check_version},
};

/// A series has at most this many games.
pub const MAX_GAMES: u32 = 30;

/// A turn-based game, as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", rename_all = "camelCase", from = "TurnRecordFile<G>")]
pub struct TurnRecord<G: TurnGame> {
    /// The format that it was written with.
    pub format: u16,
    /// The game's [`TurnGame::NAME`].
    pub game: String,
    /// The version of the rules that it was played under. The setup's rules have the same
    /// [`Versioned::version`].
    pub rules_version: u16,
    /// The rules and the seeds.
    pub setup: TurnSetup<G>,
    /// The hash of the game after the last move.
    pub hash: String,
    /// The moves of all seats, in order.
    pub moves: Vec<G::Move>,
}

/// A record as it is read, before its rules have been given their version.
#[derive(Deserialize)]
#[serde(bound = "", rename_all = "camelCase", expecting = "struct TurnRecord")]
struct TurnRecordFile<G: TurnGame> {
    format: u16,
    game: String,
    rules_version: u16,
    setup: TurnSetup<G>,
    hash: String,
    moves: Vec<G::Move>,
}

impl<G: TurnGame> From<TurnRecordFile<G>> for TurnRecord<G> {
    fn from(file: TurnRecordFile<G>) -> Self {
        let TurnRecordFile { format, game, rules_version, setup, hash, moves } = file;
        let setup = TurnSetup { rules: setup.rules.with_version(rules_version), ..setup };
        Self { format, game, rules_version, setup, hash, moves }
    }
}

/// All that decides a turn-based game, apart from its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TurnSetup<G: TurnGame> {
    /// The game's options.
    pub rules: G::Rules,
    /// The source of the deal.
    pub seed: Seed,
    /// The points at which the hidden cards were dealt again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub redeals: Vec<Redeal>,
}

/// A point at which someone took the game over, and the cards hidden from their seat were dealt
/// again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Redeal {
    /// How many moves had been made.
    pub after: usize,
    /// The seat that was taken over.
    pub seat: usize,
    /// The source of the new deal.
    pub seed: Seed,
}

/// Why a numbered move was not played.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnRefusal<R> {
    /// The same seat has already made the same move under that number.
    #[error("that move has been made already")]
    Doubled,
    /// Another move has that number.
    #[error("that move is for an earlier turn")]
    Stale,
    /// The number is beyond the next move's.
    #[error("that move is for a later turn")]
    Early,
    /// The rules reject the move.
    #[error(transparent)]
    Illegal(R),
}

/// A turn-based game in play, with the log of its moves.
#[derive(Clone)]
pub struct Turns<G: TurnGame> {
    setup: TurnSetup<G>,
    seats: usize,
    game: G,
    /// Each move, with the seat that made it.
    moves: Vec<(usize, G::Move)>,
}

impl<G: TurnGame> Turns<G> {
    /// Deals a game.
    pub fn new(rules: G::Rules, seed: Seed) -> Result<Self, G::RulesError> {
        Self::set_up(TurnSetup { rules, seed, redeals: Vec::new() })
    }

    fn set_up(setup: TurnSetup<G>) -> Result<Self, G::RulesError> {
        let seats = G::seats(&setup.rules)?;
        let game = G::deal(setup.rules.clone(), setup.seed)?;
        let mut turns = Self { setup, seats, game, moves: Vec::new() };
        turns.redeal_if_due();
        Ok(turns)
    }

    /// Returns the game after its first `count` moves. With a seat and a seed, the cards hidden
    /// from that seat are then dealt again.
    pub fn rewound(&self, count: usize, redeal: Option<(usize, Seed)>) -> Self {
        let mut setup = self.setup.clone();
        let after = count.min(self.count());
        setup.redeals.retain(|redeal| redeal.after <= after);
        if let Some((seat, seed)) = redeal {
            setup.redeals.push(Redeal { after, seat, seed });
        }
        let mut turns = Self::set_up(setup).expect("it was dealt before");
        for (number, &(seat, played)) in self.moves[..after].iter().enumerate() {
            turns.play(seat, number, played).expect("it was played before");
        }
        turns
    }

    /// Returns the number of that seat's last move.
    pub fn last_move_of(&self, seat: usize) -> Option<usize> {
        self.moves.iter().rposition(|&(mover, _)| mover == seat)
    }

    fn redeal_if_due(&mut self) {
        for redeal in self.setup.redeals.iter().filter(|one| one.after == self.moves.len()) {
            self.game.redeal(redeal.seat, &mut Rng::new(redeal.seed, Stream::Pieces));
        }
    }

    /// Returns the current state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns what the game was dealt from.
    pub fn setup(&self) -> &TurnSetup<G> {
        &self.setup
    }

    /// Returns how many seats the game has.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Returns how many moves have been made, which is also the number of the next one.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// Makes a move. A move carries its `number`, so that one that arrives twice or late is never
    /// played in another position.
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

    /// Returns the seed for a CPU's choice in this turn. It reveals nothing of the deal.
    pub fn cpu_seed(&self) -> Seed {
        let mut rng = Rng::new(self.setup.seed, Stream::Cpu);
        (0..self.count()).fold(rng.seed(), |_, _| rng.seed())
    }

    /// Returns the record of the game so far.
    pub fn record(&self) -> TurnRecord<G> {
        let mut digest = Digest::default();
        self.game.digest(&mut digest);
        TurnRecord {
            format: FIRST_FORMAT,
            game: G::NAME.into(),
            rules_version: self.setup.rules.version(),
            setup: self.setup.clone(),
            hash: digest.finish(),
            moves: self.moves.iter().map(|&(_, played)| played).collect(),
        }
    }
}

impl<G: TurnGame> TurnRecord<G> {
    /// Plays the record to its end, and checks its hash. `visit` is called with the deal, and with
    /// the position after each move.
    pub fn replay(&self, mut visit: impl FnMut(&G)) -> Result<Turns<G>, ReplayError> {
        check_head((&self.game, self.format, self.rules_version), (G::NAME, G::RULES_VERSION))?;
        check_version(&self.setup.rules, self.rules_version)?;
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
