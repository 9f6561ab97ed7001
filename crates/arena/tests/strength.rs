//! The levels' strength on fixed seeds. Searches are budgeted in nodes, so the results are too.

use asobiba_arena::{
    Series, puyo, signatures,
    stacker::{Engine, Solo, SoloReport},
    versus,
};
use asobiba_core::{Cpu, Deck, FrameGame};
use asobiba_puyo::{Field, Pair, Player, Rules};
use asobiba_puyo_engine::{Effort, Level, Position, learning::Network, think};

fn each_level_beats_the_one_below<C: Cpu<Game: FrameGame<Rules: Sync>>>(games: usize) {
    for level in 2..=C::LEVELS {
        let (rules, levels) = (Default::default(), [level, level - 1]);
        let report = versus::<C>(&rules, levels, &Series::quiet(games, 1)).unwrap();
        assert!(report.wins.rate > 0.5, "{report}");
    }
}

#[test]
fn each_puyo_level_beats_the_one_below() {
    each_level_beats_the_one_below::<asobiba_puyo_engine::Pilot>(16);
}

#[test]
fn each_stacker_level_beats_the_one_below() {
    each_level_beats_the_one_below::<asobiba_stacker_engine::Pilot>(6);
}

fn stacker_solo(pressure: u32) -> SoloReport {
    let engine = Engine::Sized(asobiba_stacker_engine::Level::try_from(9).unwrap().effort());
    let solo = Solo { engine, pieces: 200, pressure };
    solo.play(&Series::quiet(2, 1)).unwrap()
}

#[test]
fn a_high_stacker_level_attacks_with_t_spins() {
    let report = stacker_solo(0);
    assert!(report.attack_per_piece >= 0.6 && report.t_spins >= 25, "{report}");
}

#[test]
fn a_high_stacker_level_digs_under_pressure() {
    let report = stacker_solo(40);
    assert_eq!((report.top_outs, report.pieces), (0, 400), "{report}");
}

#[test]
fn the_top_puyo_level_builds_great_chains() {
    let engine = puyo::Engine::Own(Level::TOP, None);
    let solo = puyo::Solo { rules: Rules::default(), engine, max_pairs: 50, pairs_seen: 3 };
    let report = solo.play(&Series::quiet(10, 1)).unwrap();
    assert!(report.ten_chains.rate >= 0.9 && report.great_chains.rate >= 0.5, "{report}");
}

/// A change that is meant to alter a search, its weights or its network also changes these.
#[test]
fn the_searches_keep_their_signatures_on_any_number_of_threads() {
    for threads in [1, 4] {
        let nodes = signatures(threads.try_into().unwrap()).map(|signature| signature.nodes);
        assert_eq!(nodes, [1_211_342, 1_937_398]);
    }
}

#[test]
fn training_is_repeatable_and_soon_learns_to_build() {
    let train = |games| {
        let mut last = Vec::new();
        let save = |bytes: &[u8]| {
            last = bytes.into();
            Ok::<_, ()>(())
        };
        puyo::train(&Series::quiet(games, 1), save).map(|()| last).unwrap()
    };
    assert_eq!(train(32), train(32));
    let points = |bytes: Vec<u8>| {
        let network = Network::from_bytes(&bytes).unwrap();
        let effort = Effort { network: &network, ..Effort::default() };
        let (rules, mut field) = (Rules::default(), Field::default());
        let play = |pairs: &[Pair]| {
            let position = Position::solo(field, pairs.into());
            field.place(pairs[0], think(&position, 9.try_into().unwrap(), &effort).moves[0]);
            let score = field.simulate(rules.set).score;
            field = if field.is_topped_out() { Field::default() } else { field };
            score
        };
        Deck::<Player>::new(&rules, 1.into()).pieces(300).windows(2).map(play).sum::<u32>()
    };
    let [before, after] = [0, 400].map(|games| points(train(games)));
    assert!(after > 2 * before, "{before} {after}");
}
