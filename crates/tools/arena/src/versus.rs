//! Rounds played frame by frame and by real key presses.

use asobiba_core::{Cpu, FrameGame, Seed, Setup};
use asobiba_local::{Addressed, Table};

use crate::{
    Error, Forfeit, MatchReport, Series, Tally,
    series::{Ending, GameResult, level_participant},
    style::count_frame,
};

/// Plays one level against another, each at its own speed.
pub fn versus<C: Cpu<Game: Tally<Rules: Sync>>>(
    rules: &<C::Game as FrameGame>::Rules,
    levels: [u8; 2],
    series: &Series,
) -> Result<MatchReport, Error> {
    series.play_match(levels.map(level_participant), |seed, order| {
        let setup = Setup::new(rules.clone(), vec![C::seat(); 2], seed);
        round::<C>(setup, order.map(|at| levels[at]), |_, question| {
            Ok(C::think(question, &|| false))
        })
    })
}

/// Plays one round. The levels set the steering speed, and `think` answers for each seat in no game
/// time.
pub(crate) fn round<C: Cpu<Game: Tally>>(
    setup: Setup<C::Game>,
    levels: [u8; 2],
    mut think: impl FnMut(usize, &C::Question) -> Result<C::Answer, Forfeit>,
) -> Result<GameResult, Error> {
    let (mut table, mut forfeit) = (Table::<C>::new(setup, &levels.map(Some))?, None);
    let (mut events, mut counts) = Default::default();
    while forfeit.is_none() && table.round().outcome().is_none() {
        for Addressed { seat, body } in table.step(&mut events) {
            match think(seat, &body) {
                Ok(body) => table.answer(Addressed { seat, body }),
                Err(cause) => forfeit = forfeit.or(Some((seat, cause))),
            }
        }
        count_frame::<C::Game>(&mut counts, &mut events);
    }
    Ending { round: table.round(), counts, forfeit }.into_result()
}

/// Collects the questions that a level asks in its rounds against the level below.
///
/// # Panics
/// Panics if either level does not exist.
pub fn questions<C: Cpu>(level: u8, count: usize) -> Vec<C::Question> {
    let mut asked = Vec::new();
    for seed in (1..).map(Seed::from) {
        let setup = Setup::new(Default::default(), vec![C::seat(); 2], seed);
        let mut table = Table::<C>::new(setup, &[level, level - 1].map(Some)).expect("both exist");
        while table.round().outcome().is_none() {
            for Addressed { seat, body: question } in table.step(&mut Vec::new()) {
                table.answer(Addressed { seat, body: C::think(&question, &|| false) });
                if seat == 0 {
                    asked.push(question);
                }
                if asked.len() >= count {
                    return asked;
                }
            }
        }
    }
    asked
}
