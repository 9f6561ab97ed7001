//! What is written as a link reads back the same.

use asobiba_puyo::{Aim, Colour, Diagram, Field, Goal, Move, Pair, Placement, Site, Target};
use asobiba_puyo_study::{Drawing, Fault};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

use crate::support::field;

fn next_move() -> impl Strategy<Value = Move> {
    let colour = || select(&Colour::ALL[..]);
    let placement = option::weighted(0.9, select(Vec::from_iter(Placement::all())));
    let pair = (colour(), colour(), placement)
        .prop_map(|(pivot, other, to)| Move::Pair(Pair { pivot, other }, to));
    let garbage = (0..5_u8, 0..64_u8).prop_map(|(fewer, mask)| {
        Move::Garbage(std::array::from_fn(|at| fewer + (mask >> at & 1)))
    });
    prop_oneof![9 => pair, 1 => garbage]
}

fn goal() -> impl Strategy<Value = Goal> {
    use {Aim::*, Target::*};
    let aims = vec![
        Clear,
        Chain,
        ChainAndClear,
        ColoursAtOnce,
        PuyosAtOnce,
        PlacesAtOnce,
        Group,
        ColoursInAll,
        PuyosInAll,
    ];
    let targets = Vec::from_iter([All, Coloured, Garbage].into_iter().chain(Colour::ALL.map(Only)));
    (select(aims), select(targets), 0..=Goal::MAX_NUMBER, any::<bool>()).prop_map(
        |(aim, target, number, or_more)| Goal {
            aim,
            target,
            number,
            or_more: or_more && aim != Clear,
        },
    )
}

fn drawing() -> impl Strategy<Value = Drawing> {
    let rows = vec("[.RGBYP#]{6}", 0..=13)
        .prop_map(|rows| rows.into_iter().skip_while(|row| row == "......").collect());
    (rows, vec(next_move(), 0..12), option::of(goal())).prop_map(|(rows, moves, goal)| Drawing {
        rows,
        moves,
        goal,
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_sites_own_link_keeps_a_drawing_with_its_floating_puyos(drawing in drawing()) {
        for after in ["", "。", ".", ") is mine"] {
            let link = format!("(https://example.org/study/puyo?p={}{after}", drawing.code());
            prop_assert_eq!(Drawing::read(&link), Ok(drawing.clone()), "{}", link);
        }
        prop_assert_eq!(Drawing::from_code(&drawing.code()), Ok(drawing));
    }

    #[test]
    fn each_other_site_gets_all_that_it_can_hold(drawing in drawing()) {
        let whole = drawing.diagram().unwrap();
        let layers = |&next: &Move| match next {
            Move::Garbage(amounts) => (0..amounts.into_iter().max().unwrap())
                .map(|layer| Move::Garbage(amounts.map(|amount| (amount > layer).into())))
                .collect(),
            pair => vec![pair],
        };
        let layered = Diagram { moves: whole.moves.iter().flat_map(layers).collect(), ..whole };
        for external in drawing.links().unwrap() {
            let expected = match external.site {
                Site::Ishikawa => whole.clone(),
                Site::Puyop => Diagram { goal: None, ..layered.clone() },
                Site::Nexus => Diagram { field: whole.field, ..Diagram::default() },
            };
            let all = if external.site == Site::Puyop { &layered } else { &whole };
            prop_assert_eq!(external.is_whole, expected == *all);
            prop_assert_eq!(Diagram::from_link(&external.link), Ok(expected));
        }
    }

    #[test]
    fn no_code_makes_the_simulator_panic(code in "!?[0-9a-zA-Z._~X-]{0,40}") {
        if let Ok(drawing) = Drawing::from_code(&code) {
            prop_assert!(!drawing.timeline().unwrap().scenes.is_empty());
        }
    }
}

#[test]
fn links_are_written_as_their_sites_write_them() {
    let three_moves = Diagram::from_link("https://www.puyop.com/s/_0a7sfS").unwrap();
    assert_eq!(three_moves.link(Site::Puyop), "https://www.puyop.com/s/_0a7sfS");
    assert_eq!(three_moves.link(Site::Ishikawa), "https://ishikawapuyo.net/simu/ps.html?_0cqs6K");
    let reds = Diagram { field: field("RRRR.."), ..Diagram::default() };
    assert_eq!(reds.link(Site::Puyop), "https://www.puyop.com/s/990_");
    assert_eq!(
        reds.link(Site::Nexus),
        "https://puyonexus.com/chainsim/?w=6&h=12&hr=1&chain=444400"
    );
}

#[test]
fn a_timeline_has_each_links_points_and_garbage_and_says_what_floats() {
    let rows = ["R.....", ".GBY..", ".RGBY.", ".RGBY.", ".RGBY."].map(String::from).into();
    let timeline = Drawing { rows, ..Drawing::default() }.timeline().unwrap();
    let links = Vec::from_iter(timeline.scenes.iter().map(|scene| (scene.points, scene.garbage)));
    assert_eq!(links[..4], [(40, 0), (320, 5), (640, 9), (1280, 18)]);
    assert_eq!(
        (timeline.scenes[4].field, timeline.faults),
        (Field::default(), vec![Fault::Floating])
    );
}
