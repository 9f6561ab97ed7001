//! A series of turn-based games between one person and CPUs, with running points.

use asobiba_core::{
    MAX_GAMES, ReplayError, Rng, Seed, Stream, TurnCpu, TurnGame, TurnRecord, TurnRefusal, Turns,
    Versioned, places, points,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a series is started with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SeriesConfig<Rules> {
    /// The options of every game.
    pub rules: Rules,
    /// The CPUs' numbers, clockwise from the person. Other CPUs fill the seats that are left.
    pub cpus: Vec<u8>,
    /// How many games the series has.
    pub games: u32,
}

/// All that is needed to continue a series later.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedSeries<G: TurnGame> {
    cpus: Vec<u8>,
    games: u32,
    /// Each earlier game's ranking.
    earlier: Vec<Vec<usize>>,
    record: TurnRecord<G>,
}

/// What the page draws of a series.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeriesScene<View> {
    /// The person's view.
    pub view: View,
    /// The number of the next move.
    pub number: usize,
    /// The number of the CPU in each seat, or `None` for the person.
    pub cpus: Vec<Option<u8>>,
    /// The current game's number, counted from 1.
    pub game: usize,
    /// How many games the series has.
    pub games: u32,
    /// Each seat's points in each finished game.
    pub points: Vec<Vec<u32>>,
    /// How long to wait before a CPU's move or the result.
    pub wait_ms: u32,
}

/// All that a CPU needs to choose its move, so that it can do so in a worker.
#[derive(Serialize, Deserialize)]
pub struct TurnQuestion<View> {
    cpu: u8,
    view: View,
    seed: Seed,
}

/// Why a series cannot be started or restored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    /// The number of games is out of range.
    #[error("a series has 1 to {MAX_GAMES} games")]
    Games,
    /// The rules are not valid.
    #[error("{0}")]
    Rules(String),
    /// A saved ranking is damaged.
    #[error("an earlier game's ranking does not have each seat once")]
    Ranking,
    /// The seat to take over does not exist.
    #[error("this record has no seat {0}")]
    Seat(usize),
    /// The record does not replay.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// Turn-based games between one person and CPUs, played on one device.
pub struct Series<C: TurnCpu> {
    /// The person's seat.
    own: usize,
    /// In a game that was taken over, the moves that had been made then. Only later ones can be undone.
    taken_at: Option<usize>,
    /// The CPUs, starting from the seat after the person's.
    cpus: Vec<C>,
    games: u32,
    earlier: Vec<Vec<usize>>,
    turns: Turns<C::Game>,
    /// The games as they stood before each undo, the latest last.
    undone: Vec<Turns<C::Game>>,
}

impl<G: TurnGame, C: TurnCpu<Game = G>> Series<C> {
    /// Deals the first game, under the newest version of the rules.
    pub fn new(config: SeriesConfig<G::Rules>, seed: Seed) -> Result<Self, SeriesError> {
        let SeriesConfig { rules, cpus, games } = config;
        let turns = Turns::new(rules.with_version(G::RULES_VERSION), seed)
            .map_err(|e: G::RulesError| SeriesError::Rules(e.to_string()))?;
        Self::restore(SavedSeries { cpus, games, earlier: Vec::new(), record: turns.record() })
    }

    /// Continues a saved series, under the version of the rules that it began with.
    pub fn restore(saved: SavedSeries<G>) -> Result<Self, SeriesError> {
        let SavedSeries { cpus, games, earlier, record } = saved;
        if games > MAX_GAMES || earlier.len() >= games as usize {
            return Err(SeriesError::Games);
        }
        let turns = record.replay(|_| {})?;
        let seats = turns.seats();
        let has_each_seat = |ranking: &Vec<usize>| {
            ranking.len() == seats && (0..seats).all(|seat| ranking.contains(&seat))
        };
        if !earlier.iter().all(has_each_seat) {
            return Err(SeriesError::Ranking);
        }
        let cpus = C::lineup(&cpus).into_iter().take(seats - 1).collect();
        Ok(Self { own: 0, taken_at: None, cpus, games, earlier, turns, undone: Vec::new() })
    }

    /// Starts one game from a record's position after `moves` moves, with the person in seat `own`.
    ///
    /// `cpus` has the number of the CPU that played each seat, and the `substitute` replaces the
    /// other people. With a `fresh` seed, the hidden cards are dealt again.
    pub fn take_over(
        record: &TurnRecord<G>,
        (moves, own): (usize, usize),
        (cpus, substitute): (&[Option<u8>], C),
        fresh: Option<Seed>,
    ) -> Result<Self, SeriesError> {
        let played = record.replay(|_| {})?;
        let seats = played.seats();
        if own >= seats {
            return Err(SeriesError::Seat(own));
        }
        // The seat must have at least its last move left to make.
        let moves = moves.min(played.last_move_of(own).unwrap_or(0));
        let cpu = |step| C::numbered((*cpus.get((own + step) % seats)?)?);
        Ok(Self {
            own,
            taken_at: Some(moves),
            cpus: (1..seats).map(|step| cpu(step).unwrap_or(substitute)).collect(),
            games: 1,
            earlier: Vec::new(),
            turns: played.rewound(moves, fresh.map(|seed| (own, seed))),
            undone: Vec::new(),
        })
    }

    /// Takes back the person's last move in a game that was taken over. Returns false if there is
    /// none.
    pub fn undo(&mut self) -> bool {
        let last = self.turns.last_move_of(self.own).zip(self.taken_at);
        let Some((last, _)) = last.filter(|(last, taken_at)| last >= taken_at) else {
            return false;
        };
        let rewound = self.turns.rewound(last, None);
        self.undone.push(std::mem::replace(&mut self.turns, rewound));
        true
    }

    /// Brings back what the last undo took. Returns false if the person has moved since.
    pub fn redo(&mut self) -> bool {
        self.undone.pop().map(|turns| self.turns = turns).is_some()
    }

    /// Returns what [`Series::restore`] takes.
    pub fn save(&self) -> SavedSeries<G> {
        SavedSeries {
            cpus: self.cpus.iter().map(|cpu| cpu.number()).collect(),
            games: self.games,
            earlier: self.earlier.clone(),
            record: self.record(),
        }
    }

    /// Returns the record of the current game.
    pub fn record(&self) -> TurnRecord<G> {
        self.turns.record()
    }

    /// Returns what to draw.
    pub fn scene(&self) -> SeriesScene<G::View> {
        let game = self.turns.game();
        let rankings = self.earlier.iter().cloned().chain(game.ranking());
        SeriesScene {
            view: game.view(Some(self.own)),
            number: self.turns.count(),
            cpus: (0..self.turns.seats()).map(|seat| self.cpu_in(seat).map(C::number)).collect(),
            game: self.earlier.len() + 1,
            games: self.games,
            points: rankings.map(|ranking| points(&places(&ranking))).collect(),
            wait_ms: game.show_ms()
                + game.turn().and_then(|seat| self.cpu_in(seat)).map_or(0, C::pause_ms),
        }
    }

    /// Makes the person's move.
    pub fn play(&mut self, number: usize, played: G::Move) -> Result<(), TurnRefusal<G::Refusal>> {
        self.turns.play(self.own, number, played).inspect(|()| self.undone.clear())
    }

    /// Returns the question for [`Series::think`], if it is a CPU's turn.
    pub fn question(&self) -> Option<TurnQuestion<G::View>> {
        let seat = self.turns.game().turn()?;
        let cpu = self.cpu_in(seat)?.number();
        let view = self.turns.game().view(Some(seat));
        Some(TurnQuestion { cpu, view, seed: self.turns.cpu_seed() })
    }

    /// Chooses a CPU's move. A search ends early once `is_late` returns true.
    pub fn think(question: &TurnQuestion<G::View>, is_late: &dyn Fn() -> bool) -> G::Move {
        let cpu = C::numbered(question.cpu).unwrap_or(C::STAND_IN);
        cpu.choose(&question.view, &mut Rng::new(question.seed, Stream::Cpu), is_late)
    }

    /// Makes the move that [`Series::think`] chose for the question of move `number`.
    pub fn answer(
        &mut self,
        number: usize,
        played: G::Move,
    ) -> Result<(), TurnRefusal<G::Refusal>> {
        let seat = self.turns.game().turn().filter(|&seat| seat != self.own);
        self.turns.play(seat.ok_or(TurnRefusal::Stale)?, number, played)
    }

    /// Deals the next game. Returns false unless this game is over and the series is not.
    pub fn deal_next(&mut self, seed: Seed) -> bool {
        let has_more = self.earlier.len() + 1 < self.games as usize;
        let Some(ranking) = self.turns.game().ranking().filter(|_| has_more) else { return false };
        self.earlier.push(ranking);
        self.turns =
            Turns::new(self.turns.setup().rules.clone(), seed).expect("the rules are valid");
        true
    }

    fn cpu_in(&self, seat: usize) -> Option<C> {
        let seats = self.turns.seats();
        self.cpus.get((seat + seats - self.own - 1) % seats).copied()
    }
}
