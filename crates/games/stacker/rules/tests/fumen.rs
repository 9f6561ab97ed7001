//! Reading fumens as people paste them, refusing damaged ones, and writing them.

use asobiba_stacker::{
    Cell, Matrix, Orientation, Piece, Pose, Position,
    fumen::{Cause, FIELD_ROWS, Fumen, FumenError, MAX_BYTES, Page},
};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

fn read(text: &str) -> Fumen {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn boards(fumen: &Fumen) -> Vec<String> {
    fumen.pages.iter().map(|page| page.board.text_rows().join(" ")).collect()
}

fn page(board: &str, piece: Piece, x: i8) -> Page {
    let piece = Some(Pose { piece, orientation: Orientation::North, x, y: 0 });
    Page { board: board.parse().unwrap(), piece, locks: true, ..Page::default() }
}

/// Returns the page that follows, by appending one that changes nothing and reading it back.
fn next(page: Page) -> Page {
    read(&format!("{}vhAAgH", Fumen { pages: vec![page] })).pages.remove(1)
}

#[test]
fn every_pasted_form_opens() {
    let data = "bhzhB8ilQpJe+/GvhAAgH";
    let encoded = "v115%40bhzhB8ilQpJe%2B%2FGvhAAgH";
    let forms = [
        format!("m115@{data}"),
        format!("d115@{data}"),
        format!("D115@{data}"),
        format!("\u{feff}  v115@{data}\r\n"),
        format!("https://fumen.zui.jp/?v115@{data}#english.js"),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d=v115@{data}&lng=en"),
        format!("これです→v115@{data}。どうぞ！"),
        format!("[this setup](https://harddrop.com/fumen/?m115@{data})"),
        format!("https://example.org/?fumen={encoded}&page=2"),
        format!("https://example.org/?to={}", encoded.replace('%', "%25")),
        "v115@bhzhB8?ilQp Je+/\n?GvhAAgH?".into(),
        "v115@bhzhB8ilQpJe+/G\nvhAAgH and that is all".into(),
        "v115@bhzhB8ilQpJe+/G vh AAgH".into(),
        format!("v115@{data},TIO,1,2"),
        format!("v115@{data}? Is it good? Tell me at https://example.org/"),
        format!("v115@{data}。DT砲です"),
        format!("[url]https://fumen.zui.jp/?v115@{data}[/url]"),
        format!("v115@{data}\nv115@vhAAgH"),
        format!("v115@{data}v110@7eAA4G"),
    ];
    let bare = read(&format!("v115@{data}"));
    assert_eq!(boards(&bare)[0], "IIII##LLLO");
    forms.iter().for_each(|form| assert_eq!(read(form), bare, "{form}"));
}

#[test]
fn text_after_a_fumen_is_not_read_as_a_page() {
    let words = Vec::from_iter(include_str!("../../../../../LICENSE-APACHE").split_whitespace());
    for fumen in ["v115@vhAAgH", "v115@bhzhB8ilQpJeAgH"] {
        for sentence in words.windows(8).map(|words| words.join(" ")) {
            assert_eq!(read(&format!("{fumen} {sentence}")), read(fumen), "{sentence}");
        }
    }
}

#[test]
fn damage_after_a_line_break_is_not_taken_for_words() {
    let text = format!("v115@vhAAgH\n{}bhzh", "bhzhB8ilQpJeAAe".repeat(2));
    assert!(matches!(text.parse::<Fumen>(), Err(FumenError::Damaged { .. })));
}

#[test]
fn a_miscounted_last_run_is_accepted() {
    assert_eq!(boards(&read("v115@bhD8AeF8JeAgH")), ["####.#####"]);
    assert_eq!(boards(&read("v115@bhD8ReAgH")), ["####......"]);
}

#[test]
fn an_unsupported_version_is_reported_as_such() {
    let old = Err(FumenError::OldFumen);
    assert_eq!("http://fumen.zui.jp/?v105%407eEfEbAAA".parse::<Fumen>(), old);
    assert_eq!("dev105@example.org".parse::<Fumen>(), Err(FumenError::NoMarker));
}

#[test]
fn version_110_has_21_rows() {
    assert_eq!(boards(&read("v110@ne/eB3ai0lpbA4G")), ["IIII##LLLO"]);
}

#[test]
fn a_damaged_fumen_reports_its_page_and_character() {
    let damaged = |page, character, cause| FumenError::Damaged { page, character, cause };
    let cases = [
        ("bhzhB8ilQpJekGJ", FumenError::NoMarker),
        ("v115@", damaged(1, 1, Cause::CutOff)),
        ("v115@vhBAgHAA", damaged(2, 9, Cause::CutOff)),
        ("v115@vhA*gH", damaged(1, 4, Cause::Character)),
        ("v115@bhbhAgH", damaged(1, 4, Cause::Overrun)),
        ("v115@AAAgH", damaged(1, 2, Cause::Colour)),
        ("v115@vhBxSJAAA", damaged(1, 6, Cause::Piece)),
    ];
    cases.into_iter().for_each(|(text, error)| assert_eq!(text.parse::<Fumen>(), Err(error)));
    let endless = [format!("v115@{}", "A".repeat(MAX_BYTES)), {
        format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(800))
    }];
    endless.iter().for_each(|text| assert_eq!(text.parse::<Fumen>(), Err(FumenError::TooLong)));
}

#[test]
fn lock_clear_rise_and_mirror_need_the_lock_flag() {
    let garbage = "###.######".parse::<Matrix>().unwrap().rows()[0];
    let first = Page { garbage, ..page("S......... ######....", Piece::I, 6) };
    let after = |page| next(page).board.text_rows().join(" ");
    assert_eq!(after(first.clone()), "S.........");
    let both = Page { rises: true, mirrors: true, ..first };
    assert_eq!(after(both.clone()), ".........S ######.###");
    assert_eq!(after(Page { locks: false, ..both }), "S......... ######....");
}

#[test]
fn a_comment_carries_over_and_a_quiz_moves_on() {
    let after = |comment: &str, piece| {
        next(Page { comment: comment.into(), ..page("", piece, 0) }).comment.to_string()
    };
    assert_eq!(after("開幕 100% 🙂", Piece::T), "開幕 100% 🙂");
    assert_eq!(after("#Q=[](T)SZ", Piece::T), "#Q=[](S)Z");
    assert_eq!(after("#Q=[](T)SZ", Piece::S), "#Q=[T](Z)");
    assert_eq!(after("#Q=[I](T)SZ", Piece::I), "#Q=[T](S)Z");
    assert_eq!(after("#Q=[](T);done", Piece::T), "done");
}

#[test]
fn a_position_keeps_its_hold_and_queue() {
    let (board, queue) = ("ZZ..######".parse().unwrap(), Piece::queue("TSO").unwrap());
    let position = Position { board, hold: Some(Piece::L), queue };
    let fumen = read(&Fumen::of_position(&position).to_string());
    assert_eq!(&*fumen.pages[0].comment, "#Q=[L](T)SO");
    assert_eq!(fumen.page_view(0).unwrap().position, position);
}

#[test]
fn without_a_quiz_the_queue_is_the_pieces_to_come() {
    let fumen = Fumen { pages: vec![page("", Piece::J, 0), page("", Piece::O, 4)] };
    let queue = |page| fumen.page_view(page).map(|page_view| page_view.position.queue);
    assert_eq!([0, 1, 2].map(queue), [Piece::queue("JO").ok(), Piece::queue("O").ok(), None]);
}

fn pages() -> impl Strategy<Value = Page> {
    let cells: Vec<_> = "....#IOTSZJL".chars().filter_map(Cell::from_letter).collect();
    let row = || prop::array::uniform10(select(cells.clone()));
    let pose = (select(&Piece::ALL[..]), select(&Orientation::ALL[..]), 0..7_i8, 0..20_i8)
        .prop_map(|(piece, orientation, x, y)| Pose { piece, orientation, x, y });
    let rows = prop_oneof![Just(Vec::new()), vec(row(), 0..=FIELD_ROWS)];
    (rows, row(), option::of(pose), "|\\PC{0,12}", any::<[bool; 3]>()).prop_map(
        |(rows, garbage, piece, comment, [locks, rises, mirrors])| {
            let (board, comment) = (Matrix::from_rows(rows), comment.into());
            Page { board, garbage, piece, comment, locks, rises, mirrors }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(pages in vec(pages(), 1..5), repeats in select(&[1, 1, 70][..])) {
        let mut fumen = Fumen { pages };
        fumen.pages.extend(vec![Page::default(); repeats]);
        prop_assert_eq!(read(&fumen.to_string()), fumen);
    }

    #[test]
    fn a_mutated_fumen_is_refused_or_can_be_written_again(
        pages in vec(pages(), 1..4),
        changes in vec((any::<prop::sample::Index>(), "[A-Za-z0-9+/]{0,3}|\\PC"), 1..4),
    ) {
        let mut letters: Vec<_> = Fumen { pages }.to_string().chars().map(String::from).collect();
        changes.into_iter().for_each(|(at, text)| *at.get_mut(&mut letters) = text);
        match letters.concat().parse::<Fumen>() {
            Ok(fumen) => prop_assert_eq!(boards(&read(&fumen.to_string())), boards(&fumen)),
            Err(FumenError::Damaged { character, .. }) => {
                prop_assert!(character <= letters.concat().len());
            }
            Err(error) => prop_assert_eq!(error, FumenError::NoMarker),
        }
    }

    #[test]
    fn any_pieces_and_flags_are_refused_or_kept(actions in "([A-Za-z0-9+/]{2}[A-OQ-e]){8}") {
        match format!("v115@vhH{actions}").parse::<Fumen>() {
            Ok(fumen) => prop_assert_eq!(read(&fumen.to_string()), fumen),
            Err(error) => prop_assert!(matches!(error, FumenError::Damaged { .. }), "{error}"),
        }
    }
}
