//! The levels' strength on fixed seeds. Searches are budgeted in nodes, so the results are too.

use asobiba_arena::{
    Series, puyo, questions, signatures,
    stacker::{Engine, Solo, SoloReport},
    versus,
};
use asobiba_core::{Cpu, Deck, FRAMES_PER_SECOND, FrameGame};
use asobiba_puyo::{Field, Pair, Player, Rules};
use asobiba_puyo_engine::{
    Baseline, Bot, Level, Position, SearchOptions, learning::Network, think,
};

/// The lower levels leave more to luck, and their games are quick, so they play more.
fn each_level_beats_the_one_below<C: Cpu<Game: FrameGame<Rules: Sync>>>(games: usize) {
    for level in 2..=C::LEVELS {
        let (rules, levels) = (Default::default(), [level, level - 1]);
        let games = if level <= 5 { 40 } else { games };
        let report = versus::<C>(&rules, levels, &Series::quiet(games, 1)).unwrap();
        assert!(report.wins.rate > 0.5, "{report}");
    }
}

#[test]
fn each_puyo_level_beats_the_one_below() {
    each_level_beats_the_one_below::<Bot>(16);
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
    let engine = puyo::Engine::BuiltIn(Level::TOP, None);
    let solo = puyo::Solo { rules: Rules::default(), engine, max_pairs: 50, pairs_seen: 3 };
    let report = solo.play(&Series::quiet(10, 1)).unwrap();
    assert!(report.ten_chains.rate >= 0.9 && report.great_chains.rate >= 0.5, "{report}");
}

/// A change that is meant to alter a search, its weights or its network also changes these.
#[test]
fn the_searches_keep_their_signatures_on_any_number_of_threads() {
    for threads in [1, 4] {
        let nodes = signatures(threads.try_into().unwrap()).map(|signature| signature.nodes);
        assert_eq!(nodes, [1_211_342, 851_874, 1_937_398]);
    }
}

#[test]
fn the_top_puyo_level_beats_its_sparring_partners() {
    for baseline in Baseline::ALL {
        let engines = [puyo::Engine::BuiltIn(Level::TOP, None), puyo::Engine::Baseline(baseline)];
        let report = puyo::versus(Rules::default(), &engines, &Series::quiet(6, 1)).unwrap();
        assert!(report.wins.count >= 4, "{report}");
    }
}

#[test]
fn playing_for_the_odds_harasses_and_answers_small_attacks_in_kind() {
    let (mut attacks, mut answers) = (0, 0);
    for two in questions::<Bot>(9, 2000).windows(2) {
        let [had, has] = [0, 1].map(|at| two[at].position.field.occupied().count());
        let is_short_chain = two[1].turn > two[0].turn && has >= 20 && has + 6 <= had;
        attacks += u32::from(is_short_chain && two[0].position.garbage == 0);
        answers += u32::from(is_short_chain && (1..=30).contains(&two[0].position.garbage));
    }
    assert!(attacks >= 5 && answers >= 5, "{attacks} {answers}");
}

/// They are a yardstick: a change that moves this makes earlier results incomparable.
#[test]
fn the_sparring_partners_play_as_they_always_have() {
    let engines = Baseline::ALL.map(puyo::Engine::Baseline);
    let report = puyo::versus(Rules::default(), &engines, &Series::quiet(2, 1)).unwrap();
    let frames = 2.0 * report.mean_seconds * f64::from(FRAMES_PER_SECOND);
    assert_eq!((report.wins.count, frames.round()), (1, 8791.0));
}

fn trained(
    games: usize,
    train: impl Fn(&Series, &mut dyn FnMut(&[u8]) -> Result<(), ()>) -> Result<(), ()>,
) -> Vec<u8> {
    let mut last = Vec::new();
    let mut save = |bytes: &[u8]| {
        last = bytes.into();
        Ok(())
    };
    train(&Series::quiet(games, 1), &mut save).unwrap();
    last
}

#[test]
fn training_the_odds_is_repeatable_and_moves_them() {
    let train = |games| trained(games, |series, save| puyo::train_odds(series, save));
    let odds = train(24);
    assert!(odds == train(24) && odds != train(0));
}

#[test]
fn training_is_repeatable_and_soon_learns_to_build() {
    let train = |games| trained(games, |series, save| puyo::train(series, save));
    assert_eq!(train(32), train(32));
    let points = |bytes: Vec<u8>| {
        let network = Network::from_bytes(&bytes).unwrap();
        let options = SearchOptions { network: &network, ..SearchOptions::default() };
        let (rules, mut field) = (Rules::default(), Field::default());
        let play = |pairs: &[Pair]| {
            let position = Position::solo(field, pairs.into());
            field.place(pairs[0], think(&position, 9.try_into().unwrap(), &options).moves[0]);
            let score = field.simulate(rules.set).score;
            field = if field.is_topped_out() { Field::default() } else { field };
            score
        };
        Deck::<Player>::new(&rules, 1.into()).pieces(300).windows(2).map(play).sum::<u32>()
    };
    let [before, after] = [0, 400].map(|games| points(train(games)));
    assert!(after > 2 * before, "{before} {after}");
}
