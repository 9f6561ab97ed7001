//! The first bags of well-known openers, under the names that players give them.

use asobiba_stacker::{Cell, Matrix, Piece};

/// With the I in the hold, and with it placed.
pub(super) const PERFECT_CLEAR_OPENER: &[&str] =
    &["LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT", "ILLL....SS ILOO...SST IJOO..ZZTT IJJJ...ZZT"];

/// Each opener's variants, with their rows from the top. Their mirror images count too.
pub(super) const OPENERS: [(&str, &[&str]); 10] = [
    (
        "TKI",
        &[
            "...JJJ.... L..ZZJS... L...ZZSSOO LL.IIIISOO",
            ".......J.. L..ZZ.SJJJ L...ZZSSOO LL.IIIISOO",
            ".........J .........J L..ZZ.S.JJ L...ZZSSOO LL.IIIISOO",
        ],
    ),
    ("PCO", PERFECT_CLEAR_OPENER),
    (
        "DT Cannon",
        &[
            "......I... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ",
            "......I... ....ZJILS. OO.ZZJILSS OO.ZJJILLS",
        ],
    ),
    (
        "MKO",
        &[
            "S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI",
            "S.....ZI.. SS...ZZI.. JS...ZLIOO JJJ.LLLIOO",
        ],
    ),
    ("Albatross", &["...ZZ....I S...ZZJJJI SS.OOLLLJI .S.OOL...I"]),
    ("Hachispin", &["......Z... I....ZZ... I.JJJZ.... ILLLJOO.SS IL...OOSS."]),
    ("Pelican", &[".....LL..I SZZ...LOOI SSZZ.JLOOI .S...JJJ.I"]),
    (
        "Stickspin",
        &[
            "........S. I.......SS IJJ......S IJLLLZZ.OO IJL...ZZOO",
            "........S. I.......SS ILJ......S ILJJJZZ.OO ILL...ZZOO",
        ],
    ),
    ("BT Cannon", &["LLL..S.... LT...SS.OO TTT.ZZSJOO IIII.ZZJJJ"]),
    (
        "Gamushiro",
        &[
            "S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO",
            "........L. S......IL. SS....TILL JS.ZZTTIOO JJJ.ZZTIOO",
        ],
    ),
];

/// Returns the boards, and then their mirror images.
pub(super) fn variants(boards: &[&str]) -> Vec<Matrix> {
    let boards = boards.iter().map(|rows| rows.parse::<Matrix>().expect("the openers are valid"));
    boards.clone().chain(boards.map(|board| mirrored(&board))).collect()
}

fn mirrored(board: &Matrix) -> Matrix {
    let twin = |cell| match cell {
        Cell::Tile(Piece::S) => Cell::Tile(Piece::Z),
        Cell::Tile(Piece::Z) => Cell::Tile(Piece::S),
        Cell::Tile(Piece::J) => Cell::Tile(Piece::L),
        Cell::Tile(Piece::L) => Cell::Tile(Piece::J),
        other => other,
    };
    let rows = board.rows().iter().map(|row| {
        let mut row = row.map(twin);
        row.reverse();
        row
    });
    Matrix::from_rows(rows.collect())
}
