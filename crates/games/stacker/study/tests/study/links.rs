//! The editor's pages read back the same from their fumen.

use asobiba_stacker::{
    Orientation, Piece, Pose, Position,
    fumen::{EditorPage, Fumen},
};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

fn page() -> impl Strategy<Value = EditorPage> {
    let piece = || select(&Piece::ALL[..]);
    // The notation cannot tell the turns of a piece apart that cover the same cells.
    let pose = (piece(), 0..6_i8, 0..18_i8).prop_map(|(piece, x, y)| Pose {
        piece,
        orientation: Orientation::North,
        x,
        y,
    });
    let position = (vec("[.IOTSZJL#]{10}", 0..=23), option::of(piece()), vec(piece(), 0..9))
        .prop_map(|(rows, hold, queue)| Position { board: rows.try_into().unwrap(), hold, queue });
    (position, option::of(pose), "[a-z ;<あ😀]{0,8}", any::<[bool; 3]>()).prop_map(
        |(position, piece, comment, [floats, rises, mirrors])| EditorPage {
            position,
            piece,
            comment,
            floats,
            rises,
            mirrors,
            ..EditorPage::default()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_editors_pages_survive_their_fumen(pages in vec(page(), 1..4)) {
        let text = Fumen::of_editor_pages(&pages).to_string().replace('?', "");
        prop_assert_eq!(text.parse::<Fumen>().unwrap().editor_pages(), pages);
    }
}
