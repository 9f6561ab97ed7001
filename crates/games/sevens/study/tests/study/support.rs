use asobiba_core::{Seed, TurnGame, Turns};
use asobiba_sevens::Game;

/// Plays a whole game in which every seat makes its first legal move.
pub(crate) fn finished_game() -> Turns<Game> {
    let mut turns = Turns::<Game>::new(Default::default(), Seed::from(3)).unwrap();
    while let Some(seat) = turns.game().turn() {
        turns.play(seat, turns.count(), turns.game().view(Some(seat)).moves()[0]).unwrap();
    }
    turns
}
