//! Why something cannot be studied.

use asobiba_core::ReplayError;
use asobiba_stacker::fumen::FumenError;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("only Puyo, the stacker and Sevens can be reviewed")]
    Game,
    #[error("this record has no seat {0}")]
    Seat(usize),
    #[error("that seat never had a piece to place")]
    NoTurn,
    #[error("this is no position that could be played")]
    Position,
    #[error("a stacker puzzle's goal is single, double, triple, quad, tss, tsd, tst or pc")]
    Goal,
    #[error("garbage falls between its pairs, which only the simulator can do")]
    GarbageMoves,
    #[error(transparent)]
    Form(#[from] serde_json::Error),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Link(#[from] asobiba_puyo::Cause),
    #[error(transparent)]
    Fumen(#[from] FumenError),
}
