mod slow {
    use std::sync::OnceLock;

    use asobiba_arena::{Series, puyo, stacker};
    use asobiba_core::Deck;
    use asobiba_puyo::{Field, Pair, Player, Rules};
    use asobiba_puyo_engine::{
        Position, SearchOptions,
        learning::{Network, OddsNetwork},
        think,
    };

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
    fn training_the_odds_network_is_repeatable_and_changes_it() {
        let train = |games| trained(games, |series, save| puyo::train_odds(series, None, save));
        let odds = train(24);
        assert!(odds == train(24) && odds != train(0));
    }

    #[test]
    fn resumed_training_starts_from_the_given_weights() {
        let SearchOptions { network, odds, .. } = SearchOptions::default();
        let field = trained(0, |series, save| puyo::train(series, Some(network), save));
        assert!(Network::from_bytes(&field).unwrap().weights().eq(network.weights()));
        let duel = trained(0, |series, save| puyo::train_odds(series, Some(odds), save));
        assert!(OddsNetwork::from_bytes(&duel).unwrap().weights().eq(odds.weights()));
    }

    #[test]
    fn training_a_stacker_network_is_repeatable_and_soon_learns_to_attack() {
        use asobiba_stacker_engine::{Evaluator, SearchOptions, learning::Network};
        static NETWORK: OnceLock<Network> = OnceLock::new();
        let train = |games| {
            trained(games, |series, save| stacker::train(Default::default(), series, None, save))
        };
        assert_eq!(train(32), train(32));
        NETWORK.get_or_init(|| Network::from_bytes(&train(800)).unwrap());
        let options = SearchOptions::new(Evaluator::Network(|_| NETWORK.get().unwrap()), 10);
        let solo = stacker::Solo {
            engine: stacker::Engine::FixedSize(options),
            pieces: 200,
            pressure: 20,
        };
        let report = solo.play(&Series::quiet(2, 1)).unwrap();
        assert!(report.top_outs == 0 && report.attack_per_piece > 0.5, "{report}");
    }

    #[test]
    fn training_the_field_network_is_repeatable_and_soon_learns_to_build() {
        let train = |games| trained(games, |series, save| puyo::train(series, None, save));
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
}
