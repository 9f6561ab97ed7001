use asobiba_arena::{
    Series,
    stacker::{Engine, Solo, SoloReport},
};
use asobiba_stacker_engine::Level;

fn solo(pressure: u32) -> SoloReport {
    let engine = Engine::FixedSize(Level::try_from(9).unwrap().search_options());
    let solo = Solo { engine, pieces: 200, pressure };
    solo.play(&Series::quiet(2, 1)).unwrap()
}

#[test]
fn a_high_level_attacks_with_t_spins() {
    let report = solo(0);
    assert!(report.attack_per_piece >= 0.6 && report.t_spins >= 25, "{report}");
}

#[test]
fn a_high_level_digs_under_pressure() {
    let report = solo(40);
    assert_eq!((report.top_outs, report.pieces), (0, 400), "{report}");
}

mod slow {
    use crate::support::assert_each_level_beats_the_one_below;

    #[test]
    fn each_level_beats_the_one_below() {
        assert_each_level_beats_the_one_below::<asobiba_stacker_engine::Bot>();
    }
}
