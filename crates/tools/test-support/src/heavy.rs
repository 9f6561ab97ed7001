//! Records that cost a server the most.

use asobiba_core::{KeyChange, Record, Rng, Round, SOLO_LIMIT, Seed, Setup, Stream};
use asobiba_stacker::{GameMode, Key, Player, PlayerOptions};

/// Returns a valid two-hour record of the stacker, about 3.6 MB of JSON. No piece falls, and keys
/// go up and down.
pub fn longest_record(seed: u64) -> String {
    let seed = Seed::from(seed);
    let seat =
        PlayerOptions { mode: GameMode::Practice { gravity: false }, ..PlayerOptions::default() };
    let mut round = Round::<Player>::new(Setup::new(Default::default(), vec![seat], seed));
    let (mut rng, mut held) = (Rng::new(seed, Stream::Tiebreak), None);
    while round.outcome().is_none() && round.frame() < SOLO_LIMIT {
        if rng.below(100) < 36 {
            let (down, ms) = (held.is_none(), rng.below(17) as u8);
            let key =
                held.take().unwrap_or_else(|| *held.insert(rng.pick(&[Key::Left, Key::Right])));
            round.input(0, KeyChange { key, down, ms });
        }
        round.step(&mut Vec::new());
    }
    serde_json::to_string(&Record::of(&round)).unwrap()
}

/// Returns invalid records of about that many bytes, one for each place in a record that takes a
/// list.
pub fn junk_records(bytes: usize) -> impl Iterator<Item = String> {
    [
        (r#"{"other":[@]}"#, r#"{"":0}"#),
        (r#"{"game":"puyo","players":[@]}"#, "{}"),
        (r#"{"game":"stacker","setup":{"seats":[@]}}"#, "{}"),
        (r#"{"game":"puyo","inputs":[@]}"#, "[]"),
        (r#"{"game":"puyo","inputs":[[[0,0,"wait",[@]]]]}"#, r#"{"":0}"#),
        (r#"{"game":"puyo","positions":[{"sides":[{"field":[@]}]}]}"#, r#""R""#),
    ]
    .into_iter()
    .map(move |(frame, item)| frame.replace('@', &vec![item; bytes / (item.len() + 1)].join(",")))
}
