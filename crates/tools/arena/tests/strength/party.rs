mod slow {
    use asobiba_arena::{Series, party};

    #[test]
    fn at_levels_3_and_6_neither_game_wins_more_than_70_percent() {
        for level in [3, 6] {
            let seats = ["puyo", "stacker"].map(|game| format!("{game}:{level}").parse().unwrap());
            let report = party(&seats, &Series::quiet(200, 1)).unwrap();
            assert!(report.wins.iter().all(|&wins| wins <= 140), "{report}");
        }
    }
}
