//! The levels' strength on fixed seeds. Searches are budgeted in nodes, so the results are too.

use asobiba_arena::{
    SoloTrial, puyo_solo,
    stacker::{Engine, Solo, SoloReport},
    versus,
};
use asobiba_core::{Cpu, FrameGame};
use asobiba_puyo::Rules;
use asobiba_puyo_engine::Level;
use indicatif::ProgressBar;

fn each_level_beats_the_one_below<C: Cpu<Game: FrameGame<Rules: Sync>>>(games: usize) {
    for level in 2..=C::LEVELS {
        let (rules, levels) = (Default::default(), [level, level - 1]);
        let report = versus::<C>(&rules, levels, games, 1, ProgressBar::hidden()).unwrap();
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
    let solo = Solo { engine, games: 2, pieces: 200, pressure, first_seed: 1 };
    solo.play(ProgressBar::hidden()).unwrap()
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
fn the_top_puyo_level_builds_10_chains() {
    let (rules, level) = (Rules::default(), Level::TOP);
    let trial = SoloTrial {
        rules,
        level,
        games: 10,
        first_seed: 1,
        max_pairs: 50,
        pairs_seen: 3,
        think_ms: None,
    };
    let report = puyo_solo(&trial, ProgressBar::hidden());
    assert!(report.ten_chains.rate >= 0.8, "{report}");
}
