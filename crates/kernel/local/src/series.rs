//! Games of a turn-based game between one person and CPUs, with running points.

use asobiba_core::{
    MAX_GAMES, ReplayError, Rng, Seed, Stream, TurnCpu, TurnGame, TurnRecord, TurnRefusal, Turns,
    points,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SeriesConfig<Rules> {
    pub rules: Rules,
    /// By number, clockwise from the person. Others fill the seats that are left.
    pub cpus: Vec<u8>,
    pub games: u32,
}

/// All that it takes to go on later.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedSeries<G: TurnGame> {
    cpus: Vec<u8>,
    games: u32,
    /// Each earlier game's ranking.
    earlier: Vec<Vec<usize>>,
    record: TurnRecord<G>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeriesScene<View> {
    /// The person's.
    pub view: View,
    /// Of the next move.
    pub number: usize,
    /// By seat. `None` for the person.
    pub cpus: Vec<Option<u8>>,
    /// From 1.
    pub game: usize,
    pub games: u32,
    /// For each finished game, by seat.
    pub points: Vec<Vec<u32>>,
    /// From now until the next move or the result is due, unless that is the person's move.
    pub wait_ms: u32,
}

/// What a CPU needs for its move. It can be answered elsewhere.
#[derive(Serialize, Deserialize)]
pub struct TurnQuestion<View> {
    cpu: u8,
    view: View,
    seed: Seed,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeriesError {
    #[error("a series has 1 to {MAX_GAMES} games")]
    Games,
    #[error("{0}")]
    Rules(String),
    #[error("an earlier game's ranking does not have each seat once")]
    Ranking,
    #[error("this record has no seat {0}")]
    Seat(usize),
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

pub struct Series<C: TurnCpu> {
    /// The person's seat.
    own: usize,
    /// In a game that was taken over, the moves that had been made then. Only later ones can be undone.
    taken_at: Option<usize>,
    /// From the seat after the person's.
    cpus: Vec<C>,
    games: u32,
    earlier: Vec<Vec<usize>>,
    turns: Turns<C::Game>,
}

impl<G: TurnGame, C: TurnCpu<Game = G>> Series<C> {
    pub fn new(config: SeriesConfig<G::Rules>, seed: Seed) -> Result<Self, SeriesError> {
        let SeriesConfig { rules, cpus, games } = config;
        let turns = Turns::new(rules, seed)
            .map_err(|e: G::RulesError| SeriesError::Rules(e.to_string()))?;
        Self::restore(SavedSeries { cpus, games, earlier: Vec::new(), record: turns.record() })
    }

    pub fn restore(saved: SavedSeries<G>) -> Result<Self, SeriesError> {
        let SavedSeries { cpus, games, earlier, record } = saved;
        if games > MAX_GAMES || earlier.len() >= games as usize {
            return Err(SeriesError::Games);
        }
        let turns = record.replay(|_| {})?;
        let seats = turns.seats();
        let is_whole = |ranking: &Vec<usize>| {
            ranking.len() == seats && (0..seats).all(|seat| ranking.contains(&seat))
        };
        if !earlier.iter().all(is_whole) {
            return Err(SeriesError::Ranking);
        }
        let cpus = C::lineup(&cpus).into_iter().take(seats - 1).collect();
        Ok(Self { own: 0, taken_at: None, cpus, games, earlier, turns })
    }

    /// One game, from after so many of a record's moves. `cpus` has the numbers of those who played
    /// it, by seat, and the `deputy` sits in for the other people. With a seed, the hidden cards are
    /// dealt afresh.
    pub fn take_over(
        record: &TurnRecord<G>,
        (moves, own): (usize, usize),
        (cpus, deputy): (&[Option<u8>], C),
        fresh: Option<Seed>,
    ) -> Result<Self, SeriesError> {
        let played = record.replay(|_| {})?;
        let seats = played.seats();
        if own >= seats {
            return Err(SeriesError::Seat(own));
        }
        // At the latest, the seat's last move is still to be made.
        let moves = moves.min(played.last_move_of(own).unwrap_or(0));
        let cpu = |step| C::numbered((*cpus.get((own + step) % seats)?)?);
        Ok(Self {
            own,
            taken_at: Some(moves),
            cpus: (1..seats).map(|step| cpu(step).unwrap_or(deputy)).collect(),
            games: 1,
            earlier: Vec::new(),
            turns: played.rewound(moves, fresh.map(|seed| (own, seed))),
        })
    }

    /// Takes back the person's last move in a game that was taken over. False if there is none.
    pub fn undo(&mut self) -> bool {
        let last = self.turns.last_move_of(self.own).zip(self.taken_at);
        let Some((last, _)) = last.filter(|(last, taken_at)| last >= taken_at) else {
            return false;
        };
        self.turns = self.turns.rewound(last, None);
        true
    }

    pub fn save(&self) -> SavedSeries<G> {
        SavedSeries {
            cpus: self.cpus.iter().map(|cpu| cpu.number()).collect(),
            games: self.games,
            earlier: self.earlier.clone(),
            record: self.record(),
        }
    }

    /// Of the game on the table.
    pub fn record(&self) -> TurnRecord<G> {
        self.turns.record()
    }

    pub fn scene(&self) -> SeriesScene<G::View> {
        let game = self.turns.game();
        let rankings = self.earlier.iter().cloned().chain(game.ranking());
        SeriesScene {
            view: game.view(Some(self.own)),
            number: self.turns.count(),
            cpus: (0..self.turns.seats()).map(|seat| self.cpu_in(seat).map(C::number)).collect(),
            game: self.earlier.len() + 1,
            games: self.games,
            points: rankings.map(|ranking| points(&ranking)).collect(),
            wait_ms: game.show_ms()
                + game.turn().and_then(|seat| self.cpu_in(seat)).map_or(0, C::pause_ms),
        }
    }

    /// The person's move.
    pub fn play(&mut self, number: usize, played: G::Move) -> Result<(), TurnRefusal<G::Refusal>> {
        self.turns.play(self.own, number, played)
    }

    /// `None` unless it is a CPU's turn.
    pub fn question(&self) -> Option<TurnQuestion<G::View>> {
        let seat = self.turns.game().turn()?;
        let (cpu, view) = (self.cpu_in(seat)?.number(), self.turns.game().view(Some(seat)));
        Some(TurnQuestion { cpu, view, seed: self.turns.cpu_seed() })
    }

    pub fn think(question: &TurnQuestion<G::View>, is_late: &dyn Fn() -> bool) -> G::Move {
        let cpu = C::numbered(question.cpu).unwrap_or(C::STAND_IN);
        cpu.choose(&question.view, &mut Rng::new(question.seed, Stream::Cpu), is_late)
    }

    /// Takes what [`Series::think`] returned for the question of move `number`.
    pub fn answer(
        &mut self,
        number: usize,
        played: G::Move,
    ) -> Result<(), TurnRefusal<G::Refusal>> {
        let seat = self.turns.game().turn().filter(|&seat| seat != self.own);
        self.turns.play(seat.ok_or(TurnRefusal::Stale)?, number, played)
    }

    /// Deals the next game, if this one is over and the series is not.
    pub fn deal_next(&mut self, seed: Seed) -> bool {
        let has_more = self.earlier.len() + 1 < self.games as usize;
        let Some(ranking) = self.turns.game().ranking().filter(|_| has_more) else { return false };
        self.earlier.push(ranking);
        self.turns =
            Turns::new(self.turns.setup().rules.clone(), seed).expect("the rules are sound");
        true
    }

    fn cpu_in(&self, seat: usize) -> Option<C> {
        let seats = self.turns.seats();
        self.cpus.get((seat + seats - self.own - 1) % seats).copied()
    }
}
