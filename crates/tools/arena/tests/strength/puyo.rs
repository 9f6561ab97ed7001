mod slow {
    use asobiba_arena::{Series, puyo, questions};
    use asobiba_core::FRAMES_PER_SECOND;
    use asobiba_puyo::Rules;
    use asobiba_puyo_engine::{Baseline, Bot, Level};

    use crate::support::{assert_each_level_beats_the_one_below, assert_stronger, style_of};

    #[test]
    fn levels_2_to_8_each_beat_the_one_below() {
        assert_each_level_beats_the_one_below::<Bot>(2..=8);
    }

    #[test]
    fn levels_from_9_each_beat_the_one_below() {
        assert_each_level_beats_the_one_below::<Bot>(9..=Level::TOP.number());
    }

    #[test]
    fn the_harasser_and_the_builder_show_in_the_figures() {
        let [harasser, builder] = [3, 6].map(style_of::<Bot>);
        assert!(harasser.attacks > 2.0 * builder.attacks, "{harasser}; {builder}");
        assert!(builder.length > 2.0 * harasser.length, "{builder}; {harasser}");
    }

    fn assert_top_level_beats(baseline: Baseline) {
        let engines = [puyo::Engine::BuiltIn(Level::TOP, None), puyo::Engine::Baseline(baseline)];
        assert_stronger(engines, |engines, series| {
            puyo::versus(Rules::default(), &engines, series).unwrap().wins.count == 1
        });
    }

    #[test]
    fn the_top_level_beats_the_blind_baseline() {
        assert_top_level_beats(Baseline::Blind);
    }

    #[test]
    fn the_top_level_beats_the_harasser() {
        assert_top_level_beats(Baseline::Harasser);
    }

    #[test]
    fn the_top_level_builds_great_chains() {
        let engine = puyo::Engine::BuiltIn(Level::TOP, None);
        let solo = puyo::Solo { rules: Rules::default(), engine, max_pairs: 50, pairs_seen: 3 };
        let report = solo.play(&Series::quiet(10, 1)).unwrap();
        assert!(report.ten_chains.rate >= 0.9 && report.great_chains.rate >= 0.5, "{report}");
    }

    #[test]
    fn a_high_level_harasses_and_counters_small_attacks_with_short_chains() {
        let (mut attacks, mut answers) = (0, 0);
        for two in questions::<Bot>(9, 2000).windows(2) {
            let [had, has] = [0, 1].map(|at| two[at].position.field.occupied().count());
            let is_short_chain = two[1].turn > two[0].turn && has >= 20 && has + 6 <= had;
            attacks += u32::from(is_short_chain && two[0].position.garbage == 0);
            answers += u32::from(is_short_chain && (1..=30).contains(&two[0].position.garbage));
        }
        assert!(attacks >= 5 && answers >= 5, "{attacks} {answers}");
    }

    /// A change to these figures makes earlier results against the baselines incomparable.
    #[test]
    fn the_baselines_keep_their_moves() {
        let engines = Baseline::ALL.map(puyo::Engine::Baseline);
        let report = puyo::versus(Rules::default(), &engines, &Series::quiet(2, 1)).unwrap();
        let frames = 2.0 * report.mean_seconds * f64::from(FRAMES_PER_SECOND);
        assert_eq!((report.wins.count, frames.round()), (1, 8471.0));
    }
}
