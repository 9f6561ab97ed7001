//! Fields as people type them, and links as they paste them.

use asobiba_core::Foreign;
use asobiba_puyo::{
    Cause, Diagram, Field, Move, ParseError, Placement, Rotation, RuleSet, Site, Special,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn rows(text: &str) -> Vec<String> {
    text.parse::<Diagram>().unwrap().field.rows()
}

fn error(text: &str) -> (usize, Cause) {
    let ParseError { line, cause } = text.parse::<Diagram>().unwrap_err();
    (line, cause)
}

fn placed(pair: &str, column: u8, rotation: Rotation) -> Move {
    Move::Pair(pair.parse().unwrap(), Some(Placement { column, rotation }))
}

#[test]
fn a_typed_field_reads_like_a_clean_one() {
    for typed in [
        "R.....\nGB#..P",
        "r.....\ngb#..p\n",
        "\u{feff}R.....\r\nGB#..P\r\n",
        "R.....\rGB#..P\r",
        "\n \n  R . . . . .\t\n\nG\tB #  . . P \n\n",
        "Ｒ．．．．．\nｇ　ｂ＃。。Ｐ",
        "R.....\nGBO..P",
        "r.....\ngbo..p",
        "R.....\nGB@..P",
        "R…..\nGB#..P",
        &format!("{}R.....\nGB#..P", "......\n".repeat(20)),
    ] {
        assert_eq!(rows(typed), ["R.....", "GB#..P"], "{typed:?}");
    }
}

#[test]
fn floating_cells_fall_before_anything_pops() {
    let mut field: Field = "RRRR..\n......\nG.G...".parse().unwrap();
    assert_eq!(field.rows(), ["R.R...", "GRGR.."]);
    assert_eq!(field.simulate(RuleSet::Tsu).links, 0);
}

#[test]
fn a_bad_field_names_the_line_and_the_cause() {
    assert_eq!(error("\r\n......\r\nRRR..\r\n"), (3, Cause::Width(5)));
    assert_eq!(error(" \r\n"), (1, Cause::Blank));
    assert_eq!(error("RRRRRRR"), (1, Cause::Width(7)));
    assert_eq!(error("......\nRRX..."), (2, Cause::UnknownCell('X')));
    assert_eq!(error(&"R.....\n".repeat(14)), (14, Cause::TooManyRows));
    let message = "R\u{1b}....".parse::<Field>().unwrap_err().to_string();
    assert!(message.starts_with(r"line 1: unknown cell '\u{1b}'"), "{message}");
}

#[test]
fn links_carry_their_moves() {
    let moves = [
        placed("RR", 0, Rotation::Right),
        placed("GB", 2, Rotation::Down),
        placed("YR", 5, Rotation::Left),
    ];
    for link in ["www.puyop.com/s/_0a7sfS", "https://ishikawapuyo.net/simu/ps.html?_0cqs6K"] {
        let diagram = Diagram::from_link(link).unwrap();
        assert_eq!(diagram.moves, moves);
        assert_eq!(diagram.play(RuleSet::Tsu).0.rows(), ["..G...", "RRB.RY"]);
    }
}

#[test]
fn playing_a_link_sums_its_chains_and_stops_at_an_unplaced_pair() {
    let (after, total) =
        Diagram::from_link("ips.karou.jp/simu/ps.html?990_0000010a").unwrap().play(RuleSet::Tsu);
    assert_eq!((after, total.links, total.score), (Field::default(), 1, 80));
}

#[test]
fn ishikawapuyo_has_garbage_moves_plain_fields_and_puzzles() {
    let garbage = Diagram::from_link("ishikawapuyo.net/simu/ps.html?_mxa-").unwrap();
    assert_eq!(garbage.moves, [Move::Garbage([2, 1, 1, 1, 1, 2]), Move::Garbage([1; 6])]);
    assert_eq!(garbage.play(RuleSet::Tsu).0.rows(), ["#....#", "######", "######"]);
    assert_eq!(
        rows("ishikawapuyo.net/simu/pe.html?~1.22.334455661."),
        ["R.....", "GG....", "BBY...", "##RYPP"]
    );
    assert_eq!(rows("ishikawapuyo.net/simu/pn.html?990_01__u03"), ["RRRR.."]);
}

#[test]
fn a_pasted_link_may_be_wrapped() {
    for link in [
        "\u{feff}\r\n <HTTPS://WWW.PUYOP.COM/s/990_> \r\n",
        "puyop.com/s/990#top",
        "puyop.com/s/990%5F?utm_source=chat",
        "https://puyonexus.com/chainsim/?w=6&amp;h=12&amp;chain=444400&from=wiki",
    ] {
        assert_eq!(rows(link), ["RRRR.."], "{link:?}");
    }
}

#[test]
fn a_bad_link_names_the_line_and_the_cause() {
    for cut_off in [
        "www.puyop.com/s/_0a7",
        "www.puyop.com/s",
        "puyop.com/s/990%5",
        "ishikawapuyo.net/simu/pe.ht",
        "ishikawapuyo.net/simu/pn.html?990_01__u",
        "ishikawapuyo.net/simu/pn.html?990_01",
        "ishikawapuyo.net/simu/pn.html?990_0101",
        "puyonexus.com/chainsim/?w=6&h=12&hr=1&cha",
        "puyonexus.com/chainsim/??",
        "puyonexus.com/chainsim/??(6,1",
        "pndsng.com/puyo/index.html?a72b4",
    ] {
        assert!(matches!(error(&format!("\n{cut_off}")), (2, Cause::CutOff(_))), "{cut_off}");
    }
    for (link, cause) in [
        ("https://example.org/s/990", Cause::UnknownSite),
        ("https://notpuyop.com/s/990", Cause::UnknownSite),
        ("puyop.com/s/9$0", Cause::LinkCell('$')),
        ("puyop.com/s/_0ap0", Cause::LinkMove(2)),
        ("pndsng.com/puyo/?a72b4z2", Cause::LinkCell('z')),
        ("pndsng.com/puyo/?a78b", Cause::Size),
        ("pndsng.com/puyo/?a99999999999999999999999", Cause::Size),
        ("puyonexus.com/chainsim/??(8,12)4444", Cause::Size),
        ("puyonexus.com/chainsim/image/abc12.png", Cause::ShortLink),
        ("https://tinyurl.com/abcdefgh", Cause::Foreign(Foreign::ShortLink)),
        ("puyop.com/s/_0a0e", Cause::LinkMove(2)),
        (&format!("puyop.com/s/{}", "9".repeat(40)), Cause::TooManyRows),
        ("puyonexus.com/chainsim/chain/abc12", Cause::ShortLink),
        ("puyonexus.com/chainsim/?w=8&chain=4444", Cause::Size),
    ] {
        assert_eq!(error(link), (1, cause));
    }
    assert_eq!(error("puyop.com/s/990\nRRRR.."), (2, Cause::TextAfterLink));
    assert_eq!(error("puyop.com/s/990_0a\n7sfS"), (2, Cause::TextAfterLink));
}

#[test]
fn a_special_cell_is_named() {
    use Special::*;
    for (text, special) in [
        ("puyop.com/s/=111800", Iron),
        ("puyop.com/s/=111900", Wall),
        ("ishikawapuyo.net/simu/pe.html?~1117.", Wall),
        ("puyonexus.com/chainsim/?chain=44B400", Point),
        ("puyonexus.com/chainsim/??44C400", Sun),
        ("pndsng.com/puyo/index.html?a77h", Iron),
        ("RR&...", Iron),
    ] {
        assert_eq!(error(text), (1, Cause::SpecialCell(special)), "{text}");
    }
}

#[test]
fn puyop_has_unplaced_pairs_and_garbage_moves() {
    let link = "https://www.puyop.com/s/_0q7U]U60a0";
    let diagram = Diagram::from_link(link).unwrap();
    let unplaced = |pair: &str| Move::Pair(pair.parse().unwrap(), None);
    let garbage = [[1, 1, 1, 0, 0, 0], [1; 6]].map(Move::Garbage);
    let first = placed("RR", 2, Rotation::Right);
    assert_eq!(diagram.moves, [first, garbage[0], garbage[1], unplaced("GG"), unplaced("BR")]);
    assert_eq!(diagram.link(Site::Puyop), link);
    let deep = Diagram { moves: vec![Move::Garbage([2, 1, 0, 0, 0, 0])], ..Diagram::default() };
    assert_eq!(deep.link(Site::Puyop), "https://www.puyop.com/s/_3U1U");
}

#[test]
fn each_site_has_its_own_characters_for_the_cells() {
    for link in [
        "puyop.com/s/=100000123456",
        "pndsng.com/puyo/index.html?a66ba5becdfg",
        &format!("pndsng.com/puyo/?{}baaaaabecdfg", "a".repeat(66)),
        "puyonexus.com/chainsim/??400000475681",
        "puyonexus.com/chainsim/??(6,12,1)400000475681",
        "puyonexus.com/chainsim/chainimage.php?chain=(6,12)400000475681",
        "www.inosendo.com/puyo/rensim/??400000475681",
    ] {
        assert_eq!(rows(link), ["R.....", "RGBYP#"], "{link}");
    }
}

#[test]
fn words_and_punctuation_around_a_link_are_ignored() {
    let links = [
        "https://www.puyop.com/s/990",
        "https://www.puyop.com/s/990_0a60",
        "https://ishikawapuyo.net/simu/pe.html?990",
        "https://ishikawapuyo.net/simu/ps.html?990_0c",
        "https://ishikawapuyo.net/simu/pn.html?990_01__u01",
        "https://puyonexus.com/chainsim/?w=6&h=12&chain=444400",
        "https://puyonexus.com/chainsim/??(6,12)444400",
        "https://www.pndsng.com/puyo/index.html?a72b4a2",
    ];
    let messages = [
        "LINK.",
        "LINK...",
        "LINK?!",
        "LINK,and more",
        "Seen on puyop.com: LINK is a good one",
        "これ→LINK。どうぞ",
        "「LINK」ｗｗｗ",
        "LINKｗｗｗ",
        "LINK%E3%80%82",
        "LINK&fbclid=abc",
        "(LINK).",
        "LINK(mine)",
        "[LINK]",
        "[a chain](LINK)",
        "[url]LINK[/url]",
        "**LINK**",
        "<a href=\"LINK\">here</a>",
        "My chain:\r\nLINK\r\nThanks\r\n",
        "LINK\nhttps://www.puyop.com/s/ii0",
    ];
    for (link, message) in links.iter().flat_map(|link| messages.map(|message| (link, message))) {
        let text = message.replace("LINK", link);
        assert_eq!(text.parse::<Diagram>(), Ok(Diagram::from_link(link).unwrap()), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_a_playable_diagram_or_an_error_on_one_of_its_lines(
        start in r"(|puyop\.com/s/|ips\.karou\.jp/simu/p[en]\.html\?~?|puyonexus\.com/chainsim/\?(chain=|\?\(?)|pndsng\.com/\?a)",
        rest in r"([0-6]{0,45}_[0-9a-zA-Z]{0,20}|[RGB#. \n_%\[\]~あ0-9-]{0,60}|.{0,30})",
    ) {
        let text = start + &rest;
        match text.parse::<Diagram>() {
            Ok(diagram) => prop_assert!(diagram.play(RuleSet::Tsu).0.link(RuleSet::Tsu, 1).is_none()),
            Err(error) => prop_assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line)),
        }
    }
}

#[test]
fn every_site_has_hard_puyos() {
    for (text, rows) in [
        ("puyop.com/s/997", "RRRR.H"),
        ("ishikawapuyo.net/simu/pe.html?~1119.", "RRRH.."),
        ("puyonexus.com/chainsim/?chain=44A400", "RRHR.."),
        ("pndsng.com/puyo/index.html?a77k", ".....H"),
        ("rrh#..", "RRH#.."),
    ] {
        let diagram: Diagram = text.parse().unwrap();
        assert_eq!(diagram.field.rows(), [rows]);
        for site in Site::ALL {
            assert_eq!(Diagram::from_link(&diagram.link(site)).as_ref(), Ok(&diagram), "{site:?}");
        }
        assert_eq!(Diagram::from_code(&diagram.code()), Ok(diagram));
    }
}
