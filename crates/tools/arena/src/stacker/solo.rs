//! Measures an engine's attack with no opponent, and optionally with garbage to dig through.

use std::{
    fmt,
    time::{Duration, Instant},
};

use asobiba_core::{Attack, AttackStep, Deck, FrameGame, Rng, Schedule, Seed, Stream};
use asobiba_stacker::{Event, GameMode, PREVIEWS, Player, PlayerOptions, Rules, Stats};
use serde::Serialize;

use super::{Engine, engine::EnginePlayer};
use crate::{Error, Forfeit, Series, proportion::Z_95};

/// The sizes of the incoming attacks, from which each is drawn at random.
const ATTACKS: [u32; 6] = [1, 2, 4, 4, 5, 8];
const MEAN_ATTACK: u32 = 4;

#[derive(Clone)]
pub struct Solo {
    pub engine: Engine,
    /// The number of pieces in each game, unless it ends early with a top-out.
    pub pieces: u32,
    /// The lines of incoming garbage per hundred pieces.
    pub pressure: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SoloReport {
    pub pieces: u32,
    pub attack: u32,
    pub attack_per_piece: f64,
    /// Half the width of the 95% interval, from the spread between games.
    pub margin: Option<f64>,
    pub t_spins: u32,
    pub quads: u32,
    pub perfect_clears: u32,
    pub top_outs: usize,
    pub ms_per_piece: f64,
    /// The cause of each forfeit. Such a game counts as far as it got.
    pub forfeits: Vec<String>,
}

struct SoloGame {
    stats: Stats,
    has_lost: bool,
    time: Duration,
    forfeit: Option<String>,
}

impl Solo {
    pub fn play(&self, series: &Series) -> Result<SoloReport, Error> {
        let games = series.play_solo(|seed| self.game(seed))?;
        let mut total = Stats::default();
        games.iter().for_each(|game| total += game.stats.clone());
        let rate = |stats: &Stats| f64::from(stats.attack) / f64::from(stats.pieces.max(1));
        let squares: f64 =
            games.iter().map(|game| (rate(&game.stats) - rate(&total)).powi(2)).sum();
        let count = games.len() as f64;
        let time: Duration = games.iter().map(|game| game.time).sum();
        Ok(SoloReport {
            pieces: total.pieces,
            attack: total.attack,
            attack_per_piece: rate(&total),
            margin: Some(Z_95 * (squares / (count - 1.0) / count).sqrt())
                .filter(|margin| margin.is_finite()),
            t_spins: total.t_spins,
            quads: total.quads,
            perfect_clears: total.perfect_clears,
            top_outs: games.iter().filter(|game| game.has_lost).count(),
            forfeits: games.iter().filter_map(|game| game.forfeit.clone()).collect(),
            ms_per_piece: 1000.0 * time.as_secs_f64() / f64::from(total.pieces.max(1)),
        })
    }

    fn game(&self, seed: Seed) -> Result<SoloGame, Forfeit> {
        let (rules, mode) = (Rules::default(), GameMode::Practice { gravity: false });
        let mut player = Player::new(&rules, &PlayerOptions { mode, ..PlayerOptions::default() });
        let (mut deck, mut rng) =
            (Deck::<Player>::new(&rules, seed), Rng::new(seed, Stream::Garbage));
        deck.pieces(self.pieces as usize + 2 * PREVIEWS)
            .iter()
            .for_each(|&piece| player.feed(piece));
        let (mut engine_player, start) = (EnginePlayer::new(&self.engine), Instant::now());
        let (mut raised, mut events, mut forfeit) = (0, Vec::new(), None);
        while player.placed() < self.pieces && !player.has_lost() {
            let keys = match engine_player.keys_for_turn(&player.view(), 1) {
                Ok(keys) => keys,
                Err(cause) => {
                    forfeit = Some(cause.into_reason()?);
                    break;
                }
            };
            player.step(&keys, false, &mut events);
            for event in events.drain(..) {
                if let Event::Raised { lines, .. } = event {
                    raised += lines;
                }
            }
            if rng.below(100 * MEAN_ATTACK) < self.pressure {
                let total = player.stats().attack + raised + player.tray() + rng.pick(&ATTACKS);
                let schedule = Schedule { steps: vec![AttackStep { frame: 0, total }], due: 0 };
                player.receive(Attack::new(schedule, Player::draw_pattern(&mut rng)));
            }
        }
        Ok(SoloGame {
            stats: player.stats(),
            has_lost: player.has_lost(),
            time: start.elapsed(),
            forfeit,
        })
    }
}

impl fmt::Display for SoloReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margin = self.margin.map(|margin| format!(" ± {margin:.3}")).unwrap_or_default();
        writeln!(
            f,
            "attack:    {:.3}{margin} lines a piece, over {} pieces",
            self.attack_per_piece, self.pieces
        )?;
        writeln!(
            f,
            "clears:    {} T-spins, {} of four lines, {} perfect",
            self.t_spins, self.quads, self.perfect_clears
        )?;
        writeln!(f, "top-outs:  {}", self.top_outs)?;
        if let Some(cause) = self.forfeits.first() {
            writeln!(f, "forfeits:  {}, one because {cause}", self.forfeits.len())?;
        }
        write!(f, "thinking:  {:.1} ms a piece", self.ms_per_piece)
    }
}
