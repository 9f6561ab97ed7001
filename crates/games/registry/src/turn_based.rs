//! The parts from which a turn-based game's entry is built.

use std::{ops::RangeInclusive, sync::Arc};

use asobiba_core::{
    FRAMES_PER_SECOND, Frame, TurnCpu, TurnGame, TurnRecord, Turns, Versioned, places, points,
};
use asobiba_netplay::TurnHost;
use serde_json::Value;

use crate::{
    Error, Figures, GameInfo, GameKind, Outline, PlayerOptions, Replay, ReplayScene, RoomRules,
    Rooms, SeatSummary, Summary, json,
};

/// A record has no times, so a replay gives each move this long.
const MOVE_FRAMES: Frame = FRAMES_PER_SECOND;

pub(crate) const fn info<G: TurnGame>(players: RangeInclusive<usize>) -> GameInfo {
    GameInfo {
        name: G::NAME,
        kind: GameKind::TurnBased,
        players,
        rules_version: G::RULES_VERSION,
        trials: &[],
        has_daily: false,
        snapshot_changes: 0,
        best_chain_name: None,
    }
}

pub(crate) const fn rooms<C: TurnCpu>() -> Rooms {
    Rooms {
        check_rules: check_rules::<C::Game, C>,
        check_player_options: |_| Ok(PlayerOptions::default()),
        cpus: |preferred| C::lineup(preferred).into_iter().map(C::number).collect(),
        top_level: None,
    }
}

fn check_rules<G: TurnGame, C: TurnCpu<Game = G>>(given: &Value) -> Result<RoomRules, Error> {
    let rules = json::from_value_or_default::<G::Rules>(given)?.with_version(G::RULES_VERSION);
    let seats = G::seats(&rules).map_err(Error::invalid)?;
    Ok(RoomRules {
        game: G::NAME,
        party: None,
        json: json::to_value(&rules),
        seats,
        start_host: Arc::new(move |setup, now| {
            let turns = Turns::new(rules.clone(), setup.seed)
                .expect("`TurnGame::deal` accepts the rules that `TurnGame::seats` accepts");
            let cpus = (0..seats).map(|seat| C::numbered(setup.seats.get(seat)?.cpu?));
            let mut host =
                TurnHost::<C>::new(setup.round, turns, cpus, setup.turn_ms, setup.timeouts, now);
            for (seat, _) in setup.seats.iter().enumerate().filter(|(_, one)| one.is_bot) {
                host.seat_bot(seat);
            }
            Box::new(host)
        }),
    })
}

pub(crate) fn open<G: TurnGame>(body: &str) -> Result<Box<dyn Replay>, Error> {
    let mut positions = Vec::new();
    let record: TurnRecord<G> = json::from_str(body)?;
    let turns = record.replay(|game| positions.push(game.clone()))?;
    Ok(Box::new(TurnReplay { turns, positions }))
}

struct TurnReplay<G: TurnGame> {
    turns: Turns<G>,
    /// The game after the deal, and after each move.
    positions: Vec<G>,
}

impl<G: TurnGame> Replay for TurnReplay<G> {
    fn body(&self) -> String {
        json::to_string(&self.turns.record())
    }

    fn summary(&self) -> Summary {
        let ranking = self.turns.game().ranking();
        let places = ranking.as_deref().map(places);
        let scores = places.as_deref().map_or_else(|| vec![0; self.turns.seats()], points);
        Summary {
            winner: ranking.map(|ranking| ranking[0]),
            places: places.unwrap_or_default(),
            by_forfeit: false,
            has_inputs: true,
            frames: self.turns.count() as Frame * MOVE_FRAMES,
            seats: scores
                .into_iter()
                .map(|score| SeatSummary { game: G::NAME, team: None, score, best_chain: 0 })
                .collect(),
        }
    }

    fn figures(&self, seat: usize) -> Figures {
        let ranking = self.turns.game().ranking().unwrap_or_default();
        let rank = (1..).zip(ranking).find(|&(_, ranked)| ranked == seat);
        Figures::default().count("rank", rank.map(|(rank, _)| rank))
    }

    fn outline(&self) -> Outline {
        let moves = 1..=self.turns.count() as Frame;
        Outline { pieces: moves.map(|count| count * MOVE_FRAMES).collect(), ..Outline::default() }
    }

    /// The scene has each seat's own view, so it shows every hand.
    fn scene(&mut self, frames: Frame, _is_playing: bool) -> String {
        let game = self.positions.get((frames / MOVE_FRAMES) as usize).unwrap_or(self.turns.game());
        let views = (0..self.turns.seats()).map(|seat| game.view(Some(seat))).collect();
        json::to_string(&ReplayScene::<_, ()> { views, crowd: Vec::new(), events: Vec::new() })
    }

    fn positions(&self) -> usize {
        self.positions.len()
    }
}
