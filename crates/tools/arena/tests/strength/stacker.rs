mod slow {
    use asobiba_arena::{
        Series,
        stacker::{Engine, Solo, SoloReport},
    };
    use asobiba_stacker_engine::{Bot, Level};

    use crate::support::{assert_each_level_beats_the_one_below, style_of};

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

    #[test]
    fn each_style_shows_in_the_figures() {
        let [harasser, combos, digger, builder] = [3, 4, 5, 6].map(style_of::<Bot>);
        assert!(builder.garbage > 2.0 * harasser.garbage, "{builder}; {harasser}");
        assert!([harasser, digger, builder].iter().all(|other| combos.length > 1.3 * other.length));
        assert!(
            [harasser, combos, builder]
                .iter()
                .all(|other| other.dig_seconds > 1.5 * digger.dig_seconds)
        );
    }

    #[test]
    fn levels_2_to_8_each_beat_the_one_below() {
        assert_each_level_beats_the_one_below::<Bot>(2..=8);
    }

    #[test]
    fn levels_from_9_each_beat_the_one_below() {
        assert_each_level_beats_the_one_below::<Bot>(9..=Level::TOP.number());
    }
}
